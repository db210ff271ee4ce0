import pytest
import torch
from transformers import AutoModel, RobertaConfig, RobertaModel

from raysys.encoder.files import EncoderSettings
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.layers import Branch, TrainableBranch, Trunk
from raysys.training.optimiser import trained_weights

IDS = torch.tensor([2, 40, 41, 42, 50, 51, 60, 61, 3])
ALL_VISIBLE = torch.ones(1, 9, 9, dtype=torch.bool)


def assert_equals_stock(checkpoint):
    stock = AutoModel.from_pretrained(checkpoint.folder).eval()(IDS[None]).last_hidden_state
    (states,) = Trunk(checkpoint)({"ids": IDS})
    untrained = TrainableBranch(checkpoint, rank=4).train()  # the pretrained layers' dropout must stay off
    torch.testing.assert_close(untrained(states[None], ALL_VISIBLE), stock, atol=2e-5, rtol=1e-4)


@pytest.mark.parametrize("trunk_layers", [0, 1, 2])
def test_an_all_visible_mask_gives_the_stock_encoder(tiny_settings, trunk_layers):
    assert_equals_stock(open_checkpoint(tiny_settings.model_copy(update={"trunk_layers": trunk_layers})))


def test_so_does_minilm():
    assert_equals_stock(open_checkpoint(EncoderSettings()))


def test_so_does_roberta_whose_positions_start_later(checkpoint, tmp_path):
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    RobertaModel(RobertaConfig(vocab_size=100, **sizes)).save_pretrained(tmp_path)
    (tmp_path / "tokenizer.json").write_bytes((checkpoint.folder / "tokenizer.json").read_bytes())
    assert_equals_stock(open_checkpoint(EncoderSettings(name=str(tmp_path), trunk_layers=1)))


def test_merged_adapters_equal_the_trained_ones(checkpoint):
    (states,) = Trunk(checkpoint)({"ids": IDS})
    trained = TrainableBranch(checkpoint, rank=4)
    before = trained(states[None])[0]
    for parameter in trained.parameters():
        torch.nn.init.normal_(parameter, std=0.2)
    (merged,) = Branch(checkpoint, trained_weights(trained))({"states": states})
    assert not torch.allclose(merged, before, atol=0.01)
    torch.testing.assert_close(merged, trained(states[None])[0], atol=1e-4, rtol=1e-4)


def test_only_the_adapters_are_saved_under_the_names_that_bundles_have(checkpoint):
    names = set(trained_weights(TrainableBranch(checkpoint, rank=4)))
    first_layer = {f"layers.0.{name}.{part}" for name in ("qkv", "out", "up", "down") for part in ("reduce", "expand")}
    assert first_layer <= names and all(name.endswith(("reduce", "expand")) for name in names)
