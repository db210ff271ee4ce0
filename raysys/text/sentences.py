"""Find where sentences begin. Capitals are not required, since students often leave them out."""

from collections.abc import Sequence, Set

from raysys.text.lexicon import FUNCTION_WORDS

_STOPS = {".", "!", "?"}
_ALL_STOPS = _STOPS | set("।॥؟۔։።")  # of the Indic, Arabic, Armenian and Ethiopic scripts
_CLOSERS = {'"', "'", ")", "]"}
_PAUSES = {",", ";", ":"}  # the sentence goes on after "etc.,"
_NEVER_LAST = {"mr", "mrs", "ms", "dr", "prof", "st", "vs", "e", "g", "u"}
_SOMETIMES_LAST = {"etc", "jr", "sr", "al", "inc", "ltd", "corp", "dept", "gov", "sen", "rep", "mt", "approx", "cf"}
_BEFORE_A_NUMBER = set("p pp pg para par vol ch fig jan feb aug sept oct nov dec".split())
_OPENING_WORDS = FUNCTION_WORDS | {"there", "what", "why", "how", "many", "some", "all", "one", "now", "then", "people"}


def sentence_starts(words: Sequence[str], gaps: Sequence[str], cited: Set[int], english: bool) -> set[int]:
    """The words that follow the end of a sentence. `gaps` holds the space before each word, and `cited` the words
    that lie in a citation, with its brackets."""
    stops = _STOPS if english else _ALL_STOPS
    starts = set()
    has_stopped = False
    for at, word in enumerate(words):
        if word in stops:
            if at not in cited:
                has_stopped = word != "." or not _is_abbreviated(words, gaps, at, english)
        elif not has_stopped:
            continue
        elif gaps[at] and not (at in cited and word != "("):
            starts.add(at)
            has_stopped = False
        elif at in cited:  # one that clings to the stop belongs to that sentence
            continue
        elif word.istitle() and len(word) > 1:
            starts.add(at)
            has_stopped = False
        elif word not in _CLOSERS and (word[0].isalnum() or word in _PAUSES or word in "([@"):
            has_stopped = False
    return starts


def _is_abbreviated(words: Sequence[str], gaps: Sequence[str], at: int, english: bool) -> bool:
    """Whether the dot at this place only shortens the word before it, and the sentence goes on."""
    if at == 0:
        return False
    before = words[at - 1]
    after = words[at + 1] if at + 1 < len(words) else ""
    if english and before.lower() in _NEVER_LAST:
        return True
    if gaps[at] or not after[:1].isalnum() or gaps[at + 1].count("\n") > 1:
        return False
    opens_a_sentence = after[0].isupper() and (not english or after.lower() in _OPENING_WORDS)
    is_letter = len(before) == 1 and before.isalpha()
    if is_letter and at >= 3 and words[at - 2] == "." and len(words[at - 3]) <= (1 if gaps[at - 1] else 2):  # U.S.
        return not opens_a_sentence
    if not english:
        return False
    if is_letter and before.islower() and len(after) == 1 and list(words[at + 2 : at + 3]) == ["."]:  # p. m.
        return True
    if is_letter and before.isupper() and before != "I" and at >= 2 and words[at - 2].istitle():  # Richard A. Posner
        return after.istitle() and not opens_a_sentence
    if before.lower() in _BEFORE_A_NUMBER:
        return after[0].isdigit()
    return before.lower() in _SOMETIMES_LAST and not after[0].isupper()
