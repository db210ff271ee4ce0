import numpy as np
import torch

from raysys import Component, Graph, Relation
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.layers import TrainableBranch
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.scoring.paper_b.token_mask import Structure, token_components

TEXT = "parks help , buses save . trains keep"
# Both premises support the claim, and have no link to each other.
GRAPH = Graph(
    (Component(0, 10, "claim", 0), Component(13, 23, "premise", 0), Component(26, 37, "premise", 0)),
    (Relation(1, 0), Relation(2, 0)),
)


def visible(essay, graph, mask="graph"):
    return Structure.of(token_components(essay.layout, essay.tokens, graph), graph, mask).visible(
        essay.tokens.slices()[0]
    )


def test_the_matrix_equals_one_worked_out_by_hand(encoder):
    by_hand = [
        "1111111111",  # [CLS] sees all
        "0110110110",  # parks
        "0110110110",  # help
        "0001000000",  # ,
        "0110110000",  # buses
        "0110110000",  # save
        "0000001000",  # .
        "0110000110",  # trains
        "0110000110",  # keep
        "0000000001",  # [SEP]
    ]
    assert ["".join(map(str, row)) for row in visible(encoder(TEXT), GRAPH).astype(int)] == by_hand


def test_the_ablations_open_the_mask_or_move_its_links(encoder):
    essay = encoder(TEXT)
    real, shuffled = visible(essay, GRAPH), visible(essay, GRAPH, "shuffled")
    assert visible(essay, GRAPH, "open").all()
    assert shuffled.sum() == real.sum() and (shuffled != real).any()


def test_with_no_components_each_token_sees_itself(encoder):
    assert (visible(encoder(TEXT), Graph())[1:] == np.eye(10, dtype=bool)[1:]).all()


def test_a_token_in_an_unrelated_component_changes_nothing(tiny_settings):
    """With no shared trunk, as in the paper, every layer is masked."""
    encoder = Encoder(open_checkpoint(tiny_settings.model_copy(update={"trunk_layers": 0})), "torch")
    tower = TrainableBranch(encoder.checkpoint, rank=1)

    def hidden(text, graph):
        essay = encoder(text)
        return tower(torch.tensor(essay.states)[None], torch.tensor(visible(essay, graph))[None])[0]

    changed, apart = TEXT.replace("keep", "save"), Graph(GRAPH.components, GRAPH.relations[:1])
    assert torch.equal(hidden(TEXT, apart)[1:7], hidden(changed, apart)[1:7])
    assert not torch.allclose(hidden(TEXT, apart)[0], hidden(changed, apart)[0])
    assert not torch.allclose(hidden(TEXT, GRAPH)[1:3], hidden(changed, GRAPH)[1:3])
