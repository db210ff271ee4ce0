"""Choose an essay's one strength and its next steps, and put them into words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from raysys.feedback.argument import Argument
from raysys.feedback.spelling import misspelt
from raysys.graph import Element, Graph, Span
from raysys.reports.wording import Wording
from raysys.text.citations import citations, cites
from raysys.text.doc import Doc
from raysys.text.visible import plain_text

MOST_STEPS = 3
STRENGTHS = {
    *("strong_evidence", "has_opposing_view", "clear_position", "clear_claim", "has_evidence", "has_conclusion"),
    *("good_wording", "good_organisation"),
}
# With one of these flags the model is out of its depth, and its remarks could be false.
UNREADABLE = {"gibberish", "wrong_language"}
_NO_ARGUMENT = {"off_topic", "copied_from_prompt", "too_short"}


class _Step(NamedTuple):
    urgency: float  # to which is added how far its part lies below the usual, in standard deviations of the score
    part: str  # of the steps on one part, only the most urgent is given


_STEPS = {
    "padding": _Step(3.0, "padding"),
    "repeats": _Step(3.0, "repeats"),
    "no_position": _Step(2.5, "position"),
    "check_position": _Step(0.8, "position"),
    "check_weak_evidence": _Step(0.6, "evidence"),
    "no_conclusion": _Step(0.8, "organisation"),
    "check_conclusion": _Step(0.55, "organisation"),
    "check_paragraphs": _Step(0.5, "paragraphs"),
    "check_support": _Step(0.45, "evidence"),
    "check_rebuttal": _Step(0.45, "opposing_views"),
    "spelling": _Step(0.35, "wording"),
    "no_opposing_view": _Step(0.35, "opposing_views"),
    "check_opposing_view": _Step(0.2, "opposing_views"),
    "check_evidence": _Step(0.1, "evidence"),
    "check_organisation": _Step(0.1, "organisation"),
    "check_wording": _Step(0.0, "wording"),
    "check_development": _Step(0.0, "length"),
}
_BELOW_USUAL = ("check_wording", "check_organisation", "check_development")  # asked when their part lowered the score
_CITATION_ROOM = 120  # characters
_NOTICEABLE = 0.12  # of a standard deviation
_LONG_PARAGRAPH = 250  # words
_LEAST_REPEATED = 60  # characters
_WORDS_LISTED = 5


@dataclass(frozen=True)
class Note:
    """A remark to the writer, about `text[start:end]` of the essay, or about the whole if they are None."""

    kind: str
    text: str
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True)
class Case:
    """All that the notes on one essay go by."""

    essay: Doc
    graph: Graph
    flags: Sequence[str]
    parts: Mapping[str, float]  # of the explanation, in standard deviations of the score
    argument: Argument | None
    is_given: Callable[[str], bool]  # whether the prompt has this word


@dataclass(frozen=True)
class _Point:
    """Something that could be said, before it is put into words."""

    kind: str
    passage: Span | Element | None = None
    values: Mapping[str, str] = field(default_factory=dict)  # to fill into its sentence

    def worded(self, wording: Wording) -> Note:
        text = wording.note(self.kind, **self.values)
        return Note(self.kind, text, self.passage.start, self.passage.end) if self.passage else Note(self.kind, text)


def notes(case: Case, wording: Wording) -> tuple[Note, ...]:
    """Return the strength first, if one can be named, and then the steps, the most useful first."""
    if UNREADABLE.intersection(case.flags):
        return ()
    argument = None if _NO_ARGUMENT.intersection(case.flags) else case.argument
    steps = _most_urgent(list(_possible_steps(case, argument)), case.parts)
    for strength in _possible_strengths(case, argument, steps):
        if not any(_is_mostly_within(strength, step) for step in steps):
            return tuple(point.worded(wording) for point in (strength, *steps))
    return tuple(step.worded(wording) for step in steps)


def _most_urgent(steps: Sequence[_Point], parts: Mapping[str, float]) -> list[_Point]:
    """Return the few most urgent steps, each on another part of the score."""

    def urgency(point: _Point) -> float:
        step = _STEPS[point.kind]
        return step.urgency - parts.get(step.part, 0)

    by_part: dict[str, _Point] = {}
    for point in sorted(steps, key=urgency, reverse=True):
        by_part.setdefault(_STEPS[point.kind].part, point)
    return list(by_part.values())[:MOST_STEPS]


def _is_mostly_within(strength: _Point, step: _Point) -> bool:
    """Whether over half of the praised passage is also faulted. One misspelt word does not spoil a passage."""
    if not (strength.passage and step.passage):
        return False
    overlap = min(strength.passage.end, step.passage.end) - max(strength.passage.start, step.passage.start)
    return overlap > (strength.passage.end - strength.passage.start) / 2


def _possible_strengths(case: Case, argument: Argument | None, steps: Sequence[_Point]) -> Iterator[_Point]:
    """Yield what could be praised, the best first. Wording or organisation is not, if one of the `steps` faults it."""
    if argument:
        yield from (_Point(finding.kind, finding.where) for finding in argument.strengths())
    faulted = {_STEPS[step.kind].part for step in steps}
    if "paragraphs" in faulted:
        faulted.add("organisation")
    for part in ("wording", "organisation"):
        if case.parts.get(part, 0) > _NOTICEABLE and part not in faulted and not case.flags:
            yield _Point(f"good_{part}")


def _possible_steps(case: Case, argument: Argument | None) -> Iterator[_Point]:
    """Yield every step that fits the essay."""
    yield from _uncounted("padding", case.graph.padding, case.essay.text, least_characters=0)
    yield from _uncounted("repeats", case.essay.repeats, case.essay.text, _LEAST_REPEATED)
    yield from _spelling(case)
    layout = case.essay.layout
    if layout.paragraph_of_word[-1] == 0 and len(layout.words) > _LONG_PARAGRAPH:
        yield _Point("check_paragraphs")
    for kind in (*_BELOW_USUAL, "check_evidence") if argument else _BELOW_USUAL:
        if case.parts.get(_STEPS[kind].part, 0) < -_NOTICEABLE:
            yield _Point(kind)
    if argument:
        yield from (_Point(finding.kind, finding.where) for finding in argument.steps())


def _uncounted(kind: str, spans: Sequence[Span], text: str, least_characters: int) -> Iterator[_Point]:
    """Yield a step on the longest of the passages that were not counted, if together they are long enough."""
    uncited = [span for span in spans if not _cites(text, span)]  # a student is never told to remove a citation
    if sum(span.end - span.start for span in uncited) > least_characters:
        yield _Point(kind, max(uncited, key=lambda span: span.end - span.start))


def _spelling(case: Case) -> Iterator[_Point]:
    """Yield a step that lists the first misspelt words, if there are two or more."""
    layout = case.essay.layout
    slips = misspelt(layout, case.is_given) if layout.english else []
    if len(slips) > 1:
        words = ", ".join(f"“{layout.words[slip]}”" for slip in slips[:_WORDS_LISTED])
        first = Span(int(layout.starts[slips[0]]), int(layout.ends[slips[0]]))
        yield _Point("spelling", case.essay.moved(first), {"words": words})


def _cites(text: str, span: Span) -> bool:
    """Whether this passage has a citation, or is followed at once by one."""
    after = plain_text(text[span.end : span.end + _CITATION_ROOM]).lstrip(" ")
    is_followed = any(start == 0 for start, _ in citations(after)) or after.startswith(("[", *"⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return is_followed or cites(plain_text(text[span.start : span.end]))
