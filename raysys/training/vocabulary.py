"""Choose the words that get a vector of their own, and the vectors that they start from."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from raysys.encoder.clause_encoder import TABLE_WIDTH
from raysys.encoder.clauses import Clauses
from raysys.encoder.files import EncoderSettings, locate
from raysys.support.arrays import Floats, Weights
from raysys.text.hashing import word_hashes

_LEAST_ESSAYS, _MOST_PRETRAINED, _SPREAD = 5, 24_000, 0.4


def make_vocabulary(essays: Sequence[Clauses], source: EncoderSettings | None, seed: int) -> tuple[Weights, Floats]:
    """`hashes` are in order, after a 0 for unknown words. `ranks` grow with a word's rarity, and are 0 for one that
    `source` lacks, which is often misspelt. Then the table."""
    counts = Counter(word for essay in essays for word in dict.fromkeys(map(str.lower, essay.words)))
    words = [word for word, count in counts.most_common() if count >= _LEAST_ESSAYS and word]
    if source:
        ranked, words, vectors = _pretrained(source, words)
    else:
        ranked, vectors = len(words), np.random.default_rng(seed).normal(size=(len(words), TABLE_WIDTH)) / 4
    hashes, kept = np.unique(np.r_[0, word_hashes(words)].astype(np.uint32), return_index=True)
    table = np.pad(vectors * _SPREAD, ((1, 0), (0, TABLE_WIDTH - vectors.shape[1])))
    return {"hashes": hashes, "ranks": np.where(kept <= ranked, kept, 0).astype(np.int32)}, table[kept].astype(
        np.float32
    )


def _pretrained(source: EncoderSettings, common: list[str]) -> tuple[int, list[str], Floats]:
    """How many words the source has whole; those and then the other `common` ones; and their vectors, cut by PCA."""
    from sklearn.decomposition import PCA

    from raysys.encoder.pretrained import Pretrained

    folder = locate(source)[1]
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    pieces = (tokenizer.decode([number]).strip() for number in range(tokenizer.get_vocab_size()))
    whole = [word for word in dict.fromkeys(pieces) if word.isascii() and word.isalpha() and word.islower()]
    words = list(dict.fromkeys([*whole[:_MOST_PRETRAINED], *common]))
    table = Pretrained(source, folder).model.get_input_embeddings().weight.detach().numpy()
    encodings = tokenizer.encode_batch([f" {word}" for word in words], add_special_tokens=False)
    vectors = np.array([table[encoding.ids or [0]].mean(axis=0) for encoding in encodings])
    # The directions that matter are those of the words that students use.
    used = vectors[np.isin(words, common)] if len(common) > 10 * TABLE_WIDTH else vectors
    reduced = PCA(min(TABLE_WIDTH, *used.shape), svd_solver="full").fit(used).transform(vectors)
    return min(len(whole), _MOST_PRETRAINED), words, reduced / reduced.std()
