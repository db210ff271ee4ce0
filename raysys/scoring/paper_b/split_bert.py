"""A BERT cut in two for training on a CPU. The lower layers are frozen, so they read each text only once."""

from typing import Any

from torch import Tensor, nn
from torch.nn import functional


class SplitBert:
    """`first_state(lower(ids))` is the BERT's own last [CLS] state. Masks are additive, [texts, 1, rows, tokens]."""

    def __init__(self, bert: Any, frozen_layers: int) -> None:
        layers = list(bert.encoder.layer)
        self._embeddings = bert.embeddings
        self._lower = layers[:frozen_layers]
        self._upper = layers[frozen_layers:]
        frozen = nn.ModuleList([self._embeddings, *self._lower]).requires_grad_(False)
        for part in frozen.modules():
            if isinstance(part, nn.Dropout):
                part.p = 0.0

    def lower(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Run the embeddings and the frozen layers, and return their states, [texts, tokens, width]."""
        states = self._embeddings(input_ids=ids)
        for layer in self._lower:
            states = _layer_output(layer, states, states, mask)
        return states

    def first_state(self, states: Tensor, mask: Tensor) -> Tensor:
        """Run the upper layers on the `lower` ones' states, and return the last [CLS] state, [texts, width]."""
        *inner, last = self._upper
        for layer in inner:
            states = _layer_output(layer, states, states, mask)
        return _layer_output(last, states[:, :1], states, mask[:, :, :1])[:, 0]  # nothing reads its other rows


def _layer_output(layer: Any, rows: Tensor, states: Tensor, mask: Tensor) -> Tensor:
    """A BERT layer's output for `rows`, which are some of its input `states`.

    Dropout on the attention weights is left out: it doubles a CPU's work."""
    attention = layer.attention.self

    def by_head(projected: Tensor) -> Tensor:
        return projected.unflatten(2, (attention.num_attention_heads, -1)).transpose(1, 2)

    query = by_head(attention.query(rows))
    key = by_head(attention.key(states))
    value = by_head(attention.value(states))
    mixed = functional.scaled_dot_product_attention(query, key, value, mask.to(query.dtype))
    attended = layer.attention.output(mixed.transpose(1, 2).flatten(2), rows)
    return layer.feed_forward_chunk(attended)
