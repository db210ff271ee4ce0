"""The service on Ray Serve: a thin ingress that retries, before autoscaling replicas of the model.

serve run raysys.distributed.serve:build model=/models/exam
"""

import asyncio
import logging
import os
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import aiohttp
import ray
from fastapi import FastAPI
from ray import serve
from ray.serve import metrics
from ray.serve.config import BackpressureConfig
from ray.serve.exceptions import RayServeException
from ray.serve.handle import DeploymentHandle

from raysys.distributed.runtime import auth_headers, worker_environment
from raysys.model.store import Bundle, load_bundle, read_manifest
from raysys.reports.wording import Wording
from raysys.serving.app import create_app
from raysys.serving.engine import Answer, Engine, Question
from raysys.serving.gate import RETRY_SECONDS
from raysys.serving.schemas import ModelFacts
from raysys.serving.settings import API_KEY_VARIABLE, ServeSettings
from raysys.support.errors import RaysysError
from raysys.support.versions import check_versions, scoring_versions

_LOG = logging.getLogger("ray.serve")
_BATCH = 8  # every essay of a batch waits for the whole, so a larger one would add more waiting than speed
_NICENESS = 10
_SPARE_REQUESTS = 128
_TRIES = 4
_FIRST_RETRY_SECONDS = 0.1
_SECONDS_BUCKETS = [0.05, 0.1, 0.2, 0.5, 1, 5]
_WATCH_SECONDS = 2


def _give_way() -> None:
    """Lower this thread's priority, so that a proxy and an ingress on the same cores still refuse quickly."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


class ModelReplica:
    """One copy of the model. Serve gathers the questions that wait for it into batches."""

    async def __init__(  # type: ignore[misc]
        self, bundle: Bundle, settings: ServeSettings, wording: Wording, versions: dict[str, str]
    ) -> None:
        check_versions(versions)
        self._thread = ThreadPoolExecutor(1, initializer=_give_way)
        self._settings = settings
        self._wording = wording
        self._engine = Engine(bundle, settings.backend, wording)
        self._essays = metrics.Counter("raysys_essays", "Essays answered.", ("status", "model"))
        self._flags = metrics.Counter("raysys_flags", "Flags raised.", ("flag",))
        self._seconds = metrics.Histogram("raysys_essay_seconds", "Time in the model.", _SECONDS_BUCKETS)
        if settings.watch:
            self._follow()  # a replica that starts late must not begin with the old model
            self._watcher = asyncio.create_task(self._watch())

    @serve.batch(max_batch_size=_BATCH, batch_wait_timeout_s=0)
    async def answer(self, questions: list[Question]) -> list[Answer]:
        """Answer a batch in one call of the model, and count its essays for the metrics."""
        started = time.monotonic()
        answers = await asyncio.wrap_future(self._thread.submit(self._engine.answer, questions))
        seconds_an_essay = (time.monotonic() - started) / len(answers)
        for answer in answers:
            row = answer.row
            self._seconds.observe(seconds_an_essay)
            self._essays.inc(tags={"status": row["status"], "model": row["model"]})
            for flag in row.get("flags", ()):
                self._flags.inc(tags={"flag": flag})
        return answers

    async def facts(self) -> ModelFacts:
        return self._engine.facts

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            await asyncio.to_thread(self._follow)

    def _follow(self) -> None:
        """Change to the model at the watched place, if it is new. The old one answers until that is loaded whole."""
        location = str(self._settings.model)
        try:
            if read_manifest(location).hash != self._engine.facts.model:
                self._engine = Engine(load_bundle(location), self._settings.backend, self._wording)
        except RaysysError as error:
            _LOG.warning("Keeping the model %s. %s", self._engine.facts.model, error)
        except Exception:  # whatever went wrong, the watch must go on
            _LOG.exception("Keeping the model %s.", self._engine.facts.model)


@serve.ingress()
class Ingress:
    """Takes the HTTP requests. The web application reaches the model through its methods,
    which implement the protocol `Replicas` of serving/asking.py."""

    def __init__(
        self, scorer: DeploymentHandle, settings: ServeSettings, api_key: str | None, wording: Wording
    ) -> None:
        self._scorer = scorer
        self._settings = settings
        self._wording = wording
        self._api_key = api_key or os.environ.get(API_KEY_VARIABLE)

    def __serve_build_asgi_app__(self) -> FastAPI:
        """Return the web application. Serve calls this when it starts the ingress."""
        self._app = create_app(self, self._settings, self._api_key, self._wording)
        return self._app

    async def drain(self) -> None:
        """Take no more essays, and wait for those that were accepted, for `max_wait_seconds` at most."""
        await self._app.state.queue.drain(self._settings.max_wait_seconds)

    async def answer(self, question: Question) -> Answer:
        return await self._retried(self._scorer.answer, question)

    async def facts(self) -> ModelFacts:
        return await self._retried(self._scorer.facts)

    async def metrics(self) -> str:
        """Return the metrics of Ray's exporter on this node.
        The exporter wants the cluster's token, which a scraper lacks, so we fetch them on its behalf."""
        node = next(node for node in ray.nodes() if node["NodeID"] == ray.get_runtime_context().get_node_id())
        url = f"http://{node['NodeManagerAddress']}:{node['MetricsExportPort']}/metrics"
        try:
            async with aiohttp.request("GET", url, headers=auth_headers()) as response:
                response.raise_for_status()
                return await response.text()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise ConnectionError("the exporter does not answer") from error

    async def _retried(self, method: Any, *arguments: object) -> Any:
        """Call a replica's method, and try again if it dies.
        Serve fails the requests that were in a replica when it died. Scoring is safe to repeat."""
        for attempt in range(_TRIES):
            try:
                return await method.remote(*arguments)
            except (ray.exceptions.RayActorError, RayServeException):
                if attempt < _TRIES - 1:
                    await asyncio.sleep(_FIRST_RETRY_SECONDS * 2**attempt)
        raise ConnectionError("no replica answered")


