"""Each starter's recipe on nine of PERSUADE's prompts, measured on the other three: reader, scorer and feedback.

    python benchmarks/left_out_prompts.py DATA [--gpu] [--workers N] [--recipes default default-plain fast fast-swapped]

`default` takes the starter's own tuned encoder, which has not learnt the three prompts. Run it again to resume.
"""

from pathlib import Path

import numpy as np
from common import BUILD, arguments, essays_of, publish, raysys_command, rows_of, save_rows
from feedback import MISSING, POINTS_AT, lacks, under

import raysys
from raysys.essays.corpus import Corpus, read_corpus
from raysys.evaluation.miner import evaluate_miner
from raysys.model.store import load_bundle
from raysys.support import arrays
from raysys.support.progress import Progress
from raysys.training.make_miner import make_miner

LEFT_OUT = {"Car-free cities", "Community service", "Facial action coding system"}  # every third, by name
STARTER_OF_PRESET = {"default": "starter", "fast": "starter-fast"}
# What each recipe changes in its starter's reader. Its name begins with the preset.
RECIPES = {
    "default": {},
    "default-plain": {"topic_swap": 0.0, "tune_encoder": False, "untuned_prompts": ()},
    "fast": {"epochs": 7},
    "fast-swapped": {"epochs": 7, "topic_swap": 0.6},
}
SCORER_SETTINGS = Path(__file__).parents[1] / "jobs" / "starter_scorer.yaml"
SPLITS = ("train", "dev", "test")


def on_left_out_prompts(essays):
    return [essay for essay in essays if essay.prompt in LEFT_OUT]


def on_other_prompts(essays):
    return [essay for essay in essays if essay.prompt not in LEFT_OUT]


def preset_of(recipe):
    return recipe.partition("-")[0]


def trained_reader(recipe, corpus, gpu):
    folder = BUILD / f"nine-prompts-{recipe}-miner"
    if not folder.exists():
        starter = load_bundle(STARTER_OF_PRESET[preset_of(recipe)]).miner
        settings = starter.settings.model_copy(update=RECIPES[recipe])
        tuning = arrays.under("tuning", starter.weights) if settings.tune_encoder else {}
        assert not tuning or set(settings.untuned_prompts) == LEFT_OUT
        others = Corpus(**{split: on_other_prompts(getattr(corpus, split)) for split in SPLITS})
        make_miner(others, settings, folder, False, Progress(), tuning=tuning, gpu=gpu)
    return folder


def trained_scorer(recipe, miner, given):
    folder = BUILD / f"nine-prompts-{recipe}"
    if not folder.exists():
        scored = given.data / "persuade"
        rows = [row | {"split": split} for split in SPLITS for row in rows_of(scored / f"{split}.csv")]
        table = save_rows(folder.name, [row for row in rows if row["prompt_name"] not in LEFT_OUT])
        options = "--split-column", "split", "--settings", SCORER_SETTINGS, "--miner", miner, *given.options
        raysys_command("train", table, "-o", folder, "--preset", preset_of(recipe), *options)
    return raysys.load(folder)


def scores(model, essays):
    """Within each prompt, the correlation with the raters, and the machine's mean less theirs."""
    machine = np.array([result.raw_score for result in model.score(essay.text for essay in essays)])
    human = np.array([float(essay.score) for essay in essays])
    answers = {prompt: np.array([essay.prompt == prompt for essay in essays]) for prompt in sorted(LEFT_OUT)}
    correlations = {prompt: np.corrcoef(machine[rows], human[rows])[0, 1] for prompt, rows in answers.items()}
    return {
        "essays": len(essays),
        "mean_correlation": np.mean(list(correlations.values())),
        "correlation": correlations,
        "level_error": {prompt: np.mean(machine[rows] - human[rows]) for prompt, rows in answers.items()},
    }


def statements(model, essays):
    """How often the notes that tell, and do not ask, agree with the raters' elements."""
    missing = []
    strengths = []
    for essay, result in zip(essays, model.score((essay.text for essay in essays), feedback=True), strict=True):
        for note in result.feedback:
            part = note.kind.removeprefix("no_")
            if part in MISSING:
                missing.append(lacks(essay, MISSING[part]))
            elif note.kind in POINTS_AT:
                element = under(essay, note)
                strengths.append(bool(element) and element.role in POINTS_AT[note.kind])
    truths = {"that_a_part_is_missing": missing, "of_a_strength": strengths, "all": missing + strengths}
    return {kind: {"notes": len(is_true), "true": np.mean(is_true)} for kind, is_true in truths.items()}


def measure(recipe, given):
    data = given.data
    corpus = read_corpus(data / "persuade_discourse")
    labelled = on_left_out_prompts(corpus.train[::3] + corpus.dev + corpus.test)
    scored = {split: essays_of(data / "persuade" / f"{split}.csv") for split in SPLITS}
    miner = trained_reader(recipe, corpus, given.gpu)
    model = trained_scorer(recipe, miner, given)
    bundle = load_bundle(miner)
    return {
        "reader_on_its_own_prompts": bundle.manifest.miner.figures,
        "reader": {"essays": len(labelled)} | evaluate_miner(bundle.miner, labelled, Progress()),
        "scorer": scores(model, on_left_out_prompts(scored["train"][::3] + scored["dev"] + scored["test"])),
        "statements": statements(model, labelled),
    }


if __name__ == "__main__":
    given = arguments(recipes={"nargs": "+", "default": list(RECIPES)})
    for recipe in given.recipes:
        publish(f"left_out_prompts/{recipe}", measure(recipe, given))
