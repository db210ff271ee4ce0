"""The lower layers of any encoder that transformers loads."""

from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel
from transformers.utils import logging

from raysys.encoder.devices import takes_bf16
from raysys.encoder.files import EncoderSettings
from raysys.encoder.networks import Exportable, as_tensors
from raysys.support.arrays import Weights
from raysys.support.errors import ModelError


class _ReachedError(Exception):
    """Carries out the states that enter the first unused layer."""

    def __init__(self, states: Tensor) -> None:
        self.states = states


def _stop(layer: nn.Module, positional: tuple[Tensor, ...], named: dict[str, Tensor]) -> None:
    """A hook that ends the forward pass before this layer runs."""
    raise _ReachedError(positional[0] if positional else next(iter(named.values())))


class Pretrained(Exportable):
    is_large = True

    def __init__(self, settings: EncoderSettings, folder: Path) -> None:
        super().__init__()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self.model = AutoModel.from_pretrained(
                folder, use_safetensors=True, trust_remote_code=False, dtype=torch.float32, attn_implementation="eager"
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise ModelError(f"transformers cannot load {settings.name} ({type(error).__name__}).") from error
        config = self.model.config
        self._layers = settings.trunk_layers
        self.takes_bf16 = takes_bf16(config)
        positions = config.max_position_embeddings - 2  # some families keep two for themselves
        if settings.trunk_layers > config.num_hidden_layers or settings.window > positions + 2:
            raise ModelError(
                f"For {settings.name}, set trunk_layers to {config.num_hidden_layers} or less, "
                f"and window to {positions} or less."
            )

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor]:
        """The states after the last layer that is read: [sentences, tokens, width]."""
        try:
            result = self.model(input_ids=inputs["ids"], attention_mask=inputs["mask"], output_hidden_states=True)
        except _ReachedError as reached:
            return (reached.states,)
        return (result.hidden_states[self._layers],)

    @torch.no_grad()
    def tuned(self, differences: Weights) -> Self:
        """Add to each named linear layer's weight the product of its `up` and `down` differences."""
        for layer_name in {name.rpartition(".")[0] for name in differences}:
            up, down = (torch.tensor(differences[f"{layer_name}.{factor}"]).float() for factor in ("up", "down"))
            self.get_parameter(f"{layer_name}.weight").add_(up @ down)
        return self

    @torch.no_grad()
    def linear_layers_read(self) -> dict[str, nn.Linear]:
        """The linear layers that a call runs, by name. Call `drop_unused` first."""
        name_of = {layer: name for name, layer in self.named_modules() if isinstance(layer, nn.Linear)}
        layers_run: list[nn.Linear] = []
        hooks = [layer.register_forward_pre_hook(lambda layer, _: layers_run.append(layer)) for layer in name_of]
        self(as_tensors(self.example(), "cpu"))
        for hook in hooks:
            hook.remove()
        return {name_of[layer]: layer for layer in layers_run}

    @torch.no_grad()
    def drop_unused(self) -> None:
        """Stop at the first layer that is not read. Cutting the layers off instead would give some families' last
        layer a final norm. A family whose layers are kept in another way runs whole."""
        count = self.model.config.num_hidden_layers
        stacks = [part for part in self.model.modules() if isinstance(part, nn.ModuleList) and len(part) == count]
        if self._layers == count or not stacks:
            return
        example = as_tensors(self.example(), "cpu")
        (whole,) = self(example)
        stop = stacks[0][self._layers].register_forward_pre_hook(_stop, with_kwargs=True)
        (stopped,) = self(example)
        if stopped.shape == whole.shape and torch.equal(stopped, whole):
            del stacks[0][self._layers + 1 :]
        else:
            stop.remove()

    def example(self) -> Weights:
        return {"ids": np.full((2, 7), 5), "mask": np.array([[1] * 7, [1] * 4 + [0] * 3])}
