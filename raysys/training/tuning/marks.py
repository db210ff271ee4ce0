"""Teach the encoder from marks, through a plain head on the mean of an essay's tokens."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn

from raysys.encoder.files import EncoderSettings, locate
from raysys.encoder.sentence_tokens import SentenceTokenizer
from raysys.support.arrays import Floats, Ints
from raysys.text.doc import make_doc
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.fit import means_and_deviations
from raysys.training.scorer.splits import TRAIN
from raysys.training.tuning.encoder import LearningEncoder

HEAD_RATE = 5e-3
_TOKENS_AN_ESSAY = 640  # of a longer essay, a sample of sentences is read, which bounds a step's memory
_EXAMPLES = 32  # essays by which the head's inputs are standardized
_LENGTH_WEIGHT = 0.5  # at the start, so that the encoder need not learn to count words


@dataclass(frozen=True)
class MarkedSample:
    """A scored essay in the encoder's tokens."""

    sentences: list[list[int]]
    prompt: int
    targets: Floats  # the score and any traits, in standard deviations from the prompt's mean; NaN where missing

    @property
    def log_length(self) -> float:
        return math.log(sum(map(len, self.sentences)))

    @property
    def sentences_read(self) -> list[list[int]]:
        """The essay's sentences, or of a long essay an even sample of them."""
        share = min(_TOKENS_AN_ESSAY / sum(map(len, self.sentences)), 1)
        count = max(round(share * len(self.sentences)), 1)
        return [self.sentences[place] for place in np.linspace(0, len(self.sentences) - 1, count).round().astype(int)]


@dataclass(frozen=True)
class MarkedSampleMaker:
    """Turns essays into samples. The arrays have a row for each essay of the dataset."""

    encoder: EncoderSettings
    english: bool
    prompts: Ints
    targets: Floats

    @classmethod
    def of(cls, data: Dataset, encoder: EncoderSettings, english: bool) -> "MarkedSampleMaker":
        means, deviations = means_and_deviations(data, data.split == TRAIN)
        standardized = (data.targets - means[data.prompts]) / deviations[data.prompts]
        return cls(encoder, english, data.prompts, standardized)

    @cached_property
    def _tokenize(self) -> SentenceTokenizer:
        return SentenceTokenizer(locate(self.encoder)[1], self.encoder.window)

    def __call__(self, essays: dict[int, tuple[str, Ints]]) -> list[MarkedSample]:
        """Each essay is a text and its prompt's `source_runs`."""
        samples = []
        for row, (text, source) in essays.items():
            sentences, _ = self._tokenize(make_doc(text, self.english, source).layout)
            samples.append(MarkedSample(sentences, int(self.prompts[row]), self.targets[row]))
        return samples


def example_rows(train_rows: Sequence[int]) -> Sequence[int]:
    """A few of the training essays, evenly spaced, for a `MarksHead` to start from."""
    return train_rows[:: math.ceil(len(train_rows) / _EXAMPLES)]


class MarksHead(nn.Module):
    """A linear head for each prompt and score. Its inputs are standardized by what the encoder makes of `examples`."""

    centre: Tensor
    spread: Tensor

    def __init__(self, encoder: LearningEncoder, prompt_count: int, examples: Sequence[MarkedSample]) -> None:
        super().__init__()
        with torch.no_grad():
            vectors = _essay_vectors(encoder, examples)
        self.register_buffer("centre", vectors.mean(dim=0))
        self.register_buffer("spread", (vectors - self.centre).norm(dim=1).mean().clamp(min=1e-3))
        log_lengths = np.array([example.log_length for example in examples])
        self._usual_log_length = float(log_lengths.mean())
        self._log_length_deviation = max(float(log_lengths.std()), 0.1)

        score_count = len(examples[0].targets)
        self.shared = nn.Parameter(torch.zeros(encoder.width))
        self.weights = nn.Parameter(torch.zeros(prompt_count, score_count, encoder.width))
        self.length_weights = nn.Parameter(torch.full((prompt_count, score_count), _LENGTH_WEIGHT))
        self.biases = nn.Parameter(torch.zeros(prompt_count, score_count))

    def forward(self, encoder: LearningEncoder, samples: Sequence[MarkedSample]) -> Tensor:
        """Each essay's squared error. The score counts for as much as all the traits together."""
        vectors = (_essay_vectors(encoder, samples) - self.centre) / self.spread
        log_lengths = vectors.new_tensor([sample.log_length for sample in samples])
        lengths = (log_lengths - self._usual_log_length) / self._log_length_deviation
        prompts = [sample.prompt for sample in samples]
        scores = (vectors[:, None] * (self.shared + self.weights[prompts])).sum(dim=2)
        scores = scores + lengths[:, None] * self.length_weights[prompts] + self.biases[prompts]

        targets = scores.new_tensor(np.stack([sample.targets for sample in samples]))
        errors = (scores - torch.where(targets.isnan(), scores.detach(), targets)) ** 2
        return errors[:, 0] if errors.shape[1] == 1 else (errors[:, 0] + errors[:, 1:].mean(dim=1)) / 2


def _essay_vectors(encoder: LearningEncoder, samples: Sequence[MarkedSample]) -> Tensor:
    """The mean state of each essay's tokens: [essays, width]."""
    essays = [sample.sentences_read for sample in samples]
    states = encoder([ids for sentences in essays for ids in sentences])
    by_essay = states.split([encoder.token_count(sentences) for sentences in essays])
    return torch.stack([tokens.mean(dim=0) for tokens in by_essay])
