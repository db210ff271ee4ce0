"""Write the encoder as ONNX graphs with int8 weights.

The graphs are built directly from ONNX Runtime's fused operators. That takes a second, needs no
torch, and leaves no fusion to chance. The tests hold each graph to its twin in `layers.py`.
"""

from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.support.arrays import Floats, Weights, under

_FUSED = "com.microsoft"
# Seven bits: with eight, the AVX2 kernel's 16-bit sums saturate, and CPU types would disagree.
_WEIGHT_LIMIT = 63
_TO_THE_END = 2**62


def trunk_graph(checkpoint: Checkpoint) -> onnx.ModelProto:
    graph = _Graph(checkpoint)
    weights = checkpoint.embeddings()
    ids = graph.input("ids", TensorProto.INT64, [1, "tokens"])
    positions = graph.rows(weights["positions"][None], 0, graph.op("Shape", ids, start=1))
    states = graph.add_and_norm(graph.op("Gather", weights["words"], ids), positions, under("norm", weights))
    for layer in checkpoint.trunk():
        states = graph.layer(states, layer)
    return graph.finish(states)


def branch_graph(checkpoint: Checkpoint, adapters: Weights, summary: bool, masked: bool) -> onnx.ModelProto:
    graph = _Graph(checkpoint)
    states = graph.input("states", TensorProto.FLOAT, [1, "tokens", checkpoint.width])
    bias = ""
    if masked:
        visible = graph.input("visible", TensorProto.BOOL, [1, "tokens", "tokens"])
        # Finite, since the kernel's softmax is not defined for -inf; the weight is still exactly 0.
        bias = graph.op("Where", graph.op("Unsqueeze", visible, np.array([0])), np.float32(0), np.float32(-1e9))
    *lower, last = checkpoint.branch(adapters)
    for layer in lower:
        states = graph.layer(states, layer, bias)
    return graph.finish(graph.first_row(states, last) if summary else graph.layer(states, last, bias))


class _Graph:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._nodes: list[onnx.NodeProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._constants: list[TensorProto] = []

    def input(self, name: str, kind: int, shape: list[int | str]) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, kind: str, *operands: Any, **attributes: Any) -> str:
        """Add a node. An operand is another node's output, or an array to store as a constant."""
        names = [operand if isinstance(operand, str) else self._constant(operand) for operand in operands]
        self._nodes.append(helper.make_node(kind, names, [f"value{len(self._nodes)}"], **attributes))
        return self._nodes[-1].output[0]

    def _constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def project(self, states: str, weights: Weights, exact: bool = False) -> str:
        weight = weights["weight"].T
        if exact:
            return self.op("Add", self.op("MatMul", states, weight), weights["bias"])
        scale = np.abs(weight).max(axis=0).clip(min=1e-12) / _WEIGHT_LIMIT
        quantized = np.round(weight / scale).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", states, quantized, scale, "", weights["bias"], domain=_FUSED)

    def add_and_norm(self, states: str, skip: str, weights: Weights) -> str:
        # Two operators, because the fused SkipLayerNormalization is slower on a CPU.
        operands = self.op("Add", states, skip), weights["weight"], weights["bias"]
        return self.op("LayerNormalization", *operands, epsilon=self._checkpoint.epsilon)

    def layer(self, states: str, weights: Weights, attention_bias: str = "") -> str:
        parts = zip(np.split(weights["qkv.weight"], 3), np.split(weights["qkv.bias"], 3), strict=True)
        qkv = [self.project(states, {"weight": weight, "bias": bias}) for weight, bias in parts]
        heads = self._checkpoint.heads
        mixed = self.op("MultiHeadAttention", *qkv, "", "", attention_bias, num_heads=heads, domain=_FUSED)
        return self._finish_layer(states, mixed, weights)

    def first_row(self, states: str, weights: Weights) -> str:
        """As `Layer.first_row`. One row costs next to nothing, so it stays in fp32."""
        heads, width = self._checkpoint.heads, self._checkpoint.width
        query_weight, key_weight, value_weight = weights["qkv.weight"].reshape(3, heads, -1, width)
        query_bias, _, value_bias = weights["qkv.bias"].reshape(3, heads, 1, -1)
        first = self.rows(states, 0, 1)
        query = self.op("Add", self.op("MatMul", first, query_weight.transpose(0, 2, 1)), query_bias)
        probe = self.op("MatMul", query, key_weight * (width // heads) ** -0.5)
        probe = self.op("Reshape", probe, np.array([1, heads, width]))
        attention = self.op("Softmax", self.op("FusedMatMul", probe, states, transB=1, domain=_FUSED))
        pooled = self.op("Reshape", self.op("MatMul", attention, states), np.array([heads, 1, width]))
        mixed = self.op("Add", self.op("MatMul", pooled, value_weight.transpose(0, 2, 1)), value_bias)
        mixed = self.op("Reshape", mixed, np.array([1, 1, width]))
        return self.op("Reshape", self._finish_layer(first, mixed, weights, exact=True), np.array([1, width]))

    def _finish_layer(self, states: str, mixed: str, weights: Weights, exact: bool = False) -> str:
        attended = self.project(mixed, under("out", weights), exact)
        states = self.add_and_norm(attended, states, under("attention_norm", weights))
        if exact:
            transformed = self._feed_forward(states, weights, exact)
        else:
            # Activations share one scale per call, and here [CLS] is five times the size of any other
            # token. Giving it a call of its own halves the error of the whole encoder.
            rows = (self.rows(states, 0, 1), self.rows(states, 1, _TO_THE_END))
            transformed = self.op("Concat", *(self._feed_forward(part, weights) for part in rows), axis=1)
        return self.add_and_norm(transformed, states, under("output_norm", weights))

    def _feed_forward(self, states: str, weights: Weights, exact: bool = False) -> str:
        hidden = self.op("Gelu", self.project(states, under("up", weights), exact), domain=_FUSED)
        return self.project(hidden, under("down", weights), exact)

    def rows(self, states: str | Floats, first: int, last: int | str) -> str:
        end = last if isinstance(last, str) else np.array([last])
        return self.op("Slice", states, np.array([first]), end, np.array([1]))

    def finish(self, output: str) -> onnx.ModelProto:
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "encoder", self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)
