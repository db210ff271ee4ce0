import csv
import json
from datetime import datetime

import openpyxl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from raysys import RaysysError
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.record import problem_with
from tests.essays.files import workbook
from tests.samples import write_table

HEADER = ["essay_id", "essay"]
ROWS = [["007", 'She said, "no";\n\n\tthen\tleft. 😀'], ["3.91E+11", "NA"], ["007", " =1+1 is two "]]


def pairs(path, **options):
    return [[essay.id, essay.text] for essay in Source(path, **options).read()]


def saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("name", ["a.csv", "a.TSV"])
@pytest.mark.parametrize("above", [[], [["Essays"], [], ["Exported", "today"]]])
def test_delimited_files_as_people_save_them(tmp_path, delimiter, name, above):
    rows = [*above, ["Essay ID", "ESSAY "], ROWS[0], [], ["", ""], *ROWS[1:]]
    assert pairs(write_table(tmp_path / name, rows, delimiter=delimiter)) == ROWS


def test_jsonl_parquet_and_xlsx(tmp_path):
    records = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    parquet.write_table(pa.Table.from_pylist(records), tmp_path / "a.parquet")
    assert pairs(tmp_path / "a.parquet") == ROWS
    assert pairs(saved(tmp_path, "a.jsonl", "\ufeff" + "\r\n\r\n".join(map(json.dumps, records)))) == ROWS
    assert pairs(workbook(tmp_path / "a.xlsx", Notes=[["Read me"]], Data=[["Title"], [], HEADER, *ROWS])) == ROWS


def test_several_megabytes_with_line_breaks_inside_cells(tmp_path):
    rows = [[str(n), f'Essay {n}, "first" part.\n\n' + "More words here.\r\n" * 100] for n in range(3000)]
    path = write_table(tmp_path / "big.csv", [HEADER, *rows])
    assert path.stat().st_size > 5_000_000 and pairs(path) == rows


@given(
    st.lists(st.text(st.sampled_from('a ,;"\n\r'), max_size=8).map(lambda text: text + "x"), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_whatever_is_written_properly_is_read_back(tmp_path_factory, texts, delimiter, quoting):
    rows = [[str(at), text] for at, text in enumerate(texts)]
    path = write_table(tmp_path_factory.mktemp("any") / "a.csv", [HEADER, *rows], delimiter=delimiter, quoting=quoting)
    assert pairs(path) == rows


def test_quotes_in_a_tsv_that_quotes_nothing_do_not_swallow_rows(tmp_path):
    rows = [["1", '"Never closed'], ["2", "Plain"], ["3", 'Ends with one"']]
    assert pairs(saved(tmp_path, "a.tsv", "".join(f"{a}\t{b}\n" for a, b in [HEADER, *rows]))) == rows


def test_an_indented_paragraph_in_a_quoted_tsv_is_not_a_row(tmp_path):
    rows = [["1", "One.\n\tTwo."]]
    assert pairs(write_table(tmp_path / "a.tsv", [HEADER, *rows], delimiter="\t")) == rows


def test_without_ids_rows_are_numbered(tmp_path):
    assert pairs(saved(tmp_path, "a.csv", 'text\nOne\n""\n"Two, three"\n')) == [
        ["1", "One"],
        ["2", ""],
        ["3", "Two, three"],
    ]


def test_a_spreadsheets_numbers_are_read_as_shown(tmp_path):
    book = openpyxl.Workbook()
    for row in [HEADER, [7, "One_x000D_\ntwo"], [8.0, 42]]:
        book.active.append(row)
    book.active["A2"].number_format = "000"
    book.save(tmp_path / "a.xlsx")
    first, second = Source(tmp_path / "a.xlsx").read()
    assert (first.id, first.text, second.id) == ("007", "One\r\ntwo", "8")
    assert second.problem.startswith("not text")


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1.23456789012345e17, "0", "123456789012345000"),
        (1234, '"S"000\\-000', "S001-234"),
        (123456, "00-00", "1234-56"),
        (1.1, "0.00", "1.10"),
        (1.125, "0.00", "1.125"),
        (True, "General", "TRUE"),
        (datetime(2026, 3, 4), "yyyy-mm-dd", "2026-03-04"),
    ],
)
def test_an_id_is_what_the_spreadsheet_shows(tmp_path, value, number_format, shown):
    book = openpyxl.Workbook()
    for row in [HEADER, [value, "One"]]:
        book.active.append(row)
    book.active["A2"].number_format = number_format
    book.save(tmp_path / "a.xlsx")
    assert pairs(tmp_path / "a.xlsx") == pairs(tmp_path / "a.xlsx", columns=Columns({"id": "1"})) == [[shown, "One"]]


