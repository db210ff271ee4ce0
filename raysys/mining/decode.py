"""Step 4: the forest of greatest total weight. `weights[i, j]` is the gain from linking `i` to `j`.

`solve_program` states the paper's integer linear program, and is the reference. That program is a
maximum branching, so `best_branching` reaches the same optimum without a solver.
"""

from itertools import permutations

import numpy as np

from raysys.format1.mining.settings import Objective
from raysys.graph import find_cycle
from raysys.support.arrays import Floats, sigmoid


def link_gains(log_odds: Floats, claim: Floats, objective: Objective, bias: float) -> Floats:
    """`probability` is the paper's objective, and `baseline` that of Stab and Gurevych (2017)."""
    if objective != "baseline":
        return sigmoid(log_odds) if objective == "probability" else log_odds + bias
    linked = (log_odds > 0) & ~np.eye(len(claim), dtype=bool)
    claim_score = (linked.sum(axis=0) - linked.sum(axis=1) + len(claim) - 1) / (linked.sum() + len(claim) - 1)
    return linked / 2 + (claim_score - claim_score[:, None]) / 4 + (claim > 0.5) / 4


def solve_program(weights: Floats) -> dict[int, int]:
    """Each linked component's target."""
    import pulp

    nodes = range(len(weights))
    pairs = list(permutations(nodes, 2))  # leaving out (i, i) forbids self links
    if not pairs:
        return {}
    program = pulp.LpProblem("argument_structure", pulp.LpMaximize)
    link = {(i, j): program.add_variable(f"x_{i}_{j}", cat="Binary") for i, j in pairs}
    path = {(i, j): program.add_variable(f"b_{i}_{j}", cat="Binary") for i, j in pairs}
    program += pulp.lpSum(float(weights[pair]) * link[pair] for pair in pairs)
    program += pulp.lpSum(link.values()) <= len(nodes) - 1
    for i in nodes:
        program += pulp.lpSum(link[i, j] for j in nodes if j != i) <= 1
    for i, j in pairs:
        program += link[i, j] <= path[i, j]
        program += path[i, j] + path[j, i] <= 1  # transitivity for k = i, where b_ii = 0
    for i, j, k in permutations(nodes, 3):
        program += path[i, j] + path[j, k] - path[i, k] <= 1
    if program.solve(pulp.HiGHS(msg=False, gapRel=0, gapAbs=0, threads=1)) != pulp.LpStatusOptimal:
        raise RuntimeError("the solver did not reach an optimum")
    return {i: j for i, j in pairs if link[i, j].value() > 0.5}


def best_branching(weights: Floats) -> dict[int, int]:
    """Chu-Liu/Edmonds. If each node's best link makes no cycle, which is usual, that is the answer."""
    gains = np.array(weights, dtype=float)
    np.fill_diagonal(gains, -np.inf)
    best = gains.argmax(axis=1)
    targets = {node: int(target) for node, target in enumerate(best) if gains[node, target] > 0}
    cycle = np.array(find_cycle(targets), int)
    if not len(cycle):
        return targets

    # Contract the cycle to one node. One of its links must go: the weakest, unless a member does
    # better by trading its link for one that leaves the cycle.
    rest = np.setdiff1d(np.arange(len(gains)), cycle)
    held = gains[cycle, best[cycle]]
    entering = gains[np.ix_(rest, cycle)]
    leaving = gains[np.ix_(cycle, rest)] - held[:, None] + held.min()
    contracted = np.block([[gains[np.ix_(rest, rest)], entering.max(axis=1)[:, None]], [leaving.max(axis=0), 0]])
    outer = best_branching(contracted)

    merged = len(rest)
    targets = {int(node): targets[node] for node in cycle}
    if merged not in outer:
        del targets[cycle[held.argmin()]]
    for source, target in outer.items():
        start = cycle[leaving[:, target].argmax()] if source == merged else rest[source]
        targets[int(start)] = int(cycle[entering[source].argmax()] if target == merged else rest[target])
    return targets
