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


class _Context(nn.Module):
    def __init__(self, size: int, dropout: float) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(2 * size), nn.Dropout(dropout)
        self.ahead, self.behind = (nn.LSTM(2 * size, size) for _ in range(2))

    def forward(self, clauses: Tensor, inputs: dict[str, Tensor]) -> Tensor:
        given, read = self.dropout(self.norm(clauses)), []
        for name, lstm in (("ahead", self.ahead), ("behind", self.behind)):
            states, _ = lstm(functional.embedding(inputs[name].t(), given))
            read.append(functional.embedding(inputs[f"from_{name}"], states.transpose(0, 1).flatten(0, 1)))
        return clauses + torch.cat(read, dim=1)


class ReaderNetwork(Exportable):
    def __init__(self, settings: ReaderSettings, vocabulary: int, meaning_width: int) -> None:
        super().__init__()
        self._context, width = settings.context, 2 * settings.lstm_size
        self.encoder = ClauseEncoder(vocabulary, meaning_width, width, settings.dropout)
        self.layers = nn.ModuleList(_Context(settings.lstm_size, settings.dropout) for _ in range(2))
        self.finish = nn.Sequential(nn.LayerNorm(width), nn.Dropout(settings.dropout))
        self.roles, self.edges = nn.Linear(width, len(ROLES) + 1), nn.Linear(width, 2 * len(ROLES))
        self.effectiveness = nn.Linear(width, len(EFFECTIVENESS))

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """Logits for each clause: of its role, with none last; that an element of each role starts with it, and
        ends with it; and of its element's effectiveness."""
        clauses = self.encoder(inputs) * inputs["blur"]
        for layer in self.layers:
            clauses = layer(clauses, inputs)
        clauses = self.finish(clauses)
        return self.roles(clauses), self.edges(clauses), self.effectiveness(clauses)

    def example(self) -> Weights:
        return reader_inputs([example_essay(self.encoder.meaning_width)], np.zeros(1, int), self._context)
