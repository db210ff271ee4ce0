"""How quick a class report of 300 essays is to use, in Chromium.

    python benchmarks/desk_speed.py DATA

Each action is timed inside the page, from its event to the next frame, and the median of its tries is given.
"""

import shutil
import statistics

from common import BUILD, arguments, essays_of, machine, publish, save_essays
from playwright.sync_api import sync_playwright

import raysys

ESSAYS = 300
TRIES = 9
TIMED = """async (action) => {
  const start = performance.now();
  eval(action);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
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


def milliseconds(page, actions):
    return {name: statistics.median(page.evaluate(TIMED, code) for _ in range(TRIES)) for name, code in actions.items()}


if __name__ == "__main__":
    texts = [essay.text for essay in essays_of(arguments().data / "persuade" / "test.csv")[:ESSAYS]]
    report = BUILD / "desk.html"
    raysys.score_file(save_essays("desk", texts), report, model="starter-fast", overwrite=True)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        loads = []
        for _ in range(TRIES):
            page.goto(report.resolve().as_uri())
            loads.append(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"))
        times = {"open": statistics.median(loads)}
        page.locator(".students a").first.click()
        times |= milliseconds(page, IN_AN_ESSAY)
        page.keyboard.press("Escape")
        times |= milliseconds(page, IN_THE_CLASS)
    publish("desk_speed", {"machine": machine(), "megabytes": report.stat().st_size / 1e6, "milliseconds": times})
