"""`raysys train` on ASAP's first prompt: its time and memory on all the essays, and its QWK from fewer, with
the fast preset.

    python benchmarks/training_size.py DATA

Each smaller file holds the one before it, and all are measured on the same essays.
"""

import json
import random
import resource
import sys
import time
from pathlib import Path

from common import BUILD, asap_rows, machine, publish, raysys_command, save_rows

SIZES, TESTED = (100, 300, 1000), 500


def train(rows, *options):
    model = BUILD / "sized"
    raysys_command("train", save_rows("sized", rows), "-o", model, "--scale", "2:12", "--overwrite", *options)
    (prompt,) = json.loads((model / "report.json").read_text())["prompts"].values()
    return prompt["qwk"]


if __name__ == "__main__":
    rows = asap_rows(Path(sys.argv[1]), [1])
    figures = {"machine": machine(), "essays": len(rows)}
    for preset in ("fast", "default"):  # the peak only grows, so the smaller comes first
        started = time.monotonic()
        qwk = train(rows, "--preset", preset)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
        figures[preset] = {"minutes": (time.monotonic() - started) / 60, "peak_gb": peak, "qwk": qwk}
    random.Random(0).shuffle(rows)
    tested = [row | {"part": "test"} for row in rows[-TESTED:]]
    for size in SIZES:
        figures[f"qwk_from_{size}"] = train(
            [row | {"part": "train"} for row in rows[:size]] + tested, "--split-column", "part", "--preset", "fast"
        )
    publish("training_size", figures)
