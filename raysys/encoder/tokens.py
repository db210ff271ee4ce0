"""Word pieces, and the windows in which the encoder reads them. Nothing is ever truncated."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from tokenizers import Tokenizer

from raysys.support.arrays import Ints
from raysys.text.layout import Layout


@dataclass(frozen=True)
class Tokens:
    """All windows end to end, each as `[CLS] pieces [SEP]`; `windows` holds their bounds."""

    ids: Ints
    windows: Ints
    word_of_token: Ints  # -1 for [CLS] and [SEP]
    token_of_word: Ints  # each word's first piece

    def slices(self) -> list[slice]:
        return [slice(first, last) for first, last in pairwise(self.windows.tolist())]


class Windower:
    def __init__(self, tokenizer_json: str, window: int) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a student's "[SEP]" is only text
        self._opener, self._closer = self._tokenizer.encode("").ids
        self._capacity = window - 2

    def __call__(self, layout: Layout) -> Tokens:
        encoding = self._tokenizer.encode(layout.text, add_special_tokens=False)
        if not encoding.ids:
            raise ValueError("the tokenizer found nothing to read")
        piece_starts, piece_ends = np.array(encoding.offsets).T
        count = len(piece_starts)
        piece_of_word = np.searchsorted(piece_ends, layout.starts, "right").clip(max=count - 1)
        word_of_piece = np.searchsorted(layout.ends, piece_starts, "right").clip(max=len(layout.words) - 1)
        sentence_cuts = piece_of_word[layout.sentences[:-1]]
        bounds = window_bounds(count, self._capacity, sentence_cuts[layout.passages[:-1]], sentence_cuts)

        windows = bounds + 2 * np.arange(len(bounds))
        token_of_piece = np.arange(count) + 2 * np.repeat(np.arange(len(bounds) - 1), np.diff(bounds)) + 1
        ids, word_of_token = np.full((2, windows[-1]), -1)
        ids[windows[:-1]], ids[windows[1:] - 1], ids[token_of_piece] = (self._opener, self._closer, encoding.ids)
        word_of_token[token_of_piece] = word_of_piece
        return Tokens(ids, windows, word_of_token, token_of_piece[piece_of_word])


def window_bounds(count: int, capacity: int, passage_cuts: Ints, sentence_cuts: Ints) -> Ints:
    """End each window at the last passage end that fits, else at a sentence end, else where it is full."""
    bounds = [0]
    while count - bounds[-1] > capacity:
        limit = bounds[-1] + capacity
        latest = (int(cuts[np.searchsorted(cuts, limit, "right") - 1]) for cuts in (passage_cuts, sentence_cuts))
        bounds.append(next((cut for cut in latest if bounds[-1] < cut <= limit), limit))
    return np.array([*bounds, count])
