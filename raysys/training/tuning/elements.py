"""Teach the encoder from marked elements, through a reader's network that knows no words of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn

from raysys.encoder.networks import as_tensors
from raysys.encoder.sentence_tokens import SentenceTokenizer
from raysys.essays.brat import AnnotatedEssay
from raysys.mining.reader.inputs import reader_inputs
from raysys.mining.reader.network import ReaderNetwork
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Ints
from raysys.text.doc import make_doc
from raysys.training.reader.labelled import Labelled, label
from raysys.training.reader.network import TYPICAL_CLAUSES, reader_losses
from raysys.training.tuning.encoder import LearningEncoder

_NO_VOCABULARY = np.zeros(1, int)  # so that what a word means can come only from the encoder


@dataclass(frozen=True)
class LabelledSample:
    """An essay with marked elements, in the encoder's tokens."""

    sentences: list[list[int]]
    clause_of_token: Ints
    labelled: Labelled
    swapped: "LabelledSample | None" = None  # its copy with other prompts' topic words

    @classmethod
    def of(cls, essay: AnnotatedEssay, tokenize: SentenceTokenizer, english: bool) -> "LabelledSample":
        doc = make_doc(essay.text, english)
        labelled = label(doc, essay.graph.elements)
        sentences, word_of_token = tokenize(doc.layout)
        return cls(sentences, labelled.essay.clause_of_word[word_of_token], labelled)

    def without_paragraphs(self) -> "LabelledSample":
        return replace(self, labelled=self.labelled.without_paragraphs())


class ElementsHead(nn.Module):
    """A reader's network on top of the learning encoder."""

    def __init__(self, encoder: LearningEncoder, settings: ReaderSettings) -> None:
        super().__init__()
        self._context = settings.context
        self.network = ReaderNetwork(settings, len(_NO_VOCABULARY), encoder.width)

    def forward(self, encoder: LearningEncoder, samples: Sequence[LabelledSample]) -> Tensor:
        """The reader's loss, summed over the essays."""
        meanings = _clause_vectors(encoder, samples)
        essays = [sample.labelled for sample in samples]
        inputs = reader_inputs([labelled.essay for labelled in essays], _NO_VOCABULARY, self._context)
        logits = self.network(as_tensors(inputs, meanings.device) | {"meanings": meanings})
        return torch.stack(reader_losses(logits, essays)).sum() / TYPICAL_CLAUSES


def _clause_vectors(encoder: LearningEncoder, samples: Sequence[LabelledSample]) -> Tensor:
    """The mean state of each clause's tokens, for all the essays' clauses in a row: [clauses, width]."""
    states = encoder([ids for sample in samples for ids in sample.sentences])
    counts = [np.bincount(sample.clause_of_token, minlength=len(sample.labelled.essay)) for sample in samples]
    token_counts = torch.as_tensor(np.concatenate(counts), device=states.device)
    sums = states.new_zeros(len(token_counts), encoder.width)
    sums = sums.index_add(0, torch.repeat_interleave(token_counts), states)
    return sums / token_counts.clamp(min=1)[:, None]
