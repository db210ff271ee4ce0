"""Fit the whole miner on labelled essays."""

from collections.abc import Sequence

import torch

from raysys.arrays import nest
from raysys.encoder.checkpoint import Checkpoint
from raysys.encoder.runtime import Encoder
from raysys.errors import RaysysError
from raysys.essays.brat import AnnotatedEssay
from raysys.mining.examples import Example
from raysys.mining.miner import TrainedMiner
from raysys.mining.settings import MinerSettings
from raysys.mining.train_classifiers import train_classifiers
from raysys.mining.train_tagger import train_tagger
from raysys.progress import Progress


def encode_examples(essays: Sequence[AnnotatedEssay], encoder: Encoder, progress: Progress) -> list[Example]:
    """Word vectors and features, which no setting but the encoder's changes."""
    examples = []
    for essay in essays:
        examples.append(Example.of(encoder(essay.text), essay.graph))
        if essay.graph.components:
            _ = examples[-1].described  # now, so that it travels with the example
        progress.advance("Encoding", len(examples), len(essays))
    return examples


def check_enough(essays: Sequence[AnnotatedEssay], least: int) -> None:
    linked = sum(any(e.graph.components[r.source].type == "premise" for r in e.graph.relations) for e in essays)
    if linked < least:
        raise RaysysError(f"Fewer than {least} training essays have a linked premise. Label more essays.")


def train_miner(
    examples: Sequence[Example], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> TrainedMiner:
    torch.manual_seed(settings.seed)
    tagger = train_tagger(examples, checkpoint, settings, progress)
    classifiers = train_classifiers([example for example in examples if len(example.spans)], settings, progress)
    return TrainedMiner(
        settings.model_copy(update={"encoder": checkpoint.settings}), nest("tagger", tagger) | classifiers
    )
