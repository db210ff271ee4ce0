"""Fit the whole miner on labelled essays."""

from collections.abc import Sequence
from dataclasses import replace

import torch

from raysys.essays.brat import AnnotatedEssay
from raysys.graph import Graph
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.miner import TrainedMiner
from raysys.mining.paper_a.passages import divide, needs_passages
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.arrays import Weights, nest
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.training.paper_a.classifiers import deal_folds, train_classifiers
from raysys.training.paper_a.examples import Example
from raysys.training.paper_a.passages import lost_passages, train_passages
from raysys.training.paper_a.roughen import carelessly_written, without_line_breaks
from raysys.training.paper_a.tagger import train_tagger


def encode_examples(
    essays: Sequence[AnnotatedEssay], encoder: Encoder, progress: Progress, augment: bool = False
) -> list[Example]:
    """Encode the essays and work out their features, which no setting but the encoder's changes.

    With `augment`, each example also gets two untidy copies, `flat` and `careless`."""
    examples = []
    for seed, essay in enumerate(essays):
        example = Example.of(encoder(essay.text), essay.graph)
        if augment:
            flat = Example.of(encoder(without_line_breaks(essay.text)), essay.graph)
            careless = Example.of(encoder(carelessly_written(essay.text, seed)), essay.graph)
            example = replace(example, flat=flat, careless=careless)
        if essay.graph.components:
            _ = example.features  # cached now, so that they travel with the example
        examples.append(example)
        progress.advance("Encoding", len(examples), len(essays))
    return examples


def check_enough(essays: Sequence[AnnotatedEssay], least: int) -> None:
    """Raise `InputError` unless at least so many essays have a linked premise."""
    if sum(_has_linked_premise(essay.graph) for essay in essays) < least:
        raise InputError(f"Fewer than {least} training essays have a linked premise. Label more essays.")


def _has_linked_premise(graph: Graph) -> bool:
    return any(graph.components[relation.source].type == "premise" for relation in graph.relations)


def train_miner(
    examples: Sequence[Example], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> TrainedMiner:
    """Fit the passage finder, the tagger and, for the `pipeline` method, the classifiers."""
    torch.manual_seed(settings.seed)
    passage_finder, versions_by_essay = _find_passages(examples, settings)
    tagger = train_tagger(versions_by_essay, checkpoint, settings, progress)
    weights = nest("passages", passage_finder) | nest("tagger", tagger)
    if settings.method == "pipeline":
        originals = [versions[0] for versions in versions_by_essay]
        weights |= train_classifiers([example for example in originals if len(example.spans)], settings, progress)
    return TrainedMiner(settings.model_copy(update={"encoder": checkpoint.settings}), weights)


def _find_passages(examples: Sequence[Example], settings: MinerSettings) -> tuple[Weights, list[list[Example]]]:
    """Train the passage finder. Return it, and each essay's versions as the miner will meet them, the original first.

    Each is divided by a finder that did not train on it, so that later steps learn how far to trust the passages."""
    folds = deal_folds(len(examples), settings.folds, settings.seed)
    known = [
        (example.flat.essay, lost_passages(example.essay.layout, example.flat.essay.layout), fold)
        for example, fold in zip(examples, folds, strict=True)
        if example.flat and needs_passages(example.flat.essay.layout) and not needs_passages(example.essay.layout)
    ]
    finder_for_fold = [
        train_passages([(essay, bounds) for essay, bounds, fold in known if fold != held_out])
        for held_out in range(settings.folds)
    ]
    versions_by_essay = []
    for example, fold in zip(examples, folds, strict=True):
        versions = (example, example.flat, example.careless)
        versions_by_essay.append([_divided(version, finder_for_fold[fold]) for version in versions if version])
    return train_passages([(essay, bounds) for essay, bounds, _ in known]), versions_by_essay


def _divided(example: Example, passage_finder: Weights) -> Example:
    """The example with the passages that the finder gives it. One that needs none keeps its cached features."""
    essay = divide(example.essay, passage_finder)
    return example if essay is example.essay else replace(example, essay=essay)
