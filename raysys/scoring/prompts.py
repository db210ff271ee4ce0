"""What a bundle knows about each of its prompts, and which of them scores a given essay."""

import math
from collections.abc import Iterable, Sequence

from raysys.scoring.flags import Norms
from raysys.scoring.marks import Marking
from raysys.scoring.scale import Scale
from raysys.scoring.uncertainty import Uncertainty
from raysys.support.arrays import Floats
from raysys.support.errors import InputError
from raysys.support.settings import Settings

# The one prompt of a model that was trained without prompts. It takes essays on any prompt.
GENERAL = "general"
TRAIT = "trait_"  # every column that begins so is ours
TRAIT_LOW = f"low_{TRAIT}"
TRAIT_HIGH = f"high_{TRAIT}"
FINAL_TRAIT = f"final_{TRAIT}"
TRAIT_SOURCE = f"source_{TRAIT}"


class Blend(Settings):
    """From the two members' scores to the human mean and spread, all on 0 to 1."""

    network: float
    lexical: float
    intercept: float

    def raw_score(self, members: Iterable[float], scale: Scale) -> tuple[float, float]:
        """The score before rounding, and how far the members disagree, in the scale's units."""
        network, lexical = map(float, members)
        unit = self.network * network + self.lexical * lexical + self.intercept
        if not math.isfinite(unit):
            raise ArithmeticError("the score is not a number")
        raw = scale.from_unit(min(max(unit, 0.0), 1.0))
        return round(raw, 4), abs(network - lexical) * scale.span

    def points(self, parts: Floats, scale: Scale) -> Floats:
        """What each part adds to the score. `parts` has each member's on 0 to 1: [(network, lexical), parts]."""
        return (self.network * parts[0] + self.lexical * parts[1]) * scale.span


class TrainingStatistics(Settings):
    """The training essays in outline, against which a batch's drift is judged and a score explained."""

    log_words: float
    log_words_deviation: float
    score: float
    score_deviation: float
    flagged_share: float
    parts: tuple[float, ...] = ()  # their mean points for each of PARTS; format 1 has none


class Target(Settings):
    """One thing that is scored: a prompt's own score, or a trait."""

    name: str
    column: int  # among the head's outputs
    scale: Scale
    blend: Blend
    uncertainty: Uncertainty | None = None  # the traits of format 1 have none
    rater_scale: Scale | None = None  # of each rater's own mark, where two make the score


class Prompt(Settings):
    """One prompt: how its score and its traits are made, and what is usual in its essays."""

    name: str
    head: int  # its place in the weights
    scale: Scale
    blend: Blend
    uncertainty: Uncertainty
    norms: Norms
    usual: TrainingStatistics
    traits: tuple[Target, ...] = ()
    marking: Marking | None = None  # how its training essays were marked
    rater_scale: Scale | None = None

    @property
    def targets(self) -> tuple[Target, ...]:
        """Its own score, and then its traits."""
        in_common = {name: getattr(self, name) for name in Target.model_fields if name != "column"}
        return Target(column=0, **in_common), *self.traits


def prompt_key(name: str) -> str:
    """The name without what does not tell prompts apart: case and spacing."""
    return " ".join(name.split()).casefold()


def find_prompt(names: Sequence[str], name: str | None) -> int:
    """The index of the prompt that scores an essay on the one so named. Raises if there is none."""
    if list(names) == [GENERAL] or (name is None and len(names) == 1):
        return 0
    listed = ", ".join(map(repr, names))
    if name is None:
        raise InputError(f"This model has several prompts ({listed}). Say which one each essay answers.")
    keys = [prompt_key(known) for known in names]
    if prompt_key(name) not in keys:
        raise InputError(f"Unknown prompt {name[:60]!r}: this model has {listed}. Use one of those, or train on it.")
    return keys.index(prompt_key(name))
