"""Folders, shards, ZIPs and documents, as schools and data teams hand them over."""

import html
import io
import json
from functools import partial

import openpyxl
import pytest

from raysys import RaysysError
from raysys.essays import documents
from raysys.essays.readers import Source
from raysys.essays.record import Document
from tests.essays.files import docx, not_read, read, run, saved, workbook, zipped
from tests.samples import EXAMPLES, read_table, write_table

ESSAY = read_table(EXAMPLES)[6]["essay"] + ' "Q&A" is <fine>.'
PARAGRAPHS = [html.escape(paragraph) for paragraph in ESSAY.split("\n\n")]
HTML = "\n".join(f'<p dir="ltr">{paragraph}</p>' for paragraph in PARAGRAPHS)
CANVAS = """<!DOCTYPE html><html><head><title>Buses: Student One</title>
</head>
<body>
<h1>Buses: Student One</h1>
<div style="width: 600px">{}</div></body></html>"""


DOWNLOAD = {
    "One_11_assignsubmission_file/essay.docx": docx("".join(f"<w:p>{run(p)}</w:p><w:p/>" for p in PARAGRAPHS)),
    "Two_12_assignsubmission_onlinetext/onlinetext.html": f"<html><body>{HTML}</body></html>",
    "one_13_text.html": CANVAS.format(HTML),
    "plain.TXT": ESSAY.replace("\n", "\r\n"),
    "scan.png": "PNG",
    "broken.docx": "no zip",
    "blank_14_text.html": CANVAS.format("<p>&nbsp;</p>"),
    "link_15_link.html": '<meta http-equiv="Refresh" content="0; url=x"><h1>Buses: Student</h1>Click here',
    "__MACOSX/._plain.TXT": "x",
    "~$essay.docx": "x",
}


@pytest.mark.parametrize("packed", [False, True])
def test_a_download_gives_a_row_a_file_and_one_score_in_every_format(tmp_path, starter, packed):
    path = saved(tmp_path, {"a.zip": zipped(DOWNLOAD)}) / "a.zip" if packed else saved(tmp_path, DOWNLOAD)
    essays = read(path)
    problems = [essays.pop(name) for name in ("scan.png", "broken", "blank_14_text", "link_15_link")]
    assert [problem.partition(":")[0] for problem in problems] == ["not text", "unreadable", "empty", "not text"]
    assert list(essays) == [name.rpartition(".")[0] for name in list(DOWNLOAD)[:4]]
    assert len({result.raw_score for result in starter.score([ESSAY, HTML, *essays.values()])}) == 1


def test_a_students_own_title_stays_and_equal_names_stay_apart(tmp_path):
    page = "<html><head><title>Parks: a plea</title></head><body><h1>Parks: a plea</h1><p>Yes.</p></body></html>"
    assert read(saved(tmp_path, {"a.html": page, "a.txt": "No."})) == {
        "a.html": "Parks: a plea\n\nYes.",
        "a.txt": "No.",
    }


@pytest.mark.parametrize("packed", [False, True])
def test_files_that_are_skipped_by_their_names_are_named(tmp_path, packed):
    files = {"...And justice.txt": "One", ".late/b.txt": "Two", "c.txt": "Three", "~$c.docx": "x"}
    path = saved(tmp_path, {"a.zip": zipped(files)}) / "a.zip" if packed else saved(tmp_path, files)
    hidden = ["'...And justice.txt'", "'.late/b.txt'" if packed else "'.late'", "'~$c.docx'"]
    assert read(path) == {"c": "Three"} and not_read(path) == {"hidden and system files": hidden}


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_names_in_a_zip_that_does_not_say_how_they_are_written(tmp_path, encoding):
    name = "José.txt".encode(encoding)
    archive = zipped({"x" * len(name): "One", "李.txt": "Two"}).replace(b"x" * len(name), name)
    assert read(saved(tmp_path, {"a.zip": archive}) / "a.zip") == {"José": "One", "李": "Two"}


