"""Read the review sheets that raters return as essays to learn from."""

from collections.abc import Sequence
from dataclasses import replace

from raysys.batch.priorities import AUDIT, FIRST_MARKS
from raysys.batch.second_opinion import SECOND_OPINION
from raysys.essays.columns import Columns, name_key
from raysys.essays.readers import Source
from raysys.essays.record import Essay, problem_with
from raysys.review.keys import split_key
from raysys.review.returned import HumanMarks, Returned, Reviewed
from raysys.review.settling import Rules
from raysys.review.sheet import CUT_NOTICE
from raysys.review.sheet_columns import CODES, MarkColumns
from raysys.scoring.marks import Mark, Marking, Resolve
from raysys.scoring.prompts import GENERAL
from raysys.support.errors import InputError
from raysys.training.scorer.marked import CODED, UNMARKED, UNSCORABLE, Marked, MarkedTable

_SCORE = MarkColumns.of(None)
_TRAIT_SCALE = MarkColumns.of("").scale  # how the name of a trait's scale column begins
_FAIRLY_DRAWN = (AUDIT, FIRST_MARKS)
_HASH_IN_A_KEY = 9  # characters
_NEARLY_ALL = 0.8  # sheets that hold this share of their batch lean toward no kind of essay


def is_sheet(source: Source) -> bool:
    """Whether this is a review or an adjudication sheet."""
    names = set(map(name_key, next(source.table())))
    has_marks = name_key(_SCORE.marks[0]) in names or name_key(_SCORE.ruling) in names
    return has_marks and {"key", _SCORE.scale} <= names


def names_a_scale(sheet: Source) -> bool:
    """Whether the sheet told its raters a scale. A starter's first sheet leaves that to them."""
    rows = replace(sheet, columns=Columns(keep=[_SCORE.scale], needs_text=False)).read()
    return any(row.kept[_SCORE.scale].strip() for row in rows)


def read_sheets(
    sheets: Sequence[Source], known_traits: Sequence[str], codes: Sequence[str], resolve: Resolve | None
) -> list[MarkedTable]:
    """The essays of each batch that these sheets are from, with their marks settled as `raysys merge` settles them.
    The machine's scores take no part."""
    traits = _traits_in(sheets, known_traits)

    def read(batch: Sequence[Source]) -> Returned:
        return Returned(batch, traits, codes, resolve)

    batches = _by_batch(sheets, [_essays_in(read([sheet])) for sheet in sheets])
    return [_table_of(read(batch), traits, codes) for batch in batches]


def _essays_in(returned: Returned) -> set[tuple[str, str]]:
    """Each row's key with the hash of its essay. A key alone can recur in another batch, for another essay."""
    essays = set()
    for row in returned.rows:
        key, hash_in_key = split_key(row.key)
        essays.add((key, (hash_in_key or row.essay_hash or "")[:_HASH_IN_A_KEY]))
    return essays


def _by_batch(sheets: Sequence[Source], essays: Sequence[set[tuple[str, str]]]) -> list[list[Source]]:
    """The sheets in groups that are to be settled together: those that share essays, and never give one key to two.
    `essays` has those of each sheet."""
    batches: list[tuple[list[Source], set[tuple[str, str]]]] = []
    for sheet, on_sheet in zip(sheets, essays, strict=True):
        members = [sheet]
        held = set(on_sheet)
        apart = []
        for other_members, other_held in batches:
            together = held | other_held
            if held & other_held and len({key for key, _ in together}) == len(together):
                members = other_members + members
                held = together
            else:
                apart.append((other_members, other_held))
        batches = [*apart, (members, held)]
    return [members for members, _ in batches]


def _table_of(returned: Returned, traits: Sequence[str], codes: Sequence[str]) -> MarkedTable:
    """The settled essays of one batch's sheets."""
    _check_unsorted(returned)
    places = {split_key(row.key)[0]: row for row in reversed(returned.rows)}  # where each essay first stands
    hard = picked_keys({key: reviewed.cells["why"] for key, reviewed in returned.essays.items()})
    essays = []
    for key, reviewed in returned.essays.items():
        marked = _settled(reviewed, places[key].number)
        if key in hard:
            marked = as_picked(marked, reviewed.cells["why"])
        essays.append(replace(marked, file=str(places[key].sheet)))
    marked_traits = [trait for trait in traits if any(trait in marked.marks for marked in essays)]
    return MarkedTable(essays, _marking_of(list(returned.essays.values()), marked_traits, codes))


