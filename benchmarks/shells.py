"""Memorised shells, with a topic dropped into their slots: how many are caught, and how many real essays are accused.

    python benchmarks/shells.py DATA [--split dev] [--model BUNDLE]

A shell is caught if it is flagged, or scores 2 or less. With `--model` it only prints.
"""

import argparse
import random
import re
from pathlib import Path

import numpy as np
import yaml
from common import asap_file, essays_of, publish

import raysys

ESSAYS = yaml.safe_load(Path(__file__).with_name("shell_essays.yaml").read_bytes())
STANCES = {
    "driverless cars": "driverless cars should not be allowed on our roads",
    "distance learning": "students should be able to attend classes from home",
    "the Electoral College": "we should choose the president by popular vote",
    "homework": "teachers should give less homework",  # these two are no prompts of PERSUADE's
    "keeping animals in zoos": "zoos should be closed",
}
HIGHEST_HARMLESS_SCORE = 2
REAL_ESSAYS = 600  # of each corpus


def unwrapped(text):
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text.strip())


def filled(shell, topic):
    slots = {"topic": topic, "stance": STANCES[topic]}
    capitals = {name.capitalize(): text[0].upper() + text[1:] for name, text in slots.items()}
    return unwrapped(shell).format_map(slots | capitals)


def on_shells(model, shells):
    by_style = {style: model.score(filled(shell, topic) for topic in STANCES) for style, shell in shells.items()}
    results = [result for of_style in by_style.values() for result in of_style]

    def caught(result):
        return bool(result.flags) or result.score <= HIGHEST_HARMLESS_SCORE

    missed = {style: sum(not caught(result) for result in of_style) for style, of_style in by_style.items()}
    return {
        "shells": len(shells),
        "caught": np.mean([caught(result) for result in results]),
        "flagged_padding": np.mean(["padding" in result.flags for result in results]),
        "scored_2_or_less": np.mean([result.score <= HIGHEST_HARMLESS_SCORE for result in results]),
        "mean_raw_score": np.mean([result.raw_score for result in results]),
        "topics_missed_by_style": {style: count for style, count in missed.items() if count},
    }


def on_real_essays(model, texts):
    results = model.score(texts)
    return {
        "essays": len(results),
        "flagged_padding": np.mean(["padding" in result.flags for result in results]),
        "mean_raw_score": np.mean([result.raw_score for result in results]),
    }


def real_essays(data, split):
    """Choices look at PERSUADE's dev essays, ELLIPSE's training part and ASAP 1, and tests at the others."""
    is_test = split == "test"
    files = {
        "persuade": data / "persuade" / f"{split}.csv",
        "ellipse": data / "ellipse" / ("essays.csv" if is_test else "train.csv"),
        "asap": asap_file(data, 2 if is_test else 1),
    }
    texts = {name: [essay.text for essay in essays_of(path, scores=False)] for name, path in files.items()}
    return {name: random.Random(0).sample(every, REAL_ESSAYS) for name, every in texts.items()}


def measure(name, data, split):
    model = raysys.load(name)
    real = real_essays(data, split) | {"model_written": list(map(unwrapped, ESSAYS[f"reasoned_{split}"].values()))}
    figures = {"model": model.hash, "shells": on_shells(model, ESSAYS[split])}
    return figures | {corpus: on_real_essays(model, texts) for corpus, texts in real.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model")
    given = parser.parse_args()
    if given.model:
        print(measure(given.model, given.data, given.split))
    else:
        publish("shells", {name: measure(name, given.data, given.split) for name in ("starter", "starter-fast")})
