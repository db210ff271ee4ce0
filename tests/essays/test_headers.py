"""Which row is the header, which sheet and columns are read, and that the rest is named."""

import pytest

from raysys import RaysysError
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from tests.essays.files import PROSE, not_read, read, saved, unzipped, workbook, zipped
from tests.samples import write_table

QUESTION = "48213: Should the library open on Sundays?\n\nGive two reasons, and answer one objection that a reader has."
ONE, TWO = f"{PROSE} One.", f"{PROSE} Two."


@pytest.fixture(params=["csv", "tsv", "xlsx"])
def table(request, tmp_path):
    path = tmp_path / f"a.{request.param}"
    if request.param == "xlsx":
        return lambda *rows: workbook(path, Data=rows)
    return lambda *rows: write_table(path, rows, delimiter="," if request.param == "csv" else "\t")


def named(text):
    return Columns({"text": text})


def counts(path, **options):
    return {kind: len(names) for kind, names in not_read(path, **options).items()}


@pytest.mark.parametrize("second", [["id", "essay", "score"], ["essay", "id"], ["id", "Final draft"]])
@pytest.mark.parametrize("count", [2, 40])
def test_a_second_header_that_differs_is_refused_with_its_line(table, second, count):
    path = table(["id", "essay"], *[[1, ONE]] * count, [], second, [2, TWO])
    with pytest.raises(RaysysError, match=rf"(line|row) {count + 3}: a second header"):
        read(path)


def test_titles_and_repeated_headers_are_named(table):
    path = table(["Essays"], ["Prompt", PROSE], ["id", "essay"], [1, ONE], ["ID", "Essay "], [2, TWO])
    assert read(path) == {"1": ONE, "2": TWO}
    lines = {kind: [name[-1] for name in names] for kind, names in not_read(path).items()}
    assert lines == {"rows above the header": ["1", "2"], "repeated headers": ["5"]}


@pytest.mark.parametrize(
    "row",
    [["Bo", "Essay", TWO], ["Mark", "Essay", TWO], ["Mark", "Essay", ""], ["Bo", "Poem", f"Bo\nEssay\n{TWO}\nBye"]],
)
def test_an_answer_that_says_essay_is_no_header(table, row):
    path = table(["Who", "Kind", "Your work"], ["Ana", "Letter", ONE], row, ["Cy", "Speech", ONE])
    with pytest.raises(RaysysError, match=r"3 'Your work'.*--text-column"):
        read(path)
    assert list(read(path, columns=named("your work")).values()) == [ONE, row[2] or "empty", ONE]


@pytest.mark.parametrize("title", [["Essay"], ["Essay", "", ""]])
@pytest.mark.parametrize(("first", "text"), [("Pupil", ONE), ("Name", "Yes.")])
def test_a_title_that_says_essay_is_no_header(table, title, first, text):
    path = table(title, [first, "Class", "Your work"], ["Ana", "7B", text])
    with pytest.raises(RaysysError, match=r"3 'Your work'.*--text-column"):
        read(path)


def test_a_list_in_an_essay_is_no_header(table):
    text = "Sport is good for mind, body, heart, and soul."
    assert read(table(["name", "essay"], ["Ana", ONE], ["Bo", text], ["Cy", TWO])) == {"1": ONE, "2": text, "3": TWO}


@pytest.mark.parametrize("json_row", [True, False])
@pytest.mark.parametrize(("label", "name"), [("Essay", None), ("Essay", "Q1"), (QUESTION, "Q1"), (QUESTION, "48213")])
def test_qualtrics(table, json_row, label, name):
    header = [["StartDate", "ResponseId", "Q1"], ["Start Date", "Response ID", label]]
    path = table(*header, *[['{"ImportId":"x"}'] * 3] * json_row, ["2026", "R_1", ONE], ["2026", "R_2", TWO])
    assert read(path, columns=named(name)) == {"R_1": ONE, "R_2": TWO}
    assert sum(counts(path, columns=named(name)).values()) == 1 + json_row


