"""Models that take nothing from a starter."""

import random

import pandas
import pytest

import raysys
from raysys.model.store import load_bundle
from raysys.text.layout import lay_out
from raysys.text.words import STEM, word_facts
from tests.samples import made_up_essay, read_table, scored_rows, write_table

THINGS = ["Die Bibliothek", "Der Garten", "Das Museum", "Die Schule", "Der Verein", "Das Schwimmbad"]
DEEDS = ["hilft den Kindern", "spart den Familien Geld", "ist für alle offen", "gefällt meiner Großmutter"]
QUICK = {"preset": "fast", "epochs": 2, "ngram_bits": 10}


def german(seed, sentences):
    pick = random.Random(seed)
    return " ".join(
        f"{pick.choice(THINGS)} {pick.choice(DEEDS)}, und zwar seit {at + 2} Jahren." for at in range(sentences)
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    table = pandas.DataFrame([{"essay": german(at, 3 + at % 4 * 3), "score": at % 4} for at in range(80)])
    raysys.train(table, folder := tmp_path_factory.mktemp("de") / "model", language="DE-at", settings=QUICK)
    return folder


def test_it_scores_and_flags_in_its_language_and_claims_no_argument(folder):
    model, shuffled = raysys.load(folder), " ".join(random.Random(0).sample(german(103, 9).split(), 60))
    short, long, english, salad = model.score(
        [german(101, 3), german(102, 12), made_up_essay(1)[0], shuffled], feedback=True
    )
    assert (short.score, long.score, short.flags, long.flags) == (0, 3, (), ())
    assert "wrong_language" in english.flags and "gibberish" in salad.flags
    assert (long.graph, long.explanation, long.feedback) == (None, None, ())
    with pytest.raises(raysys.ModelError, match="no miner"):
        model.mine(german(1, 3))


def test_its_card_names_its_language_and_its_terms(folder):
    card = (folder / "README.md").read_text()
    assert "`de`" in card and "nothing that was learnt from any other essays" in card and "non-commercial" not in card
    assert load_bundle(folder).weights["miner"] == {} and load_bundle(folder).encoders == []


def test_it_writes_a_batch_and_a_class_report_and_can_be_calibrated_and_extended(folder, tmp_path):
    rows = [
        ["essay", "score", "prompt"],
        *([german(at, 3 + at % 4 * 3), 5 * (at % 4), "Stadt"] for at in range(200, 240)),
    ]
    marked = write_table(tmp_path / "marked.csv", rows)
    assert read_table(raysys.score_file(marked, tmp_path / "a.csv", model=folder).path)[0]["claims"] == ""
    assert 'class="outline"' not in raysys.score_file(marked, tmp_path / "a.html", model=folder).path.read_text()
    for model in (
        raysys.calibrate(marked, tmp_path / "b", model=folder),
        raysys.train(marked, tmp_path / "c", from_bundle=folder),
    ):
        assert model.score([german(102, 12)], "Stadt")[0].score >= 10


def test_english_from_scratch_takes_only_the_miner_that_it_is_given(model_folder, model, scored_file, tmp_path):
    mine = raysys.train(
        scored_file,
        tmp_path / "a",
        from_scratch=True,
        miner=model_folder,
        settings=QUICK | {"epochs": 1, "learning_rate": 1e-9},
    )
    assert mine.mine(scored_rows()[1][2]) == model.mine(scored_rows()[1][2])
    assert abs(load_bundle(tmp_path / "a").scorer.weights["network.shared_head"]).max() < 1e-6


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("Parks help", {"language": "ja"}, "spaces between words"),
        ("图书馆对孩子很有帮助", {}, "spaces between words"),
        ("Parks help", {"language": "German"}, "such as en, de or pt"),
        ("Parks help", {"language": "de", "miner": "starter-fast"}, "That miner reads `en`"),
        ("Parks help", {"language": "de", "preset": "large"}, "multilingual"),
    ],
)
def test_refusals(text, options, message, tmp_path):
    table = pandas.DataFrame([{"essay": f"{text} {at}", "score": at % 3} for at in range(60)])
    with pytest.raises(raysys.InputError, match=message):
        raysys.train(table, tmp_path / "model", **options)


def test_other_languages_are_cut_with_no_english_list_and_with_their_own_marks():
    text = "Ele viu a letra e. Depois leu o livro and depois foi para casa."
    assert [len(lay_out(text, english).clauses) - 1 for english in (True, False)] == [2, 2]
    assert [len(lay_out(text, english).sentences) - 1 for english in (True, False)] == [1, 2]
    assert word_facts(["because"])[0, STEM] == 0 != word_facts(["because"], english=False)[0, STEM]
    hindi = lay_out("किताबें अच्छी हैं। बच्चे पढ़ते हैं।", english=False)
    assert hindi.words[:4] == ("किताबें", "अच्छी", "हैं", "।") and len(hindi.sentences) == 3


def test_an_arabic_comma_ends_a_clause_except_in_english():
    text = "one two three four، five six seven eight"
    assert [lay_out(text, english).clauses.tolist() for english in (True, False)] == [[0, 9], [0, 5, 9]]
