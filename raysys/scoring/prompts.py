"""What a bundle knows about each of its prompts, and which of them scores a given essay."""

import math
from collections.abc import Sequence

from raysys.errors import RaysysError
from raysys.scoring.flags import Norms
from raysys.scoring.scale import Scale
from raysys.settings import Settings

# The one prompt of a model that was trained without prompts. It takes essays on any prompt.
GENERAL = "general"


class Blend(Settings):
    """From the two members' scores to the human mean and spread, all on 0 to 1."""

    network: float
    lexical: float
    intercept: float


class Prompt(Settings):
    name: str
    scale: Scale
    blend: Blend
    norms: Norms

    def raw_score(self, network: float, lexical: float) -> float:
        unit = self.blend.network * network + self.blend.lexical * lexical + self.blend.intercept
        if not math.isfinite(unit):
            raise ArithmeticError("the score is not a number")
        return round(self.scale.from_unit(min(max(unit, 0.0), 1.0)), 4)


def prompt_key(name: str) -> str:
    return " ".join(name.split()).casefold()


def find_prompt(prompts: Sequence[Prompt], name: str | None) -> int:
    names = [prompt.name for prompt in prompts]
    if names == [GENERAL] or (name is None and len(names) == 1):
        return 0
    listed = ", ".join(map(repr, names))
    if name is None:
        raise RaysysError(f"This model has several prompts ({listed}). Say which one each essay answers.")
    keys = [prompt_key(known) for known in names]
    if prompt_key(name) not in keys:
        raise RaysysError(
            f"Unknown prompt {name[:60]!r}: this model has {listed}. Use one of those, or train on it."
        )
    return keys.index(prompt_key(name))
