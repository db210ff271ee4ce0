import pytest

from raysys import Component, Graph, Relation

THREE = tuple(Component(10 * at, 10 * at + 5, "premise", 0) for at in range(3))


@pytest.mark.parametrize("links", [[(0, 0)], [(0, 1), (1, 0)], [(0, 1), (1, 2), (2, 1)], [(0, 1), (0, 2)], [(0, 3)]])
def test_only_forests_are_graphs(links):
    with pytest.raises(ValueError):
        Graph(THREE, tuple(Relation(*link) for link in links))


def test_the_json_form_round_trips():
    graph = Graph(THREE, (Relation(0, 1, "attack", 0.5), Relation(2, 1)))
    assert graph.to_dict()["relations"][0] == {"source": 0, "target": 1, "stance": "attack", "probability": 0.5}
    assert Graph.from_dict(graph.to_dict()) == graph