@pytest.mark.parametrize("name", ["48213", "48213: Should the library open on Sunday…", "15", QUESTION])
def test_a_canvas_question_is_shown_and_named_by_its_start_or_number(table, name):
    others = [f"detail {letter}" for letter in "abcdefghijkl"]
    path = table(["name", "id", *others, QUESTION, "6.0", "score"], ["Ana", 15, *"x" * 12, ONE, 0, 0])
    with pytest.raises(RaysysError, match="15 '48213: Should the library open on Sunday…'"):
        read(path)
    assert read(path, columns=named(name)) == {"15": ONE} and not not_read(path, columns=named(name))


def test_a_start_or_number_that_fits_two_columns_is_refused(table):
    path = table(["Timestamp", f"A {PROSE}", f"2. {PROSE}", f"A second {PROSE}"], ["today", ONE, TWO, TWO])
    for name in ("2", "A"):
        with pytest.raises(RaysysError, match="Both 2 'A Our town"):
            read(path, columns=named(name))


def test_a_first_essay_that_stands_in_for_the_header_is_named(table):
    assert counts(table([1, ONE], [2, TWO]), columns=named("2")) == {"rows taken for a header": 1}


def test_an_id_column_that_nobody_filled_in_gives_way_to_row_numbers(table):
    header = ["Last name", "ID number", "Response 1"]
    path = table(header, ["P", "", ONE], ["Q", "", TWO])
    assert read(path) == {"1": ONE, "2": TWO} and Source(path).column_names(prompts=False)["id"] is None
    assert read(table(header, ["P", "", ONE], ["Q", "07", TWO])) == {"": ONE, "07": TWO}


def test_another_column_of_essays_is_named_unless_it_is_kept(table):
    path = table(["id", "text", "Final draft"], [1, "Notes", ""], [2, "Notes", ONE * 2])
    assert not_read(path) == {"other columns of long text": ["3 'Final draft'"]}
    assert not not_read(path, columns=Columns(keep=["Final draft"]))


def test_other_sheets_are_named_and_a_hidden_one_is_read_only_by_name(tmp_path):
    old, new = [["id", "essay"], [9, ONE]], [["id", "Final essay"], [1, TWO]]
    path = workbook(tmp_path / "a.xlsx", A=old, B=new)
    assert read(path) == {"9": ONE} and not_read(path) == {"other sheets": ["sheet 'B'"]}
    workbook(path, hidden=["A"], A=old, B=new)
    with pytest.raises(RaysysError, match="2 'Final essay'"):
        read(path)
    assert not_read(path, columns=named("2")) == {"other sheets": ["sheet 'A' (hidden)"]}
    assert read(path, sheet="a") == {"9": ONE}


def test_a_strict_workbook_is_told_how_to_be_saved(tmp_path):
    usual, strict = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
    parts = unzipped(workbook(tmp_path / "a.xlsx", A=[["essay"], [ONE]]).read_bytes())
    parts["xl/workbook.xml"] = (
        parts["xl/workbook.xml"]
        .replace(usual, strict)
        .replace(b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument")
    )
    with pytest.raises(RaysysError, match="Save it as an ordinary Excel workbook"):
        read(saved(tmp_path, {"a.xlsx": zipped(parts)}) / "a.xlsx")


@pytest.mark.parametrize("top", ["Ana Example\nEssay", "Essay", "My essay"])
def test_a_text_file_that_may_be_one_essay_is_not_cut_into_several(tmp_path, top):
    path = saved(tmp_path, {"a.txt": f"{top}\n\nParks help.\n\nSo do buses.\n"}) / "a.txt"
    with pytest.raises(RaysysError, match="could be one essay"):
        read(path)
    assert len(read(tmp_path)) == 1


def test_a_text_file_may_still_be_a_table(tmp_path):
    saved(tmp_path, {"a.txt": "id\tessay\n7\tOne\n", "b.txt": "essay\nOne\nTwo\n"})
    assert read(tmp_path / "a.txt") == {"7": "One"}
    assert read(tmp_path / "b.txt", columns=named("essay")) == {"1": "One", "2": "Two"}


def test_a_shard_whose_table_begins_far_down_is_not_taken_for_empty(tmp_path):
    with pytest.raises(RaysysError, match=r"b\.csv"):
        read(saved(tmp_path, {"a.csv": "essay\nOne\n", "b.csv": "\n" * 40 + "essay\nTwo\n"}))
