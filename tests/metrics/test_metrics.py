import math

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from raysys import Component, Graph, Relation
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.metrics.graphs import graph_f1, per_class_f1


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
    assert graph_f1([gold], [guess], 0.5) == expected | {"span_f1": 1, "component_f1": 1}


def test_a_labelled_span_matches_only_one_of_its_halves():
    whole, halves = (Graph(tuple(Component(*span, "claim", 0) for span in s)) for s in ([(0, 8)], [(0, 4), (4, 8)]))
    assert graph_f1([whole], [halves], 0.5)["span_f1"] == 2 / 3


def test_per_class_f1_by_hand():
    def graph(types, *links):
        parts = (Component(at, at + 1, kind, min(at, 1)) for at, kind in enumerate(types.split()))
        return Graph(tuple(parts), tuple(Relation(*link) for link in links))

    gold = graph("major_claim claim premise premise", (1, 0), (2, 1), (3, 1))
    guess = graph("claim claim premise claim", (2, 1))
    assert per_class_f1([gold], [guess]) == {
        "claim_f1": 4 / 5,
        "premise_f1": 2 / 3,
        "link_f1": 2 / 3,
        "no_link_f1": 8 / 9,
    }
