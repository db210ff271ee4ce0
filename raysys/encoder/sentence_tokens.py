"""Cut an essay into the tokens of a pretrained encoder, a sentence at a time."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from raysys.support.arrays import Ints, Weights
from raysys.text.layout import Layout

RESERVED_POSITIONS = 2  # of a window, which some families of model keep for themselves


class SentenceTokenizer:
    """The tokenizer in an encoder's folder. `window` is the most tokens that the encoder is to read at once."""

    def __init__(self, folder: Path, window: int) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a student's "[SEP]" is only text
        *self.openers, self._closer = self._tokenizer.encode("").ids
        self._room = window - RESERVED_POSITIONS - len(self.openers) - 1

    def __call__(self, layout: Layout) -> tuple[list[list[int]], Ints]:
        """Return the token ids of each sentence, between the special tokens; and the word of each ordinary token.

        A sentence that is too long for the window comes in parts. Every gap is read as one space, so that how a file
        was saved does not count."""
        has_gap = [False, *(layout.starts[1:] > layout.ends[:-1]).tolist()]
        words = [f" {word}" if gap else word for gap, word in zip(has_gap, layout.words, strict=True)]
        encoding = self._tokenizer.encode("".join(words), add_special_tokens=False)
        ids = encoding.ids
        if not ids:
            raise ValueError("the tokenizer found nothing to read")
        word_ends = np.cumsum([len(word) for word in words])
        token_ends = np.maximum.accumulate([end for _, end in encoding.offsets])
        word_of_token = np.searchsorted(word_ends, token_ends)

        sentences = []
        for first, last in pairwise(np.searchsorted(word_of_token, layout.sentences).tolist()):
            for start in range(first, last, self._room):
                sentences.append([*self.openers, *ids[start : min(start + self._room, last)], self._closer])
        return sentences, word_of_token

    def padded(self, sentences: Sequence[Sequence[int]], rows: int, width: int) -> Weights:
        """The encoder's inputs for these sentences, filled up to so many rows of so many tokens."""
        ids = np.full((rows, width), self._closer)
        mask = np.zeros_like(ids)
        mask[:, 0] = 1  # a spare row must see something
        for row, sentence in enumerate(sentences):
            ids[row, : len(sentence)] = sentence
            mask[row, : len(sentence)] = 1
        return {"ids": ids, "mask": mask}
