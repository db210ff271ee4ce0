"""The reader's network. As in Kinoshita, Uto and Ueno, an LSTM tells a clause's type from its context."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.clause_encoder import ClauseEncoder
from raysys.encoder.inputs import example_essay
from raysys.encoder.networks import Exportable
from raysys.graph import EFFECTIVENESS, ROLES
from raysys.mining.reader.inputs import reader_inputs
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Weights

_CONTEXT_LAYERS = 2


class _Context(nn.Module):
    """An LSTM in each direction, whose states are added to the clauses' vectors."""

    def __init__(self, size: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(2 * size)
        self.dropout = nn.Dropout(dropout)
        self.ahead = nn.LSTM(2 * size, size)
        self.behind = nn.LSTM(2 * size, size)

    def forward(self, clauses: Tensor, inputs: dict[str, Tensor]) -> Tensor:
        normed = self.dropout(self.norm(clauses))
        ahead = _states(self.ahead, normed, inputs["ahead"], inputs["from_ahead"])
        behind = _states(self.behind, normed, inputs["behind"], inputs["from_behind"])
        return clauses + torch.cat([ahead, behind], dim=1)


def _states(lstm: nn.LSTM, clauses: Tensor, rows: Tensor, places: Tensor) -> Tensor:
    """Run the LSTM along rows of clauses, and return each clause's state, from its place in the flattened rows."""
    states, _ = lstm(functional.embedding(rows.t(), clauses))
    return functional.embedding(places, states.transpose(0, 1).flatten(0, 1))


class ReaderNetwork(Exportable):
    def __init__(self, settings: ReaderSettings, vocabulary: int, meaning_width: int) -> None:
        super().__init__()
        width = 2 * settings.lstm_size
        self._context = settings.context
        self.encoder = ClauseEncoder(vocabulary, meaning_width, width, settings.dropout)
        self.layers = nn.ModuleList(_Context(settings.lstm_size, settings.dropout) for _ in range(_CONTEXT_LAYERS))
        self.finish = nn.Sequential(nn.LayerNorm(width), nn.Dropout(settings.dropout))
        self.roles = nn.Linear(width, len(ROLES) + 1)
        self.edges = nn.Linear(width, 2 * len(ROLES))
        self.effectiveness = nn.Linear(width, len(EFFECTIVENESS))

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """Return logits for each clause: of its role, with none last; that an element of each role starts with it, and
        ends with it; and of its element's effectiveness."""
        clauses = self.encoder(inputs) * inputs["blur"]
        for layer in self.layers:
            clauses = layer(clauses, inputs)
        clauses = self.finish(clauses)
        return self.roles(clauses), self.edges(clauses), self.effectiveness(clauses)

    def example(self) -> Weights:
        return reader_inputs([example_essay(self.encoder.meaning_width)], np.zeros(1, int), self._context)
