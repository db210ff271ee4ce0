"""The `paper` preset, with a tiny model of each family."""

import shutil
from types import SimpleNamespace

import pytest
import torch

from raysys import Component, Graph, RaysysError
from raysys.scoring.paper_b.towers import WholeTowers
from raysys.scoring.settings import ScorerSettings
from raysys.support.progress import Progress
from raysys.text.layout import lay_out
from raysys.training.scorer.make import make_scorer
from tests.samples import assert_reproduces_its_figures, made_up_essay, tiny_model


@pytest.mark.parametrize(
    ("family", "towers"),
    [
        *((family, "both") for family in ("bert", "roberta", "albert", "distilbert", "deberta-v2", "lstm")),
        ("bert", "base"),
        ("bert", "structure"),
    ],
)
def test_each_base_trains_and_scores_from_the_bundle_alone(family, towers, checkpoint, dataset, miner_bundle, tmp_path):
    base = family if family == "lstm" else tiny_model(family, checkpoint, tmp_path / "encoders" / "base")
    structure = tiny_model("bert", checkpoint, tmp_path / "encoders" / "structure")
    paper = {"base": base, "structure": structure, "window": 256, "convolution": True}
    settings = ScorerSettings(preset="paper", paper=paper, towers=towers, epochs=1)
    before = WholeTowers(settings).state_dict()
    weights = make_scorer(dataset, miner_bundle, settings, tmp_path / "model", False, Progress()).scorer.weights
    shutil.rmtree(tmp_path / "encoders")
    changed = {name for name, value in before.items() if (weights[f"network.towers.{name}"] != value.numpy()).any()}
    assert {name.split(".")[0] for name in changed if "word" in name} == set(settings.tower_names)
    assert not any(name.startswith(("lexical", "network.hidden")) for name in weights)
    assert_reproduces_its_figures(tmp_path / "model", dataset)


def test_the_structure_tower_feels_the_graph_and_must_be_a_bert(checkpoint, tmp_path):
    def towers(mask, name=str(checkpoint.folder)):
        paper = {"structure": name, "window": 64}
        return WholeTowers(ScorerSettings(preset="paper", paper=paper, towers="structure", mask=mask)).eval()[
            "structure"
        ]

    layout, graph = lay_out("parks help , buses save"), Graph((Component(0, 10, "claim", 0),))
    masked, unmasked = towers("graph"), towers("open")
    stock = unmasked.pretrained(torch.tensor(unmasked._tokenize(layout).ids)[None]).last_hidden_state[0, 0]
    assert torch.allclose(unmasked([unmasked.read(layout, graph)])[0], stock, atol=1e-5)
    assert not torch.allclose(*masked([masked.read(layout, graph), masked.read(layout, Graph())]), atol=1e-4)
    with pytest.raises(RaysysError, match="must be a BERT"):
        towers("graph", tiny_model("albert", checkpoint, tmp_path))


@pytest.mark.parametrize("base", ["lstm", "bert"])
def test_an_essay_has_the_same_vector_alone_and_in_a_batch_and_shows_its_length(base, checkpoint, model):
    paper = {"base": base if base == "lstm" else str(checkpoint.folder), "structure": str(checkpoint.folder)}
    towers = WholeTowers(ScorerSettings(preset="paper", paper=paper | {"window": 64, "convolution": True})).eval()
    texts = ["Parks help.", made_up_essay(1, 1)[0], made_up_essay(2, 6)[0]]
    essays = [towers.read(SimpleNamespace(text=text, graph=model.mine(text))) for text in texts]
    together = towers(essays)
    assert torch.allclose(together, torch.cat([towers([essay]) for essay in essays]), atol=1e-4)
    assert together[2, -32:].norm() > 2 * together[0, -32:].norm()


def test_a_new_lstm_remembers_the_start_of_an_essay_at_its_end():
    torch.manual_seed(0)
    tower = WholeTowers(ScorerSettings(preset="paper", paper={"base": "lstm"}, towers="base"))["base"]
    words = tower.words(torch.arange(200))
    (influence,) = torch.autograd.grad(tower.lstm(words)[0][-1].sum(), words)
    assert influence[0].norm() > 1e-3 * influence[-1].norm()


def frozen_settings(folder, layers=1, **others):
    paper = {"base": str(folder), "structure": str(folder), "window": 64, "frozen_layers": layers}
    return ScorerSettings(preset="paper", paper=paper, **others)


def test_frozen_layers_give_the_vectors_of_the_whole_encoders(checkpoint, model):
    split, whole = (WholeTowers(frozen_settings(checkpoint.folder, layers)).eval() for layers in (1, 0))
    essays = [SimpleNamespace(text=text, graph=model.mine(text)) for text in ("Parks help.", made_up_essay(2, 6)[0])]
    read = [split.train().read(essay) for essay in essays]  # what is kept must not depend on dropout
    assert torch.allclose(split.eval()(read), whole([whole.read(essay) for essay in essays]), atol=0.01)


def test_only_the_layers_above_the_frozen_ones_learn(checkpoint, dataset, miner_bundle, tmp_path):
    settings = frozen_settings(checkpoint.folder, epochs=1)
    before = WholeTowers(settings).state_dict()
    weights = make_scorer(dataset, miner_bundle, settings, tmp_path / "model", False, Progress()).scorer.weights
    changed = [name for name, value in before.items() if (weights[f"network.towers.{name}"] != value.numpy()).any()]
    assert {name.split(".")[0] for name in changed} == {"base", "structure"}
    assert not [name for name in changed if "embeddings" in name or ".layer.0." in name]
    assert any(".layer.1." in name for name in changed)
    assert_reproduces_its_figures(tmp_path / "model", dataset)


def test_frozen_layers_need_a_bert_with_a_layer_left_to_train(checkpoint, tmp_path):
    with pytest.raises(RaysysError, match=r"set paper\.frozen_layers to \d or less"):
        WholeTowers(frozen_settings(checkpoint.folder, 12))
    with pytest.raises(RaysysError, match="frozen_layers needs a BERT"):
        WholeTowers(frozen_settings(tiny_model("albert", checkpoint, tmp_path), towers="base"))


def test_centred_towers_show_short_and_long_essays_on_opposite_sides(checkpoint):
    towers = WholeTowers(frozen_settings(checkpoint.folder, 0, towers="base"))
    essays = [SimpleNamespace(text=made_up_essay(1, level)[0], graph=Graph()) for level in (1, 3, 6)]
    towers.centre_on(essays)
    vectors = towers([towers.read(essay) for essay in essays])
    assert torch.allclose(vectors.mean(dim=0), torch.zeros(towers.width), atol=1e-4)
    assert torch.cosine_similarity(vectors[0], vectors[2], dim=0) < -0.8
