"""The starters against those of an earlier release, taking turns on one core, with flags.

python benchmarks/speed.py DATA [COMMIT]
"""

import io
import json
import os
import random
import subprocess
import sys
import tarfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import onnxruntime
from common import BUILD, essays_of, machine, publish, save_rows

import raysys

RELEASE = "3bbbf1a"
ROOT = Path(__file__).resolve().parent.parent
TURN = 64  # essays
# For each way of calling: the model, the number of essays, and whether each is scored alone.
IN_PYTHON = {
    "fast": ("starter-fast", 16 * TURN, False),
    "fast, one at a time": ("starter-fast", 4 * TURN, True),
    "default": ("starter", 3 * TURN, False),
}
IN_A_FILE = 5000  # essays
MATRIX_OPERATIONS = {"Gemm", "MatMul", "FusedMatMul", "LSTM"}
WORKER = """
import json, sys, time, raysys
model = raysys.load(sys.argv[1])
for line in sys.stdin:
    batches = json.loads(line)
    started = time.perf_counter()
    assert all(result.graph for batch in batches for result in model.score(batch))
    print(time.perf_counter() - started, flush=True)
"""


def unpacked(commit):
    archive = subprocess.check_output(["git", "archive", commit, "raysys"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(BUILD / commit, filter="data")
    return (BUILD / commit).resolve()


def through_python(folders, model, texts, alone):
    """The seconds that the code in each folder takes. The first turn only warms it up."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", WORKER, model]
    workers = {name: subprocess.Popen(command, cwd=folder, **pipes) for name, folder in folders.items()}
    seconds = Counter()
    for start in range(0, len(texts), TURN):
        turn = texts[start : start + TURN]
        batches = [[text] for text in turn] if alone else [turn]
        for name, worker in workers.items():
            print(json.dumps(batches), file=worker.stdin, flush=True)
            spent = float(worker.stdout.readline())
            seconds[name] += spent if start else 0
    for worker in workers.values():
        worker.communicate()
    return seconds


def through_the_command(folders, texts):
    """The seconds from the start of `raysys score` to its end, from a CSV file to another.
    Each runs twice, in mirrored order, so that a machine whose speed drifts favours neither."""
    table = save_rows("speed", [{"text": text} for text in texts]).resolve()
    command = [sys.executable, "-m", "raysys", "score", table, "--model=starter-fast", "--overwrite", "--restart"]
    seconds = Counter()
    for name, folder in [*folders.items(), *reversed(folders.items())]:
        started = time.perf_counter()
        subprocess.run(
            [*command, "-o", table.with_name("speed-scores.csv")], cwd=folder, check=True, capture_output=True
        )
        seconds[name] += (time.perf_counter() - started) / 2
        time.sleep(10)  # a process that outlives the command records its run, and would slow the next
    return seconds


def in_the_networks(texts):
    """The milliseconds that an essay spends in the fast starter's two networks, and in their matrix products.
    An LSTM is counted whole as a product."""
    sessions = []
    open_session = onnxruntime.InferenceSession

    def profiled(path, options, providers):
        options.enable_profiling = True
        options.profile_file_prefix = str(BUILD / f"profile-{len(sessions)}")
        sessions.append(open_session(path, options, providers))
        return sessions[-1]

    with patch("onnxruntime.InferenceSession", profiled):
        raysys.load("starter-fast").score(texts)
    microseconds = Counter()
    for session in sessions:
        for event in json.loads(Path(session.end_profiling()).read_text()):
            if event["cat"] == "Node":
                microseconds["networks"] += event["dur"]
                microseconds["matrix_products"] += event["dur"] * (event["args"]["op_name"] in MATRIX_OPERATIONS)
    return {name: total / 1000 / len(texts) for name, total in microseconds.items()}


def compared(seconds, essays):
    before, now = seconds.values()
    return {
        "essays": essays,
        "ms_before": 1000 * before / essays,
        "ms": 1000 * now / essays,
        "times_as_fast": before / now,
    }


if __name__ == "__main__":
    release = (sys.argv[2:] or [RELEASE])[0]
    folders = {"before": unpacked(release), "now": ROOT}
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    essays = random.Random(0).sample(essays_of(Path(sys.argv[1]) / "persuade" / "train.csv"), IN_A_FILE)
    texts = [essay.text for essay in essays]
    figures = {"machine": machine(), "release": release, "words": sum(len(text.split()) for text in texts) / len(texts)}
    for way, (model, count, alone) in IN_PYTHON.items():
        figures[way] = compared(through_python(folders, model, texts[: TURN + count], alone), count)
    figures["fast, ms in"] = in_the_networks(texts[: 8 * TURN])
    figures["fast, by the command"] = compared(through_the_command(folders, texts), len(texts))
    publish("speed", figures)
