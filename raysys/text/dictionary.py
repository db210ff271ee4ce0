"""The English dictionary."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spellchecker import SpellChecker


@cache
def spell_checker() -> "SpellChecker":
    """The English spell checker. Its own dictionary is American; SymSpell's adds British forms and newer words."""
    from spellchecker import SpellChecker

    checker = SpellChecker(distance=1)
    british = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    checker.word_frequency.load_words(british.split()[::2])  # each word is followed by its count
    return checker


def is_english(word: str) -> bool:
    return word.lower() in spell_checker().word_frequency.dictionary