@pytest.mark.parametrize("named", ["utf-8", "cp1252", "utf-16"])
def test_mixed_encodings_are_never_garbled(tmp_path, named):
    text = "I don’t agree with José."
    files = {f"{encoding}.txt": text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "cp1252", "utf-16")}
    for name, result in read(saved(tmp_path, files), encoding=named).items():
        is_declared = name in ("utf-8-sig", "utf-16")  # by a byte-order mark
        assert (
            result == text if name == named or is_declared else result.startswith("not text") and "encoding" in result
        )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_table_with_a_byte_order_mark_is_read_by_it(tmp_path, encoding):
    saved(tmp_path, {"a.csv": '"id"\t"essay"\nJosé\tI don’t.\n'.encode(encoding)})
    assert read(tmp_path / "a.csv", encoding="cp1252") == {"José": "I don’t."}


def test_an_encoding_does_not_touch_what_word_wrote(tmp_path):
    saved(tmp_path, {"a.docx": docx(f"<w:p>{run('I don’t.')}</w:p>"), "b.txt": "Plain."})
    assert read(tmp_path, encoding="cp1252") == {"a": "I don’t.", "b": "Plain."}


def test_a_moodle_quiz(tmp_path):
    rows = [["ID number", "Question 1", "Response 1"], ["01", "Why?", "-"], ["02", "Why?", "<p>So.</p>"]]
    assert read(write_table(tmp_path / "a.csv", rows)) == {"01": "empty", "02": "<p>So.</p>"}


def test_shards_are_one_table(tmp_path):
    files = {
        "prompt=A/part-2.csv": "essay,Score\nOne,1\n\n,\n",
        "prompt=A/part-3.jsonl": "",
        "prompt=A/part-4.csv": "",
        "prompt=A/part-10.tsv": "score\tEssay\n2\tTwo\n",
        "prompt=B%20C/part-1.jsonl": json.dumps({"score": 3, "essay": "Three"}),
        "_SUCCESS": "",
    }
    essays = Source(saved(tmp_path, files)).read(prompts=True, scores=True)
    assert [(e.id, e.prompt, e.text, e.score) for e in essays] == [
        ("1", "A", "One", "1"),
        ("2", "A", "Two", "2"),
        ("3", "B C", "Three", "3"),
    ]
    assert read(tmp_path / "*" / "*.?sv") == {"1": "One", "2": "Two"}
    with pytest.raises(RaysysError, match=r"roster\.csv and the files before it do not share the column"):
        read(saved(tmp_path, {"roster.csv": "name,essay\nx,y\n"}))


def test_brackets_in_a_real_name_are_no_pattern(tmp_path):
    saved(tmp_path, {"class [2]/a [1].txt": "One"})
    assert read(tmp_path / "class [2]") == read(tmp_path / "class [2]" / "*.txt") == {"a [1]": "One"}


def test_linked_folders_and_folders_that_a_pattern_matches_are_read(tmp_path):
    saved(tmp_path, {"in/a.txt": "One", "in/sub/b.txt": "Two", "elsewhere/c.txt": "Three"})
    (tmp_path / "in" / "linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "in" / "sub" / "loop").symlink_to(tmp_path / "in")
    assert read(tmp_path / "in") == {"a": "One", "linked/c": "Three", "sub/b": "Two"}
    assert read(tmp_path / "in" / "[al]*") == {"a": "One", "linked/c": "Three"}


def test_tables_are_not_passed_over_as_unreadable_essays(tmp_path):
    saved(tmp_path, {"in/a.csv": "essay\nOne\n", "in/README.md": "Notes", "a.zip": zipped({"a.csv": "essay\nOne\n"})})
    for name in ("in", "a.zip"):
        with pytest.raises(RaysysError, match=r"holds tables, such as 'a\.csv'"):
            read(tmp_path / name)


def test_damage_anywhere_in_a_docx_is_a_row_and_never_other_words():
    whole = docx(f"<w:p>{run('Parks help.')}</w:p>")
    for at in range(len(whole)):
        damaged = whole[:at] + bytes([whole[at] ^ 0x5B]) + whole[at + 1 :]
        text = documents.read_document(partial(io.BytesIO, damaged), ".docx", "utf-8")
        assert text == Document("Parks help.") or text.reason.startswith("unreadable")


@pytest.mark.parametrize("mask", ["00000", "00000;@", "[$-409]00000", "00000_);(00000)"])
def test_an_id_keeps_the_zeros_that_its_format_shows(tmp_path, mask):
    book = openpyxl.load_workbook(path := workbook(tmp_path / "a.xlsx", A=[["id", "essay"], [501, "One."]]))
    book["A"]["A2"].number_format = mask
    book.save(path)
    assert read(path) == {"00501": "One."}
