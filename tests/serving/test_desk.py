"""The class report as a marking desk, in Chromium."""

from itertools import zip_longest

import numpy as np
import openpyxl
import pytest
from playwright.sync_api import expect

import raysys
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.feedback.adviser import Advice
from raysys.feedback.class_report import class_report
from raysys.feedback.sheets import Sheet
from raysys.reports.wording import Wording
from raysys.scoring.prompts import Target
from raysys.scoring.scale import Scale
from raysys.serving.engine import Question
from tests.samples import read_table, scored_rows, write_table
from tests.serving.browsing import (
    ESSAYS,
    HOSTILE,
    LONG,
    as_csv,
    assert_accessible,
    assert_fits_the_window,
    button,
    different_essays,
    download,
    drop,
    expect_error,
    open_report,
    printed_pages,
)
from tests.serving.uploads import report_facts

FORMULA = '=HYPERLINK("x","Ann") _x0041_'
NAMES = [FORMULA, HOSTILE, "Zoë", "Copier", "Brief", "Absent", *(f"Pupil {number}" for number in range(7, 31))]
OTHERS = different_essays(26)
TEXTS = [*OTHERS[:2], LONG, f"{LONG} The end.", "Parks help.", "", *OTHERS[2:]]
CLASS = as_csv(
    [["id", "Student", "Essay"], *([f"{row:03}", *pair] for row, pair in enumerate(zip(NAMES, TEXTS, strict=True), 1))]
)


@pytest.fixture
def desk_for(new_page, service, tmp_path):
    def open_desk(files, width=1280):
        page = new_page(width)
        page.goto(service.url)
        drop(page, files)
        return page, open_report(page, tmp_path)

    return open_desk


def open_essay(page, name):
    page.locator(".students").get_by_role("link", name=name, exact=True).click()
    return page.locator(".sheet.current")


def mark_in_list(page, name, mark):
    box = page.get_by_label(f"Your mark: {name}", exact=True)
    box.fill(str(mark))
    box.press("Enter")


def set_scale(page, low, high):
    page.get_by_label("From", exact=True).fill(str(low))
    page.get_by_label("To", exact=True).fill(str(high))
    button(page, "Set the scale").click()


def gradebook(page, folder):
    return read_table(download(page, button(page, "Gradebook (CSV)"), folder))


