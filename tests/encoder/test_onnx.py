import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from raysys import RaysysError
from raysys.encoder.files import EncoderSettings
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.layers import Branch
from raysys.mining.paper_a.encoder.onnx_runtime import cached_export
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.training.optimiser import trained_weights
from tests.samples import made_up_essay


def distance(ours, reference):
    return np.linalg.norm(ours - reference) / np.linalg.norm(reference)


@pytest.fixture(scope="module")
def adapters(checkpoint):
    torch.manual_seed(1)
    branch = Branch(checkpoint, rank=4)
    for parameter in branch.parameters():
        torch.nn.init.normal_(parameter, std=0.2)
    return trained_weights(branch)


def test_each_int8_graph_follows_its_torch_twin(checkpoint, encoder, adapters):
    text, tuned = made_up_essay(1)[0], Encoder(checkpoint, "onnx")
    essay = encoder(text)
    assert distance(tuned(text).states, essay.states) < 0.02
    states = essay.states[essay.tokens.slices()[0]]
    visible = np.eye(len(states), dtype=bool)
    visible[0] = visible[3:9, 3:9] = True
    for part, inputs in [("branch", [states]), ("tower", [states]), ("masked_tower", [states, visible])]:
        ours, reference = (getattr(e.runtime, part)(adapters)(*inputs) for e in (tuned, encoder))
        assert ours.shape == reference.shape and distance(ours, reference) < 0.03, part
    # Both int8 towers make much the same rounding error, which cancels in the effect of the mask.
    unmasked, unmasked_reference = (e.runtime.tower(adapters)(states) for e in (tuned, encoder))
    assert distance(ours - unmasked, reference - unmasked_reference) < 0.6


def test_the_export_is_reused_but_not_if_stale_or_damaged(checkpoint, adapters, tmp_path, monkeypatch):
    monkeypatch.setenv("RAYSYS_CACHE", str(tmp_path))
    path = cached_export(checkpoint, "tower", adapters)
    written, content = path.stat().st_mtime_ns, path.read_bytes()
    assert cached_export(checkpoint, "tower", adapters).stat().st_mtime_ns == written
    assert cached_export(checkpoint, "tower", {name: 2 * value for name, value in adapters.items()}) != path
    path.write_bytes(content[:5000] + bytes(50) + content[5050:])
    assert cached_export(checkpoint, "tower", adapters).read_bytes() == content


def test_workers_that_start_together_share_one_export(model_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("RAYSYS_CACHE", str(tmp_path))
    program = f"import raysys; print(raysys.load({str(model_folder)!r}).score(['Parks help.'], 'Town'))"
    workers = [subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) for _ in range(3)]
    outputs = {worker.communicate(timeout=120)[0] for worker in workers}
    assert len(outputs) == 1 and b"status='scored'" in outputs.pop()
    assert len(list(tmp_path.rglob("*.onnx"))) == 3  # the encoder, the reader and the scorer


def test_a_changed_encoder_is_refused(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setenv("RAYSYS_CACHE", str(tmp_path / "cache"))  # or a sound copy from there might stand in
    copy = shutil.copytree(checkpoint.folder, tmp_path / "copy")
    pinned = open_checkpoint(EncoderSettings(name=str(copy), trunk_layers=1, window=64)).settings
    with (copy / "model.safetensors").open("r+b") as file:
        file.seek(-4, 2)
        file.write(b"1234")
    with pytest.raises(RaysysError, match="not the one this model was trained on"):
        open_checkpoint(pinned)
