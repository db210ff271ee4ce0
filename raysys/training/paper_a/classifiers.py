"""Fit the models of the components' types and links, the paper's steps 2 and 3, on the labelled spans."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from raysys.graph import COMPONENT_TYPES
from raysys.mining.paper_a.assemble import MAJOR_CLAIM, PREMISE, linkable_groups
from raysys.mining.paper_a.classifiers import claim_feature
from raysys.mining.paper_a.context import context_reader
from raysys.mining.paper_a.features import pair_features
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, affine, nest
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.training.paper_a.context import train_context
from raysys.training.paper_a.examples import Example
from raysys.training.paper_a.svm import compose, fit_sigmoid, fit_softmax, fit_svm, probabilities


def deal_folds(count: int, folds: int, seed: int) -> Ints:
    """Give each of `count` essays a fold at random, in equal shares."""
    return np.random.default_rng(seed).permutation(count) % folds


def by_component(examples: Sequence[Example], essay_values: np.ndarray) -> np.ndarray:
    """Repeat each essay's value for each of its components."""
    return np.repeat(essay_values, [len(example.spans) for example in examples])


def by_essay(examples: Sequence[Example], component_values: Floats) -> list[Floats]:
    """Split the values of all the essays' components into an array for each essay."""
    return np.split(component_values, np.cumsum([len(example.spans) for example in examples])[:-1])


def type_features(examples: Sequence[Example], fit: Bools, settings: MinerSettings) -> tuple[Weights, Floats]:
    """Train the LSTM on the essays marked `fit`. Return it, and the type model's inputs for all the components."""
    lstm = train_context(list(compress(examples, fit)), settings)
    read_context = context_reader(lstm, settings)
    rows = []
    for example in examples:
        context = read_context(example.essay.word_vectors, example.essay.layout, example.spans)
        rows.append(example.features.for_types(context))
    return lstm, np.vstack(rows)


def train_classifiers(examples: Sequence[Example], settings: MinerSettings, progress: Progress) -> Weights:
    """Fit the context LSTM and the models of type, stance and links, as `Classifiers` takes them."""
    types = np.concatenate([example.types for example in examples])
    attacks = np.concatenate([example.attacks for example in examples])
    folds = deal_folds(len(examples), settings.folds, settings.seed)

    # The link model must learn from claim probabilities as unsure as those it will meet, so they are
    # made out of fold, LSTM included. The last round leaves nothing out, and its models are kept.
    type_margins = np.zeros((len(types), len(COMPONENT_TYPES)))
    stance_margins = np.zeros((len(types), 1))
    for fold in range(settings.folds + 1):
        lstm, features = type_features(examples, folds != fold, settings)
        fit = by_component(examples, folds != fold)
        type_svm = fit_svm(features[fit], types[fit, None] == np.arange(len(COMPONENT_TYPES)), settings.type_svm_c)
        stance_svm = fit_svm(features[fit], attacks[fit, None], settings.type_svm_c)
        type_margins[~fit] = affine(type_svm, features[~fit])
        stance_margins[~fit] = affine(stance_svm, features[~fit])
        progress.advance("Training the classifiers", fold + 1, settings.folds + 1)

    softmax = fit_softmax(type_margins, types, len(COMPONENT_TYPES))
    claims = by_essay(examples, 1 - probabilities(softmax, type_margins)[:, PREMISE])
    groups = [linkable_groups(example.features.passage, example.types == MAJOR_CLAIM) for example in examples]
    return (
        nest("context", lstm)
        | nest("types", compose(type_svm, softmax))
        | nest("stance", compose(stance_svm, fit_sigmoid(stance_margins, attacks)))
        | nest("links", train_links(examples, groups, claims, settings))
    )


def train_links(
    examples: Sequence[Example], groups: Sequence[list[Ints]], claims: Sequence[Floats], settings: MinerSettings
) -> Weights:
    """Fit the affine layer from a pair's features to the log-odds of a link.

    For each essay, `groups` holds the components that may link, and `claims` how likely each is to be a claim."""
    rows = []
    labels = []
    for example, essay_groups, claim in zip(examples, groups, claims, strict=True):
        for members in essay_groups:
            distinct = ~np.eye(len(members), dtype=bool)
            rows.append(pair_features(example.features, members, claim_feature(claim, settings))[distinct])
            labels.append((example.targets[members, None] == members)[distinct])
    if not rows:
        raise InputError("No paragraph holds two components to link. Label premises beside their claims.")
    features = np.vstack(rows)
    linked = np.concatenate(labels)
    svm = fit_svm(features, linked[:, None], settings.link_svm_c)
    return compose(svm, fit_sigmoid(affine(svm, features), linked))
