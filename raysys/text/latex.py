"""Turn LaTeX source into the text that it prints.

Unlike TeX, this forgives: the `%` of "50% of us", the `$` of a price and the backslash of "his\\her" are text.
"""

import re
from collections.abc import Iterator

from raysys.text import latex_commands as commands
from raysys.text.latex_looks import LOOK_SETTINGS, Looks
from raysys.text.latex_macros import Macro, Macros
from raysys.text.latex_source import Arguments, LatexSource, is_latex
from raysys.text.left_out import COMMENTS, HIDDEN_TEXT, NOTE_MARKS
from raysys.text.legibility import raised
from raysys.text.located import Edit

_TOKEN = re.compile(
    r"""\\(?P<command>[A-Za-z]++|.)
    |(?P<comment>%(?<!\w%)(?<!\d\ %)[^\r\n]*+)
    |(?P<line_breaks>[\r\n]\s*+)
    |(?P<ligature>``|''|---?|(?<!\w)`|~)
    |[{}$&]""",
    re.VERBOSE | re.DOTALL,
)
_DOCUMENT = re.compile(r"(?:\s++|%[^\r\n]*+)*+\\(?:documentclass|usepackage|begin\{document\})")
_END_OF_LINE = re.compile(r"\r\n|[\r\n]")
_REST_OF_LINE = re.compile(r"[ \t]*+(?:\r\n|[\r\n])?[ \t]*+")
# A formula has no space inside its dollar signs and no digit after them, which tells it from two prices.
_FORMULA = re.compile(r"\$\$[^$]++\$\$|\$(?=\S)[^$\r\n]{1,200}+(?<=\S)\$(?!\d)")
_ACCENTED = re.compile(r"\{\\?(?P<braced>[A-Za-z])\}|(?:(?<=[A-Za-z]) |(?<![A-Za-z]))\\?(?P<bare>[A-Za-z])")
_VERBATIM = re.compile(r"([^\w\s])(?P<text>[^\r\n]{0,200}?)\1")
_DEFINED_NAME = re.compile(r"\{?\\(?P<name>[A-Za-z]++)\}?(?:#(?P<count>\d))*+")
_COMMAND_OR_BRACE = re.compile(r"\\[A-Za-z]++ ?|[\\{}]")
_SPACE = re.compile(r"\s*")
_UP_TO_FI = re.compile(r".*?(?=\\(?:fi|else)\b|\Z)", re.DOTALL)
_END_OF_SWITCH = re.compile(r"\\(?:color|normalcolor|fontsize|normalsize|end)\b")
_DEFINITIONS = ("newcommand", "renewcommand", "providecommand", "def")
_TABLES = ("tabular", "tabularx", "longtable", "array", "align")
_MOST_ARGUMENTS = 9  # that TeX allows a command
_PARAGRAPH_BREAK = "\n\n"
_MOST_SWELLING = 4  # what the writer's own commands may stand for, in lengths of the source
_DEEPEST_MACRO = 8
_WHAT_FOLLOWS = "{}0"  # put after a macro's body, to see whether that leaves the ink invisible


def unwrap_latex(text: str) -> Iterator[Edit]:
    """Edits that leave the printed words of a text that is LaTeX, or has some of its commands."""
    if is_latex(text):
        yield from _Typesetter(text, Macros(room=_MOST_SWELLING * len(text)), Looks()).edits()


