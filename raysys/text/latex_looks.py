"""The colours and sizes that LaTeX's commands set, as far as they decide whether text can be seen."""

import re

from raysys.text.latex_source import Arguments
from raysys.text.legibility import UNKNOWN, WHITE, Colour, colour_called, is_legible

# How many arguments in braces each command takes, before any text that it applies to.
LOOK_SETTINGS = {"color": 1, "textcolor": 1, "colorbox": 1, "pagecolor": 1, "definecolor": 3, "fontsize": 2}
_NUMBER = re.compile(r"\d{1,3}(?:\.\d+)?|\.\d+")
_BRIGHTEST = {"rgb": 1, "gray": 1, "RGB": 255}  # by the model in which a colour is given


class Looks:
    """Remembers the backgrounds, and the writer's own names for colours, as the source is read from left to right."""

    def __init__(self) -> None:
        self._defined: dict[str, Colour | None] = {}
        self._page_colour: Colour = WHITE
        self._box_colour: Colour = WHITE
        self._box_end = 0

    def apply(self, command: str, settings: Arguments, text_end: int) -> bool:
        """Take note of one command, and return whether the text that it applies to still shows."""
        if len(settings.in_braces) < LOOK_SETTINGS[command]:
            return True
        if command == "fontsize":
            points = _NUMBER.match(settings.first)
            return is_legible(float(points[0]) if points else None, None, WHITE)
        if command == "definecolor":
            name, model, written = settings.in_braces
            self._defined[name] = self._colour(model, written)
            return True
        colour = self._colour(settings.option, settings.first)
        if command == "pagecolor":
            self._page_colour = colour or UNKNOWN
            return True
        if command == "colorbox":
            self._box_colour = colour or UNKNOWN
            self._box_end = text_end
            return True
        return is_legible(None, colour, self._paper_at(settings.end))

    def within(self, position: int) -> "Looks":
        """The looks for a text that is put in at this position, and has offsets of its own."""
        looks = Looks()
        looks._defined = self._defined
        looks._page_colour = self._paper_at(position)
        return looks

    def _paper_at(self, position: int) -> Colour:
        return self._box_colour if position < self._box_end else self._page_colour

    def _colour(self, model: str, written: str) -> Colour | None:
        """The colour of `{white}`, `[HTML]{FFFFFF}`, `[rgb]{1,1,1}` and their like. None if it is not known."""
        if model not in _BRIGHTEST:
            return self._defined.get(written) or colour_called(written)
        parts = [round(255 * float(part) / _BRIGHTEST[model]) for part in _NUMBER.findall(written)]
        if model == "gray":
            parts *= len(WHITE)
        return tuple(parts) if len(parts) == len(WHITE) else None
