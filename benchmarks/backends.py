"""int8 against fp32 on 300 real essays, one thread each, taking turns.

python benchmarks/backends.py DATA
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
from common import essays_of, machine, publish

import raysys
from raysys.metrics.agreement import quadratic_weighted_kappa

if __name__ == "__main__":
    essays = random.Random(0).sample(essays_of(Path(sys.argv[1]) / "persuade" / "test.csv"), 300)
    models = {backend: raysys.load(backend=backend) for backend in ("onnx", "torch")}
    results, seconds = {backend: [] for backend in models}, Counter()
    for essay in essays:
        for backend, model in models.items():
            started = time.perf_counter()
            results[backend] += model.score([essay.text])
            seconds[backend] += time.perf_counter() - started

    human = [float(essay.score) for essay in essays]
    tuned, reference = (np.array([(r.score, r.raw_score) for r in results[backend]]) for backend in models)
    figures = {
        "model": models["onnx"].hash,
        "machine": machine(),
        "essays": len(essays),
        "qwk_int8": quadratic_weighted_kappa(human, tuned[:, 0]),
        "qwk_fp32": quadratic_weighted_kappa(human, reference[:, 0]),
        "scores_that_change": np.mean(tuned[:, 0] != reference[:, 0]),
        "mean_raw_difference": np.abs(tuned[:, 1] - reference[:, 1]).mean(),
        "max_raw_difference": np.abs(tuned[:, 1] - reference[:, 1]).max(),
        "ms_an_essay": {backend: 1000 * total / len(essays) for backend, total in seconds.items()},
        "speed_ratio": seconds["torch"] / seconds["onnx"],
    }
    publish("backends", figures)
