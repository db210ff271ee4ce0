"""Find where sentences begin. Capitals are not required, since students often leave them out."""

from collections.abc import Sequence, Set

from raysys.text.lexicon import FUNCTION_WORDS

_CLOSERS = {'"', "'", ")", "]"}
_PAUSES = {",", ";", ":"}  # the sentence goes on after "etc.,"
_NEVER_LAST = {"mr", "mrs", "ms", "dr", "prof", "st", "vs", "e", "g", "u"}
_SOMETIMES_LAST = {"etc", "jr", "sr", "al", "inc", "ltd", "corp", "dept", "gov", "sen", "rep", "mt", "approx", "cf"}
_BEFORE_A_NUMBER = set("p pp pg para par vol ch fig jan feb aug sept oct nov dec".split())
_OPENING_WORDS = FUNCTION_WORDS | {"there", "what", "why", "how", "many", "some", "all", "one", "now", "then", "people"}


def sentence_starts(
    words: Sequence[str], gaps: Sequence[str], stops: Set[int], cited: Set[int], english: bool
) -> set[int]:
    """The places of the words that follow the end of a sentence.

    `gaps` holds the space before each word. `stops` holds the places of full stops and their like, and `cited` those of
    the words that lie in a citation, with its brackets."""
    starts = set()
    for stop in stops - cited:
        if words[stop] == "." and _is_abbreviation(words, gaps, stop, english):
            continue
        start = _start_after(stop, words, gaps, stops, cited)
        if start is not None:
            starts.add(start)
    return starts


def _start_after(stop: int, words: Sequence[str], gaps: Sequence[str], stops: Set[int], cited: Set[int]) -> int | None:
    """The first word of the next sentence, past any quotation marks and citations that cling to the stop.
    None if the sentence goes on, or if a later stop is the one that ends it."""
    for place in range(stop + 1, len(words)):
        word = words[place]
        if place in cited:
            if word == "(" and gaps[place]:
                return place
        elif place in stops:
            return None
        elif gaps[place] or (word.istitle() and len(word) > 1):
            return place
        elif word not in _CLOSERS and (word[0].isalnum() or word in _PAUSES or word in "([@"):
            return None
    return None


def _is_abbreviation(words: Sequence[str], gaps: Sequence[str], dot: int, english: bool) -> bool:
    """Whether the dot at this place only shortens the word before it, so that the sentence goes on."""
    if dot == 0:
        return False
    before = words[dot - 1]
    after = words[dot + 1] if dot + 1 < len(words) else ""
    if english and before.lower() in _NEVER_LAST:
        return True
    if gaps[dot] or not after[:1].isalnum() or gaps[dot + 1].count("\n") > 1:
        return False
    if len(before) == 1 and before.isalpha():
        return _is_initial(words, gaps, dot, english)
    return english and _is_listed_abbreviation(before, after)


def _is_initial(words: Sequence[str], gaps: Sequence[str], dot: int, english: bool) -> bool:
    """Whether the single letter before this dot is an abbreviation within a sentence."""
    letter = words[dot - 1]
    after = words[dot + 1]
    opens_a_sentence = after[0].isupper() and (not english or after.lower() in _OPENING_WORDS)
    longest_part = 1 if gaps[dot - 1] else 2
    if dot >= 3 and words[dot - 2] == "." and len(words[dot - 3]) <= longest_part:  # U.S., Ph.D.
        return not opens_a_sentence
    if not english:
        return False
    if letter.islower() and len(after) == 1 and list(words[dot + 2 : dot + 3]) == ["."]:  # p. m.
        return True
    if letter.isupper() and letter != "I" and dot >= 2 and words[dot - 2].istitle():  # Richard A. Posner
        return after.istitle() and not opens_a_sentence
    return _is_listed_abbreviation(letter, after)


def _is_listed_abbreviation(word: str, after: str) -> bool:
    """Whether this English word is a known abbreviation, and the word after it goes on with the sentence."""
    if word.lower() in _BEFORE_A_NUMBER:
        return after[0].isdigit()
    return word.lower() in _SOMETIMES_LAST and not after[0].isupper()