@pytest.mark.parametrize("width", [1280, 390])
def test_her_whole_evening(desk_for, tmp_path, width):
    page, path = desk_for({"9B.csv": CLASS}, width)
    essays = report_facts(path.read_text("utf-8"))["essays"]
    assert page.locator(".students a").all_text_contents() == NAMES
    held = sum(bool(essay["flags"]) for essay in essays)
    expect(page.locator("#counts")).to_contain_text(f"Scored: {29 - held}. For you to read: {held}. Not scored: 1.")
    assert_fits_the_window(page)
    assert_accessible(page)

    # She marks out of 20, and is a little harsher than the model.
    page.get_by_label("From", exact=True).fill("0")
    page.get_by_label("To", exact=True).fill("20")
    button(page, "Mark the suggested essays").click()
    marks = {}
    for place in range(1, 9):
        expect(page.locator("#place")).to_have_text(f"{place} of 8")
        row = NAMES.index(page.locator(".current h2").text_content())
        marks[row] = round(3 * essays[row]["raw_score"]) - place % 3
        page.keyboard.type(f"{marks[row]}\n")
    button(page, "See what would change").click()
    previewed = page.locator(".changes td:last-child").all_text_contents()
    expect(page.locator("#move-doubt")).to_be_hidden()
    button(page, "Move them").click()

    # She reads those that were held. One is a copy, and gets a sheet that does not say so.
    page.locator("#filter").select_option("held")
    sheet = open_essay(page, "Zoë")
    expect(page.locator("#panel")).to_contain_text("much like another essay in this set. See also: Copier")
    button(page, "Clear").click()
    expect(sheet.locator(".whose")).to_contain_text("moved to your teacher's level")
    page.keyboard.press("n")
    page.keyboard.type("25\n")
    expect_error(page, "“25” is not a mark from 0 to 20")
    expect(sheet.locator("h2")).to_have_text("Copier")
    page.keyboard.type("7")  # and straight on to a button, with the mark not yet taken
    struck = sheet.locator(".said").first.text_content()
    button(page, "Strike").first.click()
    button(page, "Add a next step").click()
    page.keyboard.type("x\n")
    button(page, "Reword").last.click()
    page.get_by_label("The note's words").fill(f"=1+1 {HOSTILE}")

    page.reload()  # with the note's box still open
    expect(sheet.locator(".outcome")).to_have_text("Score 7 on a scale of 0 to 20Marked by your teacher.")
    expect(sheet.locator(".said").last).to_have_text(f"=1+1 {HOSTILE}")
    assert_fits_the_window(page)
    assert_accessible(page)

    page.evaluate("window.print = () => { window.hasPrinted = true }; null")
    button(page, "Print this sheet").click()
    assert page.evaluate("window.hasPrinted")
    pages = printed_pages(page)
    assert len(pages) > 1 and all(printed.startswith("Copier") for printed in pages)
    printed = " ".join(pages)
    assert "Marked by your teacher" in printed and "=1+1" in printed and "(your teacher)" in printed
    assert not [
        words for words in (struck, "much like", "Zoë", "The model gave", "Before rounding") if words in printed
    ]

    button(page, "Class").click()
    workbook = download(page, button(page, "Gradebook (Excel)"), tmp_path)
    expect(page.get_by_role("status")).to_contain_text(f"Essays with no grade yet: {held - 1}.")
    cells = openpyxl.load_workbook(workbook).active
    assert {cell.data_type for row in cells.iter_rows() for cell in row} == {"s", "n"}
    header, *table = Source(workbook).table()
    rows = [dict(zip_longest(header, row)) for row in table]
    assert [(row["essay_id"], row["name"]) for row in rows] == [(f"{n:03}", name) for n, name in enumerate(NAMES, 1)]
    assert {n: row["human_score"] for n, row in enumerate(rows) if row["marked_by"] == "teacher"} == marks | {3: 7}
    assert rows[3]["feedback"].endswith(f"=1+1 {HOSTILE}") and struck not in rows[3]["feedback"]
    assert [row["grade"] for row in rows[4:6]] == [None, None]

    # The rest lie on the line through her eight marks, as the preview said.
    shares = (np.array([essay["raw_score"] or 0 for essay in essays]) - 1) / 5
    models, hers = shares[list(marks)], np.array(list(marks.values())) / 20
    deviations = models - models.mean()
    slope = (deviations @ hers + 0.05) / (deviations @ deviations + 0.05)
    expected = np.floor(20 * (hers.mean() + slope * (shares - models.mean())) + 0.5).clip(0, 20)
    moved = [n for n, row in enumerate(rows) if row["marked_by"] == "model, moved"]
    assert len(moved) == 22 - held and [rows[n]["grade"] for n in moved] == expected[moved].tolist()
    assert previewed == [f"{rows[n]['grade']} / 20" for n in moved if n != 2]

    as_text = gradebook(page, tmp_path)
    assert as_text[0]["name"] == f"'{FORMULA}" and as_text[3]["grade"] == "7"
    for file in (workbook, tmp_path / "9B gradebook.csv"):  # training learns her marks, and none of the model's
        read = list(Source(file).read(prompts=True, scores=True))
        assert {n: int(essay.score) for n, essay in enumerate(read) if essay.score} == marks | {3: 7}
        assert [essay.text for essay in read] == TEXTS

    button(page, "Undo the move").click()
    assert {row["marked_by"] for row in gradebook(page, tmp_path)} == {"teacher", ""}


def test_a_model_is_calibrated_on_her_gradebook(desk_for, tmp_path):
    page, path = desk_for({f"Pupil {number}.txt": text for number, text in enumerate(OTHERS)})
    marks = [round(2 * essay["raw_score"]) + 7 for essay in report_facts(path.read_text("utf-8"))["essays"][:22]]
    set_scale(page, 0, 20)
    page.get_by_label("Your mark: Pupil 0").focus()
    page.keyboard.type("".join(f"{mark}\n" for mark in marks))
    workbook = download(page, button(page, "Gradebook (Excel)"), tmp_path)
    model = raysys.calibrate(workbook, tmp_path / "hers", model="starter-fast")
    assert np.mean([result.raw_score for result in model.score(OTHERS[:22])]) == pytest.approx(np.mean(marks), abs=0.05)


