"""What the page is told about each kind of upload."""

import io
import random
import re
import tempfile

import openpyxl
import pytest
from fastapi.testclient import TestClient

import raysys
from raysys.serving.app import create_app
from raysys.serving.settings import ServeSettings
from tests.samples import write_table
from tests.serving.browsing import ESSAYS, LONG
from tests.serving.uploads import outcome_of, report_facts, upload_form, zipped

TABLE = b"Name,Essay\nAnn,Parks help.\n"


@pytest.fixture
def send(starter_replicas):
    app = create_app(starter_replicas, ServeSettings(max_upload_essays=8), None)

    def outcome(files, **choices):
        response = TestClient(app, client=("127.0.0.1", 1)).post("/page/class", **upload_form(files, **choices))
        assert not re.search(
            rf"{re.escape(tempfile.gettempdir())}/|upload\.\w|table-\d| --[a-z]+[-. ,]", said(response)
        )
        return outcome_of(response)

    return outcome


def said(response):
    outcome = outcome_of(response)
    return str(outcome | {"report": outcome.get("report", "").partition("<body>")[2].partition("<script>")[0]})


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def students(outcome):
    return [(essay["id"], essay["name"]) for essay in report_facts(outcome["report"])["essays"]]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.csv": b"Essay,Answer\nOne,Two"}, "could be the essay column. Choose one under “Essay column”."),
        ({"a.csv": b"id,essay_id,Essay\n1,2,Two"}, "Choose one under “Id column”."),
        ({"a.csv": "Essay\ncafé".encode("cp1252")}, "a.csv is not utf-8 text. Choose another under “Encoding”"),
        ({"a.txt": "café".encode("cp1252")}, "Nothing in a.txt could be scored: 1 of 1, not text: a wrong encoding"),
        ({"a.csv": b'Essay,Name\n"One,Ann'}, "a.csv, line 2"),
        ({"a.csv": TABLE, "b.csv": b"Who,Essay\nBo,Yes."}, "b.csv and the files before it do not share the column"),
        ({"a.csv": TABLE, "b.txt": b"Yes."}, "Drop either the spreadsheets, unpacked, or the essays."),
        ({"a.zip": zipped({"a.csv": TABLE})}, "Drop either the spreadsheets, unpacked, or the essays."),
        ({"a.zip": b"x", "b.zip": b"x"}, "Drop one at a time"),
        ({"a.zip": b"x"}, "a.zip is not a whole ZIP file"),
        ({"a.xlsx": b"x"}, "a.xlsx is not a whole XLSX"),
        ({"photo.jpg": b"x"}, "Cannot read photo.jpg"),
        ({"a.csv": b"Essay\n"}, "a.csv holds no essays"),
        ({".DS_Store": b"x"}, "only hidden files"),
        ({f"{number}.txt": b"Parks help." for number in range(9)}, "holds over 8 essays"),
    ],
)
def test_a_refusal_speaks_of_her_files_and_the_pages_controls(send, files, message):
    outcome = send(files)
    assert message in outcome["detail"] and "report" not in outcome


def test_several_spreadsheets_are_one_class(send):
    outcome = send({"7A.csv": b"Our essays\n" + TABLE, "7B.xlsx": workbook(B=[["Essay", "Name"], ["Yes.", "Bo"]])})
    assert students(outcome) == [("1", "Ann"), ("2", "Bo")]
    assert outcome["doubts"] == ["Not read, rows above the header: 1 (7A.csv, line 1)"]


def test_a_macs_files_go_unmentioned_but_a_hidden_essay_does_not(send):
    litter = {"__MACOSX/7A/._Ann.txt": "x", "7A/.DS_Store": "x", "7A/._Ann.txt": "x"}
    outcome = send({"7A.zip": zipped(litter | {"7A/Ann.txt": "Parks help.", "7A/.Bo.txt": "Yes."})})
    assert students(outcome) == [("7A/Ann", "Ann")]
    assert outcome["doubts"] == ["Not read, hidden and system files: 1 ('7A/.Bo.txt')"]


def test_a_sheet_and_then_its_columns_are_chosen_from_the_preview(send):
    essays = [["Name", "Essay"], ["Ann", "Yes."]]
    files = {"a.xlsx": workbook(A=essays, B=essays, C=[["Year 7"], ["Pupil", "Draft", "Draft"], ["Cy", "-", "Yes."]])}
    outcome = send(files)
    assert "Choose one of them under “Sheet”." in outcome["detail"] and outcome["preview"]["sheets"] == ["A", "B", "C"]
    preview = send(files, sheet="C")["preview"]
    assert [column["value"] for column in preview["columns"]] == ["Pupil", "2", "3"]
    assert preview["rows"] == [["Cy", "-", "Yes."]] and preview["used"]["name_column"] == [0]
    assert students(send(files, sheet="C", text_column="3")) == [("1", "Cy")]


def test_another_encoding_can_be_chosen_for_documents(send):
    files = {"Ann.txt": "Cafés help.".encode("cp1252"), "Bo.txt": b"Parks help."}
    outcome = send(files)
    assert "another encoding: 1" in outcome["doubts"][0] and outcome["preview"]["has_encoding"]
    assert report_facts(send(files, encoding="cp1252")["report"])["essays"][0]["text"] == "Cafés help."


def test_a_class_gets_the_flags_and_scores_that_the_command_line_gives(starter_replicas, tmp_path):
    on_buses = ESSAYS[6]
    sentences, pick = on_buses.replace("\n\n", " ").split(". "), random.Random(0)
    texts = [". ".join(pick.sample(sentences, 8)) for _ in range(19)] + [LONG]
    table = write_table(tmp_path / "a.csv", [["Name", "Essay"], *([f"P{n}", text] for n, text in enumerate(texts))])
    client = TestClient(create_app(starter_replicas, ServeSettings(), None), client=("127.0.0.1", 1))
    uploaded = outcome_of(client.post("/page/class", **upload_form({"a.csv": table.read_bytes()})))["report"]
    written = raysys.score_file(table, tmp_path / "a.html", model="starter-fast").path.read_text("utf-8")
    assert report_facts(uploaded) == report_facts(written)
    assert "off_topic" in report_facts(uploaded)["essays"][-1]["flags"]
