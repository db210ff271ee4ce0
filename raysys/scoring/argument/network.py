"""The scorer's network: the visible matrix of Yamaura, Fukuda and Uto, over the clauses of the whole essay."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.clause_encoder import ClauseEncoder
from raysys.encoder.inputs import example_essay
from raysys.encoder.networks import Exportable
from raysys.graph import Graph
from raysys.mining.reading import Reading
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.inputs import ARGUMENT_FEATURES, HIDDEN, SIGHTS, scorer_inputs
from raysys.scoring.argument.padding import SUSPICION
from raysys.scoring.parts import LENGTH, PARTS, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Weights

_WIDTH, _HEADS, _PART_HIDDEN = 96, 4, 16
PART_WIDTH = _PART_HIDDEN + 2
_UNSEEN = -1e4


class _View(nn.Module):
    """One layer of attention. Under a visible matrix, each head has its own liking for each kind of link, and a
    clause learns how much it saw through each."""

    def __init__(self, masked: bool) -> None:
        super().__init__()
        self.qkv, self.out = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.likings = nn.Parameter(torch.randn(len(SIGHTS), _HEADS)) if masked else None
        self.from_sights = nn.Linear(len(SIGHTS) * _HEADS, _WIDTH) if masked else None

    def forward(self, clauses: Tensor, inputs: dict[str, Tensor]) -> Tensor:
        rows = functional.embedding(inputs["rows"], self.qkv(clauses))
        query, key, value = rows.reshape(*rows.shape[:2], 3, _HEADS, -1).permute(2, 0, 3, 1, 4).unbind()
        scores = query @ key.transpose(2, 3) * (_WIDTH / _HEADS) ** -0.5

        def flat(by_head: Tensor) -> Tensor:
            return functional.embedding(inputs["unpad"], by_head.flatten(2).flatten(0, 1))

        if self.likings is None or self.from_sights is None:
            attention = (scores + _UNSEEN * (1 - inputs["real"][:, None].transpose(2, 3))).softmax(3)
            return self.out(flat((attention @ value).transpose(1, 2)))
        kinds = torch.arange(len(SIGHTS), device=clauses.device)
        sights = (inputs["visible"][..., None] == kinds).to(clauses.dtype)
        likings = torch.where(kinds[:, None] == HIDDEN, _UNSEEN, self.likings)
        attention = (scores + (sights @ likings).permute(0, 3, 1, 2)).softmax(3)
        seen = self.from_sights(flat(attention.transpose(1, 2) @ sights))
        return self.out(flat((attention @ value).transpose(1, 2))) + seen


class ScorerNetwork(Exportable):
    def __init__(self, settings: ScorerSettings, vocabulary: int, meaning_width: int) -> None:
        super().__init__()
        self._settings, self.dropout = settings, nn.Dropout(settings.dropout)
        self.encoder = ClauseEncoder(vocabulary, meaning_width, _WIDTH, settings.dropout)
        self.from_argument, self.neighbours = nn.Linear(ARGUMENT_FEATURES, _WIDTH), nn.Linear(3 * _WIDTH, _WIDTH)
        self.views = nn.ModuleDict({name: _View(masked=name == "structure") for name in settings.tower_names})
        self.norm, self.fused_norm = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)
        self.checks = nn.Sequential(nn.Linear(3 * _WIDTH, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, 2))
        self.part_weights = nn.Parameter(torch.randn(len(PARTS), _WIDTH + 2, _PART_HIDDEN) * _WIDTH**-0.5)
        self.part_biases = nn.Parameter(torch.randn(len(PARTS), _PART_HIDDEN) / 2)

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """A vector for each part, [essays, PARTS, PART_WIDTH]; the logit that each clause is padding; and the logit
        that each essay's sentences are out of order."""

        def with_neighbours(clauses: Tensor) -> Tensor:
            return functional.embedding(inputs["around"], clauses).flatten(1)

        def by_essay(clauses: Tensor) -> Tensor:
            return functional.embedding(inputs["rows"], clauses) * inputs["real"]

        wording = self.encoder(inputs)
        clauses = wording + self.from_argument(inputs["argument"])
        clauses = self.norm(clauses + functional.gelu(self.neighbours(with_neighbours(clauses))))
        fused = self.fused_norm(clauses + self.dropout(sum(view(clauses, inputs) for view in self.views.values())))
        checks = self.checks(with_neighbours(fused))
        padding, disorder = checks[:, 0] - 2, by_essay(checks[:, 1:]).sum((1, 2)) / inputs["real"].sum((1, 2)).sqrt()

        if not self._settings.altered_copies:  # then nothing has taught either
            padding, disorder = 0 * padding + _UNSEEN, 0 * disorder + _UNSEEN

        # Only what is not padding is pooled or counted. The scores do not teach the gate, or it would lose its meaning.
        gate = 1 - (padding.detach() + SUSPICION).sigmoid()[:, None]
        weights = by_essay(gate * inputs["sizes"] * inputs["shares"]).transpose(1, 2)
        words, count = weights.sum(2, keepdim=True), by_essay(gate * inputs["openings"]).sum(1)[..., None]
        argued = weights[:, :WORDING] @ by_essay(fused) / (words[:, :WORDING] + 5)
        worded = weights[:, WORDING:LENGTH] @ by_essay(wording) / (words[:, WORDING:LENGTH] + 5)
        amounts = torch.cat([(words + 10).log() - 4.5, (count + 1).log() - 1], dim=2)
        amounts = torch.cat([amounts[:, :WORDING], 0 * amounts[:, LENGTH:], 2 * amounts[:, LENGTH:] - 3], dim=1)
        pooled = torch.cat([self.dropout(torch.cat([argued, worded, 0 * worded], dim=1)), 3 * amounts], dim=2)
        hidden = ((pooled.transpose(0, 1) @ self.part_weights).transpose(0, 1) + self.part_biases).tanh()
        return torch.cat([hidden, 2 * amounts], dim=2), padding, disorder

    def example(self) -> Weights:
        essay = example_essay(self.encoder.meaning_width)
        analysis = Analysis(essay, Reading.of_graph(Graph(), np.arange(len(essay))))
        return scorer_inputs([analysis] * 2, np.zeros(1, int), self.encoder.meaning_width, self._settings)