def test_her_work_travels_in_a_saved_copy_and_into_a_later_report(desk_for, new_page, tmp_path):
    files = {"Ann.txt": ESSAYS[5], "Bo.txt": ESSAYS[6]}
    page, path = desk_for(files)
    other_tab = page.context.new_page()
    other_tab.goto(path.as_uri())
    mark_in_list(other_tab, "Bo", 1)
    open_essay(page, "Ann")
    button(page, "Add praise").click()
    page.get_by_label("The note's words").fill(HOSTILE)
    page.get_by_label("Your mark", exact=True).fill("6")
    page.reload()  # while the mark is still being typed
    page.keyboard.press("Escape")
    copy = download(page, button(page, "Save a copy"), tmp_path)

    elsewhere = new_page()
    elsewhere.goto(copy.as_uri())
    rows = gradebook(elsewhere, tmp_path)
    assert [row["human_score"] for row in rows] == ["6", "1"] and HOSTILE in rows[0]["feedback"]

    later, later_path = desk_for({"Al.txt": ESSAYS[7]} | files)
    later.locator("#saved-copy").set_input_files(later_path)
    expect_error(later, "holds no work")
    later.locator("#saved-copy").set_input_files(copy)
    expect(later.get_by_role("status")).to_contain_text("taken over: 2")
    assert [row["human_score"] for row in gradebook(later, tmp_path)] == ["", "6", "1"]


def test_a_mark_does_not_pass_to_whoever_hands_in_a_copy_of_a_replaced_essay(desk_for, tmp_path):
    others = {"Bo.txt": ESSAYS[6], "Cy.txt": ESSAYS[7]}
    page, _ = desk_for({"Ann.txt": ESSAYS[5]} | others)
    mark_in_list(page, "Ann", 6)
    mark_in_list(page, "Bo", 1)
    copy = download(page, button(page, "Save a copy"), tmp_path)

    later, _ = desk_for({"Ann.txt": ESSAYS[4], "Di.txt": ESSAYS[5]} | others)
    later.locator("#saved-copy").set_input_files(copy)
    expect(later.get_by_role("status")).to_contain_text("Ann")
    assert [row["human_score"] for row in gradebook(later, tmp_path) if row["human_score"]] == ["1"]


@pytest.fixture
def write_report(starter_replicas, tmp_path):
    """Writes a report of {name: text} over the last one. All students have one id, and `row` overrides the model."""

    def write(texts, **row):
        essays = [Essay(number, "1", text, name=name) for number, (name, text) in enumerate(texts.items(), 1)]
        answers = starter_replicas.engine.answer([Question("advise", essay) for essay in essays])
        sheets = [
            Sheet(answer.row | row, essay, answer.prompt, Advice(Wording.load()))
            for answer, essay in zip(answers, essays, strict=True)
        ]
        (tmp_path / "a.html").write_text("".join(class_report(sheets, "a", [], Skipped(), False)), "utf-8")
        return (tmp_path / "a.html").as_uri()

    return write


def her_marks(page):
    return page.locator(".students input.mark").evaluate_all("boxes => boxes.map(box => box.value)")


def test_her_marks_outlast_a_report_that_is_written_again(new_page, write_report):
    texts = {"Ann": ESSAYS[3], "Bo": ESSAYS[5], "Cy": ESSAYS[6], "Di": ESSAYS[7], "Ed": ""}
    page = new_page()
    page.goto(write_report(texts))
    page.get_by_label("From", exact=True).fill("0")
    page.get_by_label("To", exact=True).fill("20")  # and she never presses the button
    for name, mark in zip(texts, (5, 14, 15, 16, 0), strict=True):
        mark_in_list(page, name, mark)
    open_essay(page, "Ann")
    button(page, "Reword").first.click()
    page.get_by_label("The note's words").fill("In my words.")

    # Al copies Ann, Bo's name is corrected, Cy hands in anew, and the model has other notes.
    later = {"Al": ESSAYS[3], "Ann": ESSAYS[3], "Bob": ESSAYS[5], "Cy": ESSAYS[2], "Di": ESSAYS[7], "Ed": ""}
    page.goto(write_report(later, feedback=[]))
    assert her_marks(page) == ["", "5", "14", "", "16", "0"]
    expect(page.get_by_role("status")).to_contain_text("has changed or is not here: Cy.")
    expect(open_essay(page, "Ann").locator(".said")).to_have_text("In my words.")

    page.goto(write_report({"Ann": ESSAYS[4], "Fay": ESSAYS[7], "Gus": ESSAYS[8], "Ed": ""}))  # another class
    assert her_marks(page) == [""] * 4


