"""Time an essay and peak memory for 100,000 essays, against 10,000.

    python benchmarks/scale.py DATA

The essays are those of ASAP with 40 words or fewer, drawn again and again. They are short, so any cost that
grows with the number of rows shows the more clearly.
"""

import json
import random
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
from common import BUILD, asap_essays, machine, publish, save_essays


def measure(texts):
    essays, output = save_essays("scale", texts), BUILD / "scale-scores.parquet"
    options = ["-o", output, "--rows-per-file", "20000", "--overwrite", "--restart"]
    started, driver_peak, peak = time.monotonic(), 0, 0
    driver = psutil.Popen([sys.executable, "-m", "raysys", "score", essays, *options])
    while driver.poll() is None:
        with suppress(psutil.Error):
            driver_peak = max(driver_peak, driver.memory_info().rss)
            peak = max(peak, sum(process.memory_info().rss for process in [driver, *driver.children(recursive=True)]))
        time.sleep(1)
    record = json.loads(output.with_name(f"{output.name}.run.json").read_text())
    assert driver.returncode == 0 and record["rows_out"] == len(texts)
    return {
        "rows": record["rows_out"],
        "minutes": (time.monotonic() - started) / 60,
        "ms_an_essay": 1000 * (time.monotonic() - started) / len(texts),
        "ms_an_essay_once_started": 1000 / record["essays_a_second"],
        "driver_peak_mb": driver_peak / 1e6,
        "all_processes_peak_mb": peak / 1e6,
    }


if __name__ == "__main__":
    pool = [essay.text for essay in asap_essays(Path(sys.argv[1])) if len(essay.text.split()) <= 40]
    texts = random.Random(0).choices(pool, k=100_000)
    small, large = measure(texts[:10_000]), measure(texts)
    ratios = {name: large[name] / small[name] for name in small if name not in ("rows", "minutes")}
    words = sum(len(text.split()) for text in texts) / len(texts)
    publish("scale", {"machine": machine(), "mean_words": words, "small": small, "large": large, "ratios": ratios})
