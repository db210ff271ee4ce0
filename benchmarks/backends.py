"""int8 against fp32 on 500 real essays, one thread each, taking turns; and where the tuned path's time goes.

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
from raysys.batch.copies import CopyFinder
from raysys.format1.encoder.runtime import Encoder
from raysys.format1.mining.miner import Miner
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.scorer import Hybrid
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.scoring.flags import Evidence, Measures, Norms
from raysys.scoring.uncertainty import Uncertainty

STAGES = {
    "trunk": [(Encoder, "encode")],
    "miner": [(Miner, "__call__")],
    "towers_and_features": [(Digest, "of"), (Hybrid, "__call__")],
    "flags_and_intervals": [
        (Evidence, "of"),
        (Measures, "of"),
        (Norms, "flags"),
        (Uncertainty, "assess"),
        (CopyFinder, "add"),
    ],
}


def time_stages() -> Counter:
    spent = Counter()

    def timed(stage, function):
        def call(*arguments):
            started = time.perf_counter()
            result = function(*arguments)
            spent[stage] += time.perf_counter() - started
            return result

        return call

    for stage, methods in STAGES.items():
        for owner, name in methods:
            setattr(owner, name, timed(stage, getattr(owner, name)))
    return spent


if __name__ == "__main__":
    essays = random.Random(0).sample(essays_of(Path(sys.argv[1]) / "persuade" / "test.csv"), 500)
    models = {backend: raysys.load(backend=backend) for backend in ("onnx", "torch")}
    results, seconds, stages = {backend: [] for backend in models}, Counter(), Counter()
    spent, copies = time_stages(), CopyFinder()
    for essay in essays:
        for backend, model in models.items():
            spent.clear()
            started = time.perf_counter()
            results[backend] += model.score([essay.text])
            copies.add(essay)
            seconds[backend] += time.perf_counter() - started
            stages.update(spent if backend == "onnx" else {})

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
        "share_of_int8_time": {stage: total / seconds["onnx"] for stage, total in stages.items()},
    }
    publish("backends", figures)
