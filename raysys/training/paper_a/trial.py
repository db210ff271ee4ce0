"""Measure one choice of the miner's settings on one validation fold."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from raysys.metrics.graphs import class_f1, graph_f1, per_class_f1
from raysys.mining.paper_a.assemble import PREMISE
from raysys.mining.paper_a.classifiers import Classifiers
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Runtime
from raysys.mining.paper_a.miner import GraphFinder
from raysys.mining.paper_a.settings import Metric, MinerSettings
from raysys.support.arrays import Bools, Floats, affine
from raysys.support.progress import Progress
from raysys.training.paper_a.classifiers import by_component, train_classifiers, type_features
from raysys.training.paper_a.examples import Example
from raysys.training.paper_a.miner import train_miner
from raysys.training.paper_a.svm import fit_svm


def is_claim(examples: Sequence[Example]) -> Bools:
    """Whether each component of these essays is a claim. In the paper's two classes, a major claim is one."""
    return np.concatenate([example.types != PREMISE for example in examples])


def claim_margins(examples: Sequence[Example], held_out: Bools, settings: MinerSettings) -> Floats:
    """Train a claim classifier on the other essays, and return its margins on the held-out ones' components."""
    _, features = type_features(examples, ~held_out, settings)
    fit = by_component(examples, ~held_out)
    svm = fit_svm(features[fit], is_claim(examples)[fit, None], settings.type_svm_c)
    return affine(svm, features[~fit])[:, 0]


def measure(examples: Sequence[Example], held_out: Bools, settings: MinerSettings, metric: Metric) -> float:
    """Train as much of the miner as the metric needs, and return the metric on the held-out essays."""
    train = list(compress(examples, ~held_out))
    valid = list(compress(examples, held_out))
    if metric == "type_f1":
        return float(np.mean(class_f1(is_claim(valid), claim_margins(examples, held_out, settings) > 0)))
    gold = [example.graph for example in valid]
    if metric == "link_f1":
        classify = Classifiers(train_classifiers(train, settings, Progress()), settings)
        return per_class_f1(gold, [classify(example.essay, example.spans) for example in valid])["link_f1"]
    checkpoint = open_checkpoint(settings.encoder)
    mine = GraphFinder(train_miner(train, checkpoint, settings, Progress()), Runtime(checkpoint, "torch", 1))
    return graph_f1(gold, [mine(example.essay) for example in valid])[metric]
