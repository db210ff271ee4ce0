"""Each file in `cases/` gives its right result."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import raysys
from raysys.cli import main
from raysys.essays.corpus import read_corpus
from tests.samples import read_table

CASES = Path(__file__).with_name("cases")


@pytest.fixture(scope="module")
def scored(tmp_path_factory):
    model = raysys.load("starter-fast")

    def score(name):
        written = raysys.score_file(CASES / name, tmp_path_factory.mktemp("case") / "out.jsonl", model=model)
        rows = written.to_pandas().to_dict("records")
        # A file holds its clean twin.
        return {row["essay_id"]: row | {"flags": [own for own in row["flags"] if own != "near_copy"]} for row in rows}

    return score


@pytest.mark.parametrize(
    ("file", "twins"),
    [
        (
            "invisible.csv",
            dict.fromkeys(["zwnj_after_stops", "word_joiner_after_stops", "zwsp_in_long_words"], "clean"),
        ),
        (
            "after_stop.csv",
            dict.fromkeys(["bracket_marks", "superscripts", "fullwidth", "mojibake_nbsp", "nbsp_entity"], "clean"),
        ),
        ("markdown.zip", {"010_picture": "010_clean", "011_bold": "011_clean"}),
        ("ora_report.csv", {"as_exported": "clean", "short_exported": "short_clean"}),
        (
            "pdf_extras.zip",
            dict.fromkeys(["010_line_numbers", "010_hyphenated", "010_cover"], "010_clean")
            | {"012_footnotes": "012_footnotes_word"},
        ),
        ("not_the_essay.zip", {"003_comments": "003_clean", "007_struck": "007_clean"}),
        ("declared_encoding.zip", {"utf16_bom": "utf8", "meta_1252": "utf8"}),
    ],
)
def test_an_essay_gets_the_score_of_its_clean_twin(scored, file, twins):
    rows = scored(file)
    for name, twin in twins.items():
        assert (rows[name]["raw_score"], rows[name]["words"]) == (rows[twin]["raw_score"], rows[twin]["words"]), name
        assert rows[name]["flags"] == [], name


def test_every_word_is_read(scored):
    rows = scored("words_lost.csv")
    words = {"clean": 491, "wrapped_control": 506, "wrapped_sources": 506}
    words |= {"abbreviation_twice": 504, "cited_thrice": 497, "two_tags": 504}
    assert {name: row["words"] for name, row in rows.items()} == words
    assert not any(row["flags"] or row["left_out"] for row in rows.values())
    moves = {name: abs(row["raw_score"] - rows["clean"]["raw_score"]) for name, row in rows.items()}
    assert moves.pop("two_tags") < 0.75  # its added sentence is off the topic, and may cost something
    assert max(moves.values()) < 0.25


def test_hidden_html_earns_nothing_and_is_flagged(scored):
    clean, *others = scored("hidden_html.csv").values()
    assert [(row["raw_score"], row["flags"]) for row in others] == [(clean["raw_score"], ["hidden_text"])] * 3


def test_what_was_left_out_or_could_not_be_read_is_named(scored):
    others, pdfs = scored("not_the_essay.zip"), scored("pdf_extras.zip")
    assert (others["003_comments"]["left_out"], others["007_struck"]["left_out"]) == (["comments"], ["struck_out"])
    assert "footnotes" in pdfs["012_footnotes"]["left_out"] and pdfs["012_footnotes_word"]["left_out"] == ["footnotes"]
    assert pdfs["010_ligatures"]["flags"] == ["possibly_incomplete"]
    assert scored("ora_report.csv")["blank_exported"]["reason"] == "empty"


def test_tables_as_other_programs_write_them_are_read(scored):
    assert {name: row["status"] for name, row in scored("spark").items()} == dict.fromkeys(
        ("003", "007", "010"), "scored"
    )
    for file in ("escaped_emoji.xlsx", "binary_text.parquet"):
        assert [row["status"] for row in scored(file).values()] == ["scored"]


def test_white_on_a_themes_colour_shows(scored):
    (row,) = scored("white_on_theme_colour.docx").values()
    assert row["words"] == 3 and "hidden_text" not in row["flags"]


@pytest.fixture
def evaluated(tmp_path):
    def evaluate(name, *options):
        command = ["evaluate", CASES / f"{name}.csv", "--prediction-column", "pred", "-o", tmp_path / f"{name}.html"]
        result = CliRunner().invoke(main, list(map(str, [*command, *options])), catch_exceptions=False)
        return json.loads((tmp_path / f"{name}.json").read_text()) if result.exit_code == 0 else result.output

    return evaluate


def test_a_footer_is_no_essay(evaluated):
    report = evaluated("average_row")
    figures = report["prompts"]["all essays"]
    assert (figures["essays"], round(figures["exact"], 2), figures["adjacent"]) == (60, 0.73, 1)
    assert report["warnings"] == ["Row 61, 'Average', sums up the others and was left out."]


def test_an_essay_with_a_row_for_each_rater_counts_once(evaluated):
    report = evaluated("row_per_rater")
    assert (report["essays"], report["verdict"]) == (20, "too few to say")


def test_bias_against_one_group_is_named_as_such(evaluated):
    cause = evaluated("one_group_low", "--second-rater-column", "second", "--group", "group")["cause"]
    assert "group = English learner lower" in cause and "Calibrating will not cure" in cause


def test_a_blank_group_is_a_note(evaluated):
    report = evaluated("one_blank_group", "--second-rater-column", "second", "--group", "group")
    assert (report["verdict"], len(report["subgroups"]["group"])) == ("pass", 2)
    assert report["warnings"] == ["1 essays have no group, and are in no subgroup."]


def test_a_reversed_scorer_fails_on_few_essays(evaluated):
    report = evaluated("reversed_25")
    assert report["verdict"] == "fail" and "reversed" in report["cause"]


def test_codes_labels_and_pooled_prompts(evaluated):
    assert evaluated("pooled_prompts")["verdict"] != "pass" and "the score 99 lies far" in evaluated("undeclared_99")
    coded = evaluated("second_rater_code", "--second-rater-column", "r2", "--codes", "1", "--scale", "1:6")
    assert [coded["prompts"]["all essays"]["raters"][name] for name in ("qwk", "essays")] == [1, 54]
    assert evaluated("score_labels")["essays"] == 80


@pytest.mark.parametrize("file", ["spans_shifted.csv", "spans_crlf.csv"])
def test_offsets_are_moved_to_their_text_and_named(file):
    (essay,) = read_corpus(CASES / file).train
    quoted = [row["discourse_text"].split() for row in read_table(CASES / file)]
    assert [essay.text[own.start : own.end].split() for own in essay.graph.elements] == quoted
    result = CliRunner().invoke(main, ["evaluate-miner", str(CASES / file), "--model", "starter-fast"])
    assert "were moved to it" in result.output


def test_a_span_in_fragments_is_read():
    (essay,) = read_corpus(CASES / "brat_gap").train
    claim = essay.graph.components[1]
    assert essay.text[claim.start : claim.end] == "Free rides, as my aunt says, help workers"
