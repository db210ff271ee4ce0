"""Ray against bare processes, with one worker and with two. `throughput.py` runs this.

A shared machine's speed wanders by more than Ray costs. So all four run at once and take turns of a second
or two, with the others frozen, and each one's rate is its progress over the time that it was given.
"""

import multiprocessing
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import psutil
from common import BUILD, save_essays

import raysys
from raysys.batch.journal import part_rows


def bare_worker(texts, go, done):
    model = raysys.load()
    go.wait()
    for text in texts:
        model.score([text])
        with done.get_lock():
            done.value += 1


class Bare:
    def __init__(self, texts, count, go):
        context = multiprocessing.get_context("spawn")
        self.count, self.counter = count, context.Value("i", 0)
        workers = [
            context.Process(target=bare_worker, args=(texts[at::count], go, self.counter)) for at in range(count)
        ]
        for worker in workers:
            worker.start()
        self.roots = [psutil.Process(worker.pid) for worker in workers]

    def done(self):
        return self.counter.get_obj().value


class OnRay:
    def __init__(self, path, rows, count):
        output, self.count, self.part = BUILD / f"workers-{count}-{time.time_ns()}.csv", count, part_rows(rows)
        self.work = output.with_name(f"{output.name}.work")
        command = [sys.executable, "-m", "raysys", "score", path, "-o", output, "--workers", str(count)]
        self.roots = [psutil.Popen(command, stdout=subprocess.DEVNULL)]

    def done(self):
        return self.part * len(list(self.work.glob("rows-*")))


def signal_all(contender, action):
    for root in contender.roots:
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                action(process)


def compare(texts):
    path, go = save_essays("workers", texts), multiprocessing.get_context("spawn").Event()
    contenders = {}
    for count in (1, 2):
        contenders |= {f"ray_{count}": OnRay(path, len(texts), count), f"bare_{count}": Bare(texts, count, go)}
    progress = {name: [(0.0, 0)] for name in contenders}
    try:
        while not (contenders["ray_1"].done() and contenders["ray_2"].done()):
            time.sleep(0.5)
        go.set()
        for contender in contenders.values():
            signal_all(contender, psutil.Process.suspend)
        while max(points[-1][1] for points in progress.values()) < 0.96 * len(texts):
            for name, contender in contenders.items():
                signal_all(contender, psutil.Process.resume)
                started = time.perf_counter()
                time.sleep(2 / contender.count)  # so that all four finish together
                signal_all(contender, psutil.Process.suspend)
                progress[name].append((progress[name][-1][0] + time.perf_counter() - started, contender.done()))
    finally:
        for contender in contenders.values():
            signal_all(contender, psutil.Process.resume)
            for root in contender.roots:
                root.terminate()
    rates = {name: np.polyfit(*np.transpose(points[1:]), 1)[0] for name, points in progress.items()}
    return {
        "essays": len(texts),
        "mean_words": np.mean([len(text.split()) for text in texts]),
        "essays_a_second": rates,
        "two_workers_over_one": rates["ray_2"] / rates["ray_1"],
        "two_bare_processes_over_one": rates["bare_2"] / rates["bare_1"],
        "cost_of_ray": {count: rates[f"bare_{count}"] / rates[f"ray_{count}"] - 1 for count in (1, 2)},
    }