def picked_keys(reasons: dict[str, str]) -> set[str]:
    """The keys of the essays that were sent for being hard, given each key's `why`. A row that has lost its reason
    counts among them."""
    digits = [key.partition("-")[0].lstrip("rR") for key in reasons]
    rows = [int(number) for number in digits if number.isdecimal()]
    if len(set(rows)) >= _NEARLY_ALL * max(rows, default=0):
        return set()
    return {key for key, why in reasons.items() if why.strip().casefold() not in _FAIRLY_DRAWN}


def as_picked(marked: Marked, why: str) -> Marked:
    """The essay as one that was sent for being hard, for this reason."""
    return replace(marked, is_picked=True, is_contested=SECOND_OPINION in why.casefold())


def _traits_in(sheets: Sequence[Source], known: Sequence[str]) -> list[str]:
    """The traits that the sheets have a scale for, spelt as the model spells those that it knows."""
    spellings = {name_key(trait): trait for trait in known}
    traits = {}
    for sheet in sheets:
        for column in map(str.strip, next(sheet.table())):
            if name_key(column).startswith(name_key(_TRAIT_SCALE)):
                trait = column[len(_TRAIT_SCALE) :]
                traits[name_key(trait)] = spellings.get(name_key(trait), trait)
    return list(traits.values())


def _check_unsorted(returned: Returned) -> None:
    """Raise if a row's essay is that of another row's key. The marks beside it might then be either one's."""
    hashes_in_keys = {split_key(row.key)[1] for row in returned.rows}
    for row in returned.rows:
        hash_in_key = split_key(row.key)[1]
        hash_of_essay = (row.essay_hash or "")[: len(hash_in_key)]
        if hash_of_essay and hash_of_essay != hash_in_key and hash_of_essay in hashes_in_keys:
            raise InputError(
                f"{row.sheet}, row {row.number}: the key belongs to another essay than the one beside it. Some columns "
                "were sorted without the others. Undo that, or ask for the marks on a fresh copy."
            )


def _settled(reviewed: Reviewed, row: int) -> Marked:
    """The essay with the marks that its raters agreed on, or with the reason why it teaches nothing."""
    cells = reviewed.cells
    prompt = None if cells["prompt"] in ("", GENERAL) else cells["prompt"]
    essay = Essay(row, cells["essay_id"], cells["essay"], prompt=prompt)
    score = Rules().settle(reviewed.marks[None])
    if score is None:
        return Marked(essay, left_out=UNMARKED)
    if score.code:
        return Marked(essay, left_out=CODED)
    if score.disputed:
        return Marked(essay, left_out="awaiting adjudication")
    if problem_with(essay.text):
        return Marked(essay, left_out=UNSCORABLE)
    if essay.text.endswith(CUT_NOTICE):
        return Marked(essay, left_out="cut short by their sheet")
    marks = {trait: _agreed(given) for trait, given in reviewed.marks.items()}
    return Marked(essay, {trait: mark for trait, mark in marks.items() if mark})


def _agreed(given: HumanMarks) -> Mark | None:
    """The mark that these reads settle on, if they do."""
    settled = Rules().settle(given)
    if settled is None or settled.score is None:
        return None
    return Mark(settled.score, ratings=tuple(given.numbers) if given.rule else (settled.score,))


def _marking_of(essays: Sequence[Reviewed], traits: Sequence[str], codes: Sequence[str]) -> Marking:
    """The sheets' columns, rule and codes, for a model to remember."""
    rules: dict[str | None, Resolve] = {}
    for essay in essays:
        rules |= {trait: marks.rule for trait, marks in essay.marks.items() if marks.rule and trait in (None, *traits)}
    columns = {trait: MarkColumns.of(trait).marks[: 2 if trait in rules else 1] for trait in traits}
    in_cells = [code.strip() for essay in essays for code in essay.cells[CODES].split(",") if code.strip()]
    return Marking(
        raters=_SCORE.marks if None in rules else (),
        resolve=next(iter(rules.values())) if rules else "mean",
        traits=list(traits),
        codes=list(dict.fromkeys([*codes, *in_cells])),
        trait_columns=columns,
    )
