"""Whatever people do to their sheets, each mark lands on its own essay or the merge is refused, and none is lost."""

import random
import shutil
from pathlib import Path

import openpyxl
import pyarrow as pa
import pytest

import raysys
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.writers import write_rows
from tests.samples import EXAMPLES, read_table, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
IDS = {
    "names": [f"José {at}" for at in range(12)],
    "zeros": [f"{at:03}" for at in range(12)],
    "repeated": [f"s{at // 4}" for at in range(12)],
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """For each kind of id, two months' scores and sheets, in which the same students wrote other essays."""
    folder, model = tmp_path_factory.mktemp("runs"), raysys.load("starter-fast")
    for kind, ids in IDS.items():
        for month in (0, 1):
            texts = ESSAYS[5 * month :] + ESSAYS[: 5 * month]
            essays = write_table(folder / f"{kind}-{month}-in.csv", [["id", "essay"], *zip(ids, texts, strict=True)])
            scores, sheet = folder / f"{kind}-{month}.csv", folder / f"{kind}-{month}-sheet.csv"
            raysys.score_file(essays, scores, model=model, review_fraction=0.6, audit_fraction=0.1, review_output=sheet)
    return folder


def marked(sheet):
    """With a mark that tells which essay it was given to."""
    return [row | {"human_score": 1 + ESSAYS.index(row["essay"]) % 6} for row in read_table(sheet)]


def saved(rows, stem, pick):
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    if pick.random() < 0.5:
        return write_table(stem.with_suffix(".csv"), table, delimiter=pick.choice(",;"))
    book = openpyxl.Workbook()
    for row in table:  # as a spreadsheet does, it turns 007 into 7
        book.active.append([int(cell) if str(cell).isdecimal() else cell for cell in row])
    book.save(stem.with_suffix(".xlsx"))
    return stem.with_suffix(".xlsx")


def sorted_apart(rows, columns, pick):
    others = pick.sample(rows, len(rows))
    return [row | {name: other[name] for name in columns} for row, other in zip(rows, others, strict=True)]


@pytest.mark.parametrize("seed", range(120))
def test_each_mark_lands_on_its_own_essay_or_the_merge_is_refused(runs, tmp_path, seed):
    pick = random.Random(seed)
    kind, month = pick.choice(list(IDS)), pick.randrange(2)
    accident = pick.choice([None, None, None, "other run", "keys", "keys and ids"])
    sent = read_table(runs / f"{kind}-{month}-sheet.csv")
    rows = marked(runs / f"{kind}-{1 - month if accident == 'other run' else month}-sheet.csv")
    pick.shuffle(rows)
    if accident in ("keys", "keys and ids"):
        rows = sorted_apart(rows, ["key"] if accident == "keys" else ["key", "essay_id"], pick)
    if pick.random() < 0.3:  # as the keys were before they named their essay's text
        rows = [row | {"key": row["key"].rpartition("-")[0]} for row in rows]
    rows = rows[: pick.randint(2, len(rows))]
    cut = pick.randint(1, len(rows))
    sheets = [saved(part, tmp_path / f"part{at}", pick) for at, part in enumerate([rows[:cut], rows[cut:]]) if part]

    try:
        raysys.merge(runs / f"{kind}-{month}.csv", sheets, tmp_path / "final.csv", same_scale=True)
    except raysys.InputError as error:
        assert accident and "row" in str(error) and not (tmp_path / "final.csv").exists()
        return
    marks, awaited = {row["essay"]: row["human_score"] for row in rows}, {row["essay"] for row in sent}
    assert accident != "other run"
    for essay, final in zip(
        read_table(runs / f"{kind}-{month}-in.csv"), read_table(tmp_path / "final.csv"), strict=True
    ):
        if essay["essay"] in marks:
            assert (final["score_source"], final["final_score"]) == ("human", str(marks[essay["essay"]]))
        else:
            assert final["score_source"] == ("pending" if essay["essay"] in awaited else "machine")


def test_a_refusal_names_the_rows(runs, tmp_path):
    rows = marked(runs / "names-0-sheet.csv")
    rows[1]["key"], rows[4]["key"] = rows[4]["key"], rows[1]["key"]
    with pytest.raises(raysys.InputError, match=r"rows 2, 5: the key belongs to another essay.*sorted without"):
        raysys.merge(runs / "names-0.csv", saved(rows, tmp_path / "a", random.Random(0)), tmp_path / "final.csv")


def test_a_rater_may_write_in_the_essays_cell(runs, tmp_path):
    rows = [row | {"essay": row["essay"][:200] + " (weak)"} for row in marked(runs / "names-0-sheet.csv")]
    sheet = saved(rows, tmp_path / "a", random.Random(0))
    assert raysys.merge(runs / "names-0.csv", sheet, tmp_path / "final.csv", same_scale=True).counts["human"] == len(
        rows
    )


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "jsonl"])
@pytest.mark.parametrize("typed", [{"human_score": "3"}, {"rater": "A"}, {"my note": "Ask Ana"}])
def test_what_a_person_typed_is_never_overwritten(runs, tmp_path, monkeypatch, suffix, typed):
    monkeypatch.chdir(tmp_path)
    shutil.copy(runs / "names-0-in.csv", "in.csv")
    options = {"model": "starter-fast", "review_fraction": 0.5, "overwrite": True}
    for _ in range(2):  # an untouched sheet is replaced
        raysys.score_file("in.csv", f"out.{suffix}", **options)
    sheet = Path(f"out.review.{suffix}")
    header, *rows = Source(sheet, Columns(needs_text=False)).table()
    rows = [dict.fromkeys([*header, *typed]) | dict(zip(header, row, strict=False)) for row in rows]
    rows[-1] |= typed
    write_rows(sheet, pa.schema(dict.fromkeys(rows[0], pa.string())), rows, overwrite=True)
    before = sheet.read_bytes()
    for attempt in (
        lambda: raysys.score_file("in.csv", f"out.{suffix}", **options),
        lambda: raysys.score_file("in.csv", sheet, model="starter-fast", overwrite=True),
        lambda: raysys.merge(runs / "names-0.csv", runs / "names-0-sheet.csv", sheet, overwrite=True),
    ):
        with pytest.raises(raysys.InputError, match="never replaced"):
            attempt()
    assert sheet.read_bytes() == before


def test_excel_is_told_the_encoding_wherever_it_matters(runs):
    marked_files = {path.name for path in runs.glob("*-0*.csv") if path.read_bytes().startswith(b"\xef\xbb\xbf")}
    assert marked_files == {"names-0.csv", *(f"{kind}-0-sheet.csv" for kind in IDS)}
