"""The starters' readers on PERSUADE's test split, and the default's on the Argument Annotated Essays.

python benchmarks/reader.py ArgumentAnnotatedEssays-2.0 DATA
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import publish

from raysys.essays.corpus import read_corpus
from raysys.evaluation.miner import evaluate_miner
from raysys.graph import Graph, Relation
from raysys.metrics.graphs import per_class_f1
from raysys.mining.reader.links import NEAREST
from raysys.mining.reader.miner import Reader
from raysys.model.store import STARTERS, load_bundle
from raysys.support.arrays import nest, under
from raysys.support.progress import Progress
from raysys.training.reader.fit import role_loss
from raysys.training.reader.labelled import label_all
from raysys.training.reader.links import labelled_pairs


def measured(miner, essays):
    return {"essays": len(essays)} | evaluate_miner(miner, essays, Progress())


def link_f1_given_types(essays, weights):
    """The F1 of the link models alone, given the labelled components and their types."""
    graphs = []
    for essay in essays:
        components = essay.graph.components
        links = labelled_pairs(essay).link(weights, np.ones(len(components)), "branching")
        graphs.append(Graph(components, tuple(Relation(source, target) for source, (target, _) in links.items())))
    return per_class_f1([essay.graph for essay in essays], graphs)["link_f1"]


def on_linked_essays(miner, essays):
    """The reader's figures on a corpus with links, beside those of sending evidence to the nearest claim."""
    by_rule = replace(miner, weights=miner.weights | nest("links", NEAREST))
    return evaluate_miner(miner, essays, Progress()) | {
        "nearest_claim_link_f1": evaluate_miner(by_rule, essays, Progress())["given_spans"]["link_f1"],
        "given_types_too": {
            "link_f1": link_f1_given_types(essays, under("links", miner.weights)),
            "nearest_claim_link_f1": link_f1_given_types(essays, NEAREST),
        },
    }


def role_losses(miner, corpus):
    """How well the essays that a scorer learns from are read, beside those that it will meet."""
    reader = Reader(miner)
    blur = float(miner.weights["blur"][0])
    seen = label_all(corpus.train[5::30], miner.settings, None, Progress(), under("tuning", miner.weights))
    new = label_all(corpus.test[::2], miner.settings, None, Progress(), under("tuning", miner.weights))
    return {
        "blur": blur,
        "memorised": role_loss(reader, seen),
        "blurred": role_loss(reader, seen, blur),
        "new": role_loss(reader, new),
    }


def measure_starters(corpus, linked_essays):
    default = load_bundle().miner
    figures = {}
    for name in STARTERS:
        bundle = load_bundle(name)
        figures[name] = {"model": bundle.manifest.hash} | measured(bundle.miner, corpus.test)
        figures[name]["role_log_loss"] = role_losses(bundle.miner, corpus)
    figures["argument_annotated_essays"] = on_linked_essays(default, linked_essays)
    publish("reader", figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("essays", type=Path)
    parser.add_argument("data", type=Path)
    options = parser.parse_args()
    measure_starters(read_corpus(options.data / "persuade_discourse"), read_corpus(options.essays).test)
