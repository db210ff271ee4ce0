"""Surface and argument features of a whole essay.

They count words and never white space, so line ends and indents do not move a score. Models store a weight for each
feature, in this order.
"""

from collections import Counter
from itertools import pairwise

import numpy as np

from raysys.graph import COMPONENT_TYPES, Graph
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.support.arrays import Floats
from raysys.text.layout import Layout
from raysys.text.lexicon import content_stems

PARAGRAPHS_FEATURE = 26  # the place of the log of the number of paragraphs
_LONG_WORD = 7  # letters
_VERY_LONG_WORD = 10
_RARE_TOKEN_ID = 8000
_COMMONEST_WORDS = 5
_FULL_PARAGRAPH = 40  # words
_LONG_SENTENCE = 45
_SHORT_SENTENCE = 8


def essay_features(essay: Encoded, graph: Graph) -> Floats:
    """All the features of one mined essay, not yet standardized."""
    layout = essay.layout
    groups = layout.group_counts(0, len(layout.words))
    values = [
        *_vocabulary(essay),
        *_organisation(layout),
        *_argument(layout, graph),
        *np.sqrt(groups / len(layout.words)),
        np.count_nonzero(groups),
    ]
    return np.array(values, np.float32)


def _vocabulary(essay: Encoded) -> list[float]:
    """Features of how many words the essay has, and how varied, long, rare and well spelt they are."""
    layout = essay.layout
    tokens = essay.tokens
    is_word = np.array([word[:1].isalpha() for word in layout.words])
    words = [word for word, keep in zip(layout.lower, is_word, strict=True) if keep]
    count = max(len(words), 1)
    frequencies = Counter(words)
    lengths = np.array([len(word) for word in words])
    distinct_lengths = np.array([len(word) for word in frequencies])
    pieces = np.bincount(tokens.word_of_token[tokens.word_of_token >= 0], minlength=len(is_word))[is_word]
    # A word outside the encoder's vocabulary is often misspelt; inside it, a higher id is a rarer word.
    known = np.unique(tokens.ids[tokens.token_of_word][is_word][pieces == 1])
    return [
        *np.log1p([count, len(frequencies), len(known), lengths.sum(), len(content_stems(words))]),
        *np.log1p([(distinct_lengths >= _LONG_WORD).sum(), (distinct_lengths >= _VERY_LONG_WORD).sum()]),
        np.log1p((known > _RARE_TOKEN_ID).sum()),
        np.sqrt(count),
        len(frequencies) / np.sqrt(count),
        lengths.sum() / count,
        (lengths >= _LONG_WORD).sum() / count,
        sum(frequency == 1 for frequency in frequencies.values()) / count,
        sum(frequency for _, frequency in frequencies.most_common(_COMMONEST_WORDS)) / count,
        len(set(zip(words, words[1:], words[2:], strict=False))) / count,
        np.log1p(known).sum() / max(len(known), 1),
        np.sqrt((pieces > 1).sum() / count),
        np.sqrt((pieces > 2).sum() / count),
        1 - len(known) / max(len(frequencies), 1),
        np.sqrt(layout.words.count("i") / count),
        np.sqrt(sum(word.isdigit() for word in layout.words) / count),
        np.sqrt(sum("'" in word for word in words) / count),
    ]


def _organisation(layout: Layout) -> list[float]:
    """Features of the lengths of the sentences and paragraphs, and of how the sentences open and connect."""
    sentences = np.diff(layout.sentences)
    paragraphs = np.bincount(layout.paragraph_of_word)
    introduction = min(int(layout.has_title), len(paragraphs) - 1)
    stems = [content_stems(layout.lower[first:last]) for first, last in pairwise(layout.sentences)]
    return [
        *np.log1p([len(sentences), sentences.mean(), sentences.std(), sentences.max()]),
        *np.log1p([len(paragraphs), (paragraphs >= _FULL_PARAGRAPH).sum(), np.median(paragraphs), paragraphs.max()]),
        *np.log1p([paragraphs[introduction], paragraphs[-1]]),
        (sentences > _LONG_SENTENCE).mean(),
        (sentences < _SHORT_SENTENCE).mean(),
        sum(layout.words[first][:1].islower() for first in layout.sentences[:-1]) / len(sentences),
        len({layout.lower[first] for first in layout.sentences[:-1]}) / len(sentences),
        sum(bool(before & after) for before, after in pairwise(stems)) / len(sentences),
    ]


def _argument(layout: Layout, graph: Graph) -> list[float]:
    """Features of how many components there are, how well the claims are supported, and how much they cover."""
    kinds = Counter(component.type for component in graph.components)
    incoming = Counter(relation.target for relation in graph.relations)
    support = [incoming[index] for index, component in enumerate(graph.components) if component.type == "claim"]
    word_ranges = [layout.words_in(component.start, component.end) for component in graph.components]
    covered = sum(last - first for first, last in word_ranges)
    return [
        *np.log1p([kinds[kind] for kind in COMPONENT_TYPES]),
        *np.log1p([sum(count > 0 for count in support), sum(count > 2 for count in support), support.count(0)]),
        np.log1p(sum(relation.stance == "attack" for relation in graph.relations)),
        np.log1p(kinds["premise"] / max(kinds["claim"], 1)),
        covered / len(layout.words),
    ]
