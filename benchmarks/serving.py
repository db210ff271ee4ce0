"""The endpoint against the batch job and the Python call: equality, latency, throughput and overload.

python benchmarks/serving.py DATA
"""

import asyncio
import socket
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

import aiohttp
import psutil
from common import BUILD, essays_of, machine, publish, save_essays, score_file

import raysys

CLIENTS, OVERLOAD, OVERLOAD_SECONDS = 16, 5, 20


class Endpoint:
    def __init__(self, session, server):
        self.session, self.server = session, server

    async def ask(self, text):
        started = time.perf_counter()
        async with self.session.post("/v1/score", json={"text": text}) as response:
            return (
                response.status,
                await response.json() if response.ok else await response.read(),
                time.perf_counter() - started,
            )

    async def health(self, until):
        statuses = Counter()
        while not until.done():
            async with self.session.get("/healthz") as response:
                statuses[response.status] += 1
            await asyncio.sleep(0.2)
        return dict(statuses)

    def megabytes(self):
        return sum(process.memory_info().rss for process in self.server.children(recursive=True)) / 1e6

    async def latency(self, model, text):
        bare, served = [], []
        for _ in range(100):
            started = time.perf_counter()
            model.score([text])
            bare.append(time.perf_counter() - started)
            served.append((await self.ask(text))[2])
        return {"python_ms": 1000 * median(bare), "added_ms": 1000 * (median(served) - median(bare))}

    async def closed_loop(self, texts):
        turns, started = asyncio.Semaphore(CLIENTS), time.perf_counter()

        async def client(text):
            async with turns:
                return (await self.ask(text))[1]

        return await asyncio.gather(*map(client, texts)), len(texts) / (time.perf_counter() - started)

    async def overload(self, texts, rate):
        count, started, requests, memory = round(rate * OVERLOAD_SECONDS), time.perf_counter(), [], []
        for sent in range(count):
            await asyncio.sleep(started + sent / rate - time.perf_counter())
            requests.append(asyncio.create_task(self.ask(texts[sent % len(texts)])))
            if sent in (count // 4, count - 1):
                memory.append(self.megabytes())
        answers = await asyncio.gather(*requests)
        refusals = [1000 * seconds for status, _, seconds in answers if status == 503]
        return {
            "statuses": dict(Counter(status for status, _, _ in answers)),
            "refusal_median_ms": median(refusals),
            "refusal_p99_ms": quantiles(refusals, n=100)[-1],
            "memory_at_end_over_first_quarter": memory[1] / memory[0],
        }


async def measure(port, server, model, texts, batch_rate):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", connector=aiohttp.TCPConnector(limit=0)) as session:
        endpoint = Endpoint(session, server)
        await endpoint.closed_loop(texts[: 2 * CLIENTS])
        latency = await endpoint.latency(model, min(texts, key=lambda text: abs(len(text.split()) - 400)))
        rows, rate = await endpoint.closed_loop(texts)
        flood = asyncio.create_task(endpoint.overload(texts, OVERLOAD * rate))
        overload = {"healthz": await endpoint.health(flood)} | flood.result()
        _, after = await endpoint.closed_loop(texts)
    throughput = {"essays_a_second": rate, "share_of_batch": rate / batch_rate}
    return rows, {"latency": latency, "throughput": throughput, "overload": overload | {"recovery": after / rate}}


if __name__ == "__main__":
    texts = [essay.text for essay in essays_of(Path(sys.argv[1]) / "persuade" / "test.csv")[::6]]
    essays = save_essays("served", texts)
    (BUILD / "serve.yaml").write_text(f"min_replicas: {psutil.cpu_count()}")
    model = raysys.load()
    python = [vars(result) | {"graph": result.graph.to_dict()} for result in model.score(texts)]
    batch, batch_rate = score_file(essays, "--graphs", f"--workers={psutil.cpu_count()}")

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "raysys", "serve", "--port", str(port), "--settings", BUILD / "serve.yaml"]
    server = psutil.Popen(command, stdout=subprocess.PIPE)
    try:
        server.stdout.readline()
        served, figures = asyncio.run(measure(port, server, model, texts, batch_rate))
    finally:
        server.terminate()
        server.wait()
    names = "score", "raw_score", "score_low", "score_high", "graph"
    same = sum(all(a[n] == b[n] == c[n] for n in names) for a, b, c in zip(python, batch, served, strict=True))
    head = {"model": model.hash, "machine": machine(), "essays": len(texts), "identical_three_ways": same}
    publish("serving", head | {"batch_essays_a_second": batch_rate} | figures)
