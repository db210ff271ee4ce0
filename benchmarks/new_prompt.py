"""A prompt with no scored essays, in the setting of Ridley et al. (2021): the fast preset learns seven of ASAP's
prompts, and is tested on the eighth. Then what 30 and 100 marks on that prompt buy.

    python benchmarks/new_prompt.py DATA [--gpu] [--prompts 1 2 …]

With no marks, each of the seven prompts' heads ranks the essays, and the mean of their standard scores is given a mean
and a spread. The mean is that of the seven, as a share of the scale. The spread follows a line through the seven, since
raters use less of a long scale. So the new essays and their scale are used, and none of their marks.
To save time, it trains without altered essays. Run it again to resume.
"""

import json
import random

import numpy as np
from common import ASAP_PROMPTS, BUILD, arguments, asap_rows, device, publish, rows_of, save_rows
from scipy import stats

import raysys
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.pipeline import Model, Submission
from raysys.model.store import load_bundle

SCALES = dict(zip(ASAP_PROMPTS, [(2, 12), (1, 6), (0, 3), (0, 3), (0, 4), (0, 4), (0, 30), (0, 60)], strict=True))
DRAWS, TESTED = 3, 500


def declared(prompts):
    return [f"{prompt}={SCALES[prompt][0]}:{SCALES[prompt][1]}" for prompt in prompts]


def marks_of(rows):
    return np.array([row["domain1_score"] for row in rows], float)


def train_without(data, target, gpu):
    dev = {
        row["dev_essay_id"]
        for row in rows_of(data / "asap" / "cross_prompt_dev.csv")
        if row["target_prompt"] == str(target)
    }
    others, place = [prompt for prompt in ASAP_PROMPTS if prompt != target], BUILD / f"without-{target}"
    if not place.exists():
        rows = [row | {"split": "dev" if row["essay_id"] in dev else "train"} for row in asap_rows(data, others)]
        settings = {"preset": "fast", "test_share": 0.01, "altered_copies": 0}
        raysys.train(
            save_rows(place.name, rows), place, settings=settings, split_column="split", scale=declared(others), gpu=gpu
        )
    return place


def with_no_marks(bundle, texts, low, high):
    model, prompts = Model(bundle), bundle.scorer.prompts
    views = []
    for text in texts:
        docs = model.assess([Submission(text, prompt, "") for prompt in prompts])
        weights = [[prompt.blend.network, prompt.blend.lexical] for prompt in prompts]
        views.append([doc.assessment.members[0] @ pair for doc, pair in zip(docs, weights, strict=True)])
    standing = stats.zscore(stats.zscore(views).mean(axis=1))
    steps = np.array([p.scale.high - p.scale.low for p in prompts])
    line = stats.linregress(np.log(steps), np.log([p.usual.score_deviation for p in prompts]))
    mean = low + (high - low) * np.mean([p.scale.to_unit(p.usual.score) for p in prompts])
    return np.floor(mean + standing * np.exp(line.intercept + line.slope * np.log(high - low)) + 0.5).clip(low, high)


def with_marks(place, rows, target, draw):
    rows, figures = random.Random(draw).sample(rows, 100 + TESTED), {}
    options = {"output": BUILD / f"with-{target}", "overwrite": True, "scale": declared([target])}
    marked, tested = ({count: save_rows(f"marked-{target}-{count}", rows[:count]) for count in (30, 100)}, rows[100:])
    models = {f"calibrate_{count}": raysys.calibrate(path, model=place, **options) for count, path in marked.items()}
    models["train_from_100"] = raysys.train(marked[100], from_bundle=place, **options)
    for name, model in models.items():
        scores = [result.score for result in model.score([row["essay"] for row in tested], str(target))]
        figures[name] = quadratic_weighted_kappa(marks_of(tested), scores)
    return figures


if __name__ == "__main__":
    given = arguments(prompts={"nargs": "+", "type": int, "default": ASAP_PROMPTS})
    done = {target: BUILD / f"new-prompt-{target}.json" for target in ASAP_PROMPTS}
    for target in (own for own in given.prompts if not done[own].exists()):
        place, rows = train_without(given.data, target, given.gpu), asap_rows(given.data, [target])
        scores = with_no_marks(load_bundle(place), [row["essay"] for row in rows], *SCALES[target])
        draws = [with_marks(place, rows, target, draw) for draw in range(DRAWS)]
        figures = {name: np.mean([own[name] for own in draws]) for name in draws[0]}
        done[target].write_text(
            json.dumps({"no_marks": float(quadratic_weighted_kappa(marks_of(rows), scores))} | figures)
        )
    if all(path.exists() for path in done.values()):
        by_prompt = {target: json.loads(path.read_text()) for target, path in done.items()}
        means = {name: np.mean([own[name] for own in by_prompt.values()]) for name in by_prompt[1]}
        publish("new_prompt", {"device": device(given.gpu), "mean": means, "by_prompt": by_prompt})
