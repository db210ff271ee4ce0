"""The fast starter from Parquet shards to Parquet shards, on 20,000 and then 200,000 essays.

    python benchmarks/scale.py DATA

Each essay joins the first half of one of PERSUADE's to the second half of another, so some are near copies. The
machine's speed wanders, so a fixed piece of work is timed twice a second beside the run.
"""

import json
import random
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
from common import BUILD, essays_of, machine, publish, save_shards

SHARD = 5000
FROZEN_SECONDS = 11
PROBES_BEFORE_FREEZING = 300


def probe():
    """The seconds that a fixed piece of work takes just now."""
    started = time.thread_time()
    sum(len(str(number)) for number in range(20_000))
    return time.thread_time() - started


def idle_share(driver):
    """The share of a core that the driver takes with its workers frozen: Ray Data's planner runs regardless."""
    workers = [child for child in driver.children(recursive=True) if "MapWorker" in " ".join(child.cmdline())]
    for worker in workers:
        worker.suspend()
    time.sleep(1)
    before = sum(driver.cpu_times()[:2])
    time.sleep(FROZEN_SECONDS - 1)
    share = (sum(driver.cpu_times()[:2]) - before) / (FROZEN_SECONDS - 1)
    for worker in workers:
        worker.resume()
    return share


def measure(texts, freeze=False):
    """Score the texts, and give the run's times and the driver's peak memory. `freeze` measures its idling too."""
    essays = save_shards("scale", texts, SHARD)
    output = BUILD / "scale-scores.parquet"
    count = len(texts)
    options = ["-o", output, f"--rows-per-file={SHARD}", "--model=starter-fast", "--overwrite", "--restart"]
    started = time.monotonic()
    probes = []
    peak = 0
    idle = 0
    driver = psutil.Popen(
        [sys.executable, "-m", "raysys", "score", essays, *options, f"--workers={psutil.cpu_count()}"]
    )
    while driver.poll() is None:
        with suppress(psutil.Error):
            cpu = sum(driver.cpu_times()[:2])
            status = Path(f"/proc/{driver.pid}/status").read_text()
            peak = next((int(line.split()[1]) for line in status.splitlines() if line.startswith("VmHWM")), 0) or peak
        probes.append(probe())
        if freeze and len(probes) == PROBES_BEFORE_FREEZING:
            idle = idle_share(driver)
        time.sleep(0.5)
    frozen = FROZEN_SECONDS if freeze else 0
    seconds = time.monotonic() - started - frozen
    record = json.loads(Path(f"{output}.run.json").read_text())
    working = count / record["essays_a_second"] - frozen
    assert driver.returncode == 0 and record["rows_out"] == count and record["read_by"] == "workers"
    return {
        "rows": count,
        "flagged": record["flagged"],
        "seconds": seconds,
        "ms_an_essay": 1000 * seconds / count,
        "ms_an_essay_once_started": 1000 * working / count,
        "driver_cpu_seconds": cpu - idle * FROZEN_SECONDS,
        "driver_idle_share": idle,
        "driver_peak_mb": peak / 1024,
        "probe_ms": 1000 * sum(probes) / len(probes),
    }


if __name__ == "__main__":
    pool = [essay.text for essay in essays_of(Path(sys.argv[1]) / "persuade" / "train.csv")]
    pick = random.Random(0)
    pairs = (pick.sample(pool, 2) for _ in range(200_000))
    texts = [first[: len(first) // 2] + second[len(second) // 2 :] for first, second in pairs]
    small = measure(texts[:20_000])
    print(small, flush=True)
    large = measure(texts, freeze=True)
    figures = {"machine": machine(), "mean_words": sum(len(text.split()) for text in texts) / len(texts)}
    more = {name: large[name] - small[name] for name in ("rows", "seconds", "driver_cpu_seconds")}
    figures["driver_ms_an_added_essay"] = 1000 * more["driver_cpu_seconds"] / more["rows"]
    figures["of_which_idling"] = 1000 * large["driver_idle_share"] * more["seconds"] / more["rows"]
    ratios = {name: large[name] / small[name] for name in small if name.startswith(("ms", "driver_peak", "probe"))}
    publish("scale", figures | {"small": small, "large": large, "ratios": ratios})
