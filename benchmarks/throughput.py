"""Four ways to get through the same real essays, in one run, each on one thread.

    python benchmarks/throughput.py DATA

They take turns essay by essay, so a change in the machine's speed reaches them all.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from common import asap_essays, machine, publish
from transformers import AutoModel, AutoTokenizer

import raysys
from raysys.encoder.files import EncoderSettings
from raysys.mining.decode import solve_program
from raysys.text.layout import lay_out

ESSAYS = 120
SLOW_PATH_SHARE = 8  # the papers' way takes one essay in so many


class Stock:
    """One pass through `transformers`, in windows of 512 tokens so that the whole essay is read."""

    def __init__(self, name):
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModel.from_pretrained(name).eval()

    @torch.inference_mode()
    def __call__(self, text, masked=False):
        for ids in self.tokenizer(text, max_length=512, truncation=True, return_overflowing_tokens=True)["input_ids"]:
            mask = torch.zeros(1, 1, len(ids), len(ids)) if masked else None
            self.model(torch.tensor([ids]), attention_mask=mask)


class Literal:
    """The papers' cost: a BERT-base miner, a solver call a paragraph, and two BERT-base towers. Untrained
    weights cost the same. Its classifiers are left out, and long paragraphs are cut as ours are, which flatters it."""

    def __init__(self):
        self.bert = Stock("google-bert/bert-base-uncased")
        self.random = np.random.default_rng(0)

    def __call__(self, text, graph):
        self.bert(text)
        layout = lay_out(text)
        first_words = [layout.words_in(component.start, component.end)[0] for component in graph.components]
        for size in Counter(layout.passage_of_word[first_words].tolist()).values():
            solve_program(self.random.dirichlet(np.full(size, 0.2), size))
        self.bert(text)
        self.bert(text, masked=True)


def timed(function, *arguments):
    """The seconds that a call takes."""
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def one_core(texts):
    """Time each way on these essays, and compare the default backend with the others."""
    torch.set_num_threads(1)
    tuned = raysys.load()
    plain = raysys.load(backend="torch")
    literal = Literal()
    stock = Stock(EncoderSettings().name)
    paths = {"b_torch_fp32": lambda t: plain.score([t]), "c_stock_minilm": stock, "d_tuned": lambda t: tuned.score([t])}
    for path in paths.values():
        path(texts[0])
    seconds = {name: [] for name in ("a_literal", *paths)}
    for index, text in enumerate(texts):
        if index % SLOW_PATH_SHARE == 0:
            seconds["a_literal"].append(timed(literal, text, tuned.mine(text)))
        for name, path in paths.items():
            seconds[name].append(timed(path, text))
    ours = seconds["d_tuned"]
    return {
        "essays": len(texts),
        "mean_words": np.mean([len(text.split()) for text in texts]),
        "ms_an_essay": {name: 1000 * np.mean(times) for name, times in seconds.items()},
        "tuned_over_a": sum(seconds["a_literal"]) / sum(ours[::SLOW_PATH_SHARE]),
        "tuned_over_b": sum(seconds["b_torch_fp32"]) / sum(ours),
        "tuned_over_c": sum(seconds["c_stock_minilm"]) / sum(ours),
    }


if __name__ == "__main__":
    essays = asap_essays(Path(sys.argv[1]))
    texts = [essay.text for essay in random.Random(0).sample(essays, ESSAYS)]
    figures = {"model": raysys.load().hash, "machine": machine(), "one_core": one_core(texts)}
    publish("throughput", figures)