def build(args: Mapping[str, Any]) -> serve.Application:
    """The application builder for `serve run`, `serve deploy` and a RayService. `args` are `ServeSettings`."""
    settings = ServeSettings.checked(args)
    return application(load_bundle(settings.model), settings)


def application(bundle: Bundle, settings: ServeSettings) -> serve.Application:
    """Return the ingress, bound to the replicas. The bundle and the wording travel with it,
    so replicas need no shared disk."""
    on_gpu = settings.backend == "cuda"
    available = (
        int(ray.cluster_resources().get("GPU" if on_gpu else "CPU", 0)) if ray.is_initialized() else os.cpu_count()
    )
    environment = {"runtime_env": {"env_vars": worker_environment()}}
    quiet = {"enable_access_log": False}
    scorer = serve.deployment(
        ModelReplica,
        ray_actor_options={"num_cpus": 1, "num_gpus": int(on_gpu)} | environment,
        max_ongoing_requests=2 * _BATCH,
        autoscaling_config={
            "min_replicas": settings.min_replicas,
            "max_replicas": settings.max_replicas or max(available or 1, settings.min_replicas),
            "target_ongoing_requests": 2,
            "upscale_delay_s": 5,
        },
        health_check_period_s=2,
        logging_config=quiet,
    )
    # Our own queue answers 503 in JSON, and spares the health checks. So Serve lets through more than that queue
    # holds, and refuses by itself only what the ingress has no time even to refuse.
    ingress = serve.deployment(
        Ingress,
        ray_actor_options={"num_cpus": 0} | environment,
        max_ongoing_requests=settings.max_queue + settings.max_arriving + _SPARE_REQUESTS,
        max_queued_requests=_SPARE_REQUESTS,
        backpressure_config=BackpressureConfig(retry_after_s=RETRY_SECONDS),
        logging_config=quiet,
    )
    wording = Wording.load(settings.wording)
    return ingress.bind(
        scorer.bind(bundle, settings, wording, scoring_versions()), settings, os.environ.get(API_KEY_VARIABLE), wording
    )


def start(bundle: Bundle, settings: ServeSettings, host: str, port: int, verbose: bool) -> None:
    """Start the service, and return once it answers."""
    logs = {"log_level": "INFO" if verbose else "ERROR", "enable_access_log": False}
    _LOG.disabled = not verbose
    serve.start(http_options={"host": host, "port": port}, logging_config=logs)
    serve.run(application(bundle, settings), name="raysys")


def stop(cluster_ends: bool) -> None:
    """Stop the service, once the requests that were accepted are answered.

    If the `cluster_ends` next, the application is not deleted, so that callers get 503 until then and not 404.
    """
    serve.get_app_handle("raysys").drain.remote().result()
    if not cluster_ends:
        serve.delete("raysys")