def test_clearing_a_flag_does_not_shut_out_the_marks_of_a_saved_copy(new_page, write_report, browser, tmp_path):
    report = write_report({"Ann": ESSAYS[3], "Bo": ESSAYS[5], "Cy": ESSAYS[6]}, flags=["no_paragraphs"])
    home = new_page()
    home.goto(report)
    mark_in_list(home, "Bo", 55)
    mark_in_list(home, "Ann", 2)
    expect_error(home, "“55” is not a mark")
    gradebook(home, tmp_path)
    expect(home.get_by_role("status")).to_contain_text("is not in the file: Bo.")
    copy = download(home, button(home, "Save a copy"), tmp_path)

    school = new_page()
    school.goto(report)
    open_essay(school, "Cy")
    button(school, "Clear on all 3").click()
    school.locator("#saved-copy").set_input_files(copy)
    expect(school.get_by_role("status")).to_contain_text("taken over: 1")
    assert her_marks(school) == ["2", "", ""] and school.locator("tr.held").count() == 0

    with browser.new_context(java_script_enabled=False) as viewer:
        page = viewer.new_page()
        page.goto(copy.as_uri())
        assert page.locator("#marks-need-scripts").is_visible() and not page.locator("main").is_visible()


def test_a_near_copy_is_not_laid_on_another_student_with_the_same_id(desk_for):
    rows = [["id", "name", "essay"], [1, "Ann", LONG], [2, "Bo", ESSAYS[5]], [2, "Cy", f"{LONG} The end."]]
    page, _ = desk_for({"two classes.csv": as_csv(rows)})
    expect(page.locator("#row1 .remark")).to_contain_text("See also: Cy")


def test_scales_are_never_mixed_and_picked_sheets_print_in_the_classs_order(desk_for, tmp_path):
    page, _ = desk_for({"Ann.txt": ESSAYS[3], "Bo.txt": ESSAYS[7], "Cy.txt": ESSAYS[5], "Di.txt": ""})
    mark_in_list(page, "Ann", "4 / 6")
    set_scale(page, 20, 0)
    expect_error(page, "must end above where it starts")
    set_scale(page, 0, 20)
    assert [row["grade"] for row in gradebook(page, tmp_path)] == ["12", "", "", ""]
    page.get_by_label("Convert the marks").uncheck()
    set_scale(page, 0, 10)
    expect_error(page, "not on that scale")
    set_scale(page, 0, 25)
    ann = gradebook(page, tmp_path)[0]
    assert (ann["grade"], ann["out_of"]) == ("12", "25")

    for _ in range(2):
        page.locator(".sorter").first.click()
    assert page.locator(".students a").all_text_contents() == ["Di", "Cy", "Bo", "Ann"]
    assert list(dict.fromkeys(printed.split()[0] for printed in printed_pages(page))) == ["Ann", "Bo", "Cy", "Di"]
    for name in ("Di", "Ann"):
        page.get_by_label(f"Pick for printing: {name}").check()
    expect(button(page, "Print the 2 picked")).to_be_visible()
    pages = printed_pages(page)
    assert list(dict.fromkeys(printed.split()[0] for printed in pages)) == ["Ann", "Di"]
    assert "Not yet marked" in pages[-1] and "it has no next step" in pages[-1] and "Class report" not in "".join(pages)


def test_she_is_warned_when_the_model_does_not_follow_her_marks(desk_for):
    page, path = desk_for({f"Pupil {number}.txt": text for number, text in enumerate(ESSAYS[2:])})
    for essay in report_facts(path.read_text("utf-8"))["essays"][:-1]:
        mark_in_list(page, essay["name"], round(7 - essay["raw_score"]))
    button(page, "See what would change").click()
    expect(page.locator("#move-doubt")).to_be_visible()
    assert_accessible(page)
    button(page, "Cancel").click()
    expect(button(page, "Undo the move")).to_be_hidden()


