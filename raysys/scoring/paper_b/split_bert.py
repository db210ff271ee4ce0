"""A BERT cut in two for training on a CPU. The lower layers are frozen, so they read each text only once."""

from typing import Any

from torch import Tensor, nn
from torch.nn import functional


class SplitBert:
    """`first_state(lower(ids))` is the BERT's own last [CLS] state. Masks are additive, [texts, 1, rows, tokens]."""

    def __init__(self, bert: Any, frozen_layers: int) -> None:
        layers = list(bert.encoder.layer)
        self._embeddings, self._lower, self._upper = bert.embeddings, layers[:frozen_layers], layers[frozen_layers:]
        for part in nn.ModuleList([self._embeddings, *self._lower]).requires_grad_(False).modules():
            if isinstance(part, nn.Dropout):
                part.p = 0.0

    def lower(self, ids: Tensor, mask: Tensor) -> Tensor:
        states = self._embeddings(input_ids=ids)
        for layer in self._lower:
            states = _attend(layer, states, states, mask)
        return states

    def first_state(self, states: Tensor, mask: Tensor) -> Tensor:
        *inner, last = self._upper
        for layer in inner:
            states = _attend(layer, states, states, mask)
        return _attend(last, states[:, :1], states, mask[:, :, :1])[:, 0]  # nothing reads its other rows


def _attend(layer: Any, rows: Tensor, states: Tensor, mask: Tensor) -> Tensor:
    """The layer's output for `rows`. Dropout on the attention weights is left out: it doubles a CPU's work."""
    own = layer.attention.self
    query, key, value = (
        each.unflatten(2, (own.num_attention_heads, -1)).transpose(1, 2)
        for each in (own.query(rows), own.key(states), own.value(states))
    )
    mixed = functional.scaled_dot_product_attention(query, key, value, mask.to(query.dtype))
    return layer.feed_forward_chunk(layer.attention.output(mixed.transpose(1, 2).flatten(2), rows))
