"""Text that a rater would not see must not earn marks."""

import re
from dataclasses import dataclass, field

from raysys.essays.package import Refused
from raysys.essays.record import HIDDEN_TEXT, Document

Colour = tuple[int, ...]  # red, green and blue, from 0 to 255
WHITE = (255, 255, 255)
_LEAST_POINTS = 4
_LEAST_CONTRAST = 24  # the palest grey that is readable on white is further from it than this


def colour_of(code: str | None) -> Colour | None:
    """None for what is no hex code, such as `auto` or `transparent`."""
    digits = re.match(r"#?([0-9a-fA-F]{6})\b", code or "")
    return tuple(bytes.fromhex(digits[1])) if digits else None


def is_legible(points: float | None, ink: Colour | None, paper: Colour) -> bool:
    """With no ink given, a word processor picks one that shows."""
    faint = ink is not None and all(abs(a - b) < _LEAST_CONTRAST for a, b in zip(ink, paper, strict=True))
    return not faint and (points is None or points >= _LEAST_POINTS)


@dataclass
class Transcript:
    """Gathers the text that shows, and remembers whether any did not."""

    pieces: list[str] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)

    def add(self, text: str, legible: bool = True, takes_room: bool = True) -> None:
        if not legible and any(map(str.isalnum, text)):
            self.flags.add(HIDDEN_TEXT)
        if legible or (takes_room and not text.strip()):
            self.pieces.append(text)
        elif takes_room:
            self.pieces.append(" ")

    def document(self) -> Document:
        text = "".join(self.pieces).strip()
        if not text and HIDDEN_TEXT in self.flags:
            raise Refused("not text: all its text is hidden, white or tiny")
        return Document(text, tuple(sorted(self.flags)))
