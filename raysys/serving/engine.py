"""One loaded model, as a replica of the service uses it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from raysys.batch.tasks import MineTask, ScoreTask, Task, rows_of
from raysys.encoder.exports import Backend
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.feedback.adviser import Advice
from raysys.model.manifest import language_of
from raysys.model.pipeline import Model
from raysys.model.store import STARTER_NOTICE, Bundle, is_starter
from raysys.reports.wording import Wording
from raysys.scoring.prompts import Prompt
from raysys.serving.schemas import ModelFacts, PromptFacts
from raysys.support.errors import RaysysError

Verb = Literal["score", "mine", "advise", "advise_narrative"]


@dataclass(frozen=True)
class Question:
    """One essay, and what is to be done with it."""

    verb: Verb
    essay: Essay
    prompt_text: str | None = None


@dataclass(frozen=True)
class Answer:
    row: Row
    prompt: Prompt | None = None  # with feedback, for the scales on a sheet
    refused: bool = False  # the model has no such prompt, or no miner


class Engine:
    def __init__(self, bundle: Bundle, backend: Backend, wording: Wording | None = None) -> None:
        self._bundle = bundle
        self._advice = Advice(wording or Wording.load())
        self._advice.check(bundle.scorer.prompts)
        self._model = Model(bundle, backend)
        self._prompts = {prompt.name: prompt for prompt in bundle.scorer.prompts}
        self.facts = ModelFacts(
            model=self._model.hash,
            prompts=[PromptFacts(name=name, **prompt.scale.model_dump()) for name, prompt in self._prompts.items()],
            language=language_of(bundle.manifest.miner.settings),
            notice=STARTER_NOTICE if is_starter(bundle) else None,
        )

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        """Answer each question, in order. Those that ask for the same go through the model as one batch."""
        places_by_kind = defaultdict(list)
        for place, question in enumerate(questions):
            places_by_kind[question.verb, question.prompt_text].append(place)

        answers: dict[int, Answer] = {}
        for (verb, prompt_text), places in places_by_kind.items():
            essays = [questions[place].essay for place in places]
            answers.update(zip(places, self._answer_batch(self._task(verb, prompt_text), essays), strict=True))
        return [answers[place] for place in range(len(questions))]

    def _task(self, verb: Verb, prompt_text: str | None) -> Task:
        """The batch task that does what this verb asks."""
        if verb == "mine":
            return MineTask()
        advice = None if verb == "score" else replace(self._advice, narrative=verb == "advise_narrative")
        prompt_texts = dict.fromkeys(self._prompts, prompt_text) if prompt_text else {}
        return ScoreTask.of(self._bundle, graphs=True, advice=advice, prompt_texts=prompt_texts)

    def _answer_batch(self, task: Task, essays: Sequence[Essay]) -> list[Answer]:
        """Do one task on all the essays. One that the model cannot take gets a row that says why."""
        admitted = []
        refusals = []
        for essay in essays:
            try:
                admitted.append(task.admit(self._bundle, essay))
                refusals.append(False)
            except RaysysError as error:
                admitted.append(replace(essay, text="", problem=str(error), prompt=None))
                refusals.append(True)

        answers = []
        for essay, row, refused in zip(admitted, rows_of(task, self._model, admitted), refusals, strict=True):
            prompt = self._prompts.get(essay.prompt or "") if "feedback" in row else None
            answers.append(Answer(row, prompt, refused))
        return answers
