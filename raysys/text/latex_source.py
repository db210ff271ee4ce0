"""Tell LaTeX source from prose with a backslash, and find the arguments of its commands."""

import re
from typing import NamedTuple

from raysys.text.latex_commands import CITATIONS, FORMATS, HEADINGS

_TELLING = {*FORMATS, *HEADINGS, *CITATIONS, *"footnote sout textcolor href url enquote frac sqrt".split()}
_WITH_ITS_ARGUMENT = rf"(?:{'|'.join(sorted(_TELLING))})\*?(?:\[[^\[\]\\]*+\]){{0,2}}\{{[^}}]"
_ONE_BACKSLASH = r"\\(?<!\\\\)"  # a doubled one belongs to a text that was saved escaped
# Students write "his\her", but none of these.
_SURELY_LATEX = re.compile(
    rf"{_ONE_BACKSLASH}{_WITH_ITS_ARGUMENT}"
    rf"|(?<!\w){_ONE_BACKSLASH}(?:par|noindent)\b"
    r"|^[ \t]*+\\(?:begin\{|documentclass\b)",
    re.MULTILINE,
)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_OPTION = re.compile(r"\[(?P<option>[^\[\]]*+)\]")
_SPACE_BEFORE_BRACE = re.compile(r"[ \t]*+(?=\{)")


class Arguments(NamedTuple):
    """The arguments that follow a command. `end` is the offset just past them."""

    in_braces: list[str]
    option: str  # what the first pair of square brackets holds
    end: int

    @property
    def first(self) -> str:
        """What the first pair of braces holds. It is empty if there is none."""
        return self.in_braces[0] if self.in_braces else ""


def is_latex(text: str) -> bool:
    """Whether the text has a command that only LaTeX would explain."""
    return "\\" in text and bool(_SURELY_LATEX.search(text))


class LatexSource:
    """A text whose braces have been paired."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.closing_braces = _closing_braces(text)

    def after_options(self, position: int) -> int:
        """Where the arguments in square brackets end that start here."""
        while option := _OPTION.match(self.text, position):
            position = option.end()
        return position

    def next_group(self, position: int) -> tuple[int, int] | None:
        """The offsets of the opening and closing brace of the next argument, past any in square brackets, or None."""
        space = _SPACE_BEFORE_BRACE.match(self.text, self.after_options(position))
        if space is None or space.end() not in self.closing_braces:
            return None
        return space.end(), self.closing_braces[space.end()]

    def arguments(self, position: int, count: int) -> Arguments:
        """Up to `count` arguments in braces from here on, with those in square brackets before them."""
        option = _OPTION.match(self.text, position)
        in_braces: list[str] = []
        end = self.after_options(position)
        while len(in_braces) < count and (group := self.next_group(end)):
            opening, closing = group
            in_braces.append(self.text[opening + 1 : closing])
            end = closing + 1
        return Arguments(in_braces, option["option"] if option else "", end)


def _closing_braces(text: str) -> dict[int, int]:
    """Where each opening brace is closed, if it is."""
    closing = {}
    still_open = []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            still_open.append(brace.start())
        elif brace[0] == "}" and still_open:
            closing[still_open.pop()] = brace.start()
    return closing
