import pytest
import torch

from raysys.encoder.files import EncoderSettings
from raysys.encoder.networks import as_tensors, run_in_torch
from raysys.encoder.pretrained import Pretrained


@pytest.mark.parametrize("family", ["bert", "roberta", "distilbert", "deberta-v2", "modernbert", "albert"])
def test_on_a_gpu_only_the_used_layers_run_and_nothing_is_stored_in_bf16(family, tmp_path, monkeypatch):
    """The GPU's code, with the CPU in its place."""
    from transformers import AutoConfig, AutoModel

    sizes = {
        "vocab_size": 30,
        "hidden_size": 16,
        "embedding_size": 16,
        "num_hidden_layers": 4,
        "num_attention_heads": 2,
    }
    sizes |= {"intermediate_size": 16, "hidden_dim": 16}
    sizes |= dict.fromkeys(["pad_token_id", "bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id"], 0)
    AutoModel.from_config(AutoConfig.for_model(family, **sizes)).save_pretrained(tmp_path)
    network = Pretrained(EncoderSettings(name=str(tmp_path), trunk_layers=2), tmp_path).eval()
    with torch.no_grad():
        (whole,) = network(as_tensors(network.example(), "cpu"))

    monkeypatch.setattr("raysys.encoder.networks.torch_device", lambda gpu: torch.device("cpu"))
    monkeypatch.setattr("raysys.encoder.devices.has_bf16", lambda device: True)
    run, ran = run_in_torch(network, gpu=True, threads=1), set()
    for name, part in network.named_modules():
        part.register_forward_hook(lambda *_, name=name: ran.add(name))
    assert run(network.example())[0] == pytest.approx(whole.numpy(), abs=0.05)
    assert not [name for name in ran if ".2." in name or ".3." in name]
    assert torch.bfloat16 not in {tensor.dtype for tensor in (*network.parameters(), *network.buffers())}
