"""The words of an essay that are very likely misspelt. A missed mistake costs less than a false one."""

import re
from collections.abc import Callable
from functools import lru_cache

from raysys.text.citations import citations
from raysys.text.dictionary import spell_checker
from raysys.text.layout import Layout

_SHORTEST = 3  # letters
_LONGEST = 20
_COMMON = 200  # uses in the dictionary's corpus; a word that is one slip from a rarer one is more likely new to it
_ENDINGS = ("less", "like", "able", "ness")
_REGULAR_PLURAL = re.compile(r"(?<![sxzy])(?<![cs]h)s$")
_VOWEL = re.compile(r"[aeiouy]")
_JOINED_BEFORE = re.compile(r"(?<=[-/@_#=])|(?<=\w\.)")
_JOINED_AFTER = re.compile(r"[-/@_=]|\.[a-z]|://")


@lru_cache(maxsize=1 << 14)
def _is_slip(word: str) -> bool:
    """Whether this is no word, and one letter's change would make it a common one."""
    known = spell_checker().word_frequency.dictionary
    if word in known or any(word.endswith(ending) and word.removesuffix(ending) in known for ending in _ENDINGS):
        return False
    if _REGULAR_PLURAL.search(word) and word[:-1] in known:  # dictionaries lack many, such as "olds"
        return False
    if not _VOWEL.search(word):  # an abbreviation
        return False
    return any(known.get(near, 0) >= _COMMON for near in spell_checker().edit_distance_1(word))


def misspelt(layout: Layout, is_given: Callable[[str], bool]) -> list[int]:
    """The index in `layout.words` at which each misspelt word first occurs.

    Names, citations, and parts of compounds and addresses are let be. So is any word for which `is_given` is true,
    which means that the prompt uses it.
    """
    capitalised = {word.lower() for word in layout.words if word[:1].isupper()}
    cited = citations(layout.text)
    first_places: dict[str, int] = {}
    for place, word in enumerate(layout.words):
        is_plain = _SHORTEST <= len(word) <= _LONGEST and word.isascii() and word.isalpha() and word.islower()
        if not is_plain or word in first_places or word in capitalised or not _is_slip(word) or is_given(word):
            continue
        start = layout.starts[place]
        is_cited = any(opening < start < closing for opening, closing in cited)
        is_joined = _JOINED_BEFORE.match(layout.text, start) or _JOINED_AFTER.match(layout.text, layout.ends[place])
        if not (is_cited or is_joined):
            first_places[word] = place
    return list(first_places.values())
