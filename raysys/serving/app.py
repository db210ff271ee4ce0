"""The routes."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from typing import Annotated, Any, Protocol

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.security import HTTPBearer

from raysys.essays.columns import cell_text
from raysys.essays.record import Essay, problem_with
from raysys.feedback.adviser import Advice
from raysys.feedback.sheets import Student, sheet
from raysys.reports.wording import Wording
from raysys.scoring.prompts import GENERAL
from raysys.serving import page
from raysys.serving.engine import Answer, Verb
from raysys.serving.gate import Gate, Queue, busy
from raysys.serving.schemas import (
    AdvisedRow,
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
from raysys.serving.upload import Upload
from raysys.support.errors import InputError

_READY_SECONDS = 10
_UPLOAD_TURN = 4  # essays of an upload that are in the queue at once, so that others get their turn
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The body is not UTF-8.",
        401: "The API key is missing or wrong.",
        403: "There is no API key, and the caller is on another machine.",
        408: "The body took too long to arrive.",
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


def create_app(
    replicas: Replicas, settings: ServeSettings, api_key: str | None, wording: Wording | None = None
) -> FastAPI:
    # FastAPI's own documentation pages load from a CDN, so only the OpenAPI document is served.
    app = FastAPI(title="raysys", version=version("raysys"), docs_url=None, redoc_url=None)
    queue = app.state.queue = Queue(settings.max_queue)
    app.add_middleware(Gate, settings=settings, api_key=api_key, queue=queue)
    app.exception_handler(RequestValidationError)(_malformed)
    guarded: dict[str, Any] = {"responses": _REFUSALS, "dependencies": [Depends(HTTPBearer())] if api_key else []}

    words, reading = wording or Wording.load(), asyncio.Lock()

    async def ask(requests: Sequence[tuple[Verb, Essay]]) -> list[Answer]:
        try:
            with queue.room_for(len(requests)):
                async with asyncio.timeout(settings.max_wait_seconds), asyncio.TaskGroup() as group:
                    tasks = [group.create_task(replicas.answer(*request)) for request in requests]
        except* (ConnectionError, TimeoutError) as errors:
            raise busy("No replica of the model answers. Try again shortly.") from errors
        return [task.result() for task in tasks]

    async def answers(verb: Verb, body: OneEssay | ManyEssays) -> list[Answer]:
        requests = await asyncio.to_thread(_requests, verb, body)  # odd markup can take seconds to read
        if len(requests) > settings.max_essays:
            raise HTTPException(422, f"A request may hold {settings.max_essays} essays. Send fewer at a time.")
        results = await ask(requests)
        if isinstance(body, OneEssay) and results[0].refused:
            raise HTTPException(422, results[0].row["reason"])
        return results

    async def respond(verb: Verb, body: OneEssay | ManyEssays) -> Response:
        rows = [answer.row for answer in await answers(verb, body)]
        if isinstance(body, ManyEssays):
            return _json({"results": rows})
        return _json(rows[0], 500 if rows[0]["status"] == "error" else 200)

    @app.post("/v1/score", response_model=AdvisedRow | ScoredRow | ScoredRows, **guarded)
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
        return page.front_page(bool(api_key), settings)

    @app.post("/page/result", include_in_schema=False)
    async def page_result(body: OneEssay) -> Response:
        (answer,) = await answers("advise", body)
        return HTMLResponse(sheet(Student(answer.row, body.text, answer.scale, Advice(words, body.narrative))))

    @app.post("/page/class", include_in_schema=False)
    async def page_class(
        request: Request, upload: Annotated[Upload, Depends()], prompt: str = "", narrative: bool = False
    ) -> Response:
        content, facts = await request.body(), await model()
        has_prompts = [own.name for own in facts.prompts] != [GENERAL]
        try:
            async with reading:  # PDFium takes one thread at a time
                essays, skipped = await asyncio.to_thread(upload.read, content, has_prompts, settings.max_upload_essays)
        except InputError as error:
            raise HTTPException(422, str(error)) from error
        verb: Verb = "advise_narrative" if narrative else "advise"
        requests = [(verb, replace(essay, prompt=essay.prompt or prompt or None)) for essay in essays]
        found, size = [], min(_UPLOAD_TURN, settings.max_essays)
        for at in range(0, len(requests), size):
            found += await ask(requests[at : at + size])
        notices = [*skipped, *filter(None, [facts.notice])]
        return _json(
            await asyncio.to_thread(page.class_result, upload.name, essays, found, Advice(words, narrative), notices)
        )

    return app


def _requests(verb: Verb, body: OneEssay | ManyEssays) -> list[tuple[Verb, Essay]]:
    requests = []
    for number, given in enumerate(body.essays if isinstance(body, ManyEssays) else [body], 1):
        problem = problem_with(given.text)
        identifier = cell_text(number if given.essay_id is None else given.essay_id)
        prompt = cell_text(given.prompt).strip() or cell_text(body.prompt).strip() or None
        own = verb
        if verb != "mine" and (given.narrative or body.narrative):
            own = "advise_narrative"
        elif verb != "mine" and (given.feedback or body.feedback):
            own = "advise"
        requests.append((own, Essay(number, identifier, "" if problem else given.text, problem, prompt)))
    return requests


def _json(content: object, status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type="application/json")


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer would send the essay back, for a proxy to log."""
    problem = error.errors()[0]
    place = ".".join(str(part)[:40] for part in problem["loc"] if part not in ("one", "many"))
    shape = 'Send {"text": ...} or {"essays": [{"text": ...}]} as application/json.'
    return _json({"detail": f"{place}: {problem['msg']}. {shape}"}, 422)
