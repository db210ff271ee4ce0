"""From words to a vector for each clause. The reader and the scorer each train one."""

from functools import reduce

import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.places import PLACE_FEATURES
from raysys.text.words import AFFIXES, SHAPES

TABLE_WIDTH = 64
_FILTERS = 128
_WINDOW = 3  # words under a filter
_POOLINGS = 5  # a clause's mean and maximum, and its first, second and last word
_SPELLING_SPREAD = 0.03  # small beside the table's vectors, so that training starts from those
_MEANING_GAIN = 0.5


class Words(nn.Module):
    """A table of word vectors under a convolution of width three, which stops at a sentence's ends."""

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.table = nn.Embedding(vocabulary, TABLE_WIDTH)
        # These speak for a word that is misspelt, or that the table lacks.
        self.spelling = nn.Embedding(2 * AFFIXES + SHAPES, TABLE_WIDTH)
        nn.init.normal_(self.spelling.weight, std=_SPELLING_SPREAD)
        self.filters = nn.Linear(_WINDOW * TABLE_WIDTH, _FILTERS)

    def forward(self, inputs: dict[str, Tensor], dropout: float) -> Tensor:
        """Pool the filters over each clause: [clauses, _POOLINGS * _FILTERS]."""
        if self.training:
            responses = self._filter_each_word(inputs, dropout)
            sums, highest = _pool_in_bags(responses, inputs)
        else:
            responses = self._filter_each_type(inputs)
            sums, highest = _pool_in_blocks(responses, inputs)
        at_edges = functional.embedding(inputs["edges"], responses).flatten(1)
        return torch.cat([sums / inputs["sizes"], highest, at_edges], dim=1)

    def _with_spelling(self, vectors: Tensor, spelling: Tensor) -> Tensor:
        """The word vectors, with those of each word's prefix, suffix and shape added."""
        prefix, suffix, shape = spelling.unbind(1)
        return vectors + self.spelling(prefix) + self.spelling(suffix + AFFIXES) + self.spelling(shape + 2 * AFFIXES)

    def _filter_each_word(self, inputs: dict[str, Tensor], dropout: float) -> Tensor:
        """The filters' responses, [words, _FILTERS], with some words dropped so that no one can carry a decision."""
        type_before, type_of_word, type_after = inputs["windows"][:, :-1].unbind()
        is_kept = torch.rand(len(type_of_word), 1, device=type_of_word.device) >= dropout / 2
        words = self.table(inputs["words"][type_of_word]) * is_kept
        words = self._with_spelling(words, inputs["spelling"][type_of_word])
        no_word = len(inputs["words"])
        around = torch.cat([words[:1], words, words[:1]])
        before = around[:-2] * (type_before != no_word)[:, None]
        after = around[2:] * (type_after != no_word)[:, None]
        return self.filters(torch.cat([before, words, after], dim=1)).relu()

    def _filter_each_type(self, inputs: dict[str, Tensor]) -> Tensor:
        """The same responses without dropout, and a last row of zeros. The filters are linear, so each different word
        goes through them once, and a word's response is a sum of three rows."""
        types = self._with_spelling(self.table(inputs["words"]), inputs["spelling"])
        weight_before, weight, weight_after = self.filters.weight.t().split(TABLE_WIDTH)
        type_before, type_of_word, type_after = inputs["windows"].unbind()
        responses = _rows_or_zeros(types @ weight + self.filters.bias, type_of_word)
        responses = responses + _rows_or_zeros(types @ weight_before, type_before)
        responses = responses + _rows_or_zeros(types @ weight_after, type_after)
        return responses.relu()


def _rows_or_zeros(table: Tensor, indices: Tensor) -> Tensor:
    """The table's rows at these indices, where one past the last gives zeros."""
    return functional.embedding(indices, torch.cat([table, 0 * table[:1]]))


def _pool_in_bags(responses: Tensor, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    """Each clause's sum and maximum. This way has a quick gradient, but no form in ONNX."""
    words = torch.arange(len(responses), device=responses.device)
    starts = inputs["edges"][:, 0].contiguous()
    sums = functional.embedding_bag(words, responses, starts, mode="sum")
    highest = functional.embedding_bag(words, responses, starts, mode="max")
    return sums, highest


def _pool_in_blocks(responses: Tensor, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    """Each clause's sum and maximum. Padding with zeros changes neither, since no response is negative."""
    # ONNX Runtime combines whole arrays twice as fast as it reduces one along an axis.
    nth_words = [functional.embedding(words, responses) for words in inputs["blocks"].unbind()]
    block_sums = reduce(torch.add, nth_words)
    block_maxima = reduce(torch.maximum, nth_words)
    sums = _rows_or_zeros(block_sums, inputs["clause_blocks"]).sum(0)
    highest = _rows_or_zeros(block_maxima, inputs["clause_blocks"]).amax(0)
    return sums, highest


class ClauseEncoder(nn.Module):
    """Adds up what a clause's words, its place and a pretrained encoder say of it."""

    def __init__(self, vocabulary: int, meaning_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.meaning_width = meaning_width
        self._dropout = dropout
        self.words = Words(vocabulary)
        self.from_words = nn.Linear(_POOLINGS * _FILTERS, width)
        self.from_places = nn.Linear(PLACE_FEATURES, width)
        self.from_meanings = nn.Linear(meaning_width, width) if meaning_width else None

    def forward(self, inputs: dict[str, Tensor]) -> Tensor:
        """A vector for each clause: [clauses, width]."""
        words = functional.dropout(self.words(inputs, self._dropout), self._dropout, self.training)
        clauses = self.from_words(words) + self.from_places(inputs["places"])
        if self.from_meanings:
            meanings = functional.layer_norm(inputs["meanings"], [self.meaning_width])
            meanings = functional.dropout(meanings, self._dropout, self.training)
            clauses = clauses + _MEANING_GAIN * self.from_meanings(meanings)
        return functional.gelu(clauses)
