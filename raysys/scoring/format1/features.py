"""Surface and argument features of a whole essay.

They count words and never white space, so line ends and indents do not move a score. Models store
a weight per feature, in this order. A change here needs a new bundle format version.
"""

from collections import Counter
from itertools import pairwise

import numpy as np

from raysys.graph import COMPONENT_TYPES, Graph
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.support.arrays import Floats
from raysys.text.layout import Layout
from raysys.text.lexicon import content_stems

SIZE_FEATURES = 9  # the first so many count the essay's words and vocabulary
PARAGRAPHS_FEATURE = 26


def essay_features(essay: Encoded, graph: Graph) -> Floats:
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
    layout, tokens = essay.layout, essay.tokens
    is_word = np.array([word[:1].isalpha() for word in layout.words])
    words = [word for word, keep in zip(layout.lower, is_word, strict=True) if keep]
    count, frequencies = max(len(words), 1), Counter(words)
    lengths = np.array([len(word) for word in words])
    distinct_lengths = np.array([len(word) for word in frequencies])
    pieces = np.bincount(tokens.word_of_token[tokens.word_of_token >= 0], minlength=len(is_word))[is_word]
    # A word outside the encoder's vocabulary is often misspelt; inside it, a higher id is a rarer word.
    known = np.unique(tokens.ids[tokens.token_of_word][is_word][pieces == 1])
    return [
        *np.log1p([count, len(frequencies), len(known), lengths.sum(), len(content_stems(words))]),
        *np.log1p([(distinct_lengths >= 7).sum(), (distinct_lengths >= 10).sum(), (known > 8000).sum()]),
        np.sqrt(count),
        len(frequencies) / np.sqrt(count),
        lengths.sum() / count,
        (lengths >= 7).sum() / count,
        sum(frequency == 1 for frequency in frequencies.values()) / count,
        sum(frequency for _, frequency in frequencies.most_common(5)) / count,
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
    sentences, paragraphs = np.diff(layout.sentences), np.bincount(layout.paragraph_of_word)
    stems = [content_stems(layout.lower[first:last]) for first, last in pairwise(layout.sentences)]
    return [
        *np.log1p([len(sentences), sentences.mean(), sentences.std(), sentences.max()]),
        *np.log1p([len(paragraphs), (paragraphs >= 40).sum(), np.median(paragraphs), paragraphs.max()]),
        *np.log1p([paragraphs[min(int(layout.has_title), len(paragraphs) - 1)], paragraphs[-1]]),
        (sentences > 45).mean(),
        (sentences < 8).mean(),
        sum(layout.words[first][:1].islower() for first in layout.sentences[:-1]) / len(sentences),
        len({layout.lower[first] for first in layout.sentences[:-1]}) / len(sentences),
        sum(bool(a & b) for a, b in pairwise(stems)) / len(sentences),
    ]


def _argument(layout: Layout, graph: Graph) -> list[float]:
    kinds = Counter(component.type for component in graph.components)
    incoming = Counter(relation.target for relation in graph.relations)
    support = [incoming[index] for index, component in enumerate(graph.components) if component.type == "claim"]
    covered = sum(np.diff(layout.words_in(c.start, c.end))[0] for c in graph.components)
    return [
        *np.log1p([kinds[kind] for kind in COMPONENT_TYPES]),
        *np.log1p([sum(count > 0 for count in support), sum(count > 2 for count in support), support.count(0)]),
        np.log1p(sum(relation.stance == "attack" for relation in graph.relations)),
        np.log1p(kinds["premise"] / max(kinds["claim"], 1)),
        covered / len(layout.words),
    ]
