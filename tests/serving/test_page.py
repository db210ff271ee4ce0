"""The page and the class report, in Chromium."""

import io
import shutil
import socket
import threading
import zipfile

import pypdfium2
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from raysys.model.store import load_bundle
from raysys.serving.app import create_app
from raysys.serving.engine import Engine
from raysys.serving.settings import ServeSettings
from tests.samples import EXAMPLES, read_table, wait_for

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on the PATH")
ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
LONG = max(ESSAYS, key=len)
HOSTILE = "😀👩‍👩‍👧 <script>window.broken = 1</script> <img src=x onerror='window.broken = 1'>"
SETTINGS = ServeSettings(max_upload_bytes=100_000, max_upload_essays=8)


@pytest.fixture(scope="module")
def service(local):
    """Its `restart` puts a new application, with another key, behind the same address."""

    class Service:
        replicas = local(Engine(load_bundle("starter-fast"), "onnx"))

        def restart(self, key=None):
            self.app = create_app(self.replicas, SETTINGS, key)

        async def __call__(self, scope, receive, send):
            await self.app(scope, receive, send)

    running = Service()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(running, lifespan="off", log_config=None))
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        wait_for(lambda: server.started)
        running.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield running
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, service):
    service.restart()
    page, requested = browser.new_page(viewport={"width": 1200, "height": 700}), []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(service.url)
    yield page
    assert page.evaluate("window.broken") is None
    assert all(url.removeprefix("blob:").startswith((service.url, "file:")) for url in requested)
    page.close()


def score(page, text):
    page.locator("textarea").fill(text)
    page.get_by_role("button", name="Score").click()
    expect(page.locator("#result h2")).to_be_focused()


def upload(page, name, content):
    page.get_by_label("Or drop a file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    page.get_by_role("button", name="Score").click()


def open_report(page, tmp_path):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    download.value.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_an_essay_stays_text_that_can_be_selected(page):
    essay, height = f"{HOSTILE}\n\n{ESSAYS[6]}", page.locator("textarea").bounding_box()["height"]
    score(page, essay)
    assert page.locator(".text").text_content() == essay and page.locator("textarea").bounding_box()["height"] == height
    expect(page.locator(".sum")).to_contain_text("Length")
    marked = page.locator(".text .evidence:not(.tag)").first
    marked.scroll_into_view_if_needed()
    x, y = marked.evaluate("own => { const line = own.getClientRects()[1]; return [line.x, line.y + 8] }")
    page.mouse.move(x + 2, y)
    page.mouse.down()
    page.mouse.move(x + 90, y)
    page.mouse.up()
    selected = page.evaluate("getSelection().toString()")
    assert len(selected) > 5 and selected in marked.text_content()
    page.locator("textarea").fill("Something else")
    expect(page.locator("#result h2")).to_have_count(0)


def test_the_outline_is_one_tab_away_and_a_link_leaves_both_ends_in_sight(page):
    score(page, LONG)
    page.keyboard.press("Tab")
    expect(page.locator(".outline summary").first).to_be_focused()
    claim = page.locator("details.claim:has(details.evidence)").last
    expect(claim.locator("details.evidence").first).to_be_hidden()
    claim.locator("summary").first.focus()
    page.keyboard.press("Enter")
    expect(claim.locator("details.evidence").first).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".text .claim:target + span")).to_be_in_viewport()
    expect(claim.locator("summary").first).to_be_in_viewport()


def test_on_a_phone_a_tap_opens_the_whole_evidence_in_place(page):
    page.set_viewport_size({"width": 390, "height": 700})
    score(page, LONG)
    claim = page.locator("details.claim:has(details.evidence)").first
    claim.locator("summary").first.click()
    evidence = claim.locator("details.evidence .words").first
    evidence.scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    evidence.click()
    assert page.evaluate("scrollY") == before and evidence.evaluate("own => own.scrollHeight === own.clientHeight")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("text", ["Parks help.", "Creo que todas las ciudades deberían tener una biblioteca pública."])
