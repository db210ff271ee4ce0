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


def context_vectors(weights: Weights, word_vectors: Floats, layout: Layout, spans: Ints) -> Floats:
    """`ContextNetwork.pool` without torch, [components, size]."""
    words, inside, lengths = context_windows(layout, spans)
    order = np.argsort(-lengths, kind="stable")  # so that the sequences still running are the first rows
    words, inside = words[order], inside[order]
    to_gates, recurrent = weights["lstm.weight_ih_l0"].T, weights["lstm.weight_hh_l0"].T
    from_words = word_vectors @ weights["reduce.weight"].T @ to_gates
    from_marks = weights["marks.weight"] @ to_gates + weights["lstm.bias_ih_l0"] + weights["lstm.bias_hh_l0"]
    size = len(recurrent)
    # sigmoid(x) = (1 + tanh(x / 2)) / 2, so one tanh serves all four gates.
    halves = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), size)
    recurrent = np.ascontiguousarray(recurrent)
    hidden, cell = np.zeros((2, len(spans), size), np.float32)
    for step in range(words.shape[1]):
        live = np.count_nonzero(lengths > step)
        gates = hidden[:live] @ recurrent + from_words[words[:live, step]] + from_marks[inside[:live, step]]
        gates = np.tanh(gates * halves) * halves + (1 - halves)
        admit, keep, candidate, emit = gates.reshape(live, 4, size).transpose(1, 0, 2)
        cell[:live] = keep * cell[:live] + admit * candidate
        hidden[:live] = emit * np.tanh(cell[:live])
    return hidden[np.argsort(order)]
