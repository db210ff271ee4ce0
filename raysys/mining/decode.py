"""The forest of greatest total weight. `weights[i, j]` is the gain from linking `i` to `j`, or -inf if it may not.

`solve_program` states the paper's integer linear program, and is the reference. That program is a
maximum branching, so `best_branching` reaches the same optimum without a solver.
"""

import numpy as np

from raysys.graph import find_cycle
from raysys.support.arrays import Floats


def solve_program(weights: Floats) -> dict[int, int]:
    """Solve the integer program, and return each linked component's target."""
    import pulp
    from scipy.sparse.csgraph import shortest_path

    others = ~np.eye(len(weights), dtype=bool)  # leaving out (i, i) forbids self links
    allowed = np.isfinite(weights) & others
    pairs = [(i, j) for i, j in np.argwhere(allowed).tolist()]
    if not pairs:
        return {}
    # A path that no allowed links could make needs no variable.
    reach = np.isfinite(shortest_path(allowed, unweighted=True)) & others
    program = pulp.LpProblem("argument_structure", pulp.LpMaximize)
    link = {(i, j): program.add_variable(f"x_{i}_{j}", cat="Binary") for i, j in pairs}
    path = {(i, j): program.add_variable(f"b_{i}_{j}", cat="Binary") for i, j in np.argwhere(reach).tolist()}
    program += pulp.lpSum(float(weights[pair]) * link[pair] for pair in pairs)
    program += pulp.lpSum(link.values()) <= len(weights) - 1
    for i in np.flatnonzero(allowed.any(axis=1)).tolist():
        program += pulp.lpSum(link[i, j] for j in np.flatnonzero(allowed[i]).tolist()) <= 1
    for pair in pairs:
        program += link[pair] <= path[pair]
    for i, j in path:
        for k in np.flatnonzero(reach[j]).tolist():
            program += path[i, j] + path[j, k] - path.get((i, k), 0) <= 1  # b_ii = 0
    if program.solve(pulp.HiGHS(msg=False, gapRel=0, gapAbs=0, threads=1)) != pulp.LpStatusOptimal:
        raise RuntimeError("the solver did not reach an optimum")
    return {i: j for i, j in pairs if link[i, j].value() > 0.5}


def best_branching(weights: Floats) -> dict[int, int]:
    """Return each linked component's target, by the algorithm of Chu, Liu and Edmonds.
    If each node's best link makes no cycle, which is usual, that is the answer."""
    gains = np.array(weights, dtype=float)
    np.fill_diagonal(gains, -np.inf)
    best = gains.argmax(axis=1)
    gaining = (gains.max(axis=1) > 0).nonzero()[0]
    targets = dict(zip(gaining.tolist(), best[gaining].tolist(), strict=True))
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
