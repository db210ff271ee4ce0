"""The served page, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.serving.browsing import (
    ESSAYS,
    HOSTILE,
    LONG,
    as_csv,
    assert_accessible,
    assert_fits_the_window,
    button,
    drop,
    expect_error,
    open_report,
)


def score(page, text):
    page.get_by_label("Essay", exact=True).fill(text)
    button(page, "Score").click()
    expect(page.locator("#result h2")).to_be_focused()


def test_an_essay_stays_text_that_can_be_selected_and_outlasts_a_reload(page):
    essay = f"😀👩‍👩‍👧 <script>window.broken = 1</script> <img src=x onerror='window.broken = 1'>\n\n{ESSAYS[6]}"
    score(page, essay)
    assert page.locator(".text").text_content() == essay
    expect(page.locator(".sum")).to_contain_text("Length")
    assert_accessible(page)
    marked = page.locator(".text .evidence:not(.tag)").first
    marked.scroll_into_view_if_needed()
    x, y = marked.evaluate("span => { const line = span.getClientRects()[1]; return [line.x, line.y + 8] }")
    page.mouse.move(x + 2, y)
    page.mouse.down()
    page.mouse.move(x + 90, y)
    page.mouse.up()
    selected = page.evaluate("getSelection().toString()")
    assert len(selected) > 5 and selected in marked.text_content() and not page.locator(".lit").count()
    page.locator("#text").fill(HOSTILE)
    expect(page.locator("#result h2")).to_have_count(0)
    page.reload()
    expect(page.locator("#text")).to_have_value(HOSTILE)


@pytest.mark.parametrize(("width", "way"), [(1280, "click"), (1280, "keys"), (390, "tap"), (390, "keys")])
def test_a_passage_and_its_card_or_note_lead_to_each_other(new_page, service, width, way):
    page = new_page(width)
    page.goto(service.url)
    score(page, LONG)

    def choose(target):
        target.press("Enter") if way == "keys" else getattr(target, way)()

    def expect_arrival_at(target):
        expect(target).to_be_focused()
        expect(target).to_be_in_viewport()

    tag = page.locator(".tag.evidence").last
    card = page.locator(tag.get_attribute("href"))
    expect(card).to_be_hidden()
    choose(tag if way == "keys" else page.locator(".text span.evidence").last)
    expect_arrival_at(card)
    expect(card).to_contain_class("lit")
    assert card.locator(".words").evaluate("words => words.scrollHeight === words.clientHeight")
    if width > 1000:
        expect(page.locator(".text span.lit").last).to_be_in_viewport()
    choose(card.locator("+ .find"))
    expect_arrival_at(tag)

    choose(page.locator(".note.praised .quote"))
    expect_arrival_at(page.locator(".tag.praised"))
    choose(page.locator(".tag.praised"))
    expect_arrival_at(page.locator(".note.praised"))
    assert_fits_the_window(page)


def test_what_was_not_counted_is_shown_and_a_flag_comes_first(page):
    first = ESSAYS[6].split("\n\n")[0]
    score(page, f"{ESSAYS[6]}\n\n{first}")
    assert "".join(page.locator(".text .repeat").all_text_contents()) == first
    expect(page.locator(".note.faulted").first).to_contain_text("counted it once")

    for text in ("Parks help.", "Creo que todas las ciudades deberían tener una biblioteca pública."):
        score(page, text)
        shown = page.locator("#result").inner_text()
        assert shown.split("\n")[1].startswith("A person should read") and "much shorter" in shown
        assert "_" not in shown and "most likely" not in shown and not page.locator(".score").count()
        assert page.locator(".note.faulted, .no-step").count()

    page.get_by_label("The assignment").fill(ESSAYS[6])
    score(page, ESSAYS[6])
    expect(page.locator(".flags")).to_contain_text("also stands in the prompt")


def test_one_class_s_assignment_is_not_held_against_the_next(page, tmp_path):
    assignment, story = page.get_by_label("The assignment"), page.get_by_label("A story")

    def upload(name):
        (tmp_path / name).write_text(ESSAYS[4])
        page.locator("#files").set_input_files(tmp_path / name)
        expect(page.locator("#chosen")).to_contain_text(name)
        expect(page.locator("#result h2")).to_have_text("The report is ready")

    assignment.fill("Should our school limit homework?")
    story.check()
    for _ in range(2):
        upload("monday.txt")
        assert assignment.input_value() and story.is_checked()
    assignment.fill("Should buses be free?")
    upload("tuesday.txt")
    assert assignment.input_value() == "Should buses be free?" and not story.is_checked()
    upload("wednesday.txt")
    assert not assignment.input_value()


def test_each_trouble_with_a_key_is_named(page, service):
    service.restart("open-sesame")
    key = page.get_by_label("API key")
    expect(key).to_be_hidden()
    page.locator("#text").fill(ESSAYS[4])
    button(page, "Score").click()
    expect_error(page, "needs an API key")
    for typed, message in (("wrong", "not the right one."), ("open\N{EN DASH}sesame", "such as a long dash")):
        key.fill(typed)
        page.keyboard.press("Enter")
        expect_error(page, message)
    key.fill(" open-sesame ")
    page.keyboard.press("Enter")
    expect(page.locator(".score")).to_be_visible()


def test_only_a_service_that_is_gone_cannot_be_reached(page, tmp_path):
    page.clock.install()
    page.locator("#text").fill(ESSAYS[4])
    page.route("**/page/result", lambda route: None)  # it hangs
    with page.expect_request("**/page/result"):
        button(page, "Score").click()
    page.clock.fast_forward("03:00")
    expect_error(page, "has not answered for 135 seconds")

    page.route("**/page/result", lambda route: route.abort())
    button(page, "Score").click()
    expect_error(page, "The connection broke")
    page.route("**/healthz", lambda route: route.abort())
    button(page, "Score").click()
    expect_error(page, "The service cannot be reached.")

    essay = tmp_path / "Ann.txt"
    essay.write_text(ESSAYS[4])
    page.locator("#files").set_input_files(essay)
    expect(page.locator("#summary")).to_contain_text("Scored: 1")
    essay.unlink()
    button(page, "Score").click()
    expect_error(page, "Ann.txt has been changed or moved")


def test_a_dropped_folder_becomes_a_report_with_its_students_names(page, tmp_path):
    folder = tmp_path / "7A"
    for path, text in {"Ann Lee/essay.txt": ESSAYS[3], "Bo/draft.txt": ESSAYS[4], ".DS_Store": "x"}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    browser_tools = page.context.new_cdp_session(page)  # only the browser itself can drag a folder
    for kind in ("dragEnter", "dragOver", "drop"):
        dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        browser_tools.send("Input.dispatchDragEvent", {"type": kind, "x": 50, "y": 50, "data": dragged})
    expect(page.locator("#summary")).to_have_text("7A. Essays: 2. Scored: 2. For you to read: 0. Not scored: 0.")
    path = open_report(page, tmp_path)
    assert page.locator(".students a").all_text_contents() == ["Ann Lee", "Bo"]
    assert "DS_Store" not in path.read_text("utf-8")


def test_columns_in_doubt_are_picked_from_a_preview_for_that_file_alone(new_page, service):
    page = new_page(390)
    page.goto(service.url)
    drop(page, {"marks.csv": as_csv([["Who", "Draft", "Final"], [HOSTILE, "No.", ESSAYS[5]]])})
    expect_error(page, "Which column holds the essays?")
    expect(page.locator("#preview")).to_contain_text(ESSAYS[5][:50])
    assert_fits_the_window(page)
    assert_accessible(page)
    page.get_by_label("Essay column").select_option("Final")
    button(page, "Read it this way").click()
    expect(page.locator("#result")).to_contain_text("No names were found")
    page.get_by_label("Name column").select_option("Who")
    button(page, "Read it this way").click()
    expect(page.locator("#summary")).to_contain_text("Scored: 1")
    assert not page.locator("#result .warning").count()

    drop(page, {"next.csv": as_csv([["Name", "Essay", "Final"], ["Ann", ESSAYS[5], "B+"]])})
    expect(page.locator("#summary")).to_contain_text("next.csv. Essays: 1. Scored: 1.")
    drop(page, {"empty.csv": as_csv([["Name", "Essay"], ["Ann", ""]])})
    expect_error(page, "Nothing in empty.csv could be scored: 1 of 1, empty.")
    assert not page.locator("#result *").count()


def test_an_upload_that_is_too_large_is_not_sent(page, service):
    service.restart(max_upload_bytes=100_000)
    page.reload()
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    drop(page, {"big.zip": "x" * 100_001})
    expect_error(page, "An upload may have 0.1 MB")
    assert "POST" not in sent
