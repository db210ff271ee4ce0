"""The two towers of the hybrid in torch: adapters on the layers above the trunk."""

from collections.abc import Iterable, Sequence
from typing import cast

import torch
from torch import Tensor, nn

from raysys.format1.encoder.checkpoint import Checkpoint
from raysys.format1.encoder.layers import Branch
from raysys.format1.scoring.digest import Digest
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.visibility import Structure
from raysys.training.descent import by_padded_length, padded, unpadded_mask


class AdapterTowers(nn.ModuleDict):
    def __init__(self, checkpoint: Checkpoint, settings: ScorerSettings) -> None:
        super().__init__({name: Branch(checkpoint, rank=settings.adapter_rank) for name in settings.tower_names})
        self.width, self._mask = checkpoint.width * len(self), settings.mask

    def forward(self, essays: Sequence[Digest]) -> Tensor:
        """[essays, width]: each tower's `[CLS]` vectors, averaged over windows by length."""
        device = next(self.parameters()).device
        structures = [Structure.of(essay.component_of_token, essay.graph, self._mask) for essay in essays]
        windows = [(owner, window) for owner, essay in enumerate(essays) for window in essay.slices()]
        pooled = torch.zeros(len(essays), self.width, device=device)
        for length, members in by_padded_length([window.stop - window.start for _, window in windows]).items():
            group = [windows[member] for member in members]
            sizes = [window.stop - window.start for _, window in group]
            states = padded([essays[o].states[w] for o, w in group], (length, essays[0].states.shape[1])).to(pooled)
            visible = padded([structures[o].visible(w) for o, w in group], (length, length))
            visible |= torch.eye(length, dtype=torch.bool)  # padding sees itself, or its row would be NaN
            masks = {"base": unpadded_mask(sizes, length), "structure": visible}
            towers = cast(Iterable[tuple[str, Branch]], self.items())
            vectors = torch.cat([tower.summary(states, masks[name].to(device)) for name, tower in towers], dim=1)
            owners = [owner for owner, _ in group]
            shares = torch.tensor([size / len(essays[o].states) for size, o in zip(sizes, owners, strict=True)])
            pooled = pooled.index_add(0, torch.tensor(owners, device=device), vectors * shares[:, None].to(device))
        return pooled
