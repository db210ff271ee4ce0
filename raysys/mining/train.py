"""Fit the whole miner on labelled essays."""

from collections.abc import Sequence

import numpy as np
import torch

from raysys.arrays import Floats, Weights, nest
from raysys.encoder.runtime import Encoder
from raysys.errors import RaysysError
from raysys.essays.brat import AnnotatedEssay
from raysys.graph import COMPONENT_TYPES
from raysys.mining.context import ContextReader
from raysys.mining.examples import Example
from raysys.mining.features import Described, describe, pair_features
from raysys.mining.miner import MAJOR_CLAIM, PREMISE, TrainedMiner, linkable_groups
from raysys.mining.settings import MinerSettings
from raysys.mining.svm import compose, fit_sigmoid, fit_softmax, fit_svm, margins, probabilities
from raysys.mining.train_context import train_context
from raysys.mining.train_tagger import train_tagger
from raysys.progress import Progress


def train_miner(
    essays: Sequence[AnnotatedEssay], encoder: Encoder, settings: MinerSettings, progress: Progress
) -> TrainedMiner:
    if sum(_has_premise_link(essay) for essay in essays) < settings.folds:
        raise RaysysError(f"Fewer than {settings.folds} training essays have a linked premise. Label more essays.")
    torch.manual_seed(settings.seed)
    examples = []
    for essay in essays:
        examples.append(Example.of(encoder(essay.text), essay.graph))
        progress.advance("Encoding", len(examples), len(essays))
    tagger = train_tagger(examples, encoder.checkpoint, settings, progress)
    classifiers = train_classifiers([example for example in examples if len(example.spans)], settings, progress)
    pinned = settings.model_copy(update={"encoder": encoder.checkpoint.settings})
    return TrainedMiner(pinned, nest("tagger", tagger) | classifiers)


def _has_premise_link(essay: AnnotatedEssay) -> bool:
    return any(essay.graph.components[relation.source].type == "premise" for relation in essay.graph.relations)


def train_classifiers(examples: Sequence[Example], settings: MinerSettings, progress: Progress) -> Weights:
    """Steps 2 and 3, on the labelled spans."""
    described = [describe(example.essay, example.spans) for example in examples]
    types = np.concatenate([example.types for example in examples])
    attacks = np.concatenate([example.attacks for example in examples])
    sizes = [len(example.spans) for example in examples]
    fold_of_essay = np.random.default_rng(settings.seed).permutation(len(examples)) % settings.folds
    fold_of_component = np.repeat(fold_of_essay, sizes)

    # The link model must learn from claim probabilities as unsure as those it will meet, so they are
    # made out of fold, LSTM included. The last round leaves nothing out, and its models are kept.
    type_margins, stance_margins = np.zeros((len(types), len(COMPONENT_TYPES))), np.zeros((len(types), 1))
    for fold in range(settings.folds + 1):
        lstm = train_context([e for e, f in zip(examples, fold_of_essay, strict=True) if f != fold], settings)
        read = ContextReader(lstm)
        features = np.vstack(
            [
                description.for_types(read(e.essay.word_vectors, e.essay.layout, e.spans))
                for e, description in zip(examples, described, strict=True)
            ]
        )
        fit = fold_of_component != fold
        type_svm = fit_svm(features[fit], types[fit, None] == np.arange(len(COMPONENT_TYPES)), settings.type_svm_c)
        stance_svm = fit_svm(features[fit], attacks[fit, None], settings.type_svm_c)
        type_margins[~fit] = margins(type_svm, features[~fit])
        stance_margins[~fit] = margins(stance_svm, features[~fit])
        progress.advance("Training the classifiers", fold + 1, settings.folds + 1)

    softmax = fit_softmax(type_margins, types, len(COMPONENT_TYPES))
    claim = np.split(1 - probabilities(softmax, type_margins)[:, PREMISE], np.cumsum(sizes)[:-1])
    return (
        nest("context", lstm)
        | nest("types", compose(type_svm, softmax))
        | nest("stance", compose(stance_svm, fit_sigmoid(stance_margins, attacks)))
        | nest("links", _train_links(examples, described, claim, settings))
    )


def _train_links(
    examples: Sequence[Example], described: list[Described], claim: list[Floats], settings: MinerSettings
) -> Weights:
    rows, labels = [], []
    for example, description, q in zip(examples, described, claim, strict=True):
        for members in linkable_groups(description.passage, example.types == MAJOR_CLAIM):
            distinct = ~np.eye(len(members), dtype=bool)
            rows.append(pair_features(description, members, q)[distinct])
            labels.append((example.targets[members, None] == members)[distinct])
    if not rows:
        raise RaysysError("No paragraph holds two components to link. Label premises beside their claims.")
    features, linked = np.vstack(rows), np.concatenate(labels)
    svm = fit_svm(features, linked[:, None], settings.link_svm_c)
    return compose(svm, fit_sigmoid(margins(svm, features), linked))
