"""The page at `/`, and its own routes: one for a pasted essay, and one for a class."""

import asyncio
import base64
import hashlib
import json
from collections.abc import AsyncIterator
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, StreamingResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from raysys.essays.record import Essay
from raysys.feedback.adviser import Advice
from raysys.feedback.sheets import Sheet, sheet_section
from raysys.reports import render, script_of
from raysys.reports.wording import Wording
from raysys.serving.asking import Asker, checked_assignment
from raysys.serving.class_scoring import class_outcome, class_questions
from raysys.serving.engine import Answer
from raysys.serving.schemas import ModelFacts, OneEssay
from raysys.serving.settings import ServeSettings
from raysys.serving.upload import Choices, ReadClass, Upload, UploadError

_SCRIPTS = ("elements", "argument", "page/requests", "page/files", "page/preview", "page/start")
_UPLOAD_TURN = 8  # essays of an upload that are in the queue at once, so that others get their turn
_FILES_AN_ESSAY = 4  # a folder holds hidden files too
_SPARE_SECONDS = 15  # so that the service's own refusal comes before the page gives up
_ENCODINGS = {
    "utf-8": "UTF-8 (usual)",
    "cp1252": "Windows, Western",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "cp1254": "Windows, Turkish",
    "mac_roman": "Old Mac",
    "utf-16-le": "UTF-16",
}


class Page:
    def __init__(self, asker: Asker, settings: ServeSettings, wording: Wording, needs_key: bool) -> None:
        self._asker = asker
        self._settings = settings
        self._wording = wording
        self._needs_key = needs_key
        self._most_files = _FILES_AN_ESSAY * settings.max_upload_essays
        self._reading = asyncio.Lock()  # PDFium takes one thread at a time

    async def front(self) -> Response:
        """Return the page, with a policy that lets it run its own script and reach this service alone."""
        settings = self._settings
        script = script_of(*_SCRIPTS)
        limits = {
            "bytes": settings.max_upload_bytes,
            "too_large": settings.upload_too_large,
            "files": self._most_files,
            "seconds": round(settings.max_wait_seconds + _SPARE_SECONDS),
        }
        html = render(
            "page.html",
            script=script,
            limits=limits,
            settings=settings,
            encodings=_ENCODINGS,
            needs_key=self._needs_key,
            wording=self._wording,
        )
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        policy = (
            f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; connect-src 'self'; "
            "img-src data:"
        )
        return HTMLResponse(html, headers={"Content-Security-Policy": policy})

    async def score_essay(self, body: OneEssay) -> Response:
        """Return the sheet of a pasted essay."""
        (answer,) = await self._asker.answer_request("advise", body)
        essay = Essay(row=1, id="1", text=body.text if answer.row["status"] == "scored" else "")
        sheet = Sheet(answer.row, essay, answer.prompt, Advice(self._wording, body.narrative))
        return HTMLResponse(await asyncio.to_thread(sheet_section, sheet))

    async def score_class(self, request: Request) -> Response:
        """Read an upload, and refuse it or stream its scoring as lines of JSON: the progress, and then the outcome."""
        upload = await self._receive(request)
        await asyncio.to_thread(checked_assignment, upload.choices.prompt_text)
        facts = await self._asker.facts()
        try:
            async with self._reading:
                read = await asyncio.to_thread(upload.read, facts.has_prompts, self._settings.max_upload_essays)
        except UploadError as error:
            return JSONResponse({"detail": str(error), "preview": error.preview}, 422)
        lines = (json.dumps(news) + "\n" async for news in self._scoring(read, upload.choices, facts))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    async def _receive(self, request: Request) -> Upload:
        """Take the choices and the files out of the form that the page sends."""
        async with request.form(max_files=self._most_files, max_part_size=self._settings.max_body_bytes) as form:
            contents = [await file.read() for file in form.getlist("files") if not isinstance(file, str)]
            try:
                choices = Choices.model_validate_json(str(form.get("choices")))
            except ValidationError:
                choices = None
        if choices is None or len(choices.paths) != len(contents):
            raise HTTPException(422, "The upload did not arrive whole. Reload the page, and try again.")
        return Upload(choices, contents)

    async def _scoring(self, read: ReadClass, choices: Choices, facts: ModelFacts) -> AsyncIterator[dict[str, Any]]:
        """Score a class a few essays at a time, yielding the progress and then the outcome."""
        questions = class_questions(read.essays, choices)
        turn = min(_UPLOAD_TURN, self._settings.max_essays)
        answers: list[Answer] = []
        for start in range(0, len(questions), turn):
            yield {"done": start, "essays": len(questions)}
            try:
                answers += await self._asker.answer(questions[start : start + turn])
            except HTTPException as refusal:
                yield {"detail": refusal.detail}
                return
        advice = Advice(self._wording, choices.narrative)
        yield await asyncio.to_thread(class_outcome, read, answers, choices, advice, facts)
