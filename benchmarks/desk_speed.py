"""How quick a class report of 300 essays is to use, in Chromium.

    python benchmarks/desk_speed.py DATA

Each figure is the processor time of the page's main thread, from an action to the next frame, as the median of nine
tries. Other work on the machine adds little to that.
"""

import shutil
import statistics

from common import BUILD, arguments, essays_of, machine, publish, save_essays
from playwright.sync_api import sync_playwright

import raysys

ESSAYS = 300
TRIES = 9
UNTIL_DRAWN = """async (action) => {
  eval(action);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""
IN_AN_ESSAY = {
    "next_essay": "byId('next').click()",
    "mark_and_next": "byId('mark').value = 4; byId('mark').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}))",
}
IN_THE_CLASS = {
    "sort": "document.querySelector('.sorter').click()",
    "move_or_undo": "const [first] = REPORT.prompts; setLine(first, herLine(first) ? null : proposedMove(first).line)",
    "gradebook": "byId('gradebook-xlsx').click()",
}


class Stopwatch:
    """Reads how long the page's main thread has worked."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def milliseconds(self):
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return next(1000 * metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def opening_time(browser, report):
    with browser.new_page() as page:
        stopwatch = Stopwatch(page)
        page.goto(report.resolve().as_uri())
        page.evaluate(UNTIL_DRAWN, "")
        return stopwatch.milliseconds()


def action_times(page, actions):
    stopwatch = Stopwatch(page)

    def once(code):
        before = stopwatch.milliseconds()
        page.evaluate(UNTIL_DRAWN, code)
        return stopwatch.milliseconds() - before

    return {name: statistics.median(once(code) for _ in range(TRIES)) for name, code in actions.items()}


if __name__ == "__main__":
    texts = [essay.text for essay in essays_of(arguments().data / "persuade" / "test.csv")[:ESSAYS]]
    report = BUILD / "desk.html"
    raysys.score_file(save_essays("desk", texts), report, model="starter-fast", overwrite=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        times = {"open": statistics.median(opening_time(browser, report) for _ in range(TRIES))}
        page = browser.new_page()
        page.goto(report.resolve().as_uri())
        page.locator(".students a").first.click()
        times |= action_times(page, IN_AN_ESSAY)
        page.keyboard.press("Escape")
        times |= action_times(page, IN_THE_CLASS)
    publish("desk_speed", {"machine": machine(), "megabytes": report.stat().st_size / 1e6, "milliseconds": times})
