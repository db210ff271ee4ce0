"""What Ray costs over as many bare processes, with each starter, on Parquet shards of PERSUADE's essays.

    python benchmarks/workers.py DATA

A shared machine's speed wanders by more than Ray costs. So both run at once and take turns of a second, with the other
frozen, and each one's rate is its progress over the time that it was given. Starting and checking the input
are left out.
"""

import multiprocessing
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import psutil
from common import BUILD, essays_of, machine, publish, save_shards

import raysys
from raysys.batch.shards import in_groups
from raysys.model.pipeline import BATCH_SIZE

WORKERS = psutil.cpu_count()
TURNS = 36
ESSAYS = {"starter": 10_000, "starter-fast": 50_000}  # a smaller batch has smaller parts


def bare_worker(name, texts, done):
    """Score the texts over and over, in batches as Ray's workers do, and count them in `done`."""
    model = raysys.load(name)
    for batch in in_groups(cycle(texts), BATCH_SIZE):
        model.score_batch([model.submission(text, None) for text in batch], graphs=False)
        with done.get_lock():
            done.value += len(batch)


class Bare:
    def __init__(self, name, texts):
        context = multiprocessing.get_context("spawn")
        self.counter = context.Value("i", 0)
        workers = [context.Process(target=bare_worker, args=(name, texts, self.counter)) for _ in range(WORKERS)]
        for worker in workers:
            worker.start()
        self.roots = [psutil.Process(worker.pid) for worker in workers]

    def done(self):
        return self.counter.get_obj().value


class OnRay:
    def __init__(self, name, texts):
        shards = save_shards("workers", list(islice(cycle(texts), ESSAYS[name])), 5000)
        output = BUILD / f"workers-{time.time_ns()}.parquet"
        self.work = Path(f"{output}.work")
        self.rows = {}  # by the file of each saved part
        command = [
            sys.executable,
            "-m",
            "raysys",
            "score",
            shards,
            "-o",
            output,
            "--model",
            name,
            f"--workers={WORKERS}",
        ]
        self.roots = [psutil.Popen(command, stdout=subprocess.DEVNULL)]

    def done(self):
        for part in self.work.glob("rows-*"):
            if part not in self.rows:
                self.rows[part] = part.read_text().count('"essay_id"')
        return sum(self.rows.values())


def signal_all(contender, action):
    """Suspend or resume every process of a contender."""
    for root in contender.roots:
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                action(process)


def compare(name, texts):
    """The essays a second of bare processes and of Ray, with the model of this name."""
    contenders = {}
    progress = {}  # for each way, the seconds that it has had and the essays that it has done, after each turn
    try:
        for way, kind in (("bare", Bare), ("ray", OnRay)):
            contenders[way] = kind(name, texts)
            progress[way] = [(0.0, 0)]
            while contenders[way].done() < ESSAYS[name] / 50:
                time.sleep(0.5)
            signal_all(contenders[way], psutil.Process.suspend)
        for _ in range(TURNS):
            for way, contender in contenders.items():
                signal_all(contender, psutil.Process.resume)
                started = time.perf_counter()
                time.sleep(1)
                signal_all(contender, psutil.Process.suspend)
                progress[way].append((progress[way][-1][0] + time.perf_counter() - started, contender.done()))
    finally:
        for contender in contenders.values():
            signal_all(contender, psutil.Process.resume)
            for root in contender.roots:
                root.terminate()
    rates = {way: np.polyfit(*np.transpose(points[1:]), 1)[0] for way, points in progress.items()}
    return {"essays_a_second": rates, "cost_of_ray": rates["bare"] / rates["ray"] - 1}


if __name__ == "__main__":
    texts = [essay.text for essay in essays_of(Path(sys.argv[1]) / "persuade" / "test.csv")[::6]]
    figures = {"machine": machine(), "workers": WORKERS, "mean_words": np.mean([len(text.split()) for text in texts])}
    publish("workers", figures | {name: compare(name, texts) for name in ESSAYS})
