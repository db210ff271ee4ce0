"""The commands that a writer defines for themselves in LaTeX, and what a use of one stands for."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from raysys.text.latex_source import LatexSource
from raysys.text.left_out import COMMENTS
from raysys.text.located import Edit

_PARAMETER = re.compile(r"#([1-9])")
_DECLARATION = re.compile(r"\[(?P<count>[0-9])\](?:\[(?P<default>[^\[\]]*+)\])?")
_FROM_THE_BODY = -1  # in place of an offset in the source


@dataclass(frozen=True)
class Macro:
    body: str
    argument_count: int
    default: str | None = None  # if there is one, the first argument is optional, and given in square brackets

    @classmethod
    def declared(cls, source: LatexSource, position: int, body: str) -> "Macro":
        """The macro with this body, whose arguments are declared at `position`, as by `[2]` or `[2][white]`."""
        declaration = _DECLARATION.match(source.text, position)
        if declaration is None:
            return cls(body, 0)
        return cls(body, int(declaration["count"]), declaration["default"])

    def arguments_at(self, source: LatexSource, position: int) -> tuple[list[range | None], int]:
        """Where each argument of a use lies, and where the last ends. None stands for the default."""
        arguments: list[range | None] = []
        if self.default is not None:
            options_end = source.after_options(position)
            arguments.append(range(position + 1, options_end - 1) if options_end > position else None)
            position = options_end
        while len(arguments) < self.argument_count and (group := source.next_group(position)):
            opening, closing = group
            arguments.append(range(opening + 1, closing))
            position = closing + 1
        return arguments, position


@dataclass
class Macros:
    """Those that have been defined so far."""

    room: int  # characters that their uses may still stand for, to limit swelling
    by_name: dict[str, Macro] = field(default_factory=dict)

    def expand(self, name: str, source: LatexSource, start: int, end: int) -> "Expansion | None":
        """The use of this macro whose name lies from `start` to `end`. None if there is no room left for it."""
        macro = self.by_name[name]
        arguments, end = macro.arguments_at(source, end)

        text = ""
        origins: list[int] = []
        # The pieces are in turn the body's own text and the number of an argument.
        for place, piece in enumerate(_PARAMETER.split(macro.body)):
            if place % 2 == 0:
                self.room -= len(piece) + 1
                text += piece
                origins += [_FROM_THE_BODY] * len(piece)
            elif int(piece) <= len(arguments):
                argument = arguments[int(piece) - 1]
                filling = (macro.default or "") if argument is None else source.text[argument.start : argument.stop]
                self.room -= len(filling)
                text += filling
                origins += argument or [_FROM_THE_BODY] * len(filling)
            if self.room < 0:
                return None
        unused = [argument for number, argument in enumerate(arguments, 1) if f"#{number}" not in macro.body]
        return Expansion(start, end, text, origins, [argument.start for argument in unused if argument])


@dataclass(frozen=True)
class Expansion:
    """A macro's body with its arguments filled in. The use lies from `start` to `end` of the source."""

    start: int
    end: int
    text: str
    origins: list[int]  # where each character of `text` stands in the source
    unused_arguments: list[int]  # where each starts in the source

    def in_source(self, edits: Sequence[Edit]) -> list[Edit]:
        """Turn edits of `text` into edits of the source. Words of the arguments keep their places."""
        moved = []
        done = self.start
        printed = ""
        for text, origin in self._printed(edits):
            is_in_place = origin > done or (origin == done and not printed)
            if not is_in_place:
                printed += text
                continue
            if origin > done:
                moved.append(Edit(done, origin, printed))
            done = origin + 1
            printed = ""
        moved.append(Edit(done, self.end, printed))

        kinds = dict.fromkeys(self.unused_arguments, COMMENTS)
        for edit in edits:
            if edit.left_out:
                kinds[max(self.start, *self.origins[edit.start : edit.end])] = edit.left_out
        for origin, kind in kinds.items():
            covering = bisect_right(moved, origin, key=attrgetter("start")) - 1
            if origin < moved[covering].end:
                moved[covering] = moved[covering]._replace(left_out=kind)
        return moved

    def _printed(self, edits: Sequence[Edit]) -> Iterator[tuple[str, int]]:
        """Each piece that is left of `text` after these edits, with its origin."""
        done = 0
        for edit in edits:
            yield from zip(self.text[done : edit.start], self.origins[done : edit.start], strict=True)
            yield edit.text, _FROM_THE_BODY
            done = edit.end
        yield from zip(self.text[done:], self.origins[done:], strict=True)