class _Typesetter:
    """Reads the source from left to right. Each method returns the edits for one token, with any arguments."""

    def __init__(self, text: str, macros: Macros, looks: Looks, depth: int = 0) -> None:
        """`depth` is the number of macros, one inside another, that `text` is the expansion of."""
        self._text = text
        self._source = LatexSource(text)
        self._is_document = bool(_DOCUMENT.match(text))  # and not prose with a few commands
        self._preamble_end = text.find("\\begin{document}") if self._is_document else 0
        self._is_in_table = False
        self._group_ends: list[int] = []  # of the braces that are open, the innermost last
        self._closings: dict[int, str] = {}  # what to print for a closing brace or dollar sign, by its offset
        self._macros = macros
        self._looks = looks
        self._depth = depth

    def edits(self) -> Iterator[Edit]:
        """The edits for the whole source, in order."""
        done = 0
        position = 0
        while token := _TOKEN.search(self._text, position):
            position = token.end()
            for edit in self._edits_for(token):
                if edit.left_out == NOTE_MARKS and edit.start > done and self._text[edit.start - 1] == " ":
                    edit = edit._replace(start=edit.start - 1)  # or the space would stand before a stop
                if edit.start < edit.end:
                    yield edit
                    done = edit.end
            position = max(position, done)

    def _edits_for(self, token: re.Match[str]) -> list[Edit]:
        """Edits for one command, comment, line break, ligature or special character."""
        if token["command"]:
            return self._command(token)
        if token["comment"]:
            return self._comment(token)
        if token["line_breaks"]:
            is_a_space = self._is_document and len(_END_OF_LINE.findall(token[0])) == 1
            return [Edit(*token.span(), " ")] if is_a_space else []
        if token["ligature"]:
            ties_a_citation = self._text.startswith("~\\cite", token.start())
            return [Edit(*token.span(), "" if ties_a_citation else commands.LIGATURES[token[0]])]
        return self._special_character(token[0], token.start())

    def _special_character(self, character: str, start: int) -> list[Edit]:
        """Edits for a brace, a dollar sign or an ampersand."""
        if start in self._closings:
            return [Edit(start, start + 1, self._closings[start])]
        if character == "&":
            return [Edit(start, start + 1, " ")] if self._is_in_table else []
        if character == "$":
            formula = _FORMULA.match(self._text, start)
            if formula is None:
                return []
            signs = 2 if formula[0].startswith("$$") else 1
            self._closings |= dict.fromkeys(range(formula.end() - signs, formula.end()), "")
            return [Edit(start, start + signs)]
        if start in self._source.closing_braces:
            self._group_ends.append(self._source.closing_braces[start])
        return [Edit(start, start + 1)]

    def _comment(self, token: re.Match[str]) -> list[Edit]:
        """Leave out a comment with its line break. In prose with a few commands, a comment must begin its line."""
        start, end = token.span()
        begins_its_line = start == 0 or self._text[start - 1] in "\r\n"
        if not self._is_document and not begins_its_line:
            return []
        comment = self._left_out(start, end, COMMENTS)
        next_line = _end_of_match(_REST_OF_LINE, self._text, end)
        if _END_OF_LINE.match(self._text, next_line):  # a blank line still ends the paragraph
            return [comment]
        return [comment, Edit(end, next_line, "" if begins_its_line else " ")]

    def _command(self, token: re.Match[str]) -> list[Edit]:
        """Edits for a backslash and what follows it."""
        name = token["command"]
        start, end = token.span()
        if edits := self._own_command(name, start, end):
            return edits
        if name in commands.ACCENTS and (letter := _ACCENTED.match(self._text, end)):
            return [Edit(start, letter.end(), (letter["braced"] or letter["bare"]) + commands.ACCENTS[name])]
        if name in commands.SYMBOLS:
            return [Edit(start, end, commands.SYMBOLS[name])]
        if name in commands.LETTERS:
            if self._text.startswith(" ", end):  # it only ends the name, as in `Stra\ss e`
                end += 1
            return [Edit(start, end, commands.LETTERS[name])]
        if name == "\\":
            return self._line_break(start, end)
        if not name.isalpha():
            return [Edit(start, end, name if name.isspace() else "")]
        if self._text.startswith("*", end):
            end += 1
        return self._named_command(name, start, end)

    def _own_command(self, name: str, start: int, end: int) -> list[Edit]:
        """Edits that print what a command of the writer's own does. There are none if it is not to be expanded."""
        if name not in self._macros.by_name or self._depth == _DEEPEST_MACRO:
            return []
        expansion = self._macros.expand(name, self._source, start, end)
        if expansion is None:
            return []
        length = len(expansion.text)
        inner_text = expansion.text + _WHAT_FOLLOWS
        inner = _Typesetter(inner_text, self._macros, self._looks.within(start), self._depth + 1)
        inner._is_document = self._is_document  # which says how line breaks and comments are read
        inner_edits = list(inner.edits())
        of_the_body = [edit._replace(end=min(edit.end, length)) for edit in inner_edits if edit.start < length]
        edits = expansion.in_source(of_the_body)
        hides_what_follows = any(edit.left_out == HIDDEN_TEXT and edit.end == len(inner_text) for edit in inner_edits)
        if hides_what_follows:
            edits.append(self._left_out(expansion.end, self._end_of_switch(expansion.end), HIDDEN_TEXT))
        return edits

    def _line_break(self, start: int, end: int) -> list[Edit]:
        """One break for a double backslash and the end of its line, or a paragraph's if a blank line follows."""
        next_line = _end_of_match(_REST_OF_LINE, self._text, self._source.after_options(end))
        if _END_OF_LINE.match(self._text, next_line):
            return [Edit(start, _end_of_match(_SPACE, self._text, next_line), _PARAGRAPH_BREAK)]
        return [Edit(start, next_line, "\n")]

    def _named_command(self, name: str, start: int, end: int) -> list[Edit]:
        """Edits for a command whose name is a word, and is no symbol. `end` is where its arguments begin."""
        source = self._source
        if name in ("begin", "end"):
            return self._environment(name == "begin", start, source.arguments(end, 1))
        if name in commands.LEFT_OUT:
            return self._without_argument(start, source.arguments(end, 1), commands.LEFT_OUT[name])
        if name in commands.SETTINGS:
            return [Edit(start, source.arguments(end, commands.SETTINGS[name]).end)]
        if name in commands.BREAKS:
            return [Edit(start, end, _PARAGRAPH_BREAK)]
        if name in commands.HEADINGS:
            return self._around_argument(start, end, _PARAGRAPH_BREAK, _PARAGRAPH_BREAK)
        if name == "enquote":
            return self._around_argument(start, end, "“", "”")
        if name in ("frac", "dfrac"):
            return self._around_argument(start, end, "", "/")
        if name in LOOK_SETTINGS:
            return self._change_of_look(name, start, end)
        if name in _DEFINITIONS:
            return self._definition(start, end)
        if name in ("newenvironment", "renewenvironment"):
            return self._definition_of_environment(start, end)
        if name == "url":
            arguments = source.arguments(end, 1)
            return [Edit(start, arguments.end, arguments.first)]
        if name == "textsuperscript":
            arguments = source.arguments(end, 1)
            return [Edit(start, arguments.end, raised(_COMMAND_OR_BRACE.sub("", arguments.first)))]
        if name == "verb" and (verbatim := _VERBATIM.match(self._text, end)):
            return [Edit(start, verbatim.end(), verbatim["text"])]
        if name == "iffalse":
            return [self._left_out(start, _end_of_match(_UP_TO_FI, self._text, end), COMMENTS)]
        return self._other_command(name, start, end)

    def _other_command(self, name: str, start: int, end: int) -> list[Edit]:
        """Drop an unknown command's name, and in the preamble its arguments too. The `\\her` of "his\\her" stays."""
        if start < self._preamble_end:
            return [Edit(start, self._source.arguments(end, _MOST_ARGUMENTS).end)]
        parts_two_words = self._text[start - 1 : start].isalpha() and not self._text.startswith("{", end)
        return [] if parts_two_words and name not in commands.SILENT else [Edit(start, end)]

    def _environment(self, begins: bool, start: int, arguments: Arguments) -> list[Edit]:
        """Edits for a `\\begin` or an `\\end`, which parts paragraphs."""
        name = arguments.first.removesuffix("*")
        end = arguments.end
        if name in _TABLES:
            self._is_in_table = begins
        if not begins:
            is_last = name == "document" and self._is_document
            unprinted = [self._left_out(end, len(self._text), HIDDEN_TEXT)] if is_last else []
            return [Edit(start, end, _PARAGRAPH_BREAK), *unprinted]
        if edits := self._own_command(f"begin {name}", start, end):
            return edits
        end = self._source.arguments(end, commands.ENVIRONMENT_SETTINGS.get(name, 0)).end
        opening = Edit(start, end, _PARAGRAPH_BREAK)
        if name not in commands.LEFT_OUT_ENVIRONMENTS:
            return [opening]
        content_end = self._text.find(f"\\end{{{name}}}", end)
        if content_end < 0:
            return [opening]
        return [opening, self._left_out(end, content_end, commands.LEFT_OUT_ENVIRONMENTS[name])]

    def _around_argument(self, start: int, end: int, before: str, after: str) -> list[Edit]:
        """Print `before` for the command, and `after` for the brace that ends its argument."""
        group = self._source.next_group(end)
        if group is None:
            return [Edit(start, end)]
        opening, closing = group
        self._closings[closing] = after
        return [Edit(start, opening, before)]

    def _without_argument(self, start: int, arguments: Arguments, kind: str) -> list[Edit]:
        """Drop the command, and leave its argument out as this kind."""
        if not arguments.in_braces:
            return [Edit(start, arguments.end)]
        return [self._left_out(start, arguments.end, kind)]

    def _change_of_look(self, name: str, start: int, end: int) -> list[Edit]:
        """Drop a command that sets a colour or a size. If it makes its text illegible, leave that text out."""
        settings = self._source.arguments(end, LOOK_SETTINGS[name])
        text_end = settings.end
        if name in ("color", "fontsize"):
            text_end = self._end_of_switch(settings.end)
        elif group := self._source.next_group(settings.end):
            _, text_end = group
        if self._looks.apply(name, settings, text_end):
            return [Edit(start, settings.end)]
        return [Edit(start, settings.end, " "), self._left_out(settings.end, text_end, HIDDEN_TEXT)]

    def _end_of_switch(self, position: int) -> int:
        """Where a command such as `\\color` ceases to hold: at the end of its group, or at the next of its sort."""
        while self._group_ends and self._group_ends[-1] < position:
            self._group_ends.pop()
        group_end = self._group_ends[-1] if self._group_ends else len(self._text)
        next_switch = _END_OF_SWITCH.search(self._text, position, group_end)
        return next_switch.start() if next_switch else group_end

    def _definition(self, start: int, end: int) -> list[Edit]:
        """Drop the definition of a command, and remember it."""
        defined = _DEFINED_NAME.match(self._text, end)
        if defined is None:
            return [Edit(start, end)]
        arguments = self._source.arguments(defined.end(), 1)
        if not arguments.in_braces:  # then what it prints is not known, and its arguments are read
            return [Edit(start, arguments.end)]
        if defined["count"]:
            macro = Macro(arguments.first, int(defined["count"]))
        else:
            macro = Macro.declared(self._source, defined.end(), arguments.first)
        self._macros.by_name[defined["name"]] = macro
        return [Edit(start, arguments.end)]

    def _definition_of_environment(self, start: int, end: int) -> list[Edit]:
        """Drop the definition of an environment, and remember how it begins."""
        name = self._source.arguments(end, 1)
        bodies = self._source.arguments(name.end, 2)
        self._macros.by_name[f"begin {name.first}"] = Macro.declared(self._source, name.end, f"\\par {bodies.first}")
        return [Edit(start, bodies.end)]

    def _left_out(self, start: int, end: int, kind: str) -> Edit:
        """An edit that drops this stretch. If it has any words, they count as left out under `kind`."""
        has_words = any(map(str.isalnum, _COMMAND_OR_BRACE.sub("", self._text[start:end])))
        return Edit(start, end, left_out=kind if has_words else None)


def _end_of_match(pattern: re.Pattern[str], text: str, position: int) -> int:
    """Where a pattern that may be empty ends, if it starts here."""
    match = pattern.match(text, position)
    return match.end() if match else position
