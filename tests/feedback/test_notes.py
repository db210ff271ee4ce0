"""Explanations and notes, from the fast starter and the model-written examples."""

import re

import numpy as np
import pytest

import raysys
from raysys.encoder.clauses import Clauses
from raysys.feedback.argument import Argument
from raysys.feedback.notes import _STEPS, STRENGTHS
from raysys.feedback.spelling import misspelt
from raysys.graph import ROLES, Element
from raysys.mining.reading import Reading
from raysys.reports.wording import Wording
from raysys.scoring.analysis import Analysis
from raysys.text.layout import lay_out
from tests.samples import EXAMPLES, made_up_essay, read_table, scored_rows, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
ONE_SIDED = """I think that every town should have a public library. Libraries help children, and they save money.

First, libraries help children learn. My little sister goes every week, and she now reads two grades above her age. \
The librarian picks books for her about horses and space, and she finishes them in a few days. \
Her whole class visits on Fridays for story hour, and her teacher says that they all write longer sentences now.

Second, libraries save money. A new book costs twenty dollars, and my family borrowed sixty books last year. That is \
over a thousand dollars that we could spend on food and rent instead. My father also prints his job \
applications there for free, and my grandmother borrows films that she could never afford to buy.

In conclusion, every town should have a library, because it helps children learn and saves families money."""
OTHER_SIDE = (
    "Some people may argue that libraries are a waste of money because everything is on the internet. However, many "
    "families have no computer at home, and the library is the only place where they can get online.\n\n"
)


@pytest.fixture(scope="module")
def fast():
    return raysys.load("starter-fast")


def notes_on(model, text, **options):
    return {note.kind: note for note in model.score([text], feedback=True, **options)[0].feedback}


def assert_adds_up(results):
    for result in results:
        total = result.explanation.baseline + sum(result.explanation.parts.values())
        assert total == pytest.approx(result.raw_score, abs=0.01)


def test_the_parts_add_up_even_at_the_ends_of_the_scale(fast):
    texts = [*ESSAYS, "bad bad it dont no", "\n\n".join(ESSAYS[6:10])]
    results = fast.score(texts, feedback=True)
    assert_adds_up(results)
    assert results[-1].raw_score == 6
    assert np.ptp([result.explanation.baseline for result in results]) < 0.002
    assert results[0].explanation.baseline == pytest.approx(3.23, abs=0.05)  # the raters' mean
    plain = fast.score(texts)
    assert [own.raw_score for own in plain] == [own.raw_score for own in results]
    assert (plain[0].explanation, plain[0].feedback) == (None, ())


def test_a_trained_or_calibrated_model_is_explained_against_its_own_mean(model, tmp_path):
    header, *rows = scored_rows()
    town = [row for row in rows if row[header.index("prompt")] == "Town"]
    texts, marks = ([row[header.index(name)] for row in town] for name in ("essay", "score"))
    marked = write_table(
        tmp_path / "marked.csv", [["essay", "score"], *((t, 10 * float(m)) for t, m in zip(texts, marks, strict=True))]
    )
    calibrated = raysys.calibrate(marked, tmp_path / "model", model="starter-fast", scale="0:50:10")
    for own, unit in ((model, 1), (calibrated, 10)):
        results = own.score(texts, "Town", feedback=True)
        assert_adds_up(results)
        assert results[0].explanation.baseline / unit == pytest.approx(np.mean(np.array(marks, float)), abs=0.25)


def test_each_change_moves_its_own_part_most(fast):
    def shuffled(text):
        parts = re.split(r"(?<=[.!?])(\s+)", text)
        parts[::2] = np.random.default_rng(0).permutation(parts[::2])
        return "".join(parts)

    def without_evidence(text):
        for element in reversed(fast.mine(text).elements):
            text = text[: element.start] + text[element.end :] if element.role == "evidence" else text
        return text

    changes = {"organisation": shuffled, "evidence": without_evidence}
    changes["wording"] = lambda text: re.sub(r"\b(\w{3})\w(\w{4,})", r"\1\2", text)
    before = fast.score(ESSAYS[4:10], feedback=True).to_pandas().filter(like="part_")
    for part, change in changes.items():
        after = fast.score(map(change, ESSAYS[4:10]), feedback=True).to_pandas().filter(like="part_")
        assert (after - before).mean().idxmin() == f"part_{part}"


def test_a_strength_comes_first_and_spans_lie_in_the_users_text(fast):
    texts = [
        *ESSAYS,
        "<p>" + ONE_SIDED.replace("\n\n", "</p><p>").replace("money", "monny").replace("week", "wekk") + "</p>",
    ]
    for text, result in zip(texts, fast.score(texts, feedback=True), strict=True):
        is_strength = [note.kind in STRENGTHS for note in result.feedback]
        assert not any(is_strength[1:]) and is_strength.count(False) <= 3
        assert all(note.start is None or text[note.start : note.end].strip() for note in result.feedback)
    spelling = notes_on(fast, text, narrative=True)["spelling"]
    assert text[spelling.start : spelling.end] == "monny" and "“monny”, “wekk”" in spelling.text


def test_what_is_there_is_not_called_missing(fast):
    assert "no_opposing_view" in notes_on(fast, ONE_SIDED)
    balanced = notes_on(fast, ONE_SIDED.replace("In conclusion", f"{OTHER_SIDE}In conclusion"))
    assert not {kind for kind in balanced if kind.startswith("no_")} and "check_support" not in balanced


