"""What a teacher does in the browser, and what she has to hand in."""

import csv
import io
import random

import pypdfium2
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.samples import EXAMPLES, read_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
LONG = max(ESSAYS, key=len)
HOSTILE = "😀 </script><script>window.broken = 1</script> <img src=x onerror='window.broken = 1'> $& $name"


def different_essays(count):
    """Made of the examples' paragraphs, so that they differ in length and quality, and none is a near copy."""
    paragraphs = [paragraph for essay in ESSAYS[2:] for paragraph in essay.split("\n\n") if len(paragraph) > 200]
    pick, chosen = random.Random(0), []
    while len(chosen) < count:
        drawn = pick.sample(paragraphs, 4 + len(chosen) % 3)
        if all(len({*drawn} & {*other}) < 2 for other in chosen):
            chosen.append(drawn)
    return ["\n\n".join(drawn) for drawn in chosen]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def drop(page, files):
    transfer = page.evaluate_handle(
        """files => {
          const transfer = new DataTransfer();
          for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
          return transfer;
        }""",
        files,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})


def download(page, control, folder):
    with page.expect_download() as started:
        control.click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def open_report(page, folder):
    path = download(page, page.get_by_role("link", name="Download the report"), folder)
    page.goto(path.as_uri())
    return path


def printed_pages(page):
    pages = pypdfium2.PdfDocument(page.pdf(format="A5"))
    return [" ".join(printed.get_textpage().get_text_range().split()) for printed in pages]


def assert_fits_the_window(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    serious = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
    assert not [(violation["id"], violation["nodes"][0]["html"]) for violation in serious]


def expect_error(page, text):
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text(text)
    expect(alert).to_be_in_viewport()
