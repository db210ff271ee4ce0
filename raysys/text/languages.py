"""Which languages can be read: English with word lists, and any other that has spaces between its words without."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator

ENGLISH = "en"
_UNSPACED = {"zh", "cmn", "yue", "ja", "th", "lo", "km", "my", "bo", "dz"}
_UNSPACED_SCRIPTS = {"CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN"}
_OPENING_CHARACTERS = 200
UNSUPPORTED = (
    "raysys needs spaces between words, so it cannot read Chinese, Japanese, Thai, Lao, Khmer, Burmese or Tibetan"
)


def language_code(code: str) -> str:
    """The code without its region, so `pt` for `pt-BR`. Raises `ValueError` for a language that cannot be read."""
    match = re.fullmatch(r"([a-z]{2,3})([-_]\w+)*", code.strip().lower())
    if not match:
        raise ValueError("give a language's code, such as en, de or pt")
    if match[1] in _UNSPACED:
        raise ValueError(UNSUPPORTED)
    return ENGLISH if match[1] == "eng" else match[1]


Language = Annotated[str, AfterValidator(language_code)]


def lack_spaces(texts: Iterable[str]) -> bool:
    """Whether most of the texts' opening letters are of a script that has no spaces between its words."""
    letters = Counter(letter for text in texts for letter in text[:_OPENING_CHARACTERS] if letter.isalpha())
    scripts = ((unicodedata.name(letter, "?").split()[0], count) for letter, count in letters.items())
    unspaced = sum(count for script, count in scripts if script in _UNSPACED_SCRIPTS)
    return unspaced > letters.total() / 2
