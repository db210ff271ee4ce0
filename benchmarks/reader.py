"""The starters' readers on PERSUADE's test split and on the Argument Annotated Essays, and a reader that was trained
without three of the prompts, on those.

    python benchmarks/reader.py ArgumentAnnotatedEssays-2.0 DATA

Run it again to resume.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import BUILD, publish, rows_of

from raysys.essays.corpus import Corpus, read_corpus
from raysys.evaluation.miner import evaluate_miner
from raysys.graph import Graph, Relation
from raysys.metrics.graphs import per_class_f1
from raysys.mining.reader.elements import EVIDENCE, REBUTTAL
from raysys.mining.reader.links import NEAREST, Pairs
from raysys.mining.reader.miner import Reader
from raysys.mining.reading import roles_of
from raysys.model.store import STARTERS, load_bundle
from raysys.support.arrays import nest, under
from raysys.support.progress import Progress
from raysys.text.layout import lay_out
from raysys.text.words import word_facts
from raysys.training.make_miner import make_miner
from raysys.training.reader.fit import role_loss
from raysys.training.reader.labelled import label_all

LEFT_OUT = {"Car-free cities", "Community service", "Facial action coding system"}  # every third, by name


def link_f1_given_types(essays, weights):
    graphs = []
    for essay in essays:
        layout, parts, roles = lay_out(essay.text), essay.graph.components, roles_of(essay.graph)
        spans, paragraphs = (
            np.array([layout.words_in(p.start, p.end) for p in parts]),
            np.array([p.paragraph for p in parts]),
        )
        pairs = Pairs.of(word_facts(layout.words), spans, np.where(roles == REBUTTAL, EVIDENCE, roles), paragraphs)
        links = pairs.link(weights, np.ones(len(parts)), "branching")
        graphs.append(Graph(parts, tuple(Relation(source, target) for source, (target, _) in links.items())))
    return per_class_f1([essay.graph for essay in essays], graphs)["link_f1"]


def on_linked_essays(miner, essays):
    by_rule = replace(miner, weights=miner.weights | nest("links", NEAREST))
    return evaluate_miner(miner, essays, Progress()) | {
        "nearest_claim_link_f1": evaluate_miner(by_rule, essays, Progress())["given_spans"]["link_f1"],
        "given_types_too": {
            "link_f1": link_f1_given_types(essays, under("links", miner.weights)),
            "nearest_claim_link_f1": link_f1_given_types(essays, NEAREST),
        },
    }


def noise(miner, corpus):
    """How well the essays that a scorer learns from are read, beside those that it will meet."""
    reader, blur = Reader(miner), float(miner.weights["blur"][0])
    seen, new = (
        label_all(own, miner.settings.encoder, None, Progress()) for own in (corpus.train[5::30], corpus.test[::2])
    )
    return {
        "blur": blur,
        "memorised": role_loss(reader, seen),
        "blurred": role_loss(reader, seen, blur),
        "new": role_loss(reader, new),
    }


if __name__ == "__main__":
    linked, folder = read_corpus(Path(sys.argv[1])).test, Path(sys.argv[2]) / "persuade_discourse"
    corpus, figures = read_corpus(folder), {}
    left_out = {row["essay_id"] for row in rows_of(folder / "essays.csv") if row["prompt_name"] in LEFT_OUT}
    if not (place := BUILD / "reader-without-three-prompts").exists():
        train, dev = ([essay for essay in part if essay.name not in left_out] for part in (corpus.train, corpus.dev))
        make_miner(Corpus(train, [], dev), load_bundle().miner.settings, place, False, Progress())
    for name in STARTERS:
        bundle = load_bundle(name)
        figures[name] = {"model": bundle.manifest.hash, "essays": len(corpus.test)}
        figures[name] |= evaluate_miner(bundle.miner, corpus.test, Progress()) | {
            "role_log_loss": noise(bundle.miner, corpus)
        }
    tested = [essay for essay in corpus.test if essay.name in left_out]
    unseen = [essay for essay in corpus.train[::3] + corpus.dev + corpus.test if essay.name in left_out]
    figures["three_prompts"] = {
        name: {"essays": len(essays)} | evaluate_miner(load_bundle(model).miner, essays, Progress())
        for name, model, essays in (
            ("left_out", place, tested),
            ("trained_on", None, tested),
            ("left_out_more_essays", place, unseen),
        )
    }
    figures["argument_annotated_essays"] = on_linked_essays(load_bundle().miner, linked)
    publish("reader", figures)
