"""What the pipeline asks of any scorer, and what a bundle holds of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from raysys.scoring.argument.lexical import Profile
from raysys.scoring.flags import UNPADDED, Padded
from raysys.scoring.prompts import Prompt
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights
from raysys.text.doc import Doc


@dataclass(frozen=True)
class Assessment:
    """What a scorer makes of one essay, before it is put on the prompt's scale."""

    members: Floats  # [scores, (network, lexical)], on 0 to 1: the score first, and then the traits
    padded: Padded = UNPADDED
    parts: Callable[[], Floats] | None = None  # works out `named_parts`, if the score has parts
    profile: Profile | None = None  # what the lexical model of format 2 read


class Scorer(Protocol):
    expects_paragraphs: bool  # whether most of its training essays had them

    def score(self, docs: Sequence[Doc], heads: Sequence[int]) -> None:
        """Set each mined doc's `assessment`. `heads` has, for each doc, its prompt's place in the weights."""


@dataclass(frozen=True)
class TrainedScorer:
    """A scorer as a bundle stores it."""

    settings: ScorerSettings
    prompts: tuple[Prompt, ...]
    weights: Weights

    @property
    def names(self) -> tuple[str, ...]:
        """The names of its prompts."""
        return tuple(prompt.name for prompt in self.prompts)

    @property
    def traits(self) -> tuple[str, ...]:
        """The names of the traits that any of its prompts has, in the order of their columns."""
        by_column = {trait.column: trait.name for prompt in self.prompts for trait in prompt.traits}
        return tuple(by_column[column] for column in sorted(by_column))

    @property
    def has_trait_intervals(self) -> bool:
        return any(trait.uncertainty for prompt in self.prompts for trait in prompt.traits)
