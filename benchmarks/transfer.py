"""The starter on prompts that it never saw: as it is, and after `raysys calibrate` on 30 essays.

    python benchmarks/transfer.py DATA

ASAP's first two prompts are argumentative. As it is, the starter's 1 to 6 is doubled for the first, whose
score is the sum of two such marks.
"""

import random
import sys
import time
from pathlib import Path

import numpy as np
from common import BUILD, asap_rows, publish, raysys_command, save_rows, score_file

import raysys
from raysys.metrics.agreement import quadratic_weighted_kappa

RATERS, MARKED, TESTED = {1: 2, 2: 1}, 30, 400

if __name__ == "__main__":
    figures = {"model": raysys.load().hash, "marked_essays": MARKED, "test_essays": TESTED}
    for prompt, raters in RATERS.items():
        rows = random.Random(0).sample(asap_rows(Path(sys.argv[1]), [prompt]), MARKED + TESTED)
        marked, tested = save_rows("marked", rows[:MARKED]), save_rows("unmarked", rows[MARKED:])
        started, model = time.monotonic(), BUILD / "calibrated"
        raysys_command("calibrate", marked, "-o", model, "--scale", f"{raters}:{6 * raters}", "--overwrite")
        seconds, human = time.monotonic() - started, [float(row["domain1_score"]) for row in rows[MARKED:]]
        plain = np.round([raters * row["raw_score"] for row in score_file(tested)[0]])
        calibrated = [row["score"] for row in score_file(tested, "--model", model)[0]]
        figures[f"asap_{prompt}"] = {
            "as_it_is": quadratic_weighted_kappa(human, plain),
            "calibrated": quadratic_weighted_kappa(human, calibrated),
            "seconds_to_calibrate": seconds,
        }
    publish("transfer", figures)
