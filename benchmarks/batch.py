"""`raysys score` on ASAP's first prompt, on Ray with every core, against one bare process.

python benchmarks/batch.py DATA
"""

import sys
import time
from pathlib import Path

from common import asap_file, essays_of, machine, publish, score_file

import raysys

if __name__ == "__main__":
    path = asap_file(Path(sys.argv[1]), 1)
    essays, model = essays_of(path), raysys.load()
    sample, started = essays[::12], time.perf_counter()
    model.score(essay.text for essay in sample)
    bare = len(sample) / (time.perf_counter() - started)

    started = time.perf_counter()
    rows, rate = score_file(path)
    seconds = time.perf_counter() - started
    figures = {
        "model": model.hash,
        "machine": machine(),
        "rows": len(rows),
        "in_input_order": [row["essay_id"] for row in rows] == [essay.id for essay in essays],
        "essays_a_second": rate,
        "one_process_essays_a_second": bare,
        "ratio": rate / bare,
        "start_and_stop_seconds": seconds - len(rows) / rate,
    }
    publish("batch", figures)
