"""Bring the raters' marks from their sheets back to the batch's scores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from raysys.batch.columns import FINAL, read_results, traits_in
from raysys.batch.priorities import AUDIT
from raysys.essays.columns import cell_text
from raysys.essays.readers import Source
from raysys.essays.writers import Row, check_fits, write_rows
from raysys.evaluation.audit import audit_finding
from raysys.review.keys import key_of_scored, split_key
from raysys.review.matching import check_rows
from raysys.review.returned import Returned, Reviewed
from raysys.review.sent import Sent, keys_in
from raysys.review.settling import PENDING, Rules, Settled
from raysys.review.sheet import fitted
from raysys.review.sheet_columns import CODES, EARLIER_MARKS, LEADING, RATERS, MarkColumns, describe_scale
from raysys.scoring.marks import Resolve, other_scale, resolved
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_SOURCE
from raysys.support.errors import InputError

_NEEDED = ("essay_id", "score", "status", "flags", "model")
_ENOUGH_FLAGGED = 4  # to judge the scale by, where there are no others


class _Compared(NamedTuple):
    """An essay that both people and the machine have scored."""

    human: float
    machine: float
    prompt: str | None
    is_flagged: bool
    is_audit: bool


class Merger:
    def __init__(
        self, scores: Source, sheets: Sequence[Source], codes: Sequence[str], resolve: Resolve | None, rules: Rules
    ) -> None:
        self._scores, self._rules, (types, self._stored) = scores, rules, read_results(scores, _NEEDED)
        if missing := [name for name in _NEEDED if name not in types]:
            raise InputError(f"{scores.path} has no column {missing[0]!r}. Give the output of `raysys score` first.")
        if clash := [name for name in FINAL if name in types]:
            raise InputError(
                f"{scores.path} has a column {clash[0]!r} already. Give the output of `raysys score` itself."
            )
        self._traits = traits_in(types)
        self._returned = Returned(sheets, self._traits, codes, resolve)
        check_rows(self._returned.rows, read_results(scores, _NEEDED)[1], scores.path)
        self._sent = Sent(scores, self._returned.essays)
        self._types = types | FINAL
        for trait in self._traits:
            self._types |= {FINAL_TRAIT + trait: pa.float64(), TRAIT_SOURCE + trait: pa.string()}
        given = [[*own.marks[None].reads.values(), own.marks[None].ruling] for own in self._returned.essays.values()]
        self._code = self._new_column("code") if any(isinstance(mark, str) for own in given for mark in own) else None
        self._marks = (
            self._new_column("human_marks")
            if any(own.marks[None].rule or len(own.marks[None].reads) > 1 for own in self._returned.essays.values())
            else None
        )
        self._names = {name: self._new_column(name) for name in self._returned.added}
        self.sources, self._pending_traits = Counter[str](), 0
        self._disputed: list[tuple[Reviewed, list[str | None]]] = []
        self._compared: list[_Compared] = []
        self._awaited = 0  # essays that were sent to raters, and are on no returned sheet

    def write(self, output: Path, overwrite: bool, same_scale: bool) -> None:
        """Write the final scores. Marks that seem to be on another scale are refused, unless `same_scale` is set."""

        def rows() -> Iterator[Row]:
            for number, row in enumerate(self._stored, 1):
                row = self._merged(row, key_of_scored(number, row))
                check_fits(output, number, (cell for cell in row.values() if isinstance(cell, str)))
                yield row
            if not same_scale:
                self._check_scales()

        write_rows(output, pa.schema(self._types), rows(), overwrite)

    def findings(self) -> Iterator[str]:
        if self._awaited:
            yield f"{self._awaited:,} essays were sent for review and are on no returned sheet, so they are pending."
        if self._pending_traits:
            yield f"{self._pending_traits:,} essays have a final score, but a trait that is pending."
        if audited := [(own.human, own.machine) for own in self._compared if own.is_audit]:
            yield audit_finding(audited)

    def _check_scales(self) -> None:
        for prompt in dict.fromkeys(own.prompt for own in self._compared):
            essays = [own for own in self._compared if own.prompt == prompt]
            # People often mark a flagged essay far below the machine, and rightly.
            sound = [own for own in essays if not own.is_flagged]
            if len(sound) > 1 or len(essays) < _ENOUGH_FLAGGED:
                essays = sound
            if ratio := other_scale([own.human for own in essays], [own.machine for own in essays]):
                raise InputError(
                    f"On the prompt {prompt!r}, people's marks for {len(essays):,} essays average about {ratio} the "
                    "model's, so the scales may differ. Nothing was merged. If the model learnt two raters' sum and "
                    "each rater gave a mark of their own, pass --resolve sum. If the marks are meant as they stand, "
                    "pass --same-scale."
                )

    def send_to_adjudication(self, output: Path) -> list[str]:
        """A sheet that exists may hold someone's work, so it is never replaced."""
        if not self._disputed:
            return []
        for number in count(1):
            path = output.with_suffix(f".adjudication{f'-{number}' * (number > 1)}{output.suffix}")
            if not path.exists():
                rows = [_for_adjudication(essay, traits, path) for essay, traits in self._disputed]
                names = dict.fromkeys(name for row in rows for name in row)
                write_rows(
                    path, pa.schema(dict.fromkeys(names, pa.string())), (names | row for row in rows), for_people=True
                )
            sent = keys_in(path)
            if sent >= {split_key(essay.cells["key"])[0] for essay, _ in self._disputed}:
                break
        return [f"{len(self._disputed):,} essays have marks too far apart, and await a third rater in {path}"]

    def _new_column(self, name: str) -> str:
        while name.casefold().startswith(TRAIT) or name.casefold() in map(str.casefold, self._types):
            name = f"review_{name}"
        self._types[name] = pa.string()
        return name

    def _merged(self, row: Row, key: str) -> Row:
        essay = self._returned.essays.get(key)
        is_awaited = essay is None and self._sent.includes(key, row)
        self._awaited += is_awaited
        is_sound = row["status"] == "scored" and not row["flags"]
        machine = row.get("raw_score", row["score"]) if is_sound else None
        score = self._rules.settle(essay.marks[None], machine) if essay else None
        score = score or (Settled("machine", row["score"]) if is_sound and not (essay or is_awaited) else PENDING)
        row = dict.fromkeys(self._types) | row | {"final_score": score.score, "score_source": score.source}
        self.sources[score.source] += 1

        traits = {trait: _trait(row, essay, trait, score, is_sound) for trait in self._traits}
        for trait, own in traits.items():
            row |= {FINAL_TRAIT + trait: own and own.score, TRAIT_SOURCE + trait: own and own.source}
        self._pending_traits += score.score is not None and any(
            own and own.source == "pending" for own in traits.values()
        )
        if essay is None:
            return row

        marks = essay.marks[None]
        if disputed := [name for name, own in ({None: score} | traits).items() if own and own.disputed]:
            self._disputed.append((essay, disputed))
        if marks.numbers and row["score"] is not None:
            human, is_audit = resolved(marks.numbers, marks.rule), essay.cells["why"] == AUDIT
            self._compared.append(_Compared(human, row["score"], row.get("prompt"), not is_sound, is_audit))
        ours = {self._code: score.code, self._marks: "; ".join(map(cell_text, marks.reads.values())) or None}
        added = {self._names[name]: "; ".join(texts) for name, texts in essay.added.items()}
        return row | {name: own for name, own in ours.items() if name} | added


