"""From words to a vector for each clause. The reader and the scorer each train one."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.clauses import PLACE_FEATURES
from raysys.text.words import AFFIXES, SHAPES

TABLE_WIDTH, _FILTERS = 64, 128


class Words(nn.Module):
    """A table of word vectors under a convolution of width three, which stops at a sentence's ends."""

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.table = nn.Embedding(vocabulary, TABLE_WIDTH)
        # These speak for a word that is misspelt, or that the table lacks.
        self.spelling = nn.Embedding(2 * AFFIXES + SHAPES, TABLE_WIDTH)
        nn.init.normal_(self.spelling.weight, std=0.03)
        self.filters = nn.Linear(3 * TABLE_WIDTH, _FILTERS)

    def forward(self, inputs: dict[str, Tensor], dropout: float) -> Tensor:
        """[clauses, 5 * _FILTERS]: the mean and maximum over each clause, and its first, second and last word."""
        ids, joined = inputs["words"], inputs["joined"]
        words = self.table(ids)
        if self.training:  # whole words, so that no one word can carry a decision
            words = words * (torch.rand(len(ids), 1, device=ids.device) >= dropout / 2)
        prefix, suffix, shape = inputs["spelling"].unbind(1)
        words = words + self.spelling(prefix) + self.spelling(suffix + AFFIXES) + self.spelling(shape + 2 * AFFIXES)
        around = torch.cat([words[:1], words, words[:1]])
        found = self.filters(torch.cat([around[:-2] * joined[:-1], words, around[2:] * joined[1:]], dim=1)).relu()
        sums, highest = self._pooled(found, inputs)
        return torch.cat(
            [sums / inputs["sizes"], highest, functional.embedding(inputs["edges"], found).flatten(1)], dim=1
        )

    def _pooled(self, found: Tensor, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        if self.training:  # the same, with a far quicker gradient, but with no form in ONNX
            words, starts = torch.arange(len(found), device=found.device), inputs["edges"][:, 0].contiguous()
            sums, highest = (functional.embedding_bag(words, found, starts, mode=mode) for mode in ("sum", "max"))
            return sums, highest

        def gathered(rows: Tensor, name: str) -> Tensor:  # zeros change neither result, since nothing is negative
            return functional.embedding(inputs[name], torch.cat([rows, 0 * rows[:1]]))

        blocks = gathered(found, "blocks")
        return gathered(blocks.sum(1), "clause_blocks").sum(1), gathered(blocks.amax(1), "clause_blocks").amax(1)


class ClauseEncoder(nn.Module):
    def __init__(self, vocabulary: int, meaning_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.meaning_width, self._dropout = meaning_width, dropout
        self.words = Words(vocabulary)
        self.from_words, self.from_places = nn.Linear(5 * _FILTERS, width), nn.Linear(PLACE_FEATURES, width)
        self.from_meanings = nn.Linear(meaning_width, width) if meaning_width else None

    def forward(self, inputs: dict[str, Tensor]) -> Tensor:
        """[clauses, width]"""
        words = functional.dropout(self.words(inputs, self._dropout), self._dropout, self.training)
        clauses = self.from_words(words) + self.from_places(inputs["places"])
        if self.from_meanings:
            meanings = functional.layer_norm(inputs["meanings"], [self.meaning_width])
            clauses = clauses + self.from_meanings(functional.dropout(meanings, self._dropout, self.training)) / 2
        return functional.gelu(clauses)
