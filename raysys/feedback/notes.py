"""Choose an essay's one strength and its next steps, and put them into words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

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
# Each step's urgency, to which is added how far its part lies below the usual, in standard deviations of the score.
# Of the steps on one part, only the most urgent is given.
_URGENCY = {
    "padding": (3.0, "padding"),
    "repeats": (3.0, "repeats"),
    "no_position": (2.5, "position"),
    "check_position": (0.8, "position"),
    "check_weak_evidence": (0.6, "evidence"),
    "no_conclusion": (0.8, "organisation"),
    "check_conclusion": (0.55, "organisation"),
    "check_paragraphs": (0.5, "paragraphs"),
    "check_support": (0.45, "evidence"),
    "check_rebuttal": (0.45, "opposing_views"),
    "spelling": (0.35, "wording"),
    "no_opposing_view": (0.35, "opposing_views"),
    "check_opposing_view": (0.2, "opposing_views"),
    "check_evidence": (0.1, "evidence"),
    "check_organisation": (0.1, "organisation"),
    "check_wording": (0.0, "wording"),
    "check_development": (0.0, "length"),
}
_BELOW_USUAL = {"check_wording": "wording", "check_organisation": "organisation", "check_development": "length"}
_CITATION_ROOM = 120  # characters
_NOTICEABLE = 0.12  # of a standard deviation
_LONG_PARAGRAPH, _LEAST_REPEATED, _WORDS_LISTED = 250, 60, 5  # in words, characters and words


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


_Found = tuple[str, Span | Element | None, dict[str, str]]


def notes(case: Case, wording: Wording) -> tuple[Note, ...]:
    """The strength first, if one can be named, and then the steps, the most useful first."""
    if UNREADABLE.intersection(case.flags):
        return ()
    argument = None if _NO_ARGUMENT.intersection(case.flags) else case.argument

    def urgency(step: _Found) -> float:
        base, part = _URGENCY[step[0]]
        return base - case.parts.get(part, 0)

    by_part: dict[str, _Found] = {}
    for step in sorted(_steps(case, argument), key=urgency, reverse=True):
        by_part.setdefault(_URGENCY[step[0]][1], step)
    steps = list(by_part.values())[:MOST_STEPS]
    faulted = {_URGENCY[kind][1] for kind, _, _ in steps}
    faulted |= {"organisation"} if "paragraphs" in faulted else set()
    strengths = (own for own in _strengths(case, argument, faulted) if not any(_meet(own[1], s[1]) for s in steps))
    return tuple(
        Note(kind, wording.note(kind, **values), *((where.start, where.end) if where else ()))
        for kind, where, values in filter(None, [next(strengths, None), *steps])
    )


def _meet(one: Span | Element | None, other: Span | Element | None) -> bool:
    """One misspelt word does not spoil a passage."""
    return bool(one and other and 2 * (min(one.end, other.end) - max(one.start, other.start)) > one.end - one.start)


def _strengths(case: Case, argument: Argument | None, faulted: set[str]) -> Iterator[_Found]:
    yield from ((found.kind, found.where, {}) for found in (argument.strengths() if argument else ()))
    for part in ("wording", "organisation"):
        if case.parts.get(part, 0) > _NOTICEABLE and part not in faulted and not case.flags:
            yield f"good_{part}", None, {}


def _cites(text: str, span: Span) -> bool:
    """Whether this passage has a citation, or is followed at once by one."""
    after = plain_text(text[span.end : span.end + _CITATION_ROOM]).lstrip(" ")
    is_followed = any(start == 0 for start, _ in citations(after)) or after.startswith(("[", *"⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return is_followed or cites(plain_text(text[span.start : span.end]))


def _steps(case: Case, argument: Argument | None) -> Iterator[_Found]:
    layout = case.essay.layout
    for kind, spans, least in (("padding", case.graph.padding, 0), ("repeats", case.essay.repeats, _LEAST_REPEATED)):
        # A student is never told to remove a citation.
        uncited = [span for span in spans if not _cites(case.essay.text, span)]
        if sum(span.end - span.start for span in uncited) > least:
            yield kind, max(uncited, key=lambda span: span.end - span.start), {}
    if layout.english and len(slips := misspelt(layout, case.is_given)) > 1:
        words = ", ".join(f"“{layout.words[at]}”" for at in slips[:_WORDS_LISTED])
        yield (
            "spelling",
            case.essay.moved(Span(int(layout.starts[slips[0]]), int(layout.ends[slips[0]]))),
            {"words": words},
        )
    if layout.paragraph_of_word[-1] == 0 and len(layout.words) > _LONG_PARAGRAPH:
        yield "check_paragraphs", None, {}
    below = _BELOW_USUAL | ({"check_evidence": "evidence"} if argument else {})
    yield from ((kind, None, {}) for kind, part in below.items() if case.parts.get(part, 0) < -_NOTICEABLE)
    yield from ((found.kind, found.where, {}) for found in (argument.steps() if argument else ()))
