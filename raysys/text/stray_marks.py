"""Leave out the marks that a program has strewn over an essay, such as a `»` after each stop. A rater passes over
them. A mark that does a job stays, and so do a writer's few slips."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import regex

from raysys.text.left_out import NOTE_MARKS
from raysys.text.located import Edit

_FEWEST_STRAYS = 2
# Writers put these after a stop too, rightly or not. So they are strays only if they follow most stops.
_PUNCTUATION = set("\"'“”„‘’`´¨()[]-–—,;:&")
_MOST_STOPS = 0.6  # a share
_FEWEST_STRAY_PUNCTUATION = 3
# Marks that open and close for one another. Which of them comes first differs between languages.
_FAMILIES = ("«»", "‹›", '"“”„¨', "'‘’‚`´", "()", "[]", "{}", "<>", "「」", "『』", "《》", "〈〉", "【】")
_FAMILY_OF = {mark: family for family in _FAMILIES for mark in family}

# These may be strays elsewhere than after a stop.
_GUILLEMETS = "«»‹›"  # anywhere
_BULLETS = "•◦‣▪▫■□●○◆◇♦►▶¦"  # within a line
_LINE_ENDS = "¶↵⏎"  # at the end of one, since students write "in ¶ two"
_OPERATORS = "|~^¬·"  # after a word, and so not in a formula
_ORNAMENTS = _GUILLEMETS + _BULLETS + _LINE_ENDS + _OPERATORS

_RUN = r" ?(?P<mark>[[\p{P}\p{S}]--[.!?¿¡]])(?P=mark)*+"
_NO_NUMBER = r"(?! ?(?:\d|@NUM))"  # a mark before one is its sign, as in "§ 3"
_NO_LIST_LABEL = r"(?!(?<=(?:\d|\b\w)\.)\))"  # as in "1.)"
_BETWEEN_SENTENCES = r"""(?=\s|\Z|(?<!["'“”‘’„()\[@#*/-])\p{Lu})"""
_AFTER_A_STOP = regex.compile(
    rf"""[.!?]["'”’)]{{0,2}}\K{_NO_LIST_LABEL}{_RUN}{_NO_NUMBER}{_BETWEEN_SENTENCES}""", regex.VERSION1
)
_OUT_OF_PLACE = (
    rf"(?= ?[{_GUILLEMETS}])",
    rf"(?<=\S)(?= ?[{_BULLETS}])",
    rf"(?= ?[{_LINE_ENDS}]++ *+(?:[\r\n]|\Z))",
    rf"(?<=\p{{L}}{{3}}|[,;:])(?= ?[{_OPERATORS}]++(?:[\s.,!?]|\Z))",
)
_ORNAMENT = regex.compile(f"(?<![{_ORNAMENTS}])(?:{'|'.join(_OUT_OF_PLACE)}){_RUN}{_NO_NUMBER}", regex.VERSION1)
_STOP = re.compile(r"[.!?](?![\w.!?])")
# A quotation mark or a bracket opens after a space, unless it stands alone between a stop and the next space.
_WHERE_ONE_OPENS = r"(?<!\S)(?!(?<=[.!?] )\W{1,3}(?!\S))"
_APOSTROPHE = re.compile(r"(?<=\w)['’`´](?=\w)")

_PLAIN_PUNCTUATION = "".join(sorted(_PUNCTUATION)).encode("ascii", "ignore")
_OTHER_BYTES = string.punctuation.encode().translate(None, b".!?" + _PLAIN_PUNCTUATION) + bytes(range(0x80, 0x100))
# A text's outline has a dot for each stop, a comma for other plain punctuation, and an asterisk for each byte of
# UTF-8 that may belong to another mark.
_OUTLINE = bytes.maketrans(
    b"!?" + _PLAIN_PUNCTUATION + _OTHER_BYTES, b".." + b"," * len(_PLAIN_PUNCTUATION) + b"*" * len(_OTHER_BYTES)
)


class _Run(NamedTuple):
    """One mark, perhaps repeated, with any space before it."""

    start: int
    end: int
    mark: str


def drop_stray_marks(text: str) -> Iterator[Edit]:
    """Edits for the marks that recur after stops, or as ornaments between words, and open or close nothing."""
    runs_by_mark = defaultdict(list)
    for run in _suspect_runs(text):
        runs_by_mark[run.mark].append(run)
    strays = []
    for mark, runs in runs_by_mark.items():
        if _is_stray(mark, len(runs), text):
            strays += runs
    if len(strays) < _FEWEST_STRAYS:
        return
    for run in sorted(strays):
        parts_two_words = text[run.end : run.end + 1].isalnum()
        yield Edit(run.start, run.end, " " if parts_two_words else "", NOTE_MARKS)


def _suspect_runs(text: str) -> set[_Run]:
    """The marks that stand where strays do. Ordinary text is spared both searches."""
    matches = []
    outline = text.encode(errors="replace").translate(_OUTLINE, delete=b" ")
    has_odd_marks = b"*" in outline
    if _punctuation_follows_most_stops(outline, text) or (has_odd_marks and _odd_marks_follow_stops(outline)):
        matches += _AFTER_A_STOP.finditer(text)
    if has_odd_marks and any(ornament in text for ornament in _ORNAMENTS):
        matches += _ORNAMENT.finditer(text)
    return {_Run(match.start(), match.end(), match["mark"]) for match in matches}


def _punctuation_follows_most_stops(outline: bytes, text: str) -> bool:
    """Whether punctuation follows most stops, as it does if it is stray. A quick test on the text's `_OUTLINE`."""
    followed = outline.count(b".,")
    return followed >= _FEWEST_STRAY_PUNCTUATION and followed >= _MOST_STOPS * text.count(". ")


def _odd_marks_follow_stops(outline: bytes) -> bool:
    """A quick test for enough other marks after stops, or after the punctuation that may close a sentence."""
    return outline.count(b".*") + outline.count(b",*") >= _FEWEST_STRAYS


def _is_stray(mark: str, suspects: int, text: str) -> bool:
    """Whether this mark, found `suspects` times where strays stand, is more than quotes, brackets or slips explain."""
    fewest: float = _FEWEST_STRAYS
    if mark in _PUNCTUATION:
        fewest = max(_FEWEST_STRAY_PUNCTUATION, _MOST_STOPS * len(_STOP.findall(text)))
        if suspects < fewest:
            return False
    return mark not in _FAMILY_OF or _unpaired_count(_FAMILY_OF[mark], text) >= fewest


def _unpaired_count(family: str, text: str) -> int:
    """How many marks of this family have no partner, by the pairing that leaves the fewest."""
    text = _APOSTROPHE.sub("", text)
    counts = [text.count(mark) for mark in family]
    any_mark = f"[{re.escape(family)}]"
    opening = len(re.findall(rf"{_WHERE_ONE_OPENS}{any_mark}|{any_mark}(?=\w)", text))
    closing = sum(counts) - opening
    if len(family) > 2:
        return abs(opening - closing)
    # French sets both guillemets apart by spaces, so only their shapes pair them.
    return min(abs(opening - closing), abs(counts[0] - counts[1]))
