"""A programme's own list of phrases that send an essay to a person. It finds those words and nothing else."""

import re
from functools import lru_cache
from pathlib import Path

from raysys.support.errors import InputError
from raysys.text.hashing import plain_words
from raysys.text.visible import plain_text

ALERT = "alert"
_APOSTROPHES = str.maketrans("", "", "'\N{RIGHT SINGLE QUOTATION MARK}")


def read_alerts(path: Path) -> tuple[str, ...]:
    """Read the phrases of a file that has one on each line."""
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read {path}. Give --alerts a text file in UTF-8.") from error
    phrases = tuple(line.strip() for line in lines if _bare_words(line))
    is_utf_16 = any("\0" in line for line in lines)
    if is_utf_16 or not phrases:
        raise InputError(f"{path} holds no phrase in UTF-8. Write one on each line.")
    return phrases


def has_alert(phrases: tuple[str, ...], text: str) -> bool:
    """Whether the text holds one of the phrases as whole words, whatever the case and punctuation.
    A phrase that ends in `*` takes any ending."""
    return bool(phrases and _pattern_for(phrases).search(_bare_words(text)))


def _bare_words(text: str) -> str:
    """The words in lower case, with single spaces and no punctuation."""
    return " ".join(plain_words(plain_text(text).translate(_APOSTROPHES)))


@lru_cache(maxsize=4)
def _pattern_for(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern that finds any of the phrases in the `_bare_words` of a text."""
    choices = (re.escape(_bare_words(phrase)) + ("" if phrase.endswith("*") else r"\b") for phrase in phrases)
    return re.compile(rf"\b(?:{'|'.join(choices)})")
