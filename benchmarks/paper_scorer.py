"""The table of Yamaura, Fukuda and Uto: the `paper` preset with and without the structure tower, a model a prompt.

    python benchmarks/paper_scorer.py DATA
    python benchmarks/paper_scorer.py DATA --in-full --gpu

The first is what a CPU can do: prompt 2, one fold, few epochs, and MiniLM in place of BERT. The second is every cell
of their table. Run either again to resume.
"""

import argparse
from pathlib import Path

from asap_folds import ALL_FOLDS, compare_variants
from common import ASAP_PROMPTS, publish

MINILM, BERT = "sentence-transformers/all-MiniLM-L6-v2", "google-bert/bert-base-uncased"
THEIR_BASES = {
    "bert": BERT,
    "roberta": "FacebookAI/roberta-base",
    "albert": "albert/albert-base-v2",
    "distilbert": "distilbert/distilbert-base-uncased",
    "deberta": "microsoft/deberta-base",
    "lstm": "lstm",
}


def with_and_without(bases, paper, **settings):
    return {
        name + suffix: {"preset": "paper", "towers": towers, "paper": paper | {"base": base}} | settings
        for name, base in bases.items()
        for suffix, towers in (("", "base"), ("_ls", "both"))
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--in-full", action="store_true")
    parser.add_argument("--gpu", action="store_true")
    given = parser.parse_args()
    if given.in_full:
        name, prompts, folds = "paper_scorer_in_full", ASAP_PROMPTS, ALL_FOLDS
        variants = with_and_without(THEIR_BASES, {}) | {"ls_alone": {"preset": "paper", "towers": "structure"}}
    else:
        name, prompts, folds = "paper_scorer", [2], 1
        paper = {"structure": MINILM, "window": 256, "learning_rate": 1e-4}
        variants = with_and_without({"minilm": MINILM, "lstm": "lstm"}, paper, epochs=2, batch_size=8)
    options = ["--gpu"] * given.gpu
    publish(name, {p: compare_variants(f"{name}-{p}", given.data, [p], variants, folds, *options) for p in prompts})
