"""What can be said to a writer about the argument, and how sure the reader must be to say it.

The thresholds were chosen on PERSUADE's dev essays. `benchmarks/feedback.py` holds each kind against the raters.
"""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from raysys.graph import EFFECTIVENESS, ROLES, Element, Graph
from raysys.mining.reader.elements import CLAIM, CONCLUSION, COUNTERCLAIM, EVIDENCE, POSITION, REBUTTAL
from raysys.scoring.analysis import Analysis

# Words that often bring in a missing part. With any of them the writer is asked, and not told.
_CONCESSION = re.compile(
    r"\b(on the other hand|opponents?|critics|skeptics|sceptics|admittedly|some (would|may|might|will)"
    r"|(some|other|many|most) (\w+ )?(say|argue|think|believe|claim|feel)|(may|might|could) (say|argue|think))\b",
    re.I,
)
_CLOSING = re.compile(r"\b(conclu\w+|to sum|in summary|all in all|overall|in the end|(that|this)( i|'?)s why)\b", re.I)
_TURNS = {"but", "however", "yet", "still", "nevertheless"}
_TURN_WITHIN = 30  # words after a counterclaim
_SHORT_PARAGRAPH = 45  # words

# If a role's highest chance in any clause is below these, the writer is told that it is missing, or asked to check.
_TELL_BELOW = {POSITION: 0.15, COUNTERCLAIM: 0.12, CONCLUSION: 0.025}
_ASK_BELOW = {POSITION: 0.4, COUNTERCLAIM: 0.3, REBUTTAL: 0.3, CONCLUSION: 0.4}
# An element is questioned only if it has its role with this chance.
_QUESTION_ABOVE = {CLAIM: 0.5, EVIDENCE: 0.5, COUNTERCLAIM: 0.6}
# The chance that a rater calls an element ineffective.
_PRAISE_BELOW = 0.3
_WEAK_ABOVE = 0.45


class _Strength(NamedTuple):
    kind: str
    role: int
    least_sureness: float
    least_effective: float = 0.0  # the chance that a rater calls it so


_STRENGTHS = (
    _Strength("strong_evidence", EVIDENCE, 0.7, least_effective=0.6),
    _Strength("has_opposing_view", COUNTERCLAIM, 0.9),
    _Strength("clear_position", POSITION, 0.9),
    _Strength("clear_claim", CLAIM, 0.9),
    _Strength("has_evidence", EVIDENCE, 0.85),
    _Strength("has_conclusion", CONCLUSION, 0.85),
)


@dataclass(frozen=True)
class Finding:
    kind: str
    where: Element | None = None


