"""Fit the whole miner on labelled essays."""

from collections.abc import Sequence
from dataclasses import replace

import torch

from raysys.essays.brat import AnnotatedEssay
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
    """Word vectors and features, which no setting but the encoder's changes."""
    examples = []
    for seed, essay in enumerate(essays):
        example = Example.of(encoder(essay.text), essay.graph)
        if augment:
            texts = without_line_breaks(essay.text), carelessly_written(essay.text, seed)
            flat, careless = (Example.of(encoder(text), essay.graph) for text in texts)
            example = replace(example, flat=flat, careless=careless)
        if essay.graph.components:
            _ = example.described  # now, so that it travels with the example
        examples.append(example)
        progress.advance("Encoding", len(examples), len(essays))
    return examples


def check_enough(essays: Sequence[AnnotatedEssay], least: int) -> None:
    linked = sum(any(e.graph.components[r.source].type == "premise" for r in e.graph.relations) for e in essays)
    if linked < least:
        raise InputError(f"Fewer than {least} training essays have a linked premise. Label more essays.")


def train_miner(
    examples: Sequence[Example], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> TrainedMiner:
    torch.manual_seed(settings.seed)
    passages, versions = with_passages(examples, settings)
    weights = nest("passages", passages) | nest("tagger", train_tagger(versions, checkpoint, settings, progress))
    if settings.method == "pipeline":
        weights |= train_classifiers([own[0] for own in versions if len(own[0].spans)], settings, progress)
    return TrainedMiner(settings.model_copy(update={"encoder": checkpoint.settings}), weights)


def with_passages(examples: Sequence[Example], settings: MinerSettings) -> tuple[Weights, list[list[Example]]]:
    """The passage finder, and each essay's versions as the miner will meet them, the original first.
    They are divided out of fold, so that the later steps learn how far to trust the passages."""
    folds = deal_folds(len(examples), settings.folds, settings.seed)
    known = [
        (e.flat.essay, lost_passages(e.essay.layout, e.flat.essay.layout), fold)
        for e, fold in zip(examples, folds, strict=True)
        if e.flat and needs_passages(e.flat.essay.layout) and not needs_passages(e.essay.layout)
    ]
    finders = [
        train_passages([(essay, bounds) for essay, bounds, own in known if own != fold])
        for fold in range(settings.folds + 1)
    ]

    def divided(example: Example, fold: int) -> Example:
        essay = divide(example.essay, finders[fold])
        return example if essay is example.essay else replace(example, essay=essay)

    return finders[-1], [
        [divided(version, fold) for version in (e, e.flat, e.careless) if version]
        for e, fold in zip(examples, folds, strict=True)
    ]
