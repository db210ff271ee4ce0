"""How well a batch tells an essay on another prompt, in 300 classes of 30 from each of three corpora.

    python benchmarks/off_topic.py DATA

The rule needs no model. Its limits were chosen on PERSUADE's dev essays, the first 300 of each ASAP prompt, and the
even rows of ELLIPSE, so those take no part.
"""

import random
import sys
from collections import defaultdict
from pathlib import Path

from common import asap_essays, essays_of, publish

from raysys.batch.topic import topic_of
from raysys.essays.record import Essay

CLASSES, PUPILS = 300, 30
MIXTURES = {"two_halves": [15, 15], "three_of_another": [27, 3], "four_prompts": [16, 8, 4, 2], "six_prompts": [5] * 6}


def by_prompt(essays: list[Essay], skip: int = 0) -> list[list[str]]:
    groups = defaultdict(list)
    for essay in essays:
        groups[essay.prompt].append(essay.text)
    return [texts[skip:] for texts in groups.values() if len(texts) - skip >= PUPILS]


def flagged(prompts: list[list[str]], sizes: list[int], pick: random.Random) -> list[bool]:
    """For a batch with so many essays on each of some prompts."""
    chosen = zip(pick.sample(prompts, len(sizes)), sizes, strict=True)
    texts = dict(enumerate((text for essays, size in chosen for text in pick.sample(essays, size)), 1))
    topic = topic_of(texts)
    return [bool(topic and topic.misses(row, text)) for row, text in texts.items()]


def measure(prompts: list[list[str]]) -> dict[str, float]:
    pick = random.Random(0)
    figures = {"strangers": sum(flagged(prompts, [PUPILS - 1, 1], pick)[-1] for _ in range(CLASSES)) / CLASSES}
    for name, sizes in ({"real": [PUPILS]} | MIXTURES).items():
        figures[name] = sum(sum(flagged(prompts, sizes, pick)) for _ in range(CLASSES)) / CLASSES / PUPILS
    return figures


if __name__ == "__main__":
    data = Path(sys.argv[1])
    corpora = {
        "persuade": by_prompt(essays_of(data / "persuade" / "test.csv")),
        "asap": by_prompt(asap_essays(data), skip=300),
        "ellipse": by_prompt(essays_of(data / "ellipse" / "essays.csv")[1::2]),
    }
    publish("off_topic", {name: measure(prompts) for name, prompts in corpora.items()})
