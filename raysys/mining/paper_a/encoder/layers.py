"""The encoder in torch: frozen pretrained layers, with low-rank adapters (Hu et al., 2021) to train."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.mining.paper_a.encoder.checkpoint import PROJECTIONS, Checkpoint
from raysys.support.arrays import Weights, under


class _Frozen(nn.Module):
    """Pretrained weights are buffers outside the state dict, so only what is trained gets saved."""

    weight: Tensor
    bias: Tensor

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        for name, value in weights.items():
            self.register_buffer(name, torch.tensor(value), persistent=False)


class _Norm(_Frozen):
    def __init__(self, weights: Weights, epsilon: float) -> None:
        super().__init__(weights)
        self.epsilon = epsilon

    def forward(self, states: Tensor) -> Tensor:
        return functional.layer_norm(states, self.weight.shape, self.weight, self.bias, self.epsilon)


class _Projection(_Frozen):
    def __init__(self, weights: Weights, rank: int) -> None:
        super().__init__(weights)
        self.rank = rank
        if rank:
            outputs, inputs = self.weight.shape
            self.reduce = nn.Parameter(torch.randn(rank, inputs) * inputs**-0.5)
            self.expand = nn.Parameter(torch.zeros(outputs, rank))

    def merged(self) -> Tensor:
        return self.weight + self.expand @ self.reduce if self.rank else self.weight

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        result = functional.linear(rows, self.weight, self.bias)
        if self.rank:
            result = result.addmm_(functional.linear(rows, self.reduce), self.expand.T.to(result.dtype))
        return result.unflatten(0, states.shape[:-1])


class Layer(nn.Module):
    """`states` is [batch, tokens, width]. `visible` is true where a row's token may see a column's,
    and broadcasts to [batch, tokens, tokens]."""

    def __init__(self, checkpoint: Checkpoint, weights: Weights, rank: int = 0) -> None:
        super().__init__()
        self.heads = checkpoint.heads
        self.qkv, self.out, self.up, self.down = (_Projection(under(n, weights), rank) for n in PROJECTIONS)
        self.attention_norm = _Norm(under("attention_norm", weights), checkpoint.epsilon)
        self.output_norm = _Norm(under("output_norm", weights), checkpoint.epsilon)

    def forward(self, states: Tensor, visible: Tensor | None = None) -> Tensor:
        query, key, value = self.qkv(states).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        mask = None if visible is None else visible[:, None]
        mixed = functional.scaled_dot_product_attention(query, key, value, mask)
        return self._finish(states, mixed.transpose(1, 2).flatten(2))

    def first_row(self, states: Tensor, visible: Tensor | None = None) -> Tensor:
        """`forward(...)[:, 0]` at a small part of the cost. With one query, the key and value
        projections move onto that query and its result, so no other token is projected at all."""
        query_weight, key_weight, value_weight = self.qkv.merged().unflatten(0, (3, self.heads, -1))
        query_bias, _, value_bias = self.qkv.bias.unflatten(0, (3, self.heads, -1))
        query = torch.einsum("bw,hdw->bhd", states[:, 0], query_weight) + query_bias
        probe = torch.einsum("bhd,hdw->bhw", query, key_weight) * query.shape[-1] ** -0.5
        scores = probe @ states.transpose(1, 2)
        if visible is not None:
            scores = scores.masked_fill(~visible[:, :1], -torch.inf)
        mixed = torch.einsum("bhw,hdw->bhd", scores.softmax(-1) @ states, value_weight) + value_bias
        return self._finish(states[:, 0], mixed.flatten(1))

    def _finish(self, states: Tensor, mixed: Tensor) -> Tensor:
        states = self.attention_norm(states + self.out(mixed))
        return self.output_norm(states + self.down(functional.gelu(self.up(states))))


class Trunk(nn.Module):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__()
        weights = checkpoint.embeddings()
        self.words = nn.Embedding.from_pretrained(torch.tensor(weights["words"]))
        self.positions = nn.Embedding.from_pretrained(torch.tensor(weights["positions"]))
        self.norm = _Norm(under("norm", weights), checkpoint.epsilon)
        self.layers = nn.Sequential(*(Layer(checkpoint, layer) for layer in checkpoint.trunk()))

    def forward(self, ids: Tensor) -> Tensor:
        return self.layers(self.norm(self.words(ids) + self.positions.weight[: ids.shape[1]]))


class Branch(nn.Module):
    """A copy of the layers above the trunk: with new adapters of `rank` to train, or trained `adapters`."""

    def __init__(self, checkpoint: Checkpoint, adapters: Weights | None = None, rank: int = 0) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer(checkpoint, w, rank) for w in checkpoint.branch(adapters))

    def forward(self, states: Tensor, visible: Tensor | None = None) -> Tensor:
        for layer in self.layers:
            states = layer(states, visible)
        return states

    def summary(self, states: Tensor, visible: Tensor | None = None) -> Tensor:
        """The last `[CLS]` vector, [batch, width]."""
        *lower, last = self.layers
        for layer in lower:
            states = layer(states, visible)
        assert isinstance(last, Layer)
        return last.first_row(states, visible)
