"""Word pieces, and the windows in which the encoder reads them. Nothing is ever truncated."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from tokenizers import Tokenizer

from raysys.support.arrays import Ints
from raysys.text.layout import Layout

_MARKERS = 2  # [CLS] and [SEP], in each window


@dataclass(frozen=True)
class Tokens:
    """All windows end to end, each as `[CLS] pieces [SEP]`; `windows` holds their bounds."""

    ids: Ints
    windows: Ints
    word_of_token: Ints  # -1 for [CLS] and [SEP]
    token_of_word: Ints  # each word's first piece

    def slices(self) -> list[slice]:
        """The tokens of each window."""
        return [slice(first, last) for first, last in pairwise(self.windows.tolist())]


class Windower:
    """Tokenizes essays, and cuts them into windows of at most `window` tokens."""

    def __init__(self, tokenizer_json: str, window: int) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a student's "[SEP]" is only text
        self._opener, self._closer = self._tokenizer.encode("").ids
        self._capacity = window - _MARKERS

    def __call__(self, layout: Layout) -> Tokens:
        """Tokenize one essay."""
        encoding = self._tokenizer.encode(layout.text, add_special_tokens=False)
        if not encoding.ids:
            raise ValueError("the tokenizer found nothing to read")
        piece_starts, piece_ends = np.array(encoding.offsets).T
        count = len(piece_starts)
        piece_of_word = np.searchsorted(piece_ends, layout.starts, "right").clip(max=count - 1)
        word_of_piece = np.searchsorted(layout.ends, piece_starts, "right").clip(max=len(layout.words) - 1)
        sentence_cuts = piece_of_word[layout.sentences[:-1]]
        passage_cuts = sentence_cuts[layout.passages[:-1]]
        bounds = window_bounds(count, self._capacity, passage_cuts, sentence_cuts)

        # Make room for each window's markers.
        windows = bounds + _MARKERS * np.arange(len(bounds))
        window_of_piece = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
        token_of_piece = np.arange(count) + _MARKERS * window_of_piece + 1
        ids = np.empty(windows[-1], int)
        ids[windows[:-1]] = self._opener
        ids[windows[1:] - 1] = self._closer
        ids[token_of_piece] = encoding.ids
        word_of_token = np.full(windows[-1], -1)
        word_of_token[token_of_piece] = word_of_piece
        return Tokens(ids, windows, word_of_token, token_of_piece[piece_of_word])


def window_bounds(count: int, capacity: int, passage_cuts: Ints, sentence_cuts: Ints) -> Ints:
    """Cut `count` pieces into windows of at most `capacity`, and return their bounds.

    Each ends at the last passage end that fits, else at a sentence end, else where it is full."""
    bounds = [0]
    while count - bounds[-1] > capacity:
        start = bounds[-1]
        limit = start + capacity
        end = _last_cut(passage_cuts, start, limit) or _last_cut(sentence_cuts, start, limit) or limit
        bounds.append(end)
    return np.array([*bounds, count])


def _last_cut(cuts: Ints, start: int, limit: int) -> int | None:
    """The last of these sorted cuts that is after `start` and not after `limit`, if there is one."""
    fitting = cuts[np.searchsorted(cuts, start, "right") : np.searchsorted(cuts, limit, "right")]
    return int(fitting[-1]) if len(fitting) else None
