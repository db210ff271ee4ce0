"""The context LSTM at the paper's best setting: the preceding sentence, then the component; last state."""

import numpy as np

from raysys.arrays import Floats, Ints, Weights
from raysys.text.layout import Layout

MAX_STEPS = 60


def context_windows(layout: Layout, spans: Ints) -> tuple[Ints, Ints, Ints]:
    """The words to read, [components, steps]; 1 where a word is in the component itself; the lengths."""
    first, last = spans.T
    start = np.maximum(layout.sentences[(layout.sentence_of_word[first] - 1).clip(min=0)], last - MAX_STEPS)
    words = np.minimum(start[:, None] + np.arange((last - start).max()), last[:, None] - 1)
    return words, (words >= first[:, None]).astype(int), last - start


class ContextReader:
    """`ContextNetwork.pool` without torch."""

    def __init__(self, weights: Weights) -> None:
        self._size = weights["lstm.weight_hh_l0"].shape[1]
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
        words, inside, lengths = context_windows(layout, spans)
        order = np.argsort(-lengths, kind="stable")  # so that the sequences still running are the first rows
        running = lengths[order] > np.arange(words.shape[1])[:, None]
        inputs = (word_vectors @ self._reduce)[words[order].T[running]] + self._marks[inside[order].T[running]]
        inputs = (inputs @ self._to_gates + self._bias).reshape(-1, 4, self._size).transpose(1, 0, 2)
        hidden, cell = np.zeros((2, len(spans), self._size), np.float32)
        done = 0
        for live in running.sum(axis=1).tolist():
            admit, keep, candidate, emit = np.tanh(hidden[:live] @ self._recurrent + inputs[:, done : done + live])
            cell[:live] = 0.5 * ((keep + 1) * cell[:live] + (admit + 1) * candidate)
            hidden[:live] = 0.5 * (emit + 1) * np.tanh(cell[:live])
            done += live
        return hidden[np.argsort(order)]
