"""Check a GPU: its scores against the CPU's, and training with DDP over NCCL. It prints speed and memory.

    make gpu-check
    python benchmarks/gpu_check.py --rehearse    # the same steps on the CPU, over gloo

It needs no Ray, model hub or corpus. Its encoder has MiniLM's shape and random weights, and its essays are pieced
together from the examples, so it says nothing of accuracy.
"""

import argparse
import csv
import os
import random
import re
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from tokenizers import BertWordPieceTokenizer
from torch import distributed, multiprocessing
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

import raysys
from raysys.encoder import devices
from raysys.essays.record import Essay
from raysys.model.store import load_bundle
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Weights
from raysys.support.progress import Progress
from raysys.training.loop import TrainingTask, best_weights, read_state, train_network
from raysys.training.scorer.dataset import build_dataset
from raysys.training.scorer.make import Compute, make_scorer

EXAMPLES = Path(__file__).parent.parent / "examples" / "essays.csv"
MINILM = {"hidden_size": 384, "num_hidden_layers": 6, "num_attention_heads": 12, "intermediate_size": 1536}
TINY = {"hidden_size": 32, "num_hidden_layers": 6, "num_attention_heads": 4, "intermediate_size": 64}
MOST_DIFFERENCE = 0.1  # in raw_score, on a scale of 1 to 6


def made_up_essays(count: int) -> list[Essay]:
    """An essay's mark is its number of paragraphs, which any sound model learns."""
    with EXAMPLES.open(encoding="utf-8", newline="") as file:
        sentences = [own for row in csv.DictReader(file) for own in re.split(r"(?<=[.?!])\s+", row["essay"])]
    essays = []
    for number in range(count):
        mark = 1 + number % 6
        chosen = random.Random(number).sample(sentences, 4 * mark)
        text = "\n\n".join(" ".join(chosen[at : at + 4]) for at in range(0, len(chosen), 4))
        essays.append(Essay(number + 1, str(number), text, score=str(mark)))
    return essays


def write_encoder(folder: Path, texts: list[str], shape: dict[str, int]) -> str:
    folder.mkdir()
    learner = BertWordPieceTokenizer()
    learner.train_from_iterator(texts, vocab_size=2000, show_progress=False)
    BertWordPieceTokenizer(learner.get_vocab()).save(str(folder / "tokenizer.json"))
    PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json")).save_pretrained(folder)
    torch.manual_seed(0)
    BertModel(BertConfig(vocab_size=learner.get_vocab_size(), **shape)).save_pretrained(folder)
    return str(folder)


def learn(rank: int, workers: int, task: TrainingTask, folder: Path, on_gpu: bool) -> None:
    """One worker of DDP, which does what one of Ray Train's does."""
    device = torch.device("cuda", rank) if on_gpu else torch.device("cpu")
    if on_gpu:
        torch.cuda.set_device(device)
    backend, meeting = "nccl" if on_gpu else "gloo", (folder / "meeting").as_uri()
    distributed.init_process_group(backend, init_method=meeting, rank=rank, world_size=workers)
    started = time.perf_counter()
    state = train_network(task.shard(rank, workers), device, None, lambda state: None, Progress())
    if rank == 0:
        torch.save(state, folder / "state.pt")
        rate = state["step"] * task.batch_size / (time.perf_counter() - started)
        print(f"  DDP over {backend}, {workers} worker(s): {rate:.0f} essays a second{peak_memory(on_gpu)}", flush=True)
    distributed.destroy_process_group()


@dataclass(frozen=True)
class OnDdp:
    """A `Trainer`, with a worker for each GPU."""

    on_gpu: bool

    def __call__(self, task: TrainingTask, progress: Progress) -> Weights:
        workers = min(torch.cuda.device_count(), task.batch_size) if self.on_gpu else 2
        with tempfile.TemporaryDirectory() as folder:
            multiprocessing.spawn(learn, (workers, task, Path(folder), self.on_gpu), workers)
            return best_weights(read_state(Path(folder, "state.pt")))


def peak_memory(on_gpu: bool) -> str:
    return f", at most {torch.cuda.max_memory_allocated() / 1e9:.2f} GB of the GPU's memory" if on_gpu else ""


def timed_scores(model: raysys.Model, texts: list[str]) -> tuple[np.ndarray, float]:
    """The raw scores, and the essays a second."""
    model.score(texts[:4])
    started = time.perf_counter()
    results = model.score(texts)
    if faults := [result.reason for result in results if result.status != "scored"]:
        sys.exit(f"An essay was not scored: {faults[0]}")
    return np.array([result.raw_score for result in results]), len(texts) / (time.perf_counter() - started)


def check(name: str, settings: ScorerSettings, essays: list[Essay], folder: Path, on_gpu: bool) -> list[str]:
    """Train one kind of model and score with it. Returns what went wrong."""
    print(f"{name}:", flush=True)
    data, base = build_dataset(essays, settings), load_bundle("starter-fast")
    make_scorer(data, base, settings, folder / name, False, Progress(), Compute("cuda", OnDdp(on_gpu)))
    texts = [essay.text for essay in essays[:96]]
    if on_gpu:
        torch.cuda.reset_peak_memory_stats()
    model = raysys.load(folder / name, backend="cuda")
    scores, rate = timed_scores(model, texts)
    reference, cpu_rate = timed_scores(raysys.load(folder / name, backend="torch"), texts)
    difference = np.abs(scores - reference).max()
    alone = [model.score([text])[0].raw_score for text in texts[:12]]
    print(f"  scoring: {rate:.0f} essays a second, {rate / cpu_rate:.1f} times one core in fp32{peak_memory(on_gpu)}")
    print(f"  raw_score differs from the CPU's by at most {difference:.3f}")
    holds = {
        f"scores differ from the CPU's by over {MOST_DIFFERENCE}": difference <= MOST_DIFFERENCE,
        "an essay's score depends on its neighbours": alone == scores[:12].tolist(),
        "every essay gets the same score": np.ptp(scores) > 0,
    }
    return [f"{name}: {fault}" for fault, is_sound in holds.items() if not is_sound]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rehearse", action="store_true", help="with tiny models on the CPU")
    on_gpu = not parser.parse_args().rehearse
    if on_gpu and not torch.cuda.is_available():
        sys.exit("torch finds no CUDA device. Install torch with CUDA, or pass --rehearse.")
    if not on_gpu:
        devices.torch_device = lambda gpu: torch.device("cpu")
        for module in list(sys.modules.values()):
            if getattr(module, "__name__", "").startswith("raysys.") and hasattr(module, "torch_device"):
                module.torch_device = devices.torch_device
    print(torch.cuda.get_device_name() if on_gpu else "A rehearsal on the CPU", f"with torch {torch.__version__}")
    essays = made_up_essays(360 if on_gpu else 96)
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        os.environ["RAYSYS_CACHE"] = str(folder / "cache")
        encoder = write_encoder(folder / "encoder", [essay.text for essay in essays], MINILM if on_gpu else TINY)
        kinds = {
            "default": ScorerSettings.checked({"encoder": {"name": encoder}, "epochs": 2}),
            "paper": ScorerSettings.checked(
                {"preset": "paper", "paper": {"base": encoder, "structure": encoder}, "epochs": 2}
            ),
        }
        faults = [fault for name, settings in kinds.items() for fault in check(name, settings, essays, folder, on_gpu)]
    print("\n".join(faults) or "All checks passed.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
