"""A vector for each clause, from a pretrained transformer that reads each sentence on its own.

So an essay whose sentences were moved, removed or added to has the same vectors, and training need not encode it.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from tokenizers import Tokenizer

from raysys.encoder.exports import Backend, export_name, open_network
from raysys.encoder.files import EncoderSettings, locate
from raysys.support.arrays import Floats, Ints
from raysys.text.layout import Layout

if TYPE_CHECKING:
    from raysys.encoder.pretrained import Pretrained

# Sentences of like length share a call. Past this much padding, a new call is cheaper.
_PADDING_A_CALL, _TOKENS_A_CALL = 16, 2048


class Meanings:
    def __init__(self, settings: EncoderSettings, backend: Backend = "onnx", threads: int = 1) -> None:
        self.settings, folder = locate(settings)

        def build() -> "Pretrained":
            from raysys.encoder.pretrained import Pretrained

            return Pretrained(settings, folder)

        facts = self.settings.fingerprint, settings.trunk_layers, settings.window
        self._run = open_network(build, export_name("encoder", ["encoder/pretrained.py"], facts, {}), backend, threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a student's "[SEP]" is only text
        *self._openers, self._closer = self._tokenizer.encode("").ids

    def __call__(self, layout: Layout, clauses: Ints) -> Floats:
        """[clauses, width]: the mean of each one's tokens, in fp16, as training keeps them."""
        ids, word_of_token = self._tokenize(layout)
        starts = np.searchsorted(word_of_token, layout.sentences).tolist()
        room = self.settings.window - len(self._openers) - 3  # some families keep two positions for themselves
        windows = [(at, min(at + room, last)) for first, last in pairwise(starts) for at in range(first, last, room)]
        states, skip = dict[int, Floats](), len(self._openers)
        for group in _of_like_length(windows):
            rows = [[*self._openers, *ids[first:last], self._closer] for first, last in group]
            mask = np.arange(len(rows[-1])) < np.array([len(row) for row in rows])[:, None]
            batch = np.full(mask.shape, self._closer)
            batch[mask] = np.concatenate(rows)
            (read,) = self._run({"ids": batch, "mask": mask.astype(int)})
            states |= {first: row[skip : skip + last - first] for (first, last), row in zip(group, read, strict=True)}
        tokens = np.concatenate([states[first] for first, _ in windows])
        # A clause of characters that the tokenizer drops takes the next token.
        bounds = np.searchsorted(word_of_token, clauses)
        sums = np.add.reduceat(tokens, bounds[:-1].clip(max=len(ids) - 1))
        return (sums / np.diff(bounds).clip(min=1)[:, None].astype(np.float32)).astype(np.float16)

    def _tokenize(self, layout: Layout) -> tuple[list[int], Ints]:
        """Every gap is read as one space, so that how a file was saved does not count."""
        spaced = [False, *(layout.starts[1:] > layout.ends[:-1]).tolist()]
        words = [" " * space + word for space, word in zip(spaced, layout.words, strict=True)]
        encoding = self._tokenizer.encode("".join(words), add_special_tokens=False)
        if not encoding.ids:
            raise ValueError("the tokenizer found nothing to read")
        ends = np.cumsum([len(word) for word in words])
        return encoding.ids, np.searchsorted(ends, np.maximum.accumulate([end for _, end in encoding.offsets]))


def _of_like_length(windows: list[tuple[int, int]]) -> Iterator[list[tuple[int, int]]]:
    group: list[tuple[int, int]] = []
    tokens = 0
    for first, last in sorted(windows, key=lambda window: window[1] - window[0]):
        if group and (len(group) * (last - first) - tokens > _PADDING_A_CALL or tokens > _TOKENS_A_CALL):
            yield group
            group, tokens = [], 0
        group.append((first, last))
        tokens += last - first
    yield group
