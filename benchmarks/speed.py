"""Both starters against an earlier release, taking turns on one core, with flags and graphs.

python benchmarks/speed.py DATA [COMMIT]
"""

import io
import json
import os
import random
import subprocess
import sys
import tarfile
from collections import Counter
from pathlib import Path

from common import BUILD, essays_of, machine, publish

RELEASE, ESSAYS, TURN = "bd216df", 200, 20
WORKER = """
import json, sys, time, raysys
model = raysys.load(*sys.argv[1:])
for line in sys.stdin:
    texts, started = json.loads(line), time.perf_counter()
    assert all(result.graph for result in model.score(texts))
    print(time.perf_counter() - started, flush=True)
"""


def start(folder, *model):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", WORKER, *model], cwd=folder, **pipes)


def seconds(worker, texts):
    print(json.dumps(texts), file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


if __name__ == "__main__":
    release, root = (sys.argv[2:] or [RELEASE])[0], Path(__file__).parent.parent
    archive = subprocess.check_output(["git", "archive", release, "raysys"], cwd=root)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(BUILD / release, filter="data")
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    workers = {release: start(BUILD / release), "starter": start(root), "starter-fast": start(root, "starter-fast")}
    essays = random.Random(0).sample(essays_of(Path(sys.argv[1]) / "persuade" / "test.csv"), ESSAYS + TURN)
    texts, spent = [essay.text for essay in essays], Counter()
    for at in range(0, len(texts), TURN):
        for name, worker in workers.items():
            spent[name] += seconds(worker, texts[at : at + TURN]) * (at > 0)  # the first turn only warms up
    for worker in workers.values():
        worker.communicate()
    figures = {"machine": machine(), "essays": ESSAYS, "words": sum(len(t.split()) for t in texts[TURN:]) / ESSAYS}
    for name, total in spent.items():
        figures[name] = {"ms_an_essay": 1000 * total / ESSAYS, "times_as_fast": spent[release] / total}
    publish("speed", figures)
