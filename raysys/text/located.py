"""Text that remembers where each of its characters stood in what the user gave."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from raysys.support.arrays import Ints


class Edit(NamedTuple):
    """Put `text` in place of the characters from `start` up to `end`, of which there is at least one.
    If those hold words that are not to be read, `left_out` names their kind."""

    start: int
    end: int
    text: str = ""
    left_out: str | None = None


@dataclass(frozen=True)
class Located:
    """Character `i` of `text` came from `starts[i]` up to `ends[i]` of what the user gave."""

    text: str
    starts: Ints
    ends: Ints

    @classmethod
    def of(cls, given: str) -> Self:
        """The text as it was given, with each character in its own place."""
        places = np.arange(len(given) + 1, dtype=np.int32)
        return cls(given, places[:-1], places[1:])

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """Where these characters came from."""
        return int(self.starts[start]), int(self.ends[end - 1])

    def edited(self, edits: Iterable[Edit]) -> "Located":
        """A copy with the `edits` made. They are in order, and do not overlap."""
        texts = []
        starts = []
        ends = []
        done = 0
        for edit in edits:
            texts.append(self.text[done : edit.start])
            starts.append(self.starts[done : edit.start])
            ends.append(self.ends[done : edit.start])
            if edit.text:
                texts.append(edit.text)
                starts.append(self.starts[edit.start : edit.start + 1].repeat(len(edit.text)))
                ends.append(self.ends[edit.end - 1 : edit.end].repeat(len(edit.text)))
            done = edit.end
        if not texts:
            return self
        texts.append(self.text[done:])
        starts.append(self.starts[done:])
        ends.append(self.ends[done:])
        return Located("".join(texts), np.concatenate(starts), np.concatenate(ends))
