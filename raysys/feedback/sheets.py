"""Scored rows as pages: one student's sheet, and a class's report."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from markupsafe import Markup

from raysys.feedback.adviser import Advice
from raysys.feedback.notes import STRENGTHS, UNREADABLE
from raysys.graph import Component, Element, Graph, Span
from raysys.reports import render, render_in_parts
from raysys.reports.argument import Mark, picture
from raysys.scoring.prompts import TRAIT
from raysys.scoring.scale import Scale
from raysys.text.doc import make_doc
from raysys.text.located import Located
from raysys.text.visible import see

_MOST_BARS, _MOST_NEEDS = 13, 5
_Part = TypeVar("_Part", Component, Element, Span)


@dataclass(frozen=True)
class Remark:
    number: int
    heading: str
    text: str
    quote: str


@dataclass(frozen=True)
class Student:
    """`row` has a graph, an explanation and feedback. `number` keeps the anchors of several sheets apart."""

    row: Mapping[str, Any]
    text: str
    scale: Scale | None
    advice: Advice
    number: int = 1

    @property
    def is_settled(self) -> bool:
        return self.row["status"] == "scored" and not self.row["flags"]

    @property
    def traits(self) -> dict[str, float]:
        scores = ((name, own) for name, own in self.row.items() if name.startswith(TRAIT) and own is not None)
        return {name.removeprefix(TRAIT): own for name, own in scores}

    @property
    def needs(self) -> list[str]:
        names = self.advice.wording.needs
        return list(dict.fromkeys(names[note["kind"]] for note in self.row["feedback"] if note["kind"] in names))

    @property
    def remarks(self) -> Iterator[Remark]:
        for number, note in enumerate(self.row["feedback"], 1):
            span = self._span(note) if note["kind"] != "spelling" else None  # that note names its words
            quote = self._visible.text[span.start : span.end] if span else ""
            yield Remark(number, "strength" if note["kind"] in STRENGTHS else "steps", note["text"], quote)

    @property
    def picture(self) -> Markup:
        """Of the text as a reader sees it, so without any HTML that it came in."""
        given = Graph.from_dict(self.row["graph"]) if self.row["graph"] else Graph()
        graph = replace(
            given,
            components=tuple(map(self._shown, given.components)),
            elements=tuple(map(self._shown, given.elements)),
            padding=tuple(map(self._shown, given.padding)),
            left_out=tuple(map(self._shown, given.left_out)),
        )
        marks = [Mark(span.start, span.end, "repeat") for span in map(self._shown, make_doc(self.text).repeats)]
        for number, span in enumerate(map(self._span, self.row["feedback"]), 1):
            marks += [Mark(span.start, span.end, "noted", str(number))] if span else []
        argues = not (self.advice.is_narrative(self.row["prompt"]) or UNREADABLE.intersection(self.row["flags"]))
        return picture(
            self._visible.text,
            graph,
            f"e{self.number}",
            self.advice.wording,
            marks,
            argues and bool(self.row["graph"]),
        )

    @cached_property
    def _visible(self) -> Located:
        return see(self.text).located

    def _span(self, note: Mapping[str, Any]) -> Span | None:
        return None if note["start"] is None else self._shown(Span(note["start"], note["end"]))

    def _shown(self, part: _Part) -> _Part:
        start, end = np.searchsorted(self._visible.starts, [part.start, part.end]).tolist()
        return replace(part, start=start, end=end)


def sheet(student: Student) -> str:
    return render("result.html", student=student, wording=student.advice.wording)


def class_counts(students: Sequence[Student]) -> dict[str, int]:
    settled = sum(student.is_settled for student in students)
    unscored = sum(student.row["status"] != "scored" for student in students)
    return {
        "essays": len(students),
        "scored": settled,
        "held": len(students) - settled - unscored,
        "unscored": unscored,
    }


def class_report(students: Sequence[Student], name: str, kept: Sequence[str], notices: Sequence[str]) -> Iterator[str]:
    """Flagged essays count toward neither the spread nor the needs."""
    wording, settled = students[0].advice.wording, [student for student in students if student.is_settled]
    scales = {student.row["prompt"]: student.scale for student in settled if student.scale}
    needs = Counter(need for student in settled for need in student.needs).most_common(_MOST_NEEDS)
    return render_in_parts(
        "class.html",
        students=students,
        name=name,
        kept=list(kept),
        notices=notices,
        wording=wording,
        counts=class_counts(students),
        several_prompts=len({student.row["prompt"] for student in students} - {None}) > 1,
        spreads={
            prompt: _spread([own.row["score"] for own in settled if own.row["prompt"] == prompt], scale)
            for prompt, scale in scales.items()
        },
        needs=[(need, count, wording.say("need_count", count=count, essays=len(settled))) for need, count in needs],
    )


def _spread(scores: Sequence[float], scale: Scale) -> list[tuple[str, int, int]]:
    """A name and a count for each bar, the highest first. On a long scale a bar takes several steps."""
    steps = round((scale.high - scale.low) / scale.step) + 1
    width = -(-steps // _MOST_BARS)
    counts, bars = Counter(round((score - scale.low) / scale.step) // width for score in scores), []
    for bar in reversed(range(-(-steps // width))):
        ends = (scale.nearest(scale.low + step * scale.step) for step in (bar * width, (bar + 1) * width - 1))
        bars.append((" to ".join(dict.fromkeys(f"{end:g}" for end in ends)), counts[bar], counts[bar]))
    return bars
