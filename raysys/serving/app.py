"""The routes."""

import asyncio
import json
from importlib.metadata import version
from typing import Any, Protocol

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.security import HTTPBearer

from raysys.essays.columns import cell_text
from raysys.essays.record import Essay, problem_with
from raysys.serving import page
from raysys.serving.engine import Answer, Verb
from raysys.serving.gate import Gate, Queue, busy
from raysys.serving.schemas import (
    Essays,
    ManyEssays,
    MinedRow,
    MinedRows,
    ModelFacts,
    OneEssay,
    Problem,
    ScoredRow,
    ScoredRows,
)
from raysys.serving.settings import ServeSettings

_READY_SECONDS = 10
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The body is not UTF-8.",
        401: "The API key is missing or wrong.",
        403: "There is no API key, and the caller is on another machine.",
        413: "The body is too large.",
        422: "The body is malformed, holds too many essays, or names an unknown prompt.",
        503: "The queue is full, or no replica answers. See Retry-After.",
    }.items()
}


class Replicas(Protocol):
    """Each raises ConnectionError when nothing answers."""

    async def answer(self, verb: Verb, essay: Essay) -> Answer: ...

    async def facts(self) -> ModelFacts: ...

    async def metrics(self) -> str: ...


def create_app(replicas: Replicas, settings: ServeSettings, api_key: str | None) -> FastAPI:
    # FastAPI's own documentation pages load from a CDN, so only the OpenAPI document is served.
    app = FastAPI(title="raysys", version=version("raysys"), docs_url=None, redoc_url=None)
    queue = Queue(settings.max_queue)
    app.add_middleware(Gate, settings=settings, api_key=api_key, queue=queue)
    app.exception_handler(RequestValidationError)(_malformed)
    guarded: dict[str, Any] = {"responses": _REFUSALS, "dependencies": [Depends(HTTPBearer())] if api_key else []}

    async def answers(verb: Verb, body: OneEssay | ManyEssays) -> list[Answer]:
        essays = _essays(body)
        if len(essays) > settings.max_essays:
            raise HTTPException(422, f"A request may hold {settings.max_essays} essays. Send fewer at a time.")
        try:
            with queue.room_for(len(essays)):
                async with asyncio.TaskGroup() as group:
                    tasks = [group.create_task(replicas.answer(verb, essay)) for essay in essays]
        except* ConnectionError as errors:
            raise busy("No replica of the model answers. Try again shortly.") from errors
        results = [task.result() for task in tasks]
        if isinstance(body, OneEssay) and results[0].refused:
            raise HTTPException(422, results[0].row["reason"])
        return results

    async def respond(verb: Verb, body: OneEssay | ManyEssays) -> Response:
        rows = [answer.row for answer in await answers(verb, body)]
        if isinstance(body, ManyEssays):
            return _json({"results": rows})
        return _json(rows[0], 500 if rows[0]["status"] == "error" else 200)

    @app.post("/v1/score", response_model=ScoredRow | ScoredRows, **guarded)
    async def score(body: Essays) -> Response:
        """Score one essay, or a list. Check each row's `status`."""
        return await respond("score", body)

    @app.post("/v1/mine", response_model=MinedRow | MinedRows, **guarded)
    async def mine(body: Essays) -> Response:
        """Find the argument graph of one essay, or of a list."""
        return await respond("mine", body)

    @app.get("/v1/model", responses={503: _REFUSALS[503]})
    async def model() -> ModelFacts:
        """The model's hash, prompts and scales."""
        try:
            return await asyncio.wait_for(replicas.facts(), _READY_SECONDS)
        except (ConnectionError, TimeoutError) as error:
            raise busy("No replica of the model is ready.") from error

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "alive"}

    @app.get("/readyz", responses={503: _REFUSALS[503]})
    async def readiness() -> dict[str, str]:
        return {"status": "ready", "model": (await model()).model}

    @app.get("/metrics", response_class=PlainTextResponse, **guarded)
    async def metrics() -> str:
        """For Prometheus."""
        try:
            return await replicas.metrics()
        except ConnectionError as error:
            raise busy("Ray's metrics are not ready.") from error

    @app.get("/", include_in_schema=False)
    async def front_page() -> Response:
        return page.front_page(needs_key=bool(api_key))

    @app.post("/page/result", include_in_schema=False)
    async def page_result(body: OneEssay) -> Response:
        (answer,) = await answers("score", body)
        return HTMLResponse(page.result(body.text, answer))

    return app


def _essays(body: OneEssay | ManyEssays) -> list[Essay]:
    essays = []
    for number, given in enumerate(body.essays if isinstance(body, ManyEssays) else [body], 1):
        problem = problem_with(given.text)
        identifier = cell_text(number if given.essay_id is None else given.essay_id)
        prompt = cell_text(given.prompt).strip() or cell_text(body.prompt).strip() or None
        essays.append(Essay(number, identifier, "" if problem else given.text, problem, prompt))
    return essays


def _json(content: object, status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type="application/json")


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer would send the essay back, for a proxy to log."""
    problem = error.errors()[0]
    place = ".".join(str(part)[:40] for part in problem["loc"] if part not in ("one", "many"))
    shape = 'Send {"text": ...} or {"essays": [{"text": ...}]} as application/json.'
    return _json({"detail": f"{place}: {problem['msg']}. {shape}"}, 422)
