"""The table of Yamaura, Fukuda and Uto: the `paper` preset with and without the structure tower, a model a prompt.

    python benchmarks/paper_scorer.py DATA --gpu [--bases minilm minilm-long lstm bert …] [--prompts 1 2 …] [--folds 5]

MiniLM is its own structure tower and the LSTM's, and BERT is that of the others. `open` has the second tower with no
mask. `alone` uses no graph, so `--towers alone --miner starter-fast` saves time. Run it again to resume.
"""

from common import ASAP_PROMPTS, arguments, asap_rows, device, publish
from folds import asap_folds, cross_validate

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
BERT = "google-bert/bert-base-uncased"
THEIR_BASES = {
    "bert": BERT,
    "roberta": "FacebookAI/roberta-base",
    "albert": "albert/albert-base-v2",
    "distilbert": "distilbert/distilbert-base-uncased",
    "deberta": "microsoft/deberta-base",
}
# The LSTM's won the sweep of jobs/paper_lstm_search.yaml. MiniLM's suit a CPU, and were chosen on dev essays.
ON_A_CPU = {
    "batch_size": 8,
    "learning_rate": 4e-3,
    "paper": {"base": MINILM, "structure": MINILM, "learning_rate": 1e-4, "window": 256, "frozen_layers": 4},
}
SETTINGS = {
    "minilm": ON_A_CPU | {"epochs": 4},
    "minilm-long": ON_A_CPU,  # the preset's own epochs and patience
    "bert-short": {"epochs": 3, "paper": {"base": BERT, "attention_dropout": False}},  # for a CPU that has bf16
    # Only the top three layers learn, which any CPU can afford.
    "bert-top": ON_A_CPU | {"epochs": 3, "paper": {"base": BERT, "learning_rate": 1e-4, "frozen_layers": 9}},
    "lstm": {
        "learning_rate": 4e-3,
        "patience": 10,
        "paper": {"base": "lstm", "convolution": True, "structure": MINILM, "learning_rate": 1e-4},
    },
} | {name: {"paper": {"base": base}} for name, base in THEIR_BASES.items()}
TOWERS = {"alone": {"towers": "base"}, "ls": {}, "open": {"mask": "open"}}

if __name__ == "__main__":
    given = arguments(
        bases={"nargs": "+", "default": ["minilm", "lstm"]},
        towers={"nargs": "+", "default": list(TOWERS)},
        prompts={"nargs": "+", "type": int, "default": ASAP_PROMPTS},
        folds={"type": int, "default": 1},
        miner={"default": "starter"},
    )
    for base in given.bases:
        variants = {name: {"preset": "paper"} | SETTINGS[base] | TOWERS[name] for name in given.towers}
        for prompt in given.prompts:
            name = f"paper-{base}-{prompt}"
            options = "--folds", asap_folds(name, given.data, given.folds), "--miner", given.miner, *given.options
            figures = cross_validate(name, asap_rows(given.data, [prompt]), variants, *options)
            kept = {
                variant: {key: measured[key] for key in ("mean", "interval", "difference_interval") if key in measured}
                for variant, measured in figures.items()
            }
            publish(f"paper_scorer/{base}-{prompt}", {"device": device(given.gpu), "folds": given.folds} | kept)
