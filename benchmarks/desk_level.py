"""What moving a class by eight of the teacher's marks does to the error of the other 22.

    python benchmarks/desk_level.py DATA [--model starter-fast]

The class report's own scripts suggest the eight essays and move the rest, in Chromium. A corpus's raters stand in for
the teacher, who has cleared every flag. Each class is 30 essays on one prompt, drawn from ASAP's first test fold or
from ELLIPSE's test part. The rule's settings were chosen on dev essays of ASAP and PERSUADE. PERSUADE's test essays
show what moving costs on prompts that the starter learnt, where its level is right already.

`before` is the model's score, stretched to the raters' scale where that is another. `mean_of_eight` gives everyone the
mean of her marks. Errors are mean absolute errors, in the raters' points and as a share of their scale.
`points_foretold` is the error that the preview tells her to expect, and `classes_warned` how often it advises against.
"""

import random
import shutil
from collections import defaultdict

import numpy as np
from common import ASAP_PROMPTS, arguments, asap_file, essays_of, publish, rows_of
from playwright.sync_api import sync_playwright

import raysys
from raysys.model.store import load_bundle
from raysys.reports import script_of

CLASS_SIZE = 30
CLASSES = 500  # for each row of the table
LEAST_ON_A_PROMPT = 60
ASAP_SCALES = {1: (2, 12), 2: (1, 6), 3: (0, 3), 4: (0, 3), 5: (0, 4), 6: (0, 4), 7: (0, 30), 8: (0, 60)}

MOVE_CLASSES = """({classes, modelScale, scale}) => classes.map((essays) => {
  const share = (essay) => toShare(modelScale, essay.raw_score);
  const marked = suggest(essays);
  const pairs = marked.map((essay) => ({model: share(essay), teacher: toShare(scale, essay.mark)}));
  const line = fitLine(pairs);
  const scores = essays.filter((essay) => !marked.includes(essay)).map((essay) => [
    essay.mark,
    nearest(scale, fromShare(scale, share(essay))),
    movedScore(line, share(essay), scale),
    nearest(scale, mean(marked.map((other) => other.mark))),
  ]);
  return {scores, misses: typicalMisses(pairs)};
})"""


def corpora(data):
    """Yield each row's name, its raters' scale, and its essays."""
    test_ids = {row["essay_id"] for row in rows_of(data / "asap" / "folds.csv") if row["fold0"] == "test"}
    for prompt in ASAP_PROMPTS:
        low, high = ASAP_SCALES[prompt]
        essays = [essay for essay in essays_of(asap_file(data, prompt)) if essay.id in test_ids]
        yield f"asap_{prompt}", {"low": low, "high": high, "step": 1}, essays
    yield "ellipse", {"low": 1, "high": 5, "step": 0.5}, essays_of(data / "ellipse" / "essays.csv")
    yield "persuade", {"low": 1, "high": 6, "step": 1}, essays_of(data / "persuade" / "test.csv")


def scored_by_prompt(model, essays):
    """Return, for each prompt that has enough essays, their raw scores and marks."""
    by_prompt = defaultdict(list)
    for essay in essays:
        by_prompt[essay.prompt].append(essay)
    pools = []
    for pool in by_prompt.values():
        if len(pool) >= LEAST_ON_A_PROMPT:
            pairs = zip(pool, model.score([essay.text for essay in pool]), strict=True)
            scored = [(essay, result) for essay, result in pairs if result.status == "scored"]
            pools.append([{"raw_score": result.raw_score, "mark": float(essay.score)} for essay, result in scored])
    return pools


def figures_of(moved_classes, scale):
    """Sum up what `MOVE_CLASSES` returned."""
    scores = np.array([moved["scores"] for moved in moved_classes])  # [class, essay, (mark, before, after, mean)]
    misses = [moved["misses"] for moved in moved_classes]
    errors = np.abs(scores[:, :, 1:] - scores[:, :, :1]).mean(axis=1)
    points = dict(zip(("before", "after", "mean_of_eight"), errors.mean(axis=0), strict=True))
    return {
        "points": points,
        "share_of_scale": {name: error / (scale["high"] - scale["low"]) for name, error in points.items()},
        "classes_better": np.mean(errors[:, 1] < errors[:, 0]),
        "classes_worse": np.mean(errors[:, 1] > errors[:, 0]),
        "points_foretold": np.mean([miss["line"] for miss in misses]) * (scale["high"] - scale["low"]),
        "classes_warned": np.mean([miss["line"] >= miss["average"] for miss in misses]),
    }


if __name__ == "__main__":
    given = arguments(model={"default": "starter-fast"})
    model = raysys.load(given.model)
    model_scale = load_bundle(given.model).scorer.prompts[0].scale.model_dump()
    table = {}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_script_tag(content=str(script_of("desk/scale", "desk/level")))
        for name, scale, essays in corpora(given.data):
            pools = scored_by_prompt(model, essays)
            draw = random.Random(0)
            classes = [draw.sample(draw.choice(pools), CLASS_SIZE) for _ in range(CLASSES)]
            moved = page.evaluate(MOVE_CLASSES, {"classes": classes, "modelScale": model_scale, "scale": scale})
            table[name] = {"scale": scale, "prompts": len(pools), "essays": sum(map(len, pools))}
            table[name] |= figures_of(moved, scale)
    asap = [row["share_of_scale"] for name, row in table.items() if name.startswith("asap")]
    asap_mean = {name: np.mean([row[name] for row in asap]) for name in asap[0]}
    publish("desk_level", {"model": model.hash, "asap_mean_share_of_scale": asap_mean, **table})
