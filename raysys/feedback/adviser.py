"""From what a model made of an essay to its explanation and its notes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from raysys.feedback.argument import Argument
from raysys.feedback.explanation import Explanation
from raysys.feedback.notes import Case, Note, notes
from raysys.graph import ROLES, Graph
from raysys.reports.wording import Wording
from raysys.scoring.analysis import Analysis
from raysys.scoring.flags import source_words
from raysys.scoring.prompts import Prompt, prompt_key
from raysys.support.arrays import Ints
from raysys.support.errors import InputError
from raysys.text.doc import Doc
from raysys.text.hashing import word_hashes

_LEAST_F1 = 0.35  # a reader that finds a role less well than this may not speak of it
_source_words = lru_cache(maxsize=64)(source_words)


@dataclass(frozen=True)
class Advice:
    """How feedback is to be given."""

    wording: Wording = field(default_factory=Wording.load)
    narrative: bool = False

    def is_narrative(self, prompt: str) -> bool:
        return self.narrative or self.wording.of(prompt).narrative

    def check(self, prompts: Sequence[Prompt]) -> None:
        """Refuse a rubric for another scale, or a misspelt prompt, which would give students the wrong words."""
        for name in map(str, self.wording.prompts):
            if prompt_key(name) not in [prompt_key(prompt.name) for prompt in prompts]:
                known = ", ".join(repr(prompt.name) for prompt in prompts)
                raise InputError(f"The wording names the prompt {name!r}, but this model has {known}. Correct it.")
        for prompt in prompts:
            for score in self.wording.of(prompt.name).rubric or self.wording.rubric:
                if not prompt.scale.holds(score):
                    raise InputError(
                        f"The wording has a rubric for {score:g}, but {prompt.name!r} is scored {prompt.scale}. "
                        "Correct it."
                    )


@dataclass(frozen=True)
class Adviser:
    """Writes the notes for essays on one prompt of one model."""

    prompt: Prompt
    reader_figures: Mapping[str, float]
    reader_has_encoder: bool
    source: Ints  # the `source_words` of the prompt's text, if that was given in training

    def notes(
        self,
        essay: Doc,
        graph: Graph,
        flags: Sequence[str],
        explanation: Explanation | None,
        prompt_text: str | None,
        advice: Advice,
    ) -> tuple[Note, ...]:
        """The notes for the writer of a scored essay. `graph` has the user's offsets."""
        roles = {role for role in ROLES if self.reader_figures.get(f"{role}_f1", 0) >= _LEAST_F1}
        argues = "evidence" in roles and not advice.is_narrative(self.prompt.name)
        argument = Argument(Analysis.of(essay), graph, roles, self.reader_has_encoder) if argues else None
        points = explanation.parts if explanation else {}
        parts = {name: value / self.prompt.usual.score_deviation for name, value in points.items()}
        return notes(Case(essay, graph, flags, parts, argument, self._in_prompt(prompt_text)), advice.wording)

    def _in_prompt(self, prompt_text: str | None) -> Callable[[str], bool]:
        """A test of whether a word occurs in the prompt's name or text."""
        words = np.r_[self.source, _source_words(f"{self.prompt.name} {prompt_text or ''}")]
        return lambda word: word_hashes([word])[0] in words
