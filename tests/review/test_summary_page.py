"""The page of results by school, in a browser."""

import shutil

import pandas
import pytest
from playwright.sync_api import expect, sync_playwright

import raysys


def results(**more):
    """Sixty schools of twelve students."""
    rows = [
        {
            "essay_id": number,
            "prompt": "Town",
            "school": f"École #{1 + number // 12}",
            **more,
            "final_score": 2 + number % 11,
        }
        for number in range(720)
    ]
    return pandas.DataFrame(rows)


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on the PATH")
def test_headings_and_names_stay_in_view_on_a_phone_and_lead_to_each_school(tmp_path):
    raysys.summary(results(scales="1 to 12"), tmp_path / "out", by="school")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto((tmp_path / "out" / "summary.html").as_uri())
        assert page.locator("tbody a").all_inner_texts() == [f"École #{number}" for number in range(1, 61)]
        page.locator("tbody td").last.scroll_into_view_if_needed()
        expect(page.get_by_role("columnheader", name="% at 12")).to_be_in_viewport()
        expect(page.get_by_role("link", name="École #60")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.get_by_role("link", name="École #60").click()
        expect(page.locator("h1")).to_have_text("Results for École #60")
        assert "Scale: 1 to 12" in page.inner_text("main") and page.locator("a").count() == 0


def test_an_older_file_with_no_scale_gives_the_range_of_its_scores(tmp_path):
    raysys.summary(results().head(24), tmp_path / "out", by="school")
    assert "The scores given run from 2 to 12." in (tmp_path / "out" / "summary.html").read_text("utf-8")
