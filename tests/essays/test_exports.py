"""Folders, shards, ZIPs and documents, as schools and data teams hand them over."""

import html
import io
import json
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from raysys import RaysysError
from raysys.essays import documents
from raysys.essays.readers import Source
from tests.samples import EXAMPLES, read_table, write_table

ESSAY = read_table(EXAMPLES)[6]["essay"] + ' "Q&A" is <fine>.'
PARAGRAPHS = [html.escape(paragraph) for paragraph in ESSAY.split("\n\n")]
HTML = "\n".join(f'<p dir="ltr">{paragraph}</p>' for paragraph in PARAGRAPHS)
CANVAS = """<!DOCTYPE html><html><head><title>Buses: Student One</title>
</head>
<body>
<h1>Buses: Student One</h1>
<div style="width: 600px">{}</div></body></html>"""


def zipped(files):
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def docx(body):
    relations = '<Relationships><Relationship Type="a/officeDocument" Target="/word/document2.xml"/></Relationships>'
    document = f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>'
    return zipped({"_rels/.rels": relations, "word/document2.xml": document})


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def read(path):
    return {essay.id: essay.problem or essay.text for essay in Source(path).read()}


def saved(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


DOWNLOAD = {
    "One_11_assignsubmission_file/essay.docx": docx("".join(f"<w:p>{run(p)}</w:p><w:p/>" for p in PARAGRAPHS)),
    "Two_12_assignsubmission_onlinetext/onlinetext.html": f"<html><body>{HTML}</body></html>",
    "one_13_text.html": CANVAS.format(HTML),
    "plain.TXT": ESSAY.replace("\n", "\r\n"),
    "scan.pdf": "%PDF",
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
    problems = [essays.pop(name) for name in ("scan.pdf", "broken", "blank_14_text", "link_15_link")]
    assert [problem.partition(":")[0] for problem in problems] == ["not text", "unreadable", "empty", "not text"]
    assert list(essays) == [name.rpartition(".")[0] for name in list(DOWNLOAD)[:4]]
    assert len({result.raw_score for result in starter.score([ESSAY, HTML, *essays.values()])}) == 1


def test_tracked_changes_are_accepted(tmp_path):
    body = (
        f'<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs><w:rPr><w:del/></w:rPr></w:pPr>{run("Parks ")}'
        f"<w:del><w:r><w:delText>never </w:delText></w:r></w:del><w:moveFrom>{run('us ')}</w:moveFrom></w:p>"
        f"<w:p><w:ins>{run('help ')}</w:ins><w:moveTo>{run('us')}</w:moveTo>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r><w:r><w:br/><w:t>well</w:t><w:noBreakHyphen/></w:r>"
        f"<w:hyperlink>{run('known')}</w:hyperlink></w:p><w:tbl><w:tr><w:tc><w:p>{run('Cell')}</w:p></w:tc></w:tr></w:tbl>"
    )
    assert read(saved(tmp_path, {"a.docx": docx(body)}) / "a.docx") == {"a": "Parks help us\nwell-known\n\nCell"}


def test_a_students_own_title_stays_and_equal_names_stay_apart(tmp_path):
    page = "<html><head><title>Parks: a plea</title></head><body><h1>Parks: a plea</h1><p>Yes.</p></body></html>"
    assert read(saved(tmp_path, {"a.html": page, "a.txt": "No."})) == {
        "a.html": "Parks: a plea\n\nYes.",
        "a.txt": "No.",
    }


def test_what_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MAX_BYTES", 2000)
    essays = read(saved(tmp_path, {"a.zip": zipped({"a.txt": "a" * 3000, "b.docx": docx(run("a" * 3000))})}) / "a.zip")
    assert [problem[:8] for problem in essays.values()] == ["too long", "too long"]


def test_a_moodle_quiz(tmp_path):
    rows = [["ID number", "Question 1", "Response 1"], ["01", "Why?", "-"], ["02", "Why?", "<p>So.</p>"]]
    assert read(write_table(tmp_path / "a.csv", rows)) == {"01": "empty", "02": "<p>So.</p>"}


def test_shards_are_one_table(tmp_path):
    files = {
        "prompt=A/part-2.csv": "essay,Score\nOne,1\n\n,\n",
        "prompt=A/part-3.jsonl": "",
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
        assert text == "Parks help." or text.reason.startswith("unreadable")
