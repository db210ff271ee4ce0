"""The tables of Kinoshita, Uto and Ueno: ten folds over all 402 Argument Annotated Essays, on the labelled spans.

    python benchmarks/paper_tables.py ArgumentAnnotatedEssays-2.0

Each cell is saved to results/paper_tables.json as it is finished, and is not run again.
"""

import json
import multiprocessing
import sys
from itertools import compress, product
from pathlib import Path

import numpy as np
import torch
from common import RESULTS
from threadpoolctl import threadpool_limits

from raysys.essays.corpus import read_corpus
from raysys.metrics.graphs import class_f1
from raysys.mining.decode import best_branching
from raysys.mining.paper_a.assemble import PREMISE, linkable_groups
from raysys.mining.paper_a.classifiers import claim_feature, link_gains
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.features import pair_features
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.arrays import affine, sigmoid
from raysys.support.progress import Progress
from raysys.training.paper_a.classifiers import by_component, by_essay, deal_folds, train_links
from raysys.training.paper_a.miner import encode_examples
from raysys.training.paper_a.svm import fit_sigmoid
from raysys.training.paper_a.trial import claim_margins, is_claim
from raysys.training.search.searches import PAPER_GRID

FOLDS = 10
INNER_FOLDS = 2
SAVED = RESULTS / "paper_tables.json"
TYPE_ROWS = [" ".join(map(str, values)) for values in product(*PAPER_GRID.values())]


def types_cell(row, held_out):
    """The F1 of claims and premises on one fold, for one row of the paper's grid."""
    context, size, pooling = row.split()
    margins = claim_margins(examples, held_out, MinerSettings(context=context, lstm_size=int(size), pooling=pooling))
    return {f"types/{row}": class_f1(is_claim(list(compress(examples, held_out))), margins > 0)}


def claim_probabilities(held_out, settings):
    """The held-out components' margins, and every essay's claim probabilities, out of fold for the training ones."""
    train = list(compress(examples, ~held_out))
    margins = np.zeros(len(is_claim(examples)))
    tested = by_component(examples, held_out)
    inner = deal_folds(len(train), INNER_FOLDS, 0)
    margins[tested] = claim_margins(examples, held_out, settings)
    for fold in range(INNER_FOLDS):
        components = np.flatnonzero(~tested)[by_component(train, inner == fold)]
        margins[components] = claim_margins(train, inner == fold, settings)
    scaling = fit_sigmoid(margins[~tested, None], is_claim(train))
    return margins[tested], by_essay(examples, sigmoid(affine(scaling, margins[:, None]))[:, 0])


def link_figures(name, held_out, claims, settings):
    """The F1 of links and of their absence on one fold: of the pair classifier alone, and after each program."""
    groups = [linkable_groups(e.essay.layout.paragraph_of_word[e.spans[:, 0]], e.types < 0) for e in examples]
    links = train_links(*(list(compress(column, ~held_out)) for column in (examples, groups, claims)), settings)
    truth = []
    guesses = {"classifier": [], "baseline": [], "probability": [], "log_odds": []}
    for example, essay_groups, claim in compress(zip(examples, groups, claims, strict=True), held_out):
        for members in essay_groups:
            distinct = ~np.eye(len(members), dtype=bool)
            order = np.arange(len(members))
            log_odds = affine(links, pair_features(example.features, members, claim_feature(claim, settings)))[..., 0]
            truth += list((example.targets[members, None] == members)[distinct])
            guesses["classifier"] += list(log_odds[distinct] > 0)
            for objective in ("baseline", "probability", "log_odds"):
                targets = best_branching(link_gains(log_odds, claim[members], objective, settings.link_bias))
                linked = np.array([[targets.get(source, -1)] for source in order]) == order
                guesses[objective] += list(linked[distinct])
    return {f"{step}/{name}": class_f1(np.array(truth), np.array(guess)) for step, guess in guesses.items()}


def links_cell(source, held_out):
    """All the figures of one fold whose claim feature comes from this context, or from the `gold` types."""
    if source == "gold":
        gold = [(example.types != PREMISE).astype(float) for example in examples]
        return link_figures("gold binary", held_out, gold, MinerSettings(claim_feature="binary"))
    margins, claims = claim_probabilities(held_out, MinerSettings(context=source))
    row = "types/none" if source == "none" else "types/pf1 200 last"
    figures = {row: class_f1(is_claim(list(compress(examples, held_out))), margins > 0)}
    for feature in ("none", "binary", "softmax") if source == "none" else ("binary", "softmax"):
        figures |= link_figures(f"{source} {feature}", held_out, claims, MinerSettings(claim_feature=feature))
    return figures


def run(cell):
    """Work out one cell in a worker, and return its fold and figures."""
    _, function, row, fold = cell
    with threadpool_limits(1):
        return fold, function(row, deal_folds(len(examples), FOLDS, 0) == fold)


if __name__ == "__main__":
    torch.set_num_threads(1)
    corpus = read_corpus(Path(sys.argv[1]))
    examples = encode_examples(
        corpus.train + corpus.test, Encoder(open_checkpoint(MinerSettings().encoder)), Progress()
    )
    table = json.loads(SAVED.read_text()) if SAVED.exists() else {}
    rows = [(f"log_odds/{source} binary", links_cell, source) for source in ("pf1", "none", "gold")]
    rows += [(f"types/{row}", types_cell, row) for row in TYPE_ROWS if row != "pf1 200 last"]
    cells = [(*row, fold) for row in rows for fold in range(FOLDS) if not table.get(row[0], [None] * FOLDS)[fold]]
    with multiprocessing.get_context("fork").Pool() as pool:
        for fold, figures in pool.imap_unordered(run, cells):
            for name, pair in figures.items():
                table.setdefault(name, [None] * FOLDS)[fold] = [round(value, 4) for value in pair]
            lines = (f"{json.dumps(name)}: {json.dumps(table[name])}" for name in sorted(table))
            SAVED.with_suffix(".new").write_text("{\n" + ",\n".join(lines) + "\n}\n")
            SAVED.with_suffix(".new").replace(SAVED)
    for name, folds in sorted(table.items()):
        yes, no = np.mean(folds, axis=0)
        yes_spread, no_spread = np.std(folds, axis=0, ddof=1)
        print(f"{name:<28} {yes:.3f} ± {yes_spread:.3f}   {no:.3f} ± {no_spread:.3f}")
