"""A vector for each clause, from a pretrained transformer that reads each sentence on its own.

So an essay whose sentences were moved, removed or added to has the same vectors, and training need not encode it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from raysys.encoder.exports import Backend, export_name, open_network, weights_hash
from raysys.encoder.files import EncoderSettings, locate
from raysys.encoder.sentence_tokens import RESERVED_POSITIONS, SentenceTokenizer
from raysys.support.arrays import Floats, Weights
from raysys.support.files import text_hash
from raysys.text.layout import Layout

if TYPE_CHECKING:
    from raysys.encoder.pretrained import Pretrained

# On a CPU, sentences of like length share a call. Past this much padding, a new call is cheaper.
_PADDING_A_CALL = 16  # tokens
_TOKENS_A_CALL = 2048
_TOKENS_A_GPU_CALL = 4096
_LEAST_GPU_LENGTH = 32
_SPECIAL_TOKENS = 2  # around each sentence


class _Call(NamedTuple):
    """Some sentences that the encoder reads together, and the shape to which they are padded."""

    sentences: list[int]
    rows: int
    width: int


class ClauseEmbedder:
    """`tuning` holds the differences from the pretrained weights, if the encoder was tuned."""

    def __init__(
        self, settings: EncoderSettings, backend: Backend = "onnx", threads: int = 1, tuning: Weights | None = None
    ) -> None:
        differences = tuning or {}
        self.settings, folder = locate(settings)
        self.on_gpu = backend == "cuda"

        def build() -> "Pretrained":
            from raysys.encoder.pretrained import Pretrained

            return Pretrained(settings, folder).tuned(differences)

        facts = (self.settings.fingerprint, settings.trunk_layers, settings.window)
        self.name = text_hash([*facts, backend, weights_hash(differences)])[:16]  # of all that shapes its output
        export = export_name("encoder", ["encoder/pretrained.py"], facts, differences)
        self._run = open_network(build, export, backend, threads)
        self._tokenizer = SentenceTokenizer(folder, settings.window)

    def __call__(self, layouts: Sequence[Layout]) -> list[Floats]:
        """For each essay, the mean state of each clause's tokens: [clauses, width], in fp16, as training keeps them."""
        if self.on_gpu:
            return self._embed(layouts)
        # In int8 a whole call has one scale, so essays must not share one.
        return [self._embed([layout])[0] for layout in layouts]

    def _embed(self, layouts: Sequence[Layout]) -> list[Floats]:
        """Embed these essays in shared calls of the encoder."""
        tokenized = [self._tokenizer(layout) for layout in layouts]
        states = iter(self._encode([sentence for sentences, _ in tokenized for sentence in sentences]))
        vectors = []
        for layout, (sentences, word_of_token) in zip(layouts, tokenized, strict=True):
            tokens = np.concatenate(list(islice(states, len(sentences))))
            # A clause of characters that the tokenizer drops takes the next token.
            bounds = np.searchsorted(word_of_token, layout.clauses)
            sums = np.add.reduceat(tokens, bounds[:-1].clip(max=len(tokens) - 1))
            counts = np.diff(bounds).clip(min=1).astype(np.float32)
            vectors.append((sums / counts[:, None]).astype(np.float16))
        return vectors

    def _encode(self, sentences: list[list[int]]) -> list[Floats]:
        """From each sentence's token ids to the states of its ordinary tokens."""
        lengths = [len(ids) for ids in sentences]
        longest = self.settings.window - RESERVED_POSITIONS
        calls = _calls_of_fixed_shape(lengths, longest) if self.on_gpu else _calls_of_like_length(lengths)
        states = {}
        for call in calls:
            members = [sentences[sentence] for sentence in call.sentences]
            (output,) = self._run(self._tokenizer.padded(members, call.rows, call.width))
            for row, sentence in enumerate(call.sentences):
                states[sentence] = output[row, len(self._tokenizer.openers) : lengths[sentence] - 1]
        return [states[sentence] for sentence in range(len(sentences))]


def _calls_of_like_length(lengths: list[int]) -> Iterator[_Call]:
    """Group sentences for a CPU, shortest first, so that little is spent on padding."""
    group: list[int] = []
    tokens = 0
    for sentence in sorted(range(len(lengths)), key=lengths.__getitem__):
        padding = len(group) * lengths[sentence] - tokens
        is_full = tokens - _SPECIAL_TOKENS * len(group) > _TOKENS_A_CALL
        if group and (padding > _PADDING_A_CALL or is_full):
            yield _Call(group, len(group), lengths[group[-1]])
            group = []
            tokens = 0
        group.append(sentence)
        tokens += lengths[sentence]
    yield _Call(group, len(group), lengths[group[-1]])


def _calls_of_fixed_shape(lengths: list[int], longest: int) -> Iterator[_Call]:
    """Group sentences for a GPU. It picks its kernels by shape, and they round differently. So a sentence's own length
    alone sets the shape of its call, and its neighbours cannot move it."""
    by_width = defaultdict(list)
    for sentence, length in enumerate(lengths):
        power_of_two = 1 << (length - 1).bit_length()
        by_width[min(max(power_of_two, _LEAST_GPU_LENGTH), longest)].append(sentence)
    for width, sentences in by_width.items():
        rows = max(_TOKENS_A_GPU_CALL // width, 1)
        for start in range(0, len(sentences), rows):
            yield _Call(sentences[start : start + rows], rows, width)
