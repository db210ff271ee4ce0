import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from raysys import RaysysError
from raysys.encoder.files import EncoderSettings
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.layers import TrainableBranch
from raysys.mining.paper_a.encoder.runtime import Encoder, Runtime
from raysys.training.optimiser import trained_weights
from tests.samples import made_up_essay


def distance(ours, reference):
    return np.linalg.norm(ours - reference) / np.linalg.norm(reference)


@pytest.fixture(scope="module")
def adapters(checkpoint):
    torch.manual_seed(1)
    branch = TrainableBranch(checkpoint, rank=4)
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
    plain, plain_reference = (each.runtime.branch(adapters)(states=states) for each in (tuned, encoder))
    masked, masked_reference = (
        each.runtime.branch(adapters, masked=True)(states=states, visible=visible) for each in (tuned, encoder)
    )
    assert distance(plain, plain_reference) < 0.03 and distance(masked, masked_reference) < 0.03
    # Both int8 branches make much the same rounding error, which cancels in the effect of the mask.
    assert distance(masked - plain, masked_reference - plain_reference) < 0.6


def test_the_export_is_reused_but_not_if_stale_or_damaged(checkpoint, adapters, tmp_path, monkeypatch):
    monkeypatch.setenv("RAYSYS_CACHE", str(tmp_path))
    runtime = Runtime(checkpoint, "onnx", threads=1)
    states = np.random.default_rng(0).normal(size=(5, checkpoint.width)).astype(np.float32)
    expected = runtime.branch(adapters)(states=states)
    (path,) = tmp_path.rglob("*.onnx")
    written = path.stat().st_mtime_ns
    runtime.branch(adapters)
    assert path.stat().st_mtime_ns == written

    doubled = {name: 2 * value for name, value in adapters.items()}
    assert distance(runtime.branch(doubled)(states=states), expected) > 0.1

    content = path.read_bytes()
    damaged = content[:5000] + bytes(50) + content[5050:]
    path.write_bytes(damaged)
    assert np.array_equal(runtime.branch(adapters)(states=states), expected) and path.read_bytes() != damaged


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