def test_a_cell_that_is_exactly_full_was_probably_cut(tmp_path):
    texts = [("word " * 7000)[:length] for length in (32_766, 32_767, 32_768)]
    path = write_table(tmp_path / "a.csv", [["essay"], *zip([*texts, "😀" + texts[0][1:]])])
    assert [essay.flags for essay in Source(path).read()] == [(), ("possibly_incomplete",)] * 2


def test_an_encoding_that_would_garble_an_essay_is_its_reason(tmp_path):
    (essay,) = Source(saved(tmp_path, "a.csv", "essay\nI don’t.\n"), encoding="cp1252").read()
    assert not essay.text and "--encoding" in essay.problem


def test_every_file_of_a_folder_is_a_row(tmp_path):
    (tmp_path / "class").mkdir()
    files = {"a.1.txt": "One\r\nTwo", "b.txt": b"caf\xe9", "c.png": "PNG", "class/d.TXT": "Four", ".DS_Store": ""}
    for name, content in files.items():
        saved(tmp_path, name, content)
    essays = list(Source(tmp_path).read())
    assert [(e.id, e.text) for e in essays] == [("a.1", "One\r\nTwo"), ("b", ""), ("c.png", ""), ("class/d", "Four")]
    assert "--encoding" in essays[1].problem and essays[2].problem


def test_named_columns_sheets_and_encodings(tmp_path):
    path = saved(tmp_path, "a.csv", "who,essay,final draft\nx,old,café\n".encode("cp1252"))
    assert pairs(path, columns=Columns({"text": "Final Draft", "id": "who"}), encoding="cp1252") == [["x", "café"]]
    path = workbook(tmp_path / "a.xlsx", One=[HEADER, ROWS[0]], Two=[HEADER, ROWS[1]])
    assert pairs(path, sheet="two") == [ROWS[1]]
    with pytest.raises(RaysysError, match=r"'One', 'Two'\. Choose one of them with --sheet"):
        pairs(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,words\n1,SECRET\n", "no text column among 1 'id', 2 'words'.*--text-column"),
        ("a.csv", "1," + "SECRET " * 20, "no text column"),
        ("a.csv", "", "no text column"),
        ("a.csv", "essay,text\nSECRET,b\n", "Both 1 'essay' and 2 'text'"),
        ("a.csv", "id,essay\n1,fine\n2,SECRET, and more\n", "line 3: 3 cells where the header has 2"),
        ("a.csv", "id,essay,score\n1,SECRET\ngoes on,4\n", "line 2: 2 cells where the header has 3"),
        ("a.csv", 'id,essay\n1,"SECRET\n2,b\n', "line 2: a quoted cell does not end"),
        ("a.csv", b"id,essay\n1,SECRET caf\xe9\n", "--encoding"),
        ("a.csv", "id,essay\n1,SECRETé\n".encode("cp1252"), "--encoding"),
        ("a.jsonl", '{"text": "a"}\n{"text": "SECRET\n', "line 2: not a JSON object"),
        ("a.parquet", "SECRET", "not a whole Parquet file"),
        ("a.xlsx", "SECRET", "not a whole XLSX workbook"),
        ("a.xls", "SECRET", "Give a .csv"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_without_quoting_it(tmp_path, name, content, message):
    with pytest.raises(RaysysError, match=message) as raised:
        pairs(saved(tmp_path, name, content))
    assert "SECRET" not in str(raised.value) and "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "reason"),
    [(None, "empty"), (" \n\xa0", "empty"), ("word " * 20_001, "too long"), ("a" * 250_001, "too long")]
    + [("Yes" + "." * 40_000, "too long")]
    + [(value, "not text") for value in (42, b"bytes", ["a"], "12 + 3!", "a\x00b", "a\ud800", "#NAME?")],
    ids=lambda value: ascii(value)[:16],
)
def test_what_cannot_be_scored(text, reason):
    assert problem_with(text).startswith(reason)


def test_the_limit_itself_is_allowed():
    assert problem_with("word " * 20_000) is None


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("asap/prompt1.tsv", 1783),
        ("asap_raw/valid_set.xlsx", 4218),
        ("asap_raw/fold0_test.tsv", 2598),
        ("ellipse/essays.csv", 2571),
    ],
)
def test_real_files(shared_data, name, count):
    essays = list(Source(shared_data / name).read(prompts=True))
    assert len(essays) == count and all(essay.id and essay.prompt for essay in essays)
