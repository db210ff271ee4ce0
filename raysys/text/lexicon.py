"""English word lists: connectives, and the closed classes that stand in for a part-of-speech tagger.

Models store weights per list, in this order. A change here needs a new bundle format version.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from raysys.support.arrays import Floats

_GROUPS = {
    "forward": "therefore, thus, hence, consequently, accordingly, so, as a result, this shows, this means,"
    " that is why, for this reason, clearly, obviously, in short, it follows, in this way, which means",
    "backward": "because, since, for example, for instance, such as, in fact, due to, the reason, indeed,"
    " specifically, to illustrate, in particular, namely, as an example, that is to say, in other words",
    "thesis": "in my opinion, i believe, i think, i agree, i disagree, in conclusion, to conclude, to sum up,"
    " all in all, in summary, personally, my view, point of view, i feel, overall, i strongly, i firmly,"
    " convinced, as far as, my perspective, i prefer",
    "rebuttal": "however, but, although, though, nevertheless, nonetheless, admittedly, whereas, while, yet,"
    " despite, on the other hand, on the contrary, in contrast, some people, opponents, even if, in spite",
    "sequence": "first, firstly, second, secondly, third, thirdly, finally, lastly, next, another, to begin,"
    " last but not least, to start",
    "addition": "moreover, furthermore, in addition, additionally, besides, also, what is more, similarly",
    "evidence": "according to, study, studies, research, percent, %, survey, article, author, states, says,"
    " said, paragraph, source, evidence, experts",
    "first_person": "i, me, my, mine, myself, i'm, i've, i'd",
    "we": "we, us, our, ours, ourselves",
    "second_person": "you, your, yours, yourself, you're",
    "third_person": "he, she, him, her, his, it, its, they, them, their, it's, they're",
    "demonstrative": "this, these, those, such",
    "modal": "can, could, may, might, will, would, shall",
    "obligation": "should, must, ought, need to, have to, shouldn't",
    "negation": "not, no, never, cannot, can't, don't, doesn't, isn't, won't, didn't, aren't, nor",
    "present": "is, are, am, has, have, does, do",
    "past": "was, were, had, did, been",
    "article": "a, an, the",
    "preposition": "of, in, on, at, by, for, with, from, to, into, about, through, between, without, as",
    "coordinator": "and, or",
    "subordinator": "that, which, who, whom, whose, if, when, where, unless, until, whether, after, before",
    "comparison": "more, most, less, least, better, best, worse, than",
    "comma": "",
    "colon": ":, ;",
    "question": "?",
    "exclamation": "!",
    "quotation": '"',
}
_SUFFIXES = {
    "adverb": ("ly",),
    "participle": ("ed",),
    "gerund": ("ing",),
    "abstract_noun": ("tion", "tions", "ment", "ments", "ness", "ity", "ities", "ance", "ence"),
    "adjective": ("ous", "ful", "ive", "able", "ible", "al", "ant", "ic"),
}
GROUPS = (*_GROUPS, *_SUFFIXES)


def _phrases_by_first_word() -> dict[str, list[tuple[tuple[str, ...], int]]]:
    """Index the phrases of `_GROUPS` by their first word. Each entry is a phrase's words and its group's number."""
    index: dict[str, list[tuple[tuple[str, ...], int]]] = {}
    for group, listed in enumerate(_GROUPS.values()):
        for phrase in listed.split(", ") if listed else [","]:
            words = tuple(phrase.split())
            index.setdefault(words[0], []).append((words, group))
    return index


_PHRASES = _phrases_by_first_word()
FUNCTION_WORDS = {word for word, phrases in _PHRASES.items() if any(len(p) == 1 for p, _ in phrases)}

# Words with which writers open a new paragraph, and so where a text without line breaks is cut.
_OPENERS = (
    "first, firstly, second, secondly, third, thirdly, finally, lastly, next, another, one reason, my first,"
    " my second, my third, my last, my final, the first, the second, the third, the last, the final, last but,"
    " to begin, to start, on the one hand, on the other hand, in conclusion, to conclude, to sum, in summary,"
    " all in all, overall, as you can see, admittedly"
)
PARAGRAPH_OPENERS = tuple(f"{phrase} " for phrase in _OPENERS.split(", "))


def group_marks(words: tuple[str, ...]) -> Floats:
    """A table, [words, GROUPS], that is 1 where a phrase of the group starts. `words` are in lower case."""
    marks = np.zeros((len(words), len(GROUPS)), np.float32)
    found = [
        place * len(GROUPS) + group
        for place, word in enumerate(words)
        for phrase, group in _openings(word)
        if len(phrase) == 1 or words[place : place + len(phrase)] == phrase
    ]
    marks.put(found, 1)
    return marks


@lru_cache(maxsize=1 << 15)
def _openings(word: str) -> tuple[tuple[tuple[str, ...], int], ...]:
    """The phrases that may start at this word, with their groups. A suffix is a phrase of the word alone."""
    suffixes = enumerate(_SUFFIXES.values(), len(_GROUPS)) if len(word) > 5 else ()
    return (*_PHRASES.get(word, ()), *(((word,), group) for group, endings in suffixes if word.endswith(endings)))


def content_stems(words: Sequence[str]) -> set[str]:
    """Rough stems of the nouns, verbs and adjectives, for measuring what two stretches share."""
    return {word.removesuffix("s")[:6] for word in words if len(word) > 3 and word not in FUNCTION_WORDS}


# Words that students use whatever the topic.
_EVERYDAY = """
able actually agree allow almost alone along already alot always amount anyone anything anymore around asked
author away back became become begin being believe best bring call called came cant care cause certain chance
change come coming conclusion couldn't day decide didn didnt different doing done dont down during each early
easier easy either else end enough especially essay even ever every everybody everyone everything example fact
feel feeling felt find fine found friend from full gave get gets getting give given giving goes going gone good
great happen happened happy hard having help helped helpful helping here high himself hope hour huge idea
important instead isnt just keep kind knew know knowing large last later learn learning least leave left less
life like liked likely little live long look looked looking lose lots love made main make making many matter
maybe mean mind minute much myself need needed nice none nothing often once only open opinion other over part
people person place plan point possible pretty probably problem put rather real really reason right same saying
seem seemed seen show showed shown simply small some someone something sometime soon start started state stay
still stop story stuff sure take taken taking talk tell telling text thank that's thats them then there there's
theres they thing think thinking thought three time together told took true truly trying turn under understand
used using usually very wait want wanted wasn't ways week well went were what whatever whole will wish within
won't wont work working world wouldn't write wrong year
"""
_EVERYDAY_STEMS = content_stems(_EVERYDAY.split())


def topic_stems(words: Sequence[str]) -> list[str]:
    """The stems that may say what an essay is about, each as often as it occurs."""
    stems = (word.removesuffix("s")[:6] for word in words if len(word) > 3 and word not in FUNCTION_WORDS)
    return [stem for stem in stems if stem.isalpha() and stem not in _EVERYDAY_STEMS]