def test_a_browser_that_keeps_nothing_says_so(desk_for):
    page, _ = desk_for({"Ann.txt": ESSAYS[5]})
    page.evaluate("Storage.prototype.setItem = () => { throw new Error() }; null")
    mark_in_list(page, "Ann", 2)
    expect_error(page, "does not keep your work")


def test_moodle_and_canvas_get_their_own_layouts(desk_for, tmp_path):
    moodle = "{}_assignsubmission_file_{}.txt".format
    files = {moodle("Ann Lee_71", "a"): ESSAYS[3], moodle("Bo Li_72", "a"): ESSAYS[2], moodle("Bo Li_72", "b"): LONG}
    files |= {moodle("Di Fox_73", "plan"): ESSAYS[7], moodle("Di Fox_73", "scan"): ""}
    page, _ = desk_for(files | {"mosscy_LATE_4410_99812_essay.txt": ESSAYS[5]})
    mark_in_list(page, "Ann Lee", 6)
    mark_in_list(page, "mosscy", 1)
    open_essay(page, "Ann Lee")
    button(page, "Add a next step").click()
    page.keyboard.type("Drop <b> & <i>.\n")
    button(page, "Class").click()
    (row,) = read_table(download(page, button(page, "Grades for Moodle"), tmp_path))
    assert row["Feedback comments"].endswith("<br>Drop &lt;b&gt; &amp; &lt;i&gt;.")
    assert (row["Identifier"], row["Full name"], row["Grade"]) == ("Participant 71", "Ann Lee", "6")
    expect(page.get_by_role("status")).to_contain_text("different grades: Bo Li, Di Fox.")
    (row,) = read_table(download(page, button(page, "Grades for Canvas"), tmp_path))
    assert list(row.values()) == ["mosscy", "4410", "", "", "", "1"]


def test_she_can_mark_a_trait_and_the_rubric_follows_her_mark(new_page, starter_replicas, tmp_path):
    essay = Essay(1, "1", ESSAYS[5])
    (answer,) = starter_replicas.engine.answer([Question("advise", essay)])
    trait = Target(name="voice", column=1, scale=Scale(low=0, high=3), blend=answer.prompt.blend)
    prompt = answer.prompt.model_copy(update={"traits": (trait,)})
    advice = Advice(Wording.load().model_copy(update={"rubric": {6: "Masterly."}}))
    sheet = Sheet(answer.row | {"trait_voice": 1.0}, essay, prompt, advice)
    (tmp_path / "a.html").write_text("".join(class_report([sheet], "a", [], Skipped(), False)), "utf-8")
    page = new_page()
    page.goto((tmp_path / "a.html").as_uri())
    outcome = open_essay(page, "Essay 1").locator(".outcome")
    expect(outcome).to_contain_text("voice 1 / 3 (model)")
    page.keyboard.type("6")
    page.get_by_label("voice").fill("3")
    page.keyboard.press("Tab")
    expect(outcome).to_contain_text("voice 3 / 3 (your teacher)Masterly.")
    button(page, "Class").click()
    assert gradebook(page, tmp_path)[0]["human_voice"] == "3"


def test_a_report_from_the_command_line_has_names_and_a_scale_for_each_prompt(new_page, model, tmp_path):
    essays = [[f"Pupil{number}", "Lee", *row[1:]] for number, row in enumerate(scored_rows()[1:5])]
    table = write_table(tmp_path / "in.csv", [["First name", "Last name", "prompt", "essay", "score"], *essays])
    page = new_page()
    page.goto(raysys.score_file(table, tmp_path / "class.html", model=model, keep="score").path.as_uri())
    mark_in_list(page, "Pupil0 Lee", "11,5")
    mark_in_list(page, "Pupil1 Lee", "11,5")
    expect_error(page, "from 1 to 4")
    first, second, *_ = gradebook(page, tmp_path)
    assert (first["prompt"], first["human_score"], first["input_score"]) == ("School", "11.5", "10.5")
    assert (second["prompt"], second["human_score"], second["out_of"]) == ("Town", "", "4")
