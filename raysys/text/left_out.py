"""The kinds of text that are handed in with an essay and not read, and when their absence needs a person's look."""

from collections.abc import Mapping
from dataclasses import dataclass

from raysys.graph import Span

# The file or its markup says that these are not the student's prose.
HIDDEN_TEXT = "hidden_text"  # a flag too
STRUCK_OUT = "struck_out"
COMMENTS = "comments"
FOOTNOTES = "footnotes"
# These are told by how they read.
OTHER_FIELDS = "other_fields"
NOTE_MARKS = "note_marks"
NAME_BLOCK = "name_block"
REFERENCES = "references"
PROMPT_TEXT = "prompt_text"

MUCH_LEFT_OUT = "much_left_out"  # a flag
_SMALL_SHARE = 0.15
_FEW_WORDS = 25  # a name block is a large share of a short answer, and no cause for doubt
_GUESSED = (OTHER_FIELDS, NAME_BLOCK, REFERENCES, PROMPT_TEXT)
_SET_ASIDE = (STRUCK_OUT, FOOTNOTES)  # by the student, so only a great deal is a cause for doubt


@dataclass(frozen=True)
class LeftOut:
    """A stretch of the user's text that was not read."""

    kind: str
    span: Span
    words: int


def flags_for(words_by_kind: Mapping[str, int], words_read: int) -> list[str]:
    """The flags that an essay gets for what was left out of it."""
    flags = [HIDDEN_TEXT] if HIDDEN_TEXT in words_by_kind else []
    guessed = sum(words_by_kind.get(kind, 0) for kind in _GUESSED)
    set_aside = sum(words_by_kind.get(kind, 0) for kind in _SET_ASIDE)
    much_is_guessed = guessed > max(_FEW_WORDS, _SMALL_SHARE * (guessed + words_read))
    much_is_set_aside = set_aside > max(_FEW_WORDS, words_read / 2)
    if much_is_guessed or much_is_set_aside:
        flags.append(MUCH_LEFT_OUT)
    return flags
