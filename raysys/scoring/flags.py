"""Reasons for a person to look at an essay. A flag never changes a score."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from raysys.settings import Settings


class Norms(Settings):
    """What was usual among a prompt's training essays."""

    min_words: int
    max_words: int

    @classmethod
    def fit(cls, texts: Sequence[str]) -> Self:
        shortest, longest = np.quantile([len(text.split()) for text in texts], [0.005, 0.995])
        return cls(min_words=round(0.8 * shortest), max_words=round(1.25 * longest))

    def flags(self, text: str) -> tuple[str, ...]:
        words = len(text.split())
        raised = {"too_short": words < self.min_words, "unusually_long": words > self.max_words}
        return tuple(name for name, holds in raised.items() if holds)
