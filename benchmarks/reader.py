"""The starters' readers on PERSUADE's test split and on the Argument Annotated Essays, and a reader that was trained
without three of the prompts, on those.

    python benchmarks/reader.py ArgumentAnnotatedEssays-2.0 DATA

With --topic-swap, it instead trains two readers without those prompts, one with that setting and one without, and
measures both on them and on their own prompts. --every N trains on one essay in N, for a quick look.

    python benchmarks/reader.py DATA --topic-swap 0.6 [--preset fast] [--every N] [--seed N]

Run it again to resume.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import BUILD, publish

from raysys.essays.corpus import Corpus, read_corpus
from raysys.evaluation.miner import evaluate_miner
from raysys.graph import Graph, Relation
from raysys.metrics.graphs import per_class_f1
from raysys.mining.reader.links import NEAREST
from raysys.mining.reader.miner import Reader
from raysys.mining.settings import ReaderSettings
from raysys.model.store import STARTERS, load_bundle
from raysys.support.arrays import nest, under
from raysys.support.progress import Progress
from raysys.training.make_miner import make_miner
from raysys.training.reader.fit import role_loss
from raysys.training.reader.labelled import label_all
from raysys.training.reader.links import labelled_pairs

LEFT_OUT = {"Car-free cities", "Community service", "Facial action coding system"}  # every third, by name
STARTER_OF_PRESET = {"default": "starter", "fast": "starter-fast"}


def on_left_out_prompts(essays):
    return [essay for essay in essays if essay.prompt in LEFT_OUT]


def on_other_prompts(essays):
    return [essay for essay in essays if essay.prompt not in LEFT_OUT]


def left_out_of_all_splits(corpus):
    """Essays on the left-out prompts: a third of the training split's, and all the others."""
    return on_left_out_prompts(corpus.train[::3] + corpus.dev + corpus.test)


def trained_without_three_prompts(corpus, settings, name, every=1):
    """Train a reader on the other prompts, unless the build folder already has it under this name."""
    folder = BUILD / name
    if not folder.exists():
        others = Corpus(train=on_other_prompts(corpus.train)[::every], test=[], dev=on_other_prompts(corpus.dev))
        make_miner(others, settings, folder, False, Progress())
    return load_bundle(folder).miner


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
    seen = label_all(corpus.train[5::30], miner.settings, None, Progress())
    new = label_all(corpus.test[::2], miner.settings, None, Progress())
    return {
        "blur": blur,
        "memorised": role_loss(reader, seen),
        "blurred": role_loss(reader, seen, blur),
        "new": role_loss(reader, new),
    }


def measure_starters(corpus, linked_essays):
    default = load_bundle().miner
    without = trained_without_three_prompts(corpus, default.settings, "reader-without-three-prompts")
    figures = {}
    for name in STARTERS:
        bundle = load_bundle(name)
        figures[name] = {"model": bundle.manifest.hash} | measured(bundle.miner, corpus.test)
        figures[name]["role_log_loss"] = role_losses(bundle.miner, corpus)
    figures["three_prompts"] = {
        "left_out": measured(without, on_left_out_prompts(corpus.test)),
        "trained_on": measured(default, on_left_out_prompts(corpus.test)),
        "left_out_more_essays": measured(without, left_out_of_all_splits(corpus)),
    }
    figures["argument_annotated_essays"] = on_linked_essays(default, linked_essays)
    publish("reader", figures)


def measure_topic_swap(corpus, options):
    """Both readers have the starter's settings and the same essays, and differ in `topic_swap` alone."""
    starters_settings = load_bundle(STARTER_OF_PRESET[options.preset]).miner.settings.model_dump()
    study = f"reader_topic_swap_{options.preset}_every{options.every}_seed{options.seed}"
    figures = {"training_essays": len(on_other_prompts(corpus.train)[:: options.every])}
    for chance in (0.0, options.topic_swap):
        settings = ReaderSettings.checked(starters_settings | {"topic_swap": chance, "seed": options.seed})
        miner = trained_without_three_prompts(corpus, settings, f"{study}-{chance}", options.every)
        figures[f"topic_swap={chance}"] = {
            "own_prompts": measured(miner, on_other_prompts(corpus.test)),
            "left_out_prompts": measured(miner, left_out_of_all_splits(corpus)),
        }
    publish(study, figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("essays", type=Path, nargs="?")
    parser.add_argument("data", type=Path)
    parser.add_argument("--topic-swap", type=float)
    parser.add_argument("--preset", choices=STARTER_OF_PRESET, default="default")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not options.topic_swap and not options.essays:
        parser.error("give the folder of the Argument Annotated Essays, or --topic-swap")
    persuade = read_corpus(options.data / "persuade_discourse")
    if options.topic_swap:
        measure_topic_swap(persuade, options)
    else:
        measure_starters(persuade, read_corpus(options.essays).test)
