"""The routes of the API."""

import json
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPBearer

from raysys.reports.wording import Wording
from raysys.serving.asking import Asker, Replicas
from raysys.serving.engine import Verb
from raysys.serving.gate import Gate, Queue, busy
from raysys.serving.page import Page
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

_LONGEST_FIELD_NAME = 40  # characters of it that a refusal repeats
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


def create_app(
    replicas: Replicas, settings: ServeSettings, api_key: str | None, wording: Wording | None = None
) -> FastAPI:
    """Return the API and its page, behind the gate. Its queue is at `state.queue`."""
    # FastAPI's own documentation pages load from a CDN, so only the OpenAPI document is served.
    app = FastAPI(title="raysys", version=version("raysys"), docs_url=None, redoc_url=None)
    app.state.queue = Queue(settings.max_queue)
    app.add_middleware(Gate, settings=settings, api_key=api_key, queue=app.state.queue)
    app.exception_handler(RequestValidationError)(_malformed)
    guarded: dict[str, Any] = {"responses": _REFUSALS, "dependencies": [Depends(HTTPBearer())] if api_key else []}
    asker = Asker(replicas, settings, app.state.queue)

    async def respond(verb: Verb, body: OneEssay | ManyEssays) -> Response:
        rows = [answer.row for answer in await asker.answer_request(verb, body)]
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
        return await asker.facts()

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "alive"}

    @app.get("/readyz", responses={503: _REFUSALS[503]})
    async def readiness() -> dict[str, str]:
        return {"status": "ready", "model": (await asker.facts()).model}

    @app.get("/metrics", response_class=PlainTextResponse, **guarded)
    async def metrics() -> str:
        """For Prometheus."""
        try:
            return await replicas.metrics()
        except ConnectionError as error:
            raise busy("Ray's metrics are not ready.") from error

    page = Page(asker, settings, wording or Wording.load(), needs_key=bool(api_key))
    app.get("/", include_in_schema=False)(page.front)
    app.post("/page/result", include_in_schema=False)(page.score_essay)
    app.post("/page/class", include_in_schema=False)(page.score_class)
    return app


def _json(content: object, status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type="application/json")


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """Refuse a malformed body by naming the field. FastAPI's answer would send the essay back, for a proxy to log."""
    problem = error.errors()[0]
    place = ".".join(str(part)[:_LONGEST_FIELD_NAME] for part in problem["loc"] if part not in ("one", "many"))
    shape = 'Send {"text": ...} or {"essays": [{"text": ...}]} as application/json.'
    return _json({"detail": f"{place}: {problem['msg']}. {shape}"}, 422)
