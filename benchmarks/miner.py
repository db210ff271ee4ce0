"""Paper A's miner on the 80 test essays, tidy and untidy, and out of domain; and how its time is spent.

python benchmarks/miner.py ArgumentAnnotatedEssays-2.0 DATA
"""

import random
import re
import sys
import textwrap
import time
from dataclasses import replace
from pathlib import Path

from common import BUILD, asap_essays, machine, publish, raysys_command
from microtexts import read_microtexts

import raysys
from raysys.essays.corpus import read_corpus
from raysys.evaluation.miner import evaluate_miner
from raysys.metrics.graphs import graph_f1
from raysys.mining.paper_a import classifiers
from raysys.model.store import load_bundle
from raysys.support.progress import Progress


def wrapped(text):
    """Wrap the text at 72 characters. A space becomes the line break, so that the labelled offsets still hold."""
    options = {"drop_whitespace": False, "break_long_words": False, "break_on_hyphens": False}
    paragraphs = (textwrap.wrap(paragraph, 72, **options) for paragraph in text.split("\n"))
    cuts = {
        sum(map(len, lines[:count])) + start
        for lines, start in zip(paragraphs, line_starts(text), strict=True)
        for count in range(1, len(lines))
    }
    breaks = {cut - 1 if text[cut - 1] == " " else cut for cut in cuts}
    return "".join("\n" if offset in breaks else character for offset, character in enumerate(text))


def line_starts(text):
    return [0, *(match.end() for match in re.finditer("\n", text))]


def misspelt(text, pick):
    """The text in lower case, where one word in twenty has two neighbouring letters swapped."""

    def slip(match):
        word = match[0]
        place = pick.randrange(len(word) - 1)
        swapped = word[:place] + word[place + 1] + word[place] + word[place + 2 :]
        return swapped if pick.random() < 0.05 else word

    return re.sub("[a-z]{2,}", slip, text.lower())


def seconds(function, *arguments):
    """The processor time that a call takes."""
    started = time.process_time()
    function(*arguments)
    return time.process_time() - started


def timing(model, texts):
    """The decoder's share of the time spent mining, and how that time grows with an essay's length."""
    decode = classifiers.best_branching
    spent = []
    classifiers.best_branching = lambda gains: spent.append(seconds(decode, gains)) or decode(gains)
    mining = sum(seconds(model.mine, text) for text in texts) - sum(spent)
    classifiers.best_branching = decode
    words = " ".join(texts).split()
    short = long = 0
    for start in range(0, 40000, 5000):
        parts = [" ".join(words[first : first + 500]) for first in range(start, start + 5000, 500)]
        short += sum(seconds(model.mine, part) for part in parts) / len(parts)
        long += seconds(model.mine, " ".join(words[start : start + 5000]))
    return {"decoding_share_of_mining": sum(spent) / mining, "5000_words_over_500": long / short}


if __name__ == "__main__":
    place = BUILD / "paper-a"
    if not place.exists():
        raysys_command("train-miner", sys.argv[1], "-o", place)
    essays = read_corpus(Path(sys.argv[1])).test
    model = raysys.load(place)
    pick = random.Random(0)
    changes = {
        "no_line_breaks": lambda text: text.replace("\n", " "),
        "wrapped_at_72": wrapped,
        "lower_case_and_misspelt": lambda text: misspelt(text, pick),
    }
    figures = {"model": model.hash, "machine": machine()} | evaluate_miner(load_bundle(place).miner, essays, Progress())
    for name, change in changes.items():
        figures[name] = graph_f1([e.graph for e in essays], [model.mine(change(e.text)) for e in essays])
    # The pipeline's tagger learns every label of the end-to-end miner, so one training serves these variants.
    miner = load_bundle(place).miner
    variants = {
        "end_to_end": {"method": "end_to_end"},
        "paper_decoding": {"objective": "probability"},
    }
    for name, choice in variants.items():
        figures[name] = evaluate_miner(
            replace(miner, settings=miner.settings.model_copy(update=choice)), essays, Progress()
        )
    figures["microtexts"] = evaluate_miner(miner, read_microtexts(Path(sys.argv[2]) / "microtexts"), Progress())
    texts = [essay.text for essay in pick.sample(asap_essays(Path(sys.argv[2])), 200)]
    publish("miner", figures | timing(model, texts))
