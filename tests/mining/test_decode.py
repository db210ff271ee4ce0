from itertools import product

import numpy as np
import pytest

from raysys.graph import find_cycle
from raysys.mining.decode import best_branching, solve_program


def total(weights, targets):
    assert not find_cycle(targets)
    return sum(weights[link] for link in targets.items())


def brute_force(weights):
    size = len(weights)
    choices = ({i: j for i, j in enumerate(picks) if i != j} for picks in product(range(size), repeat=size))
    return max(total(weights, targets) for targets in choices if not find_cycle(targets))


def random_weights(seed, size):
    """Probabilities, log-odds, or whole numbers with many ties."""
    random = np.random.default_rng(seed)
    shape = size, size
    return [random.random(shape), random.normal(-0.5, 2, shape), random.integers(-1, 3, shape) * 1.0][seed % 3]


@pytest.mark.parametrize("size", range(1, 6))
def test_the_program_and_the_shortcut_equal_brute_force(size):
    for seed in range(12):
        weights = random_weights(seed, size)
        best = brute_force(weights)
        assert total(weights, solve_program(weights)) == pytest.approx(best)
        assert total(weights, best_branching(weights)) == pytest.approx(best)


@pytest.mark.parametrize("size", [6, 7, 8])
def test_the_shortcut_equals_the_program(size):
    for seed in range(9):
        weights = random_weights(seed, size)
        assert total(weights, best_branching(weights)) == pytest.approx(total(weights, solve_program(weights)))


def test_log_odds_can_leave_two_claims_apart_and_probabilities_cannot():
    p = np.full((4, 4), 0.05)
    p[1, 0] = p[3, 2] = 0.9
    assert best_branching(np.log(p / (1 - p))) == {1: 0, 3: 2}
    assert len(best_branching(p)) == 3