class Argument:
    """One essay's argument, from which strengths and next steps are drawn.

    `graph` has the user's offsets. Nothing is said of a role that is not among the `roles` that the reader knows."""

    def __init__(self, essay: Analysis, graph: Graph, roles: Set[str], has_encoder: bool) -> None:
        self._text = essay.text
        self._clauses = essay.clauses
        self._reading = reading = essay.reading
        self._elements = graph.elements
        self._has_encoder = has_encoder
        self._known_roles = [role for role, name in enumerate(ROLES) if name in roles]

        # An element's probabilities are the mean of its clauses', weighted by their words.
        elements = np.arange(len(reading.roles))
        words = (reading.element_of_clause == elements[:, None]) * essay.clauses.sizes
        shares = words / words.sum(axis=1, keepdims=True).clip(min=1)
        ratings = shares @ reading.clause_ratings
        self._sureness = (shares @ reading.clause_roles)[elements, reading.roles]
        self._ineffective = ratings[:, EFFECTIVENESS.index("ineffective")]
        self._effective = ratings[:, EFFECTIVENESS.index("effective")]

    def strengths(self) -> Iterator[Finding]:
        """What may be praised, with the best kind of strength first."""
        for strength in _STRENGTHS:
            fitting = [
                element
                for element in self._elements_with(strength.role, strength.least_sureness)
                if self._ineffective[element] < _PRAISE_BELOW and self._effective[element] >= strength.least_effective
            ]
            if fitting:
                best = max(fitting, key=lambda element: self._effective[element])
                yield Finding(strength.kind, self._elements[best])

    def steps(self) -> Iterator[Finding]:
        """What the writer should look at next, with at most one finding for each role."""
        checks = {
            POSITION: self._missing_position,
            CLAIM: self._unsupported_claim,
            EVIDENCE: self._weak_evidence,
            COUNTERCLAIM: self._missing_opposing_view,
            CONCLUSION: self._missing_conclusion,
        }
        yield from filter(None, (check() for role, check in checks.items() if role in self._known_roles))

    def _elements_with(self, role: int, least_sureness: float) -> list[int]:
        """The elements that the reader is this sure have the role."""
        if role not in self._known_roles:
            return []
        return np.flatnonzero((self._reading.roles == role) & (self._sureness > least_sureness)).tolist()

    def _shows(self, *roles: int) -> bool:
        """Whether the graph has one of these roles, however unsurely. A note must not deny what the student sees."""
        return any(ROLES.index(element.role) in roles for element in self._elements)

    def _peak(self, *roles: int) -> float:
        """The chance of these roles in the clause that is likeliest to have one."""
        return float(self._reading.clause_roles[:, roles].sum(axis=1).max())

    def _missing_position(self) -> Finding | None:
        """Find that the essay states no position, or that the writer should check for one."""
        peak = self._peak(POSITION)
        # Without an encoder, the reader is wrong too often to do more than ask.
        if peak < _TELL_BELOW[POSITION] and self._has_encoder and not self._shows(POSITION):
            return Finding("no_position")
        return Finding("check_position") if peak < _ASK_BELOW[POSITION] else None

    def _unsupported_claim(self) -> Finding | None:
        """Find a claim in a short paragraph that has no evidence. In the first or the last paragraph, or beside the
        position, a claim only previews or recalls another."""
        clauses = self._clauses
        paragraph_words = np.bincount(clauses.paragraph, clauses.sizes)
        if 2 * len(paragraph_words) >= clauses.sentence[-1]:  # some students start a line with each sentence
            return None
        paragraph_of_element = clauses.paragraph[self._reading.spans[:, 0]]
        excusing = np.isin(self._reading.roles, [POSITION, EVIDENCE, COUNTERCLAIM])
        excused_paragraphs = {0, len(paragraph_words) - 1, *paragraph_of_element[excusing].tolist()}
        supported = {target for target, _ in self._reading.links.values()}
        for claim in self._elements_with(CLAIM, _QUESTION_ABOVE[CLAIM]):
            paragraph = paragraph_of_element[claim]
            if paragraph in excused_paragraphs or claim in supported or paragraph_words[paragraph] >= _SHORT_PARAGRAPH:
                continue
            words = clauses.words[clauses.paragraph[clauses.clause_of_word] == paragraph]
            if not _CONCESSION.search(" ".join(words)):
                return Finding("check_support", self._elements[claim])
        return None

    def _weak_evidence(self) -> Finding | None:
        """Find the evidence that a rater is likeliest to call ineffective, if that is likely enough."""
        evidence = self._elements_with(EVIDENCE, _QUESTION_ABOVE[EVIDENCE])
        weak = [element for element in evidence if self._ineffective[element] > _WEAK_ABOVE]
        weak.sort(key=lambda element: self._ineffective[element])
        return Finding("check_weak_evidence", self._elements[weak[-1]]) if weak else None

    def _missing_opposing_view(self) -> Finding | None:
        """Find that the essay has no opposing view, or else that it leaves one unanswered."""
        peak = self._peak(COUNTERCLAIM, REBUTTAL)
        has_a_sign = _CONCESSION.search(self._text) or self._shows(COUNTERCLAIM, REBUTTAL)
        if peak < _TELL_BELOW[COUNTERCLAIM] and not has_a_sign:
            return Finding("no_opposing_view")
        if peak < _ASK_BELOW[COUNTERCLAIM]:
            return Finding("check_opposing_view")
        return self._missing_rebuttal()

    def _missing_rebuttal(self) -> Finding | None:
        """Find a counterclaim that has no rebuttal in the essay, and no word such as "but" soon after it."""
        counterclaims = self._elements_with(COUNTERCLAIM, _QUESTION_ABOVE[COUNTERCLAIM])
        if not counterclaims or REBUTTAL not in self._known_roles:
            return None
        if self._peak(REBUTTAL) > _ASK_BELOW[REBUTTAL] or self._shows(REBUTTAL):
            return None
        next_word = self._clauses.bounds[self._reading.spans[counterclaims[0], 1]]
        following = {word.lower() for word in self._clauses.words[next_word : next_word + _TURN_WITHIN]}
        return None if following & _TURNS else Finding("check_rebuttal", self._elements[counterclaims[0]])

    def _missing_conclusion(self) -> Finding | None:
        """Find that the essay has no conclusion, or that the writer should check for one."""
        peak = self._peak(CONCLUSION)
        last_third = self._text[len(self._text) * 2 // 3 :]
        if peak < _TELL_BELOW[CONCLUSION] and not self._shows(CONCLUSION) and not _CLOSING.search(last_third):
            return Finding("no_conclusion")
        return Finding("check_conclusion") if peak < _ASK_BELOW[CONCLUSION] else None
