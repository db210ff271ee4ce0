"""A vector for each clause, from a pretrained transformer that reads each sentence on its own.

So an essay whose sentences were moved, removed or added to has the same vectors, and training need not encode it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import TYPE_CHECKING

import numpy as np
from tokenizers import Tokenizer

from raysys.encoder.exports import Backend, export_name, open_network
from raysys.encoder.files import EncoderSettings, locate
from raysys.support.arrays import Floats, Ints
from raysys.support.files import text_hash
from raysys.text.layout import Layout

if TYPE_CHECKING:
    from raysys.encoder.pretrained import Pretrained

# On a CPU, sentences of like length share a call. Past this much padding, a new call is cheaper.
_PADDING_A_CALL, _TOKENS_A_CALL = 16, 2048
_TOKENS_A_GPU_CALL, _LEAST_GPU_LENGTH = 4096, 32
Call = tuple[list[int], tuple[int, int]]  # some sentences, and the shape to which they are padded


class ClauseEmbedder:
    def __init__(self, settings: EncoderSettings, backend: Backend = "onnx", threads: int = 1) -> None:
        self.settings, folder = locate(settings)
        self._on_gpu = backend == "cuda"

        def build() -> "Pretrained":
            from raysys.encoder.pretrained import Pretrained

            return Pretrained(settings, folder)

        facts = self.settings.fingerprint, settings.trunk_layers, settings.window
        self.name = text_hash([*facts, backend])[:16]  # of all that shapes its output
        self._run = open_network(build, export_name("encoder", ["encoder/pretrained.py"], facts, {}), backend, threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a student's "[SEP]" is only text
        *self._openers, self._closer = self._tokenizer.encode("").ids

    def __call__(self, layouts: Sequence[Layout]) -> list[Floats]:
        """For each essay, [clauses, width]: the mean of each one's tokens, in fp16, as training keeps them."""
        if len(layouts) != 1 and not self._on_gpu:  # int8 takes one scale for a call, so essays must not share one
            return [self([layout])[0] for layout in layouts]
        essays, vectors = list(map(self._tokenize, layouts)), []
        states = iter(self._read([sentence for sentences, _ in essays for sentence in sentences]))
        for layout, (sentences, word_of_token) in zip(layouts, essays, strict=True):
            tokens = np.concatenate(list(islice(states, len(sentences))))
            # A clause of characters that the tokenizer drops takes the next token.
            bounds = np.searchsorted(word_of_token, layout.clauses)
            sums = np.add.reduceat(tokens, bounds[:-1].clip(max=len(tokens) - 1))
            vectors.append((sums / np.diff(bounds).clip(min=1)[:, None].astype(np.float32)).astype(np.float16))
        return vectors

    def _read(self, sentences: list[list[int]]) -> list[Floats]:
        rows, skip = [[*self._openers, *own, self._closer] for own in sentences], len(self._openers)
        lengths, states = list(map(len, rows)), dict[int, Floats]()
        calls = _of_fixed_shape(lengths, self.settings.window - 2) if self._on_gpu else _of_like_length(lengths)
        for members, shape in calls:
            sizes = np.ones(shape[0], int)
            sizes[: len(members)] = [lengths[at] for at in members]
            mask, batch = np.arange(shape[1]) < sizes[:, None], np.full(shape, self._closer)
            batch[: len(members)][mask[: len(members)]] = np.concatenate([rows[at] for at in members])
            (read,) = self._run({"ids": batch, "mask": mask.astype(int)})
            states |= {at: row[skip : lengths[at] - 1] for at, row in zip(members, read, strict=False)}
        return [states[at] for at in range(len(rows))]

    def _tokenize(self, layout: Layout) -> tuple[list[list[int]], Ints]:
        """The tokens by sentence, with one too long for a call in parts; and each token's word.
        Every gap is read as one space, so that how a file was saved does not count."""
        spaced = [False, *(layout.starts[1:] > layout.ends[:-1]).tolist()]
        words = [" " * space + word for space, word in zip(spaced, layout.words, strict=True)]
        encoding = self._tokenizer.encode("".join(words), add_special_tokens=False)
        if not (ids := encoding.ids):
            raise ValueError("the tokenizer found nothing to read")
        ends = np.cumsum([len(word) for word in words])
        word_of_token = np.searchsorted(ends, np.maximum.accumulate([end for _, end in encoding.offsets]))
        starts = np.searchsorted(word_of_token, layout.sentences).tolist()
        room = self.settings.window - len(self._openers) - 3  # some families keep two positions for themselves
        parts = [ids[at : min(at + room, last)] for first, last in pairwise(starts) for at in range(first, last, room)]
        return parts, word_of_token


def _of_like_length(lengths: list[int]) -> Iterator[Call]:
    group: list[int] = []
    tokens = 0
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        if group and (len(group) * lengths[at] - tokens > _PADDING_A_CALL or tokens - 2 * len(group) > _TOKENS_A_CALL):
            yield group, (len(group), lengths[group[-1]])
            group, tokens = [], 0
        group.append(at)
        tokens += lengths[at]
    yield group, (len(group), lengths[group[-1]])


def _of_fixed_shape(lengths: list[int], longest: int) -> Iterator[Call]:
    """A GPU picks its kernels by shape, and they round differently. So a sentence's own length alone sets the shape
    of its call, and its neighbours cannot move it."""
    by_width = defaultdict(list)
    for at, length in enumerate(lengths):
        by_width[min(max(1 << (length - 1).bit_length(), _LEAST_GPU_LENGTH), longest)].append(at)
    for width, members in by_width.items():
        count = max(_TOKENS_A_GPU_CALL // width, 1)
        yield from ((members[at : at + count], (count, width)) for at in range(0, len(members), count))
