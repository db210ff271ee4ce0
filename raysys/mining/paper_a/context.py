"""The context LSTM, which reads a component together with its neighbouring sentences."""

from collections.abc import Callable

import numpy as np

from raysys.mining.paper_a.settings import Context, MinerSettings
from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.layout import Layout

_STEPS_A_SENTENCE = 30
_GATES = 4  # in torch's order: input, forget, candidate and output


def context_windows(layout: Layout, spans: Ints, context: Context) -> tuple[Ints, Ints, Ints]:
    """Return the words to read, [components, steps]; 1 where a word lies in the component; and each row's length.

    `pf1` and `pf2` read one or two preceding sentences and then the component. `pb1` and `pb2` read
    backwards, from the end of one or two following sentences. Either way the component comes last.
    """
    first, last = spans.T
    reach = int(context[-1])
    sentence = layout.sentence_of_word[first]
    if context.startswith("pf"):
        direction = 1
        final_word = last - 1
        lengths = last - layout.sentences[(sentence - reach).clip(min=0)]
    else:
        direction = -1
        final_word = first
        lengths = layout.sentences[(sentence + reach + 1).clip(max=len(layout.sentences) - 1)] - first
    lengths = lengths.clip(max=_STEPS_A_SENTENCE * (reach + 1))
    steps_left = (lengths[:, None] - 1 - np.arange(lengths.max())).clip(min=0)
    words = final_word[:, None] - direction * steps_left
    inside = (words >= first[:, None]) & (words < last[:, None])
    return words, inside.astype(int), lengths


def context_reader(weights: Weights, settings: MinerSettings) -> Callable[[Floats, Layout, Ints], Floats]:
    """Make the function from an essay's word vectors, layout and spans to a context vector for each span."""
    if settings.context == "none":
        return lambda word_vectors, layout, spans: np.zeros((len(spans), 0), np.float32)
    return _Lstm(weights, settings)


class _Lstm:
    """Runs a trained `ContextNetwork.pool` without torch."""

    def __init__(self, weights: Weights, settings: MinerSettings) -> None:
        self._context = settings.context
        self._pooling = settings.pooling
        self._size = settings.lstm_size
        self._reduce = np.ascontiguousarray(weights["reduce.weight"].T)
        self._marks = weights["marks.weight"]
        # sigmoid(x) = (1 + tanh(x / 2)) / 2, so with the inputs of the sigmoids halved, one tanh serves all four gates.
        halves = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), self._size)
        self._to_gates = np.ascontiguousarray(weights["lstm.weight_ih_l0"].T * halves)
        self._bias = (weights["lstm.bias_ih_l0"] + weights["lstm.bias_hh_l0"]) * halves
        # A matrix for each gate: BLAS multiplies matrices this small without first repacking them.
        self._recurrent = np.stack(np.split(weights["lstm.weight_hh_l0"].T * halves, _GATES, axis=1)).copy("C")

    def __call__(self, word_vectors: Floats, layout: Layout, spans: Ints) -> Floats:
        """Read each component in its context, and return the pooled hidden states, [components, size]."""
        words, inside, lengths = context_windows(layout, spans, self._context)
        order = np.argsort(-lengths, kind="stable")  # so that the sequences still running are the first rows
        is_running = lengths[order] > np.arange(words.shape[1])[:, None]  # [steps, components]

        # The inputs of all the sequences, step after step, with no padding.
        inputs = (word_vectors @ self._reduce)[words[order].T[is_running]] + self._marks[inside[order].T[is_running]]
        gate_inputs = (inputs @ self._to_gates + self._bias).reshape(-1, _GATES, self._size).transpose(1, 0, 2)

        hidden = np.zeros((len(spans), self._size), np.float32)
        cell = np.zeros_like(hidden)
        hidden_sum = np.zeros_like(hidden)
        inputs_read = 0
        for running in is_running.sum(axis=1).tolist():
            step_inputs = gate_inputs[:, inputs_read : inputs_read + running]
            input_gate, forget_gate, candidate, output_gate = np.tanh(hidden[:running] @ self._recurrent + step_inputs)
            cell[:running] = 0.5 * ((forget_gate + 1) * cell[:running] + (input_gate + 1) * candidate)
            hidden[:running] = 0.5 * (output_gate + 1) * np.tanh(cell[:running])
            hidden_sum[:running] += hidden[:running]
            inputs_read += running
        pooled = hidden if self._pooling == "last" else np.divide(hidden_sum, lengths[order, None], dtype=np.float32)
        return pooled[np.argsort(order)]
