"""Bring the raters' marks from their sheets back to the batch's scores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import pyarrow as pa

from raysys.batch.columns import FINAL, read_results, traits_in
from raysys.batch.returned import Returned, Reviewed
from raysys.batch.review import fitted, review_key
from raysys.batch.settling import PENDING, Rules, Settled
from raysys.batch.sheet_columns import CODES, EARLIER_MARKS, LEADING, RATERS, MarkColumns, describe_scale
from raysys.essays.columns import Columns, cell_text
from raysys.essays.readers import Source
from raysys.essays.writers import Row, check_fits, write_rows
from raysys.evaluation.audit import audit_finding
from raysys.scoring.marks import Resolve, other_scale, resolved
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_SOURCE
from raysys.support.errors import InputError

_NEEDED = ("essay_id", "score", "status", "flags", "model")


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
        self._compared: list[tuple[Reviewed, float, float]] = []  # people's own score, and the machine's

    def write(self, output: Path, overwrite: bool) -> None:
        def rows() -> Iterator[Row]:
            left = dict(self._returned.essays)
            for number, row in enumerate(self._stored, 1):
                row = self._merged(row, left.pop(review_key(number, row["essay_id"] or "", row["model"]), None))
                check_fits(output, number, (cell for cell in row.values() if isinstance(cell, str)))
                yield row
            if left:
                raise InputError(
                    f"The key {next(iter(left))[:20]!r} of the returned sheet matches no row of {self._scores.path}. "
                    "Give the scores that were written with that sheet, unsorted and unedited."
                )

        write_rows(output, pa.schema(self._types), rows(), overwrite)

    def findings(self) -> Iterator[str]:
        if self._pending_traits:
            yield f"{self._pending_traits:,} essays have a final score, but a trait that is pending."
        if ratio := other_scale([own[1] for own in self._compared], [own[2] for own in self._compared]):
            yield (
                f"Warning: people's marks average about {ratio} the model's, so the scales may differ. "
                "If the model learnt two raters' sum and each rater gave a mark of their own, pass --resolve sum."
            )
        if audited := [(human, machine) for essay, human, machine in self._compared if essay.cells["why"] == "audit"]:
            yield audit_finding(audited)

    def send_to_adjudication(self, output: Path) -> list[str]:
        """A sheet that exists may hold someone's work, so it is never replaced."""
        if not self._disputed:
            return []
        for number in count(1):
            path = output.with_suffix(f".adjudication{f'-{number}' * (number > 1)}{output.suffix}")
            if not path.exists():
                rows = [_for_adjudication(essay, traits, path) for essay, traits in self._disputed]
                names = dict.fromkeys(name for row in rows for name in row)
                write_rows(path, pa.schema(dict.fromkeys(names, pa.string())), (names | row for row in rows))
            sent = {row.kept["key"] for row in Source(path, Columns(keep=["key"], needs_text=False)).read()}
            if sent >= {essay.cells["key"] for essay, _ in self._disputed}:
                break
        return [f"{len(self._disputed):,} essays have marks too far apart, and await a third rater in {path}"]

    def _new_column(self, name: str) -> str:
        while name.casefold().startswith(TRAIT) or name.casefold() in map(str.casefold, self._types):
            name = f"review_{name}"
        self._types[name] = pa.string()
        return name

    def _merged(self, row: Row, essay: Reviewed | None) -> Row:
        is_sound = row["status"] == "scored" and not row["flags"]
        machine = row.get("raw_score", row["score"]) if is_sound else None
        score = self._rules.settle(essay.marks[None], machine) if essay else None
        score = score or (Settled("machine", row["score"]) if is_sound and not essay else PENDING)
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
            self._compared.append((essay, resolved(marks.numbers, marks.rule), row["score"]))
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
