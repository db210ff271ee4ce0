"""The context LSTM, which reads a component together with its neighbouring sentences."""

from collections.abc import Callable

import numpy as np

from raysys.mining.paper_a.settings import Context, MinerSettings
from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.layout import Layout

_STEPS_A_SENTENCE = 30


def context_windows(layout: Layout, spans: Ints, context: Context) -> tuple[Ints, Ints, Ints]:
    """The words to read, [components, steps]; 1 where a word is in the component itself; the lengths.

    `pf1` and `pf2` read one or two preceding sentences and then the component. `pb1` and `pb2` read
    backwards, from the end of one or two following sentences. Either way the component comes last.
    """
    first, last = spans.T
    reach, sentence = int(context[-1]), layout.sentence_of_word[first]
    if context.startswith("pf"):
        final, direction = last - 1, 1
        lengths = last - layout.sentences[(sentence - reach).clip(min=0)]
    else:
        final, direction = first, -1
        lengths = layout.sentences[(sentence + reach + 1).clip(max=len(layout.sentences) - 1)] - first
    lengths = lengths.clip(max=_STEPS_A_SENTENCE * (reach + 1))
    words = final[:, None] - direction * (lengths[:, None] - 1 - np.arange(lengths.max())).clip(min=0)
    return words, ((words >= first[:, None]) & (words < last[:, None])).astype(int), lengths


def context_reader(weights: Weights, settings: MinerSettings) -> Callable[[Floats, Layout, Ints], Floats]:
    if settings.context == "none":
        return lambda word_vectors, layout, spans: np.zeros((len(spans), 0), np.float32)
    return _Lstm(weights, settings)


class _Lstm:
    """`ContextNetwork.pool` without torch."""

    def __init__(self, weights: Weights, settings: MinerSettings) -> None:
        self._context, self._pooling = settings.context, settings.pooling
        self._size = settings.lstm_size
        # sigmoid(x) = (1 + tanh(x / 2)) / 2, so with their inputs halved, one tanh serves all four gates.
        halves = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), self._size)
        self._reduce = np.ascontiguousarray(weights["reduce.weight"].T)
        self._marks = weights["marks.weight"]
        self._to_gates = np.ascontiguousarray(weights["lstm.weight_ih_l0"].T * halves)
        self._bias = (weights["lstm.bias_ih_l0"] + weights["lstm.bias_hh_l0"]) * halves
        # A matrix for each gate: BLAS multiplies matrices this small without first repacking them.
        self._recurrent = np.stack(np.split(weights["lstm.weight_hh_l0"].T * halves, 4, axis=1)).copy("C")

    def __call__(self, word_vectors: Floats, layout: Layout, spans: Ints) -> Floats:
        """[components, size]"""
        words, inside, lengths = context_windows(layout, spans, self._context)
        order = np.argsort(-lengths, kind="stable")  # so that the sequences still running are the first rows
        running = lengths[order] > np.arange(words.shape[1])[:, None]
        inputs = (word_vectors @ self._reduce)[words[order].T[running]] + self._marks[inside[order].T[running]]
        inputs = (inputs @ self._to_gates + self._bias).reshape(-1, 4, self._size).transpose(1, 0, 2)
        hidden, cell, total = np.zeros((3, len(spans), self._size), np.float32)
        done = 0
        for live in running.sum(axis=1).tolist():
            admit, keep, candidate, emit = np.tanh(hidden[:live] @ self._recurrent + inputs[:, done : done + live])
            cell[:live] = 0.5 * ((keep + 1) * cell[:live] + (admit + 1) * candidate)
            hidden[:live] = 0.5 * (emit + 1) * np.tanh(cell[:live])
            total[:live] += hidden[:live]
            done += live
        pooled = hidden if self._pooling == "last" else np.divide(total, lengths[order, None], dtype=np.float32)
        return pooled[np.argsort(order)]
