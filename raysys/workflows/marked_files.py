"""Read the marked essays of one or more files: tables, and review sheets that have come back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from raysys.essays.columns import name_key
from raysys.essays.readers import Source
from raysys.essays.skipped import Skipped
from raysys.scoring.marks import Marking
from raysys.scoring.prompts import GENERAL, Prompt
from raysys.scoring.scale import read_number
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprint
from raysys.training.scorer.marked import Marked, MarkedTable, read_marks
from raysys.workflows import given
from raysys.workflows.marked_sheets import as_picked, is_sheet, names_a_scale, picked_keys, read_sheets
from raysys.workflows.marking import MarkOptions, read_marking, refuse_machine_scores

_GRADEBOOK = ("human_score", "out_of")  # columns of the file that a class report saves


@dataclass(frozen=True)
class _Table:
    source: Source
    marking: Marking


class MarkedFiles:
    """`known` are the prompts of a model whose way of marking the files may follow."""

    def __init__(
        self, sources: Sequence[Source], options: MarkOptions, known: Sequence[Prompt], progress: Progress
    ) -> None:
        self._options = options
        self._known = known
        self._progress = progress
        self._are_several = len(sources) > 1
        self._sheets: list[Source] = []
        self._tables: list[_Table] = []
        for number, source in enumerate(sources, 1):
            if self._are_several and source.frame is not None:  # so that a message tells them apart
                source = replace(source, path=Path(f"table {number}"))
            with self._naming(source):
                if self._is_settled_as_a_sheet(source):
                    self._sheets.append(source)
                else:
                    marking, with_columns = read_marking(source, options, known, progress)
                    self._tables.append(_Table(with_columns, marking))

    def read(self, prompts: bool, split: str | None) -> tuple[list[Marked], Marking]:
        """Every row's essay with its marks, and the one marking that describes them all.
        A prompt column is looked for if `prompts` are wanted."""
        reads = [self._read_table(table, prompts, split) for table in self._tables]
        if self._sheets:
            traits = [trait.name for prompt in self._known for trait in prompt.traits]
            codes = given.listed(self._options.get("codes"))
            reads += read_sheets(self._sheets, traits, codes, self._options.get("resolve"))
        marking = _common_marking([read.marking for read in reads])
        essays = [_with_ratings_as_in(marking, marked) for marked in _without_repeats(reads)]
        return essays, marking

    def _is_settled_as_a_sheet(self, source: Source) -> bool:
        """A sheet is read as any table if it has no scale, or if the user names its own columns."""
        if not is_sheet(source) or not names_a_scale(source):
            return False
        named = [*given.listed(self._options.get("score_column")), *given.listed(self._options.get("rater_columns"))]
        return not named or not set(map(name_key, named)) <= set(map(name_key, next(source.table())))

    def _read_table(self, table: _Table, prompts: bool, split: str | None) -> MarkedTable:
        marking = replace(table.marking, split=split)
        skipped = Skipped()
        with self._naming(table.source):
            header = set(map(name_key, next(table.source.table())))
            has_reasons = "why" in header and is_sheet(table.source)
            is_a_gradebook = header >= set(map(name_key, _GRADEBOOK)) and not marking.raters
            keep = [*marking.columns, *(["key", "why"] if has_reasons else []), *(_GRADEBOOK if is_a_gradebook else [])]
            source = replace(table.source, columns=replace(table.source.columns, keep=keep))
            if not marking.raters:
                refuse_machine_scores(source)
            essays = [read_marks(essay, marking) for essay in source.read(prompts, not marking.raters, skipped)]
        for line in skipped.lines():
            self._progress.notice(line)
        if has_reasons:
            essays = _as_from_a_sheet(essays)
        if is_a_gradebook:
            essays = list(map(_with_its_total, essays))
        if self._are_several:
            essays = [replace(marked, file=str(source.path)) for marked in essays]
        return MarkedTable(essays, table.marking)

    @contextmanager
    def _naming(self, source: Source) -> Iterator[None]:
        """Have an error say which of several files it is about."""
        try:
            yield
        except InputError as error:
            if not self._are_several or str(source.path) in str(error):
                raise
            raise InputError(f"{source.path}: {error}") from error


def _as_from_a_sheet(essays: Sequence[Marked]) -> list[Marked]:
    """The essays of a sheet that was read as a table, with those that were picked for being hard known as such."""
    hard = picked_keys({marked.essay.kept["key"]: marked.essay.kept["why"] for marked in essays})
    from_sheet = []
    for marked in essays:
        essay = replace(marked.essay, prompt=None) if marked.essay.prompt == GENERAL else marked.essay
        marked = replace(marked, essay=essay)
        from_sheet.append(as_picked(marked, essay.kept["why"]) if essay.kept["key"] in hard else marked)
    return from_sheet


def _with_its_total(marked: Marked) -> Marked:
    """A gradebook's essay, with the teacher's mark out of the top of her scale. A class seldom spans all of it."""
    kept = marked.essay.kept
    score = marked.marks.get(None)
    if score is None or score.out_of or read_number(kept["human_score"].strip()) != score.value:
        return marked
    return replace(marked, marks={**marked.marks, None: replace(score, out_of=read_number(kept["out_of"].strip()))})


def _without_repeats(reads: Sequence[MarkedTable]) -> Iterator[Marked]:
    """All the essays. One that an earlier file has with the same marks is left out, or it would count twice."""
    if len(reads) == 1:
        yield from reads[0].essays
        return
    in_earlier_files = set()
    for read in reads:
        in_this_file = set()
        for marked in read.essays:
            values = frozenset((trait, mark.value) for trait, mark in marked.marks.items())
            identity = (fingerprint(marked.essay.text), values)
            in_this_file.add(identity)
            is_repeat = identity in in_earlier_files and not marked.left_out
            yield replace(marked, left_out="repeated from another file") if is_repeat else marked
        in_earlier_files |= in_this_file


def _common_marking(markings: Sequence[Marking]) -> Marking:
    """One marking with all their traits and codes. A score has two raters in it only if it has in every file."""
    if len(markings) == 1:
        return markings[0]
    traits = list(dict.fromkeys(trait for marking in markings for trait in marking.traits))
    rules = sorted({marking.resolve for marking in markings if marking.has_pairs})
    if len(rules) > 1:
        raise InputError(f"One file takes two raters' {rules[0]}, and another their {rules[1]}. Leave one file out.")

    def columns_of(trait: str | None) -> Sequence[str]:
        having_it = [marking for marking in markings if trait is None or trait in marking.traits]
        return min((marking.columns_of(trait) for marking in having_it), key=len)

    return Marking(
        raters=columns_of(None),
        resolve=rules[0] if rules else "mean",
        traits=traits,
        codes=list(dict.fromkeys(code for marking in markings for code in marking.codes)),
        trait_columns={trait: columns_of(trait) for trait in traits},
    )


def _with_ratings_as_in(marking: Marking, marked: Marked) -> Marked:
    """Where the marking has one rater, two raters' resolved mark counts as that one's."""
    marks = {
        trait: mark if marking.rule(trait) else replace(mark, ratings=(mark.value,))
        for trait, mark in marked.marks.items()
    }
    return replace(marked, marks=marks)
