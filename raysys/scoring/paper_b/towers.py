"""The towers as Yamaura, Fukuda and Uto have them: two whole encoders, trained together.

A bundle holds all their weights, with their configurations and tokenizers, so it needs no hub for them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from torch import Tensor, nn

from raysys.encoder.devices import torch_device
from raysys.encoder.networks import torch_threads
from raysys.graph import Graph
from raysys.scoring.paper_b.lstm_tower import LstmTower
from raysys.scoring.paper_b.transformer_tower import TransformerTower
from raysys.scoring.settings import LSTM, ScorerSettings
from raysys.support.arrays import Floats, Weights, under
from raysys.text.languages import ENGLISH
from raysys.text.layout import lay_out


class Mined(Protocol):
    """All that the towers need of an essay."""

    @property
    def text(self) -> str: ...

    @property
    def graph(self) -> Graph: ...


@dataclass(frozen=True)
class MinedText:
    """A text and its graph: the simplest thing that meets the `Mined` protocol."""

    text: str
    graph: Graph


class WholeTowers(nn.ModuleDict):
    """The `base` tower, the `structure` tower, or both.

    With `stored` weights, their shapes come from those and nothing is fetched. The caller loads the values."""

    def __init__(self, settings: ScorerSettings, stored: Weights | None = None) -> None:
        towers = {name: _make_tower(name, settings, under(name, stored or {})) for name in settings.tower_names}
        super().__init__(towers)
        self.width = sum(tower.width for tower in towers.values())
        self._towers: list[Any] = list(towers.values())
        self._english = settings.language == ENGLISH

    def read(self, essay: Mined) -> list[Any]:
        """Each tower's input for one essay, which training works out only once."""
        layout = lay_out(essay.text, self._english)
        return [tower.read(layout, essay.graph) for tower in self._towers]

    @torch.no_grad()
    def centre_on(self, essays: Sequence[Mined]) -> None:
        """Shift each transformer's output so that its mean over these essays is zero.

        Windows have much in common, so their sum grows with an essay's length. Uncentred, a head can use that only
        once its bias has gone far the other way, which takes more steps than training has."""
        self.eval()
        inputs_by_tower = zip(*(self.read(essay) for essay in essays), strict=True)
        for tower, inputs in zip(self._towers, inputs_by_tower, strict=False):
            if isinstance(tower, TransformerTower):
                tower.centre += tower(inputs).mean(dim=0)

    def forward(self, essays: Sequence[list[Any]]) -> Tensor:
        """The towers' vectors, end to end, for each essay that was `read`, [essays, width]."""
        inputs_by_tower = zip(*essays, strict=True)
        return torch.cat([tower(inputs) for tower, inputs in zip(self._towers, inputs_by_tower, strict=True)], dim=1)


def _make_tower(name: str, settings: ScorerSettings, stored: Weights) -> LstmTower | TransformerTower:
    """Build the `base` or the `structure` tower."""
    paper = settings.paper
    if name == "structure":
        return TransformerTower(paper.structure, paper, settings.mask, stored)
    if paper.base == LSTM:
        return LstmTower(paper.convolution)
    return TransformerTower(paper.base, paper, None, stored)


def deployed_towers(weights: Weights, settings: ScorerSettings, gpu: bool) -> Callable[[Mined], Floats]:
    """Load trained towers, and return the function that gives one essay's vector."""
    towers = WholeTowers(settings, weights)
    towers.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
    towers.to(torch_device(gpu)).eval()

    @torch.inference_mode()
    def essay_vector(essay: Mined) -> Floats:
        with torch_threads(1):  # the last digits would otherwise depend on the number of cores
            return towers([towers.read(essay)])[0].cpu().numpy()

    return essay_vector
