"""From a request's essays to the replicas' answers, through the queue."""

import asyncio
from collections.abc import Sequence
from typing import Protocol

from fastapi import HTTPException

from raysys.essays.columns import cell_text
from raysys.essays.record import Essay, problem_with
from raysys.serving.engine import Answer, Question, Verb
from raysys.serving.gate import Queue, busy
from raysys.serving.schemas import ManyEssays, ModelFacts, OneEssay
from raysys.serving.settings import ServeSettings

_READY_SECONDS = 10


class Replicas(Protocol):
    """Whoever runs the model. Each method raises ConnectionError when nothing answers."""

    async def answer(self, question: Question) -> Answer: ...

    async def facts(self) -> ModelFacts: ...

    async def metrics(self) -> str: ...


class Asker:
    """Asks the replicas, and turns each way of getting no answer into its HTTP status."""

    def __init__(self, replicas: Replicas, settings: ServeSettings, queue: Queue) -> None:
        self._replicas = replicas
        self._settings = settings
        self._queue = queue

    async def answer_request(self, verb: Verb, body: OneEssay | ManyEssays) -> list[Answer]:
        """Answer for each essay of a request's body."""
        if isinstance(body, ManyEssays) and len(body.essays) > self._settings.max_essays:
            raise HTTPException(422, f"A request may hold {self._settings.max_essays} essays. Send fewer at a time.")
        questions = await asyncio.to_thread(_questions, verb, body)  # odd markup can take seconds to read
        answers = await self.answer(questions)
        if isinstance(body, OneEssay) and answers[0].refused:
            raise HTTPException(422, answers[0].row["reason"])
        return answers

    async def answer(self, questions: Sequence[Question]) -> list[Answer]:
        """Put all the questions into the queue at once, and return their answers in order."""
        try:
            with self._queue.room_for(len(questions)):
                async with asyncio.timeout(self._settings.max_wait_seconds), asyncio.TaskGroup() as group:
                    tasks = [group.create_task(self._replicas.answer(question)) for question in questions]
        except* (ConnectionError, TimeoutError) as errors:
            raise busy("No replica of the model answers. Try again shortly.") from errors
        return [task.result() for task in tasks]

    async def facts(self) -> ModelFacts:
        try:
            return await asyncio.wait_for(self._replicas.facts(), _READY_SECONDS)
        except (ConnectionError, TimeoutError) as error:
            raise busy("No replica of the model is ready.") from error


def checked_assignment(prompt_text: str | None) -> str | None:
    """Return the assignment's text, or None if it is blank. One that cannot be read is refused."""
    if not prompt_text or not prompt_text.strip():
        return None
    problem = problem_with(prompt_text)
    if problem:
        raise HTTPException(422, f"The assignment's text cannot be used ({problem}). Correct it, or leave it out.")
    return prompt_text


def _questions(verb: Verb, body: OneEssay | ManyEssays) -> list[Question]:
    """Return a question for each essay of a body. What an essay leaves unsaid is as the body says for all."""
    text_for_all = checked_assignment(body.prompt_text)
    questions = []
    for number, given in enumerate(body.essays if isinstance(body, ManyEssays) else [body], 1):
        problem = problem_with(given.text)
        essay = Essay(
            row=number,
            id=cell_text(number if given.essay_id is None else given.essay_id),
            text="" if problem else given.text,
            problem=problem,
            prompt=cell_text(given.prompt).strip() or cell_text(body.prompt).strip() or None,
        )
        asked = verb
        if verb != "mine" and (given.narrative or body.narrative):
            asked = "advise_narrative"
        elif verb != "mine" and (given.feedback or body.feedback):
            asked = "advise"
        questions.append(Question(asked, essay, checked_assignment(given.prompt_text) or text_for_all))
    return questions
