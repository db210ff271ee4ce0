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

_MIN_ESSAYS_WITH_WORD = 5
_MAX_PRETRAINED_WORDS = 24_000
_MIN_WORDS_FOR_PCA = 10 * TABLE_WIDTH
_TABLE_DEVIATION = 0.4  # of the first vectors
_RANDOM_SCALE = 0.25  # random vectors say nothing yet, so they start smaller than pretrained ones


def make_vocabulary(essays: Sequence[Clauses], source: EncoderSettings | None, seed: int) -> tuple[Weights, Floats]:
    """Return a vocabulary for these essays, and its table of first vectors: those of `source`, or else random ones.

    The vocabulary's `hashes` are in order, after a 0 for unknown words. Its `ranks` grow with a word's rarity, and
    are 0 for a word that `source` lacks, which is often misspelt.
    """
    words = _common_words(essays)
    if source:
        ranked_count, words, vectors = _pretrained_vectors(source, words)
    else:
        ranked_count = len(words)
        vectors = np.random.default_rng(seed).normal(size=(len(words), TABLE_WIDTH)) * _RANDOM_SCALE

    # Row 0 is that of unknown words, so a word's row is also its rank.
    table = np.pad(vectors * _TABLE_DEVIATION, ((1, 0), (0, TABLE_WIDTH - vectors.shape[1])))
    hashes, rows = np.unique(np.r_[0, word_hashes(words)].astype(np.uint32), return_index=True)
    ranks = np.where(rows <= ranked_count, rows, 0).astype(np.int32)
    return {"hashes": hashes, "ranks": ranks}, table[rows].astype(np.float32)


def _common_words(essays: Sequence[Clauses]) -> list[str]:
    """Return the words that several essays use, in lower case, with the commonest first."""
    essay_counts = Counter(word for essay in essays for word in dict.fromkeys(map(str.lower, essay.words)))
    return [word for word, count in essay_counts.most_common() if word and count >= _MIN_ESSAYS_WITH_WORD]


def _pretrained_vectors(source: EncoderSettings, common_words: list[str]) -> tuple[int, list[str], Floats]:
    """Take word vectors from an encoder's embeddings, and narrow them by PCA.

    Returns the number of words that the encoder has as whole tokens; those words, followed by the other
    `common_words`; and a vector for each.
    """
    from sklearn.decomposition import PCA

    from raysys.encoder.pretrained import Pretrained

    _, folder = locate(source)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokens = dict.fromkeys(tokenizer.decode([token]).strip() for token in range(tokenizer.get_vocab_size()))
    whole_words = [token for token in tokens if token.isascii() and token.isalpha() and token.islower()]
    whole_words = whole_words[:_MAX_PRETRAINED_WORDS]
    words = list(dict.fromkeys([*whole_words, *common_words]))

    embeddings = Pretrained(source, folder).model.get_input_embeddings().weight.detach().numpy()
    encodings = tokenizer.encode_batch([f" {word}" for word in words], add_special_tokens=False)
    vectors = np.array([embeddings[encoding.ids or [0]].mean(axis=0) for encoding in encodings])

    # The directions that matter are those of the words that students use.
    typical = vectors[np.isin(words, common_words)] if len(common_words) > _MIN_WORDS_FOR_PCA else vectors
    narrowed = PCA(min(TABLE_WIDTH, *typical.shape), svd_solver="full").fit(typical).transform(vectors)
    return len(whole_words), words, narrowed / narrowed.std()