def test_a_flagged_essay_leads_with_the_flag_and_promises_nothing(page, text):
    score(page, text)
    shown = page.locator("#result").inner_text()
    assert shown.split("\n")[1].startswith("A person should read") and "much shorter" in shown
    assert "_" not in shown and "most likely" not in shown and not page.locator(".score").count()


def test_dropped_repeats_are_shown(page):
    first = ESSAYS[6].split("\n\n")[0]
    score(page, f"{ESSAYS[6]}\n\n{first}")
    assert "".join(page.locator(".text .repeat").all_text_contents()) == first
    expect(page.locator(".notes")).to_contain_text("counted once")


def test_each_trouble_with_a_key_is_named(page, service):
    service.restart("open-sesame")
    key, status = page.get_by_label("API key"), page.get_by_role("status")
    expect(key).to_be_hidden()
    page.locator("textarea").fill(ESSAYS[4])
    page.get_by_role("button", name="Score").click()
    expect(status).to_contain_text("needs an API key")
    for typed, message in (("wrong", "not the right one."), ("open\N{EN DASH}sesame", "such as a long dash")):
        key.fill(typed)
        page.keyboard.press("Enter")
        expect(status).to_contain_text(message)
    key.fill(" open-sesame ")
    page.keyboard.press("Enter")
    expect(page.locator(".score")).to_be_visible()


def test_a_class_zip_becomes_a_report_that_sorts_and_prints(page, tmp_path):
    name = "<img src=x onerror='window.broken = 1'>"
    files = {"Zoë.txt": ESSAYS[7], f"{name}.txt": ESSAYS[5], "Ann.txt": ESSAYS[3], "Bo.txt": "", "Cy.txt": ESSAYS[4]}
    upload(page, "<b>7a.zip", zipped(files | {"Di.txt": f"{ESSAYS[4]} The end.", ".DS_Store": "x"}))
    expect(page.locator("#result p")).to_have_text(
        "<b>7a.zip. Essays: 6. Scored: 3. For you to read: 2. Not scored: 1."
    )
    open_report(page, tmp_path)
    expect(page.locator("header")).to_contain_text(".DS_Store")
    expect(page.locator(".students")).to_contain_text("See also: Cy")
    page.get_by_role("button", name="Score").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    assert page.locator(".students a").all_text_contents()[:3] == ["Zoë", name, "Ann"]
    names = page.locator("article h2").all_text_contents()
    sheets = [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf(format="A4"))]
    assert len(names) == 6 and [sheet.splitlines()[0] for sheet in sheets[1:]] == names
    page.set_viewport_size({"width": 390, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_dropped_spreadsheet_can_be_told_its_columns(page, tmp_path):
    table = f'Pupil,Draft,Final\nAnn,"No.","{ESSAYS[5].replace(chr(34), "")}"'
    dropped = page.evaluate_handle(
        "text => { const held = new DataTransfer(); held.items.add(new File([text], 'marks.csv')); return held }", table
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(page.get_by_role("status")).to_contain_text("“Essay column”")
    page.get_by_text("For a spreadsheet").click()
    page.get_by_label("Essay column").fill("Final")
    page.get_by_label("Name column").fill("Pupil")
    page.keyboard.press("Enter")
    open_report(page, tmp_path)
    expect(page.locator("article .kept")).to_have_text("Pupil: Ann")


def test_an_upload_past_a_limit_is_refused(page):
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    upload(page, "big.zip", bytes(100_001))
    expect(page.get_by_role("status")).to_contain_text("A file may have 0.1 MB")
    assert "POST" not in sent
    upload(page, "many.zip", zipped({f"{at}.txt": "Parks help." for at in range(9)}))
    expect(page.get_by_role("status")).to_contain_text("many.zip holds over 8 essays")
    upload(page, "photo.jpg", b"abc")
    expect(page.get_by_role("status")).to_contain_text("Cannot read photo.jpg")
