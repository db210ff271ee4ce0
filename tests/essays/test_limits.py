"""Small files that hold a great deal."""

import json

import pyarrow as pa
import pytest
from pyarrow import parquet

from raysys import RaysysError
from raysys.essays import tables
from tests.essays.files import document, docx, odt, pdf, pdf_line, read, run, saved, unzipped, workbook, zipped


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.txt", lambda: " " * 1_000_001),
        ("a.html", lambda: "<b>" * 700_000),
        ("a.html", lambda: "<div>" * 201 + "Deep."),
        ("a.html", lambda: "<style>p ~ b { color: red }</style>" + "<p>a</p>" * 10_000),
        ("a.docx", lambda: bytes(50_000_001)),
        ("a.docx", lambda: docx("<w:p/>" * 400_001)),
        ("a.docx", lambda: docx(run(" " * 10_000_001))),
        ("a.odt", lambda: odt("<text:p/>" * 400_001)),
        ("a.pdf", lambda: pdf(" " * 10_000_001)),
        ("a.pdf", lambda: pdf(" " * 10_000_001, locked=True)),
        ("a.pdf", lambda: pdf(*[""] * 101)),
    ],
)
def test_a_document_past_a_limit_is_a_row(tmp_path, name, make):
    assert document(tmp_path, "a.zip", zipped({name: make()}))[0].startswith("too long: the limit")


def test_a_pdf_that_is_locked_against_editing_is_read(tmp_path):
    assert document(tmp_path, "a.pdf", pdf(pdf_line("Parks help.", 72, 700), locked=True)) == ("Parks help.", [])


def test_pictures_in_a_page_do_not_count(tmp_path):
    page = f'<p>Parks help.</p><img src="data:image/png;base64,{"A" * 3_000_000}">'
    assert document(tmp_path, "a.html", page) == ("Parks help.", [])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (b"<row/>" * 1_000_000, "over 100 times its size"),
        (b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(3, 300)), "millions of empty cells"),
    ],
    ids=["packed", "sparse"],
)
def test_a_workbook_past_a_limit_is_refused(tmp_path, rows, message):
    parts = unzipped(workbook(tmp_path / "a.xlsx", A=[["essay"], ["One"]]).read_bytes())
    sheet = "xl/worksheets/sheet2.xml"
    parts[sheet] = parts[sheet].replace(b"</sheetData>", rows + b"</sheetData>")
    with pytest.raises(RaysysError, match=message):
        read(saved(tmp_path, {"a.xlsx": zipped(parts)}) / "a.xlsx")


def test_parquet_and_jsonl_past_a_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_BYTES", 100_000)
    parquet.write_table(pa.table({"essay": ["a" * 200_000]}), tmp_path / "a.parquet", compression="zstd")
    with pytest.raises(RaysysError, match="over 100 times its size"):
        read(tmp_path / "a.parquet")
    saved(tmp_path, {"a.jsonl": "\n".join(json.dumps({"essay": "One", n: 1}) for n in range(2000))})
    with pytest.raises(RaysysError, match="different keys"):
        read(tmp_path / "a.jsonl")
