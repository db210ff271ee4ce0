"""How well an essay on another prompt is told: by a class of 30, and by the assignment alone.

    python benchmarks/off_topic.py DATA

Neither rule needs a model. Their limits were chosen on PERSUADE's dev essays, the first 300 of each ASAP prompt, and
the even rows of ELLIPSE, so those take no part.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import yaml
from common import asap_essays, essays_of, publish, rows_of

from raysys.batch.topic import topic_of
from raysys.essays.record import Essay
from raysys.scoring.assignment import assignment_of, misses_assignment
from raysys.text.doc import make_doc
from raysys.text.hashing import source_runs

CLASSES = 300
PUPILS = 30
MIXTURES = {"two_halves": [15, 15], "three_of_another": [27, 3], "four_prompts": [16, 8, 4, 2], "six_prompts": [5] * 6}
STRANGERS_AN_ASSIGNMENT = 200
ASAP_ESSAYS_CHOSEN_ON = 300
Corpus = dict[str, list[str]]  # the essays on each prompt


def by_prompt(essays: list[Essay], skip: int = 0) -> Corpus:
    """Group the essays' texts, leaving out the first `skip` on each prompt."""
    groups = defaultdict(list)
    for essay in essays:
        groups[essay.prompt].append(essay.text)
    return {prompt: texts[skip:] for prompt, texts in groups.items()}


def flagged_in_batch(prompts: list[list[str]], sizes: list[int], pick: random.Random) -> list[bool]:
    """Draw a batch with so many essays on each of some prompts, and say which of them are flagged."""
    chosen = zip(pick.sample(prompts, len(sizes)), sizes, strict=True)
    texts = dict(enumerate((text for essays, size in chosen for text in pick.sample(essays, size)), 1))
    topic = topic_of(texts)
    return [bool(topic and topic.misses(row, text)) for row, text in texts.items()]


def measure_batches(corpus: Corpus) -> dict[str, float]:
    """The share flagged of lone strangers in a class, of a class on one prompt, and of each mixture."""
    pick = random.Random(0)
    prompts = [texts for texts in corpus.values() if len(texts) >= PUPILS]
    figures = {"strangers": mean(flagged_in_batch(prompts, [PUPILS - 1, 1], pick)[-1] for _ in range(CLASSES))}
    for name, sizes in ({"real": [PUPILS]} | MIXTURES).items():
        figures[name] = mean(mean(flagged_in_batch(prompts, sizes, pick)) for _ in range(CLASSES))
    return figures


def share_flagged(texts: Sequence[str], assignment: str) -> float:
    """Of these essays, read as `raysys score --prompt-text` reads them."""
    if assignment_of(assignment) is None:
        return 0.0
    source = source_runs(assignment)
    return mean(misses_assignment(make_doc(text, source=source).layout.lower, assignment) for text in texts)


def measure_assignments(corpus: Corpus, assignments: dict[str, str]) -> dict[str, object]:
    """The share flagged of each prompt's own essays and of others from its corpus, and their means over the prompts."""
    pick = random.Random(0)
    real = {}
    strangers = {}
    for prompt in sorted(assignments.keys() & corpus.keys()):
        others = [text for other, texts in corpus.items() if other != prompt for text in texts]
        strangers[prompt] = share_flagged(pick.sample(others, STRANGERS_AN_ASSIGNMENT), assignments[prompt])
        real[prompt] = share_flagged(corpus[prompt], assignments[prompt])
    judged = [prompt for prompt in real if assignment_of(assignments[prompt])]
    return {
        "prompts": len(real),
        "prompts_judged": len(judged),
        "real_essays": sum(len(corpus[prompt]) for prompt in real),
        "strangers": mean(strangers.values()),
        "real": mean(real.values()),
        "by_prompt": {prompt: {"strangers": strangers[prompt], "real": real[prompt]} for prompt in judged},
    }


if __name__ == "__main__":
    data = Path(sys.argv[1])
    persuade = by_prompt(essays_of(data / "persuade" / "test.csv"))
    asap = by_prompt(asap_essays(data), skip=ASAP_ESSAYS_CHOSEN_ON)
    ellipse = by_prompt(essays_of(data / "ellipse" / "essays.csv")[1::2])
    persuade_assignments = {row["prompt_name"]: row["assignment"] for row in rows_of(data / "persuade" / "prompts.csv")}
    asap_assignments = {row["essay_set"]: row["prompt"] for row in rows_of(data / "asap" / "prompts.csv")}
    model_written = yaml.safe_load(Path(__file__).with_name("ellipse_assignments.yaml").read_text("utf-8"))

    by_batch = {
        "persuade": measure_batches(persuade),
        "asap": measure_batches(asap),
        "ellipse": measure_batches(ellipse),
    }
    by_assignment = {
        "persuade": measure_assignments(persuade, persuade_assignments),
        "asap": measure_assignments(asap, asap_assignments),
        "ellipse_prompts_shared_with_persuade": measure_assignments(ellipse, persuade_assignments),
        "ellipse_model_written": measure_assignments(ellipse, model_written),
        "ellipse_titles": measure_assignments(ellipse, {title: title for title in ellipse}),
    }
    publish("off_topic", {"by_batch": by_batch, "by_assignment": by_assignment})
