"""A small job: `raysys score` on 1,000 essays with the fast starter, against a bare Python program.

    python benchmarks/batch.py DATA

A shared machine's speed wanders, so both run at once, on a core each.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from common import BUILD, essays_of, machine, publish, save_rows

BARE = (
    "import csv, sys, raysys; raysys.load('starter-fast').score(r['essay'] for r in csv.DictReader(open(sys.argv[1])))"
)


def seconds(command):
    """How long Python takes with these arguments."""
    started = time.monotonic()
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    return time.monotonic() - started


if __name__ == "__main__":
    essays = essays_of(Path(sys.argv[1]) / "persuade" / "test.csv")[:1000]
    table = save_rows("small-job", [{"essay": essay.text} for essay in essays])
    score = [
        "-m",
        "raysys",
        "score",
        table,
        "-o",
        BUILD / "small-job-scores.csv",
        "--model=starter-fast",
        "--overwrite",
    ]
    seconds(score)  # fills the caches
    time.sleep(10)  # and its record is delivered
    with ThreadPoolExecutor(2) as pool:
        rounds = [list(pool.map(seconds, [["-c", BARE, table], score])) for _ in range(3)]
    bare, command = map(median, zip(*rounds, strict=True))
    more = [command_seconds - bare_seconds for bare_seconds, command_seconds in rounds]
    figures = {"bare_seconds": bare, "command_seconds": command, "more_seconds": median(more)}
    publish("batch", {"machine": machine(), "essays": len(essays)} | figures)
