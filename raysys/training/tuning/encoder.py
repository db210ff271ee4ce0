"""A pretrained encoder that can learn.

Each weight matrix of the layers that are read gets a difference of low rank (Hu et al., 2021), and only those are
learnt and stored. Plain heads teach them, and are then thrown away.
"""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from raysys.encoder.devices import mixed_precision
from raysys.encoder.files import EncoderSettings, locate
from raysys.encoder.networks import as_tensors
from raysys.encoder.pretrained import Pretrained
from raysys.encoder.sentence_tokens import RESERVED_POSITIONS, SentenceTokenizer
from raysys.support.arrays import Weights, under

_TOKENS_A_CALL = {"cpu": 512, "cuda": 16_384}  # a CPU pays for padding, and a GPU for each call
_LENGTH_STEP = 4  # few distinct shapes keep torch's memory flat


class Difference(nn.Module):
    """What is added to the weight of one linear layer: the product of `up` and `down`. It starts as nothing."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(rank, layer.in_features) * layer.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, rank))
        layer.register_forward_hook(self._add_to_output)

    def _add_to_output(self, layer: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        return output + inputs[0] @ self.down.T @ self.up.T


class LearningEncoder(nn.Module):
    """The encoder, with any `earlier` differences fixed in it, and new ones to learn."""

    def __init__(self, settings: EncoderSettings, rank: int, earlier: Weights) -> None:
        super().__init__()
        _, folder = locate(settings)
        self._tokenizer = SentenceTokenizer(folder, settings.window)
        self._longest = settings.window - RESERVED_POSITIONS
        encoder = Pretrained(settings, folder).tuned(earlier).eval().requires_grad_(False)
        encoder.drop_unused()
        self._frozen = (encoder,)  # in a tuple, so that checkpoints leave its weights out
        self.width: int = encoder.model.config.hidden_size
        # torch takes no dots in a module's name.
        self.differences = nn.ModuleDict(
            {name.replace(".", "/"): Difference(layer, rank) for name, layer in encoder.linear_layers_read().items()}
        )

    def forward(self, sentences: Sequence[list[int]]) -> Tensor:
        """The state of each ordinary token of these sentences, in their order: [tokens, width]."""
        device = next(self.parameters()).device
        encoder = self._frozen[0].to(device)
        first_ordinary = len(self._tokenizer.openers)
        waiting = sorted(range(len(sentences)), key=lambda sentence: -len(sentences[sentence]))
        outputs = []
        rows_of_sentence = {}  # among the flattened outputs
        rows_so_far = 0
        while waiting:
            longest = len(sentences[waiting[0]])
            width = min(math.ceil(longest / _LENGTH_STEP) * _LENGTH_STEP, self._longest)
            count = max(_TOKENS_A_CALL[device.type] // width, 1)
            call = waiting[:count]
            waiting = waiting[count:]
            inputs = self._tokenizer.padded([sentences[sentence] for sentence in call], len(call), width)
            with mixed_precision(device, encoder.takes_bf16):
                (states,) = encoder(as_tensors(inputs, device))
            outputs.append(states.float().flatten(0, 1))
            for sentence in call:
                rows_of_sentence[sentence] = rows_so_far + np.arange(first_ordinary, len(sentences[sentence]) - 1)
                rows_so_far += width
        rows = np.concatenate([rows_of_sentence[sentence] for sentence in range(len(sentences))])
        return torch.cat(outputs).index_select(0, torch.as_tensor(rows, device=device))

    def token_count(self, sentences: Sequence[list[int]]) -> int:
        """How many ordinary tokens these sentences have."""
        special = len(self._tokenizer.openers) + 1
        return sum(len(ids) - special for ids in sentences)


def learnt_differences(trained: Weights, earlier: Weights) -> Weights:
    """The whole difference from the pretrained weights, as a bundle stores it.

    `trained` are the weights of a learner whose `encoder` is a `LearningEncoder` over the `earlier` differences."""
    differences = {
        name.replace("/", "."): value.astype(np.float16)
        for name, value in under("encoder.differences", trained).items()
    }
    for name, value in earlier.items():
        # A sum of two products is one product of the factors, set side by side.
        rank_axis = 0 if name.endswith(".down") else 1
        differences[name] = np.concatenate([value, differences[name]], axis=rank_axis)
    return differences
