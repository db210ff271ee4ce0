"""Bring the raters' marks from their sheets back to the batch's scores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from raysys.batch.columns import FINAL, read_results, traits_in
from raysys.essays.columns import cell_text
from raysys.essays.readers import Source
from raysys.essays.writers import Row, check_fits, write_rows
from raysys.review.adjudication import Dispute
from raysys.review.findings import MarksAgainstMachine
from raysys.review.keys import key_of_scored
from raysys.review.matching import matched_rows
from raysys.review.returned import Returned, Reviewed
from raysys.review.sent import Sent
from raysys.review.settling import PENDING, Rules, Settled, is_sound
from raysys.scoring.marks import Resolve
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_SOURCE
from raysys.support.errors import InputError

_NEEDED = ("essay_id", "score", "status", "flags", "model")


@dataclass(frozen=True)
class MergeOptions:
    """How the sheets are read, and how their marks are settled."""

    rules: Rules
    codes: Sequence[str] = ()
    resolve: Resolve | None = None  # for a sheet that names no rule
    same_scale: bool = False  # take marks that seem to be on another scale


class FinalColumns:
    """The merged table's columns: those of the scores, the final scores, and what the sheets call for."""

    def __init__(self, scored: dict[str, pa.DataType], returned: Returned) -> None:
        self.types = scored | FINAL
        for trait in traits_in(scored):
            self.types |= {FINAL_TRAIT + trait: pa.float64(), TRAIT_SOURCE + trait: pa.string()}
        marks = [essay.marks[None] for essay in returned.essays.values()]
        has_codes = any(isinstance(mark, str) for given in marks for mark in (*given.reads.values(), given.ruling))
        has_several_marks = any(given.rule or len(given.reads) > 1 for given in marks)
        self._code = self._add("code") if has_codes else None
        self._marks = self._add("human_marks") if has_several_marks else None
        self._added_by_raters = {name: self._add(name) for name in returned.added}

    def cells_from_sheets(self, essay: Reviewed, score: Settled) -> Row:
        """The essay's code, each rater's mark, and what raters wrote in other columns."""
        cells: Row = {self._added_by_raters[name]: "; ".join(texts) for name, texts in essay.added.items()}
        if self._code:
            cells[self._code] = score.code
        if self._marks:
            cells[self._marks] = "; ".join(map(cell_text, essay.marks[None].reads.values())) or None
        return cells

    def _add(self, name: str) -> str:
        """Add a column of text, and return its name, which gets a prefix if it is taken."""
        while name.casefold().startswith(TRAIT) or name.casefold() in map(str.casefold, self.types):
            name = f"review_{name}"
        self.types[name] = pa.string()
        return name


class Merger:
    """Joins the marks on returned sheets to a batch's scores.

    Making one reads the sheets, and checks them against the scores. `write` goes through the scores once more, which
    may be too many to hold, and fills in `sources` and `disputes` on the way.
    """

    def __init__(self, scores: Source, sheets: Sequence[Source], options: MergeOptions) -> None:
        self._scores = scores
        self._options = options
        types, rows = read_results(scores, _NEEDED)
        _check_is_unmerged_scores(types, scores.path)
        self._traits = traits_in(types)
        self._returned = Returned(sheets, self._traits, options.codes, options.resolve)
        matched = matched_rows(self._returned.rows, rows, scores.path)
        self._sent = Sent(scores, types, self._returned.essays, matched)
        self._columns = FinalColumns(types, self._returned)
        self._compared = MarksAgainstMachine(self._returned.essays, matched)

        self.sources: Counter[str] = Counter()  # how many rows have each `score_source`
        self.disputes: list[Dispute] = []
        self._awaited = 0  # essays that were sent to raters, and are on no returned sheet
        self._with_pending_traits = 0

    def write(self, output: Path, overwrite: bool) -> None:
        """Write the scores with their final columns. Marks that seem to be on another scale are refused."""
        if not self._options.same_scale:
            self._compared.check_scales()
        write_rows(output, pa.schema(self._columns.types), self._merged_rows(output), overwrite)

    def findings(self) -> Iterator[str]:
        """Lines on what is still pending, on the audit sample, and on the raters."""
        if self._awaited:
            yield f"{self._awaited:,} essays were sent for review and are on no returned sheet, so they are pending."
        if self._with_pending_traits:
            yield f"{self._with_pending_traits:,} essays have a final score, but a trait that is pending."
        yield from self._compared.findings()

    def _merged_rows(self, output: Path) -> Iterator[Row]:
        _, rows = read_results(self._scores, _NEEDED)
        for number, scored in enumerate(rows, 1):
            row = self._merged(scored, key_of_scored(number, scored))
            check_fits(output, number, (cell for cell in row.values() if isinstance(cell, str)))
            yield row

    def _merged(self, scored: Row, key: str) -> Row:
        """This row of the scores, with its final columns."""
        essay = self._returned.essays.get(key)
        score = self._final_score(scored, key, essay)
        traits = {trait: final for trait in self._traits if (final := _final_trait(scored, essay, trait, score))}
        self.sources[score.source] += 1
        if score.score is not None and any(final.source == PENDING.source for final in traits.values()):
            self._with_pending_traits += 1

        row = dict.fromkeys(self._columns.types) | scored | {"final_score": score.score, "score_source": score.source}
        for trait, final in traits.items():
            row |= {FINAL_TRAIT + trait: final.score, TRAIT_SOURCE + trait: final.source}
        if essay is None:
            return row
        disputed = [name for name, final in ({None: score} | traits).items() if final.disputed]
        if disputed:
            self.disputes.append(Dispute(essay, disputed))
        return row | self._columns.cells_from_sheets(essay, score)

    def _final_score(self, scored: Row, key: str, essay: Reviewed | None) -> Settled:
        """Settle an essay's score: from people's marks if it came back, or the machine's if it was never sent.

        It is pending if it is still awaited, or if the machine flagged it or gave no score and nobody has marked it.
        """
        if essay:
            machine = scored.get("raw_score", scored["score"]) if is_sound(scored) else None
            return self._options.rules.settle(essay.marks[None], machine) or PENDING
        if self._sent.includes(key, scored):
            self._awaited += 1
            return PENDING
        return Settled("machine", scored["score"]) if is_sound(scored) else PENDING


def _check_is_unmerged_scores(types: dict[str, pa.DataType], path: Path) -> None:
    """Raise unless these are the columns that `raysys score` writes."""
    for name in _NEEDED:
        if name not in types:
            raise InputError(f"{path} has no column {name!r}. Give the output of `raysys score` first.")
    for name in FINAL:
        if name in types:
            raise InputError(f"{path} has a column {name!r} already. Give the output of `raysys score` itself.")


def _final_trait(scored: Row, essay: Reviewed | None, trait: str, score: Settled) -> Settled | None:
    """People's mark for the trait, or else the machine's if it may stand. None if the prompt has no such trait."""
    if score.code:
        return score
    by_people = Rules().settle(essay.marks[trait]) if essay else None
    if by_people:
        return by_people
    # An essay with no score has no trait either, so only its sheet can tell that the prompt has this one.
    is_on_the_sheet = scored["status"] != "scored" and essay is not None and essay.marks[trait].scale is not None
    if scored[TRAIT + trait] is None and not is_on_the_sheet:
        return None
    return Settled("machine", scored[TRAIT + trait]) if is_sound(scored) and score.score is not None else PENDING
