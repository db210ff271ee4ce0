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
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read {path}. Give --alerts a text file in UTF-8.") from error
    if any("\0" in line for line in lines) or not (phrases := tuple(line.strip() for line in lines if _words(line))):
        raise InputError(f"{path} holds no phrase in UTF-8. Write one on each line.")
    return phrases


def matches(phrases: tuple[str, ...], text: str) -> bool:
    """By whole words, whatever the case and punctuation. A phrase that ends in `*` takes any ending."""
    return bool(phrases and _pattern(phrases).search(_words(text)))


def _words(text: str) -> str:
    return " ".join(plain_words(plain_text(text).translate(_APOSTROPHES)))


@lru_cache(maxsize=4)
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    each = (re.escape(_words(phrase)) + ("" if phrase.endswith("*") else r"\b") for phrase in phrases)
    return re.compile(rf"\b(?:{'|'.join(each)})")