def test_a_missing_conclusion_is_raised(fast):
    assert {"no_conclusion", "check_conclusion"} & set(notes_on(fast, ONE_SIDED.rpartition("\n\n")[0]))


def test_a_dropped_repeat_is_mentioned(fast):
    again = "My little sister goes every week, and she now reads two grades above her age."
    text = f"{ONE_SIDED} {again}"
    note = notes_on(fast, text)["repeats"]
    assert (note.start, note.end) == (len(ONE_SIDED) + 1, len(text))


def test_a_story_or_another_language_gets_no_notes_on_argument(fast):
    assert set(notes_on(fast, ONE_SIDED, narrative=True)) <= {"check_development", "good_wording", "good_organisation"}
    assert not notes_on(
        fast,
        "Creo que todas las ciudades deberían tener una biblioteca, porque ayuda a los niños. " * 1
        + "Mi hermana pequeña va cada semana y ahora lee mucho mejor que antes.",
    )


def test_names_british_forms_and_the_prompts_words_are_no_mistakes(fast, monkeypatch):
    monkeypatch.setattr("raysys.feedback.notes.MOST_STEPS", 10)  # or more urgent steps could hide this one
    layout = lay_out(
        "Teh favourite colour, favorite color, apps and driverless e-mails of Kiera; kiera dont beleive it."
    )
    assert [layout.words[at] for at in misspelt(layout, lambda word: False)] == ["dont", "beleive"]
    text = f"{ONE_SIDED} The blick and the florp agree."
    assert "spelling" in notes_on(fast, text)
    assert "spelling" not in notes_on(fast, text, prompt_text="Would a blick or a florp want a library?")


def test_a_reader_says_nothing_of_roles_that_it_does_not_know(paper_a_bundle, dataset, scorer_settings, tmp_path):
    from raysys.support.progress import Progress
    from raysys.training.scorer.make import make_scorer

    settings = scorer_settings.model_copy(update={"towers": "none"})
    make_scorer(
        dataset, paper_a_bundle, settings, tmp_path / "m", False, Progress(), prompt_texts={"Town": "blick florp"}
    )
    text = f"{made_up_essay(5, 2)[0]} A blick, a florp."
    town, school = raysys.load(tmp_path / "m").score([text] * 2, ["Town", "School"], feedback=True)
    assert_adds_up([town, school])
    assert not [
        note for note in town.feedback if re.search("position|opposing|conclusion|evidence|spelling", note.kind)
    ]
    assert "spelling" in [note.kind for note in school.feedback]


def test_every_kind_has_its_words():
    wording = Wording.load()
    assert set(wording.notes) == STRENGTHS | set(_STEPS) and set(wording.needs) == set(_STEPS)


def test_a_school_replaces_some_of_the_words(fast, tmp_path):
    (path := tmp_path / "words.yaml").write_text("notes: {no_opposing_view: '¿Y {los} demás? 5$'}", "utf-8")
    ours, theirs = notes_on(fast, ONE_SIDED), notes_on(fast, ONE_SIDED, wording=path)
    assert theirs.pop("no_opposing_view").text == "¿Y {los} demás? 5$" and theirs.items() < ours.items()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("notes: {no_thesis: Hm}", "notes.no_thesis is unknown"),
        ("notes: {spelling: Mira $palabras}", r"uses \$palabras"),
        ("note: {}", "unknown key 'note'"),
        ("rubric: {7: Superb}", "rubric for 7"),
        ("prompts: {Farm: {narrative: true}}", "names the prompt 'Farm'"),
    ],
)
def test_a_wrong_wording_file_is_refused(fast, tmp_path, content, message):
    (path := tmp_path / "words.yaml").write_text(content)
    with pytest.raises(raysys.InputError, match=message):
        fast.score([ONE_SIDED], wording=path)


def test_plurals_addresses_and_citations_are_not_misspellings():
    text = "Ten year olds visit www.exampel.org, or mail thier@school.org (qtd. in Lee, para 4), becuase it is wierd."
    layout = lay_out(text)
    assert [layout.words[at] for at in misspelt(layout, lambda word: False)] == ["becuase", "wierd"]


@pytest.mark.parametrize("cited", ["{} (Okafor, 2019).", "{}. (Okafor, 2019)", "{}.[1]"])
def test_a_student_is_never_told_to_remove_a_citation(fast, cited):
    quotation = "The report says that libraries are the best bargain that any town will ever get for its money"

    def twice(sentence):
        return ONE_SIDED.replace("First,", f"{sentence} First,").replace("Second,", f"{sentence} Second,")

    assert "repeats" in notes_on(fast, twice(f"{quotation}."))
    assert not {"repeats", "padding"} & notes_on(fast, twice(cited.format(quotation))).keys()


@pytest.mark.parametrize(
    ("role", "denial"),
    [("position", "no_position"), ("counterclaim", "no_opposing_view"), ("conclusion", "no_conclusion")],
)
def test_a_note_never_denies_what_the_graph_shows(role, denial):
    """However unsure the reader was of it."""
    layout = lay_out("Parks help us. Buses are cheap.")
    clauses = Clauses.of(layout)
    analysis = Analysis(clauses, Reading.of_graph(raysys.Graph(), layout.starts[clauses.bounds[:-1]]), layout.text)

    def kinds(*elements):
        return [found.kind for found in Argument(analysis, raysys.Graph(elements=elements), set(ROLES), True).steps()]

    assert denial in kinds() and denial not in kinds(Element(0, 14, role, probability=0.1))
