"""What can be said to a writer about the argument, and how sure the reader must be to say it.

The thresholds were chosen on PERSUADE's dev essays. `benchmarks/feedback.py` holds each kind against the raters.
"""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

import numpy as np

from raysys.graph import ROLES, Element, Graph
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
_INEFFECTIVE, _EFFECTIVE = 0, 2
# The kind, its role, and the least chance of that role; then the least chance that a rater calls it effective.
_STRENGTHS = (
    ("strong_evidence", EVIDENCE, 0.7, 0.6),
    ("has_opposing_view", COUNTERCLAIM, 0.9, 0.0),
    ("clear_position", POSITION, 0.9, 0.0),
    ("clear_claim", CLAIM, 0.9, 0.0),
    ("has_evidence", EVIDENCE, 0.85, 0.0),
    ("has_conclusion", CONCLUSION, 0.85, 0.0),
)


@dataclass(frozen=True)
class Finding:
    kind: str
    where: Element | None = None


class Argument:
    def __init__(self, essay: Analysis, graph: Graph, roles: Set[str], has_encoder: bool) -> None:
        """`graph` has the user's offsets. Nothing is said of a role that is not among the `roles` that it knows."""
        self._essay, self._elements, reading = essay, graph.elements, essay.reading
        self._has_encoder = has_encoder
        self._known = [role for role, name in enumerate(ROLES) if name in roles]
        words = (reading.element_of_clause == np.arange(len(reading.roles))[:, None]) * essay.clauses.sizes
        shares = words / words.sum(axis=1, keepdims=True).clip(min=1)
        self._sureness = (shares @ reading.clause_roles)[np.arange(len(shares)), reading.roles]
        self._ratings = shares @ reading.clause_ratings

    def strengths(self) -> Iterator[Finding]:
        """The best first."""
        sound = self._ratings[:, _INEFFECTIVE] < 0.3
        for kind, role, sure, effective in _STRENGTHS:
            fitting = [at for at in self._of(role, sure) if sound[at] and self._ratings[at, _EFFECTIVE] >= effective]
            if fitting:
                yield Finding(kind, self._elements[max(fitting, key=lambda at: self._ratings[at, _EFFECTIVE])])

    def steps(self) -> Iterator[Finding]:
        checks = {
            POSITION: self._position,
            CLAIM: self._claims,
            EVIDENCE: self._evidence,
            COUNTERCLAIM: self._opposing_view,
            CONCLUSION: self._conclusion,
        }
        yield from filter(None, (check() for role, check in checks.items() if role in self._known))

    def _of(self, role: int, sure: float) -> list[int]:
        found = (self._essay.reading.roles == role) & (self._sureness > sure) & (role in self._known)
        return np.flatnonzero(found).tolist()

    def _shows(self, *roles: int) -> bool:
        """Whether the graph has one of these roles, however unsurely. A note must not deny what the student sees."""
        return any(ROLES.index(element.role) in roles for element in self._elements)

    def _peak(self, *roles: int) -> float:
        """The chance of these roles in the clause that is likeliest to have one."""
        return float(self._essay.reading.clause_roles[:, roles].sum(axis=1).max())

    def _position(self) -> Finding | None:
        peak = self._peak(POSITION)
        # Without an encoder, it is wrong too often to do more than ask.
        if peak < 0.15 and self._has_encoder and not self._shows(POSITION):
            return Finding("no_position")
        return Finding("check_position") if peak < 0.4 else None

    def _claims(self) -> Finding | None:
        """A claim that ends a short paragraph with no evidence. In the first or the last paragraph, or beside the
        position, it only previews or recalls another."""
        clauses, reading = self._essay.clauses, self._essay.reading
        paragraph, words = clauses.paragraph[reading.spans[:, 0]], np.bincount(clauses.paragraph, clauses.sizes)
        others = paragraph[np.isin(reading.roles, [POSITION, EVIDENCE, COUNTERCLAIM])].tolist()
        spoken_for, supported = {0, len(words) - 1, *others}, {target for target, _ in reading.links.values()}
        # Some students start a line with each sentence.
        for at in self._of(CLAIM, 0.5) if 2 * len(words) < clauses.sentence[-1] else ():
            conceded = _CONCESSION.search(
                " ".join(clauses.words[clauses.paragraph[clauses.clause_of_word] == paragraph[at]])
            )
            if not (paragraph[at] in spoken_for or at in supported or conceded) and words[paragraph[at]] < 45:
                return Finding("check_support", self._elements[at])
        return None

    def _evidence(self) -> Finding | None:
        weak = [at for at in self._of(EVIDENCE, 0.5) if self._ratings[at, _INEFFECTIVE] > 0.45]
        weak.sort(key=lambda at: self._ratings[at, _INEFFECTIVE])
        return Finding("check_weak_evidence", self._elements[weak[-1]]) if weak else None

    def _opposing_view(self) -> Finding | None:
        peak, hinted = self._peak(COUNTERCLAIM, REBUTTAL), _CONCESSION.search(self._essay.text)
        if peak < 0.12 and not hinted and not self._shows(COUNTERCLAIM, REBUTTAL):
            return Finding("no_opposing_view")
        if peak < 0.3:
            return Finding("check_opposing_view")
        raised = self._of(COUNTERCLAIM, 0.6)
        if not raised or REBUTTAL not in self._known or self._peak(REBUTTAL) > 0.3 or self._shows(REBUTTAL):
            return None
        clauses, last = self._essay.clauses, self._essay.reading.spans[raised[0], 1]
        after = {word.lower() for word in clauses.words[clauses.bounds[last] :][:30]}
        return None if after & _TURNS else Finding("check_rebuttal", self._elements[raised[0]])

    def _conclusion(self) -> Finding | None:
        peak, text = self._peak(CONCLUSION), self._essay.text
        if peak < 0.025 and not self._shows(CONCLUSION) and not _CLOSING.search(text[len(text) * 2 // 3 :]):
            return Finding("no_conclusion")
        return Finding("check_conclusion") if peak < 0.4 else None
