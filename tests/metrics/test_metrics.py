import math

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from raysys import Component, Graph, Relation
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.metrics.graphs import graph_f1


def test_qwk_counts_score_points_that_nobody_used():
    assert quadratic_weighted_kappa([1, 2, 4, 4, 1, 2], [1, 4, 4, 2, 2, 1]) == pytest.approx(0.464, abs=5e-4)
    assert math.isnan(quadratic_weighted_kappa([2, 2], [2, 2]))


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=2))
def test_qwk_equals_the_confusion_matrix_form(pairs):
    first, second = zip(*pairs, strict=True)
    assume(len({*first, *second}) > 1)
    expected = cohen_kappa_score(first, second, labels=range(6), weights="quadratic")
    assert quadratic_weighted_kappa(first, second) == pytest.approx(expected, abs=1e-9)


def test_graph_f1_by_hand():
    major, claim = Component(0, 5, "major_claim", 0), Component(10, 15, "claim", 1)
    first, second = Component(20, 25, "premise", 1), Component(30, 35, "premise", 1)
    gold = Graph((major, claim, first, second), (Relation(1, 0), Relation(2, 1), Relation(3, 1)))
    guess = Graph((major, claim, first, Component(30, 34, "premise", 1)), (Relation(1, 0, "attack"), Relation(2, 1)))
    expected = {"span_f1": 0.75, "component_f1": 0.75, "relation_f1": 0.5, "premise_link_f1": 0.5}
    assert graph_f1([gold], [guess]) == expected
