"""Tune the encoder on marked elements, and on any scored essays besides, before a reader is trained on its vectors.

A scorer that is trained on top of the reader reads the same vectors. So the marks teach the encoder what that scorer
will need, at no cost when essays are scored.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import torch
from torch import Tensor

from raysys.encoder.files import locate
from raysys.encoder.sentence_tokens import SentenceTokenizer
from raysys.essays.brat import AnnotatedEssay
from raysys.essays.corpus import Corpus, corpus_hash
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Weights
from raysys.support.errors import InputError
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.text.hashing import source_runs
from raysys.text.languages import ENGLISH
from raysys.training.loop import RECIPE, Learner, Trainer, TrainingTask, deal_lanes
from raysys.training.reader.fit import check_enough, hold_out
from raysys.training.reader.network import FLAT_EVERY
from raysys.training.reader.topic_swap import swapped_copies
from raysys.training.scorer.dataset import Dataset
from raysys.training.store import InMemory
from raysys.training.tuning.elements import ElementsHead, LabelledSample
from raysys.training.tuning.encoder import LearningEncoder, learnt_differences
from raysys.training.tuning.marks import HEAD_RATE, MarkedSample, MarkedSampleMaker, MarksHead, example_rows

Sample = LabelledSample | MarkedSample
_MARKED_TURNS = 2  # in an epoch, since a mark says much less than an essay's elements
_MOST_DEV_ESSAYS = 200
_NOT_OF_THE_TUNING = {"data_note", "solver", "epochs", "word_vectors"}  # settings


def tune_for_reader(
    corpus: Corpus, marked: Dataset | None, settings: ReaderSettings, trainer: Trainer, progress: Progress
) -> Weights:
    """Tune `settings.encoder`, and return its difference from the pretrained weights. All of `marked` is learnt."""
    assert settings.encoder is not None
    train, dev = _training_and_dev_essays(corpus, settings)
    tokenizer = SentenceTokenizer(locate(settings.encoder)[1], settings.encoder.window)
    make_sample = partial(LabelledSample.of, tokenize=tokenizer, english=settings.language == ENGLISH)
    labelled = [make_sample(essay) for essay in train]
    if settings.topic_swap:
        copies = map(make_sample, swapped_copies(train, settings.seed))
        labelled = [replace(sample, swapped=copy) for sample, copy in zip(labelled, copies, strict=True)]
    scored = _marked_samples(marked, settings, progress) if marked else []
    examples = [scored[row] for row in example_rows(range(len(scored)))] if scored else []

    facts = [
        RECIPE,
        corpus_hash(train + dev),
        [essay.prompt for essay in train],
        marked.hash if marked else None,
        settings.model_dump_json(exclude=_NOT_OF_THE_TUNING),
    ]
    task = TrainingTask(
        name="tuning-" + text_hash(facts)[:24],
        stage="Tuning the encoder",
        build=partial(_Tuner, settings, len(marked.scales) if marked else 0, examples),
        lanes=deal_lanes([*labelled, *scored * _MARKED_TURNS], settings.batch_size, settings.seed),
        dev=[make_sample(essay) for essay in dev],
        batch_size=settings.batch_size,
        epochs=settings.tuning.epochs,
        patience=settings.tuning.epochs,
        seed=settings.seed,
        learning_rate=settings.tuning.learning_rate,
        rates={"marks_head.": HEAD_RATE, "elements_head.": settings.learning_rate},
    )
    return learnt_differences(trainer(task, progress), earlier={})


def _training_and_dev_essays(
    corpus: Corpus, settings: ReaderSettings
) -> tuple[list[AnnotatedEssay], list[AnnotatedEssay]]:
    """The essays that the reader will learn from, and a few of its dev essays, without the `untuned_prompts`."""
    unknown = set(settings.untuned_prompts) - {essay.prompt for essay in corpus.train}
    if unknown:
        raise InputError(f"`untuned_prompts` names {min(unknown)!r}, and no training essay has that prompt.")
    train, dev = (corpus.train, corpus.dev) if corpus.dev else hold_out(corpus.train, settings.seed)
    train = [essay for essay in train if essay.prompt not in settings.untuned_prompts]
    dev = [essay for essay in dev if essay.prompt not in settings.untuned_prompts]
    check_enough(train)
    if not dev:
        raise InputError("Every dev essay is on one of the `untuned_prompts`. Name fewer.")
    return train, Random(settings.seed).sample(dev, min(len(dev), _MOST_DEV_ESSAYS))


def _marked_samples(marked: Dataset, settings: ReaderSettings, progress: Progress) -> list[MarkedSample]:
    assert settings.encoder is not None
    make_samples = MarkedSampleMaker.of(marked, settings.encoder, settings.language == ENGLISH)
    essays = InMemory([(text, source_runs("")) for text in marked.texts])
    return essays.map(make_samples, "Tokenizing", progress).digest(list)


class _Tuner(Learner):
    """The encoder with a head for each kind of sample. A batch holds both kinds."""

    def __init__(self, settings: ReaderSettings, prompt_count: int, examples: Sequence[MarkedSample]) -> None:
        super().__init__()
        assert settings.encoder is not None
        self._topic_swap = settings.topic_swap
        self.encoder = LearningEncoder(settings.encoder, settings.tuning.rank, earlier={})
        self.elements_head = ElementsHead(self.encoder, settings)
        self.marks_head = MarksHead(self.encoder, prompt_count, examples) if examples else None

    def forward(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        labelled = [self._varied(sample) for sample in samples if isinstance(sample, LabelledSample)]
        marked = [sample for sample in samples if isinstance(sample, MarkedSample)]
        losses = []
        if labelled:
            losses.append(self.elements_head(self.encoder, labelled))
        if marked and self.marks_head:
            losses.append(self.marks_head(self.encoder, marked).sum())
        return torch.stack(losses).sum()

    def _varied(self, sample: LabelledSample) -> LabelledSample:
        """The essay as it is read this time: perhaps with other topic words, and perhaps without its paragraphs."""
        if sample.swapped and torch.rand(()) < self._topic_swap:
            sample = sample.swapped
        return sample.without_paragraphs() if torch.rand(()) < 1 / FLAT_EVERY else sample

    def outcomes(self, samples: Sequence[LabelledSample]) -> list[tuple[float, int]]:
        """One row for the batch: its loss, and its number of essays."""
        return [(float(self.elements_head(self.encoder, samples)), len(samples))]

    def figures(self, outcomes: list[tuple[float, int]]) -> dict[str, float]:
        loss, essays = np.sum(outcomes, axis=0).tolist()
        return {"tuning_dev_log_likelihood": -loss / essays}
