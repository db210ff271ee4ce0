"""A scored row as a sheet for its student."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from markupsafe import Markup

from raysys.essays.record import Essay
from raysys.feedback.adviser import Advice
from raysys.feedback.notes import STRENGTHS, UNREADABLE
from raysys.feedback.roster import headings_of
from raysys.feedback.shown_text import ShownText
from raysys.graph import Graph, Span
from raysys.reports import render
from raysys.reports.argument import Passage, Tag, picture
from raysys.scoring.prompts import TRAIT, Prompt
from raysys.text.doc import make_doc

# These flags speak of other students, of other scorers or of the school's list, so no sheet names them.
_PRIVATE_FLAGS = ("alert", "near_copy", "second_opinion")
_QUOTED_CHARACTERS = 140


@dataclass(frozen=True)
class Remark:
    """A note as a sheet shows it."""

    number: int
    kind: str
    text: str
    is_strength: bool
    passage: Span | None  # in the text that is shown
    quote: str


@dataclass(frozen=True)
class Sheet:
    """All that one student's sheet shows. `row` has a graph, an explanation and feedback."""

    row: Mapping[str, Any]
    essay: Essay
    prompt: Prompt | None  # None if the model does not know the essay's
    advice: Advice

    @property
    def prefix(self) -> str:
        """The start of this sheet's HTML anchors, which keeps those of several sheets on one page apart."""
        return f"e{self.essay.row}"

    @property
    def is_scored(self) -> bool:
        return bool(self.row["status"] == "scored")

    @property
    def is_settled(self) -> bool:
        """Whether the model's score can stand without a person reading the essay."""
        return self.is_scored and not self.row["flags"]

    @property
    def open_flags(self) -> list[str]:
        """The flags that the student may be told of."""
        return [flag for flag in self.row["flags"] if flag not in _PRIVATE_FLAGS]

    @property
    def traits(self) -> dict[str, float]:
        """The model's score for each trait."""
        columns = [name for name, score in self.row.items() if name.startswith(TRAIT) and score is not None]
        return {name.removeprefix(TRAIT): self.row[name] for name in columns}

    @property
    def why_no_step(self) -> str:
        """What the sheet says in place of a next step, if the model has none."""
        was_read = self.is_scored and not UNREADABLE.intersection(self.row["flags"])
        return self.advice.wording.say("no_step_found" if was_read else "no_step_unread")

    @cached_property
    def remarks(self) -> list[Remark]:
        """The row's notes, numbered from 1, each with a short quote of its passage if it has one."""
        remarks = []
        for number, note in enumerate(self.row["feedback"] or (), 1):
            passage = None if note["start"] is None else self._shown.moved(Span(note["start"], note["end"]))
            quote = self._shown.text[passage.start : passage.end] if passage else ""
            if len(quote) > _QUOTED_CHARACTERS:
                quote = quote[:_QUOTED_CHARACTERS].rsplit(maxsplit=1)[0] + "…"
            remarks.append(Remark(number, note["kind"], note["text"], note["kind"] in STRENGTHS, passage, quote))
        return remarks

    @property
    def picture(self) -> Markup:
        """The essay with its notes and repeats marked, and its argument if it is meant to have one."""
        graph = Graph.from_dict(self.row["graph"]) if self.row["graph"] else Graph()
        repeats = map(self._shown.moved, make_doc(self.essay.text).repeats)
        marked = [Passage(span.start, span.end, "repeat") for span in repeats]
        marked += [self._noted(remark, remark.passage) for remark in self.remarks if remark.passage]
        is_story = self.advice.is_narrative(self.row["prompt"])
        has_outline = bool(self.row["graph"]) and not is_story and not UNREADABLE.intersection(self.row["flags"])
        shown = self._shown
        return picture(shown.text, shown.moved_graph(graph), self.prefix, self.advice.wording, marked, has_outline)

    @cached_property
    def _shown(self) -> ShownText:
        return ShownText(self.essay.text)

    def _noted(self, remark: Remark, span: Span) -> Passage:
        """Mark the passage of a note as praised or faulted, with a link back to the note."""
        tag = Tag(
            label=str(remark.number),
            anchor=f"{self.prefix}-noted{remark.number}",
            target=f"{self.prefix}-note{remark.number}",
            description=self.advice.wording.say("to_note", number=remark.number),
        )
        tone = "praised" if remark.is_strength else "faulted"
        return Passage(span.start, span.end, f"noted {tone} note{remark.number}", tag)


def sheet_section(sheet: Sheet) -> str:
    """Return a sheet as HTML for the served page to put under its form."""
    return render("result.html", sheet=sheet, wording=sheet.advice.wording)


def sheet_page(sheet: Sheet, notices: Sequence[str] = ()) -> str:
    """Return a sheet as a whole page that works offline, with the `notices` above it."""
    (heading,) = headings_of([sheet.essay], sheet.advice.wording)
    return render("sheet.html", sheet=sheet, heading=heading, notices=notices, wording=sheet.advice.wording)