def _trait(row: Row, essay: Reviewed | None, trait: str, score: Settled, is_sound: bool) -> Settled | None:
    """None if the essay's prompt has no such trait."""
    if score.code:
        return score
    if essay and (own := Rules().settle(essay.marks[trait])):
        return own
    if row[TRAIT + trait] is None and (row["status"] == "scored" or not (essay and essay.marks[trait].scale)):
        return None
    return Settled("machine", row[TRAIT + trait]) if is_sound and score.score is not None else PENDING


def _for_adjudication(essay: Reviewed, traits: Sequence[str | None], path: Path) -> Row:
    """It shows people's marks, and not the machine's."""
    row: Row = {name: essay.cells[name] for name in LEADING} | {"essay": fitted(essay.cells["essay"], path)}
    row["why"] = f"Give one mark for: {', '.join(trait or 'the score' for trait in traits)}"
    earlier = (f"{own or 'score'}: {', '.join(map(cell_text, essay.marks[own].reads.values()))}" for own in traits)
    row[EARLIER_MARKS] = "; ".join(earlier)
    for trait in dict.fromkeys([None, *traits]):
        columns, marks = MarkColumns.of(trait), essay.marks[trait]
        row |= {columns.scale: describe_scale(marks.scale, marks.rule), columns.ruling: None}
    return row | {RATERS[0]: None} | ({CODES: essay.cells[CODES]} if essay.cells[CODES] else {})
