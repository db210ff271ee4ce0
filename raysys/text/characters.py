"""Make characters that look alike equal, and remove those that have no look at all."""

import re
import string
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import regex

from raysys.text.left_out import STRUCK_OUT
from raysys.text.located import Edit

_USUAL_BYTES = string.printable.encode()
_UNUSUAL = re.compile(r"[^\t-\r -~]")  # all but `string.printable`
_INVISIBLE = regex.compile(r"[\p{Cc}\p{Cf}\p{Co}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]")
_BLANK = regex.compile(r"[\p{Zs}\N{BRAILLE PATTERN BLANK}]")
_WITH_MARKS = regex.compile(r"\P{M}\p{M}++")
_SHORT_STROKE = "\N{COMBINING SHORT STROKE OVERLAY}"
_LONG_STROKE = "\N{COMBINING LONG STROKE OVERLAY}"
_OVERLAID = re.compile(f"(?:.[{_SHORT_STROKE}{_LONG_STROKE}] ?){{2,}}")
_ESCAPE = "\x1b"
_COLOUR_CODE = re.compile(rf"{_ESCAPE}\[[\d;]*+[mK]")  # of a terminal
_ANY_MARK = regex.compile(r"\p{M}")
# In scripts without case, such as Persian and the Indic ones, a joiner changes how letters are drawn. In emoji too.
_SHAPING_JOINER = regex.compile(
    r"(?<=[\p{Lo}\p{M}])(?<!\p{Default_Ignorable_Code_Point})[\u200c\u200d]"
    r"|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})"
)
# Windows' apostrophe and dashes turn into control characters when its text is read as Latin-1.
_WINDOWS_APOSTROPHE = re.compile(r"(?<=\w)\x92(?=(s|t|d|m|re|ve|ll)\b)", re.IGNORECASE)
_WINDOWS_DASHES = "\x96\x97"
# What Unicode does not fold, or folds into something that looks different.
_LOOKALIKES = {
    "\x85": "\n",
    "\u2028": "\n",
    "\u2029": "\n\n",
    "\u2010": "-",
    "\u2011": "-",
    "\u3002": ".",
    "\uff61": ".",
    "\u3001": ",",
}
_KEPT_FORMS = ("<super>", "<sub>", "<fraction>")  # m² is not m2
_PAUSES = ".,;:!?"
# A word with the first byte of a UTF-8 character, as Latin-1 shows it, and then what could be its second.
_MISDECODED = re.compile(r"[\xc2-\xf4][^\x00-\x7f\xc0-\xff]|[\xc2\xc3] ")
_FIRST_BYTE = re.compile(r"[\xc2-\xf4]")
_WORD_AND_SPACE = re.compile(r"[^ \t\r\n]+ ?")


def repair_encoding(text: str) -> Iterator[Edit]:
    """Edits that restore UTF-8 which some earlier program read in another encoding, as in `donâ€™t`."""
    if text.isascii() or not _FIRST_BYTE.search(_unusual_characters(text)) or not _MISDECODED.search(text):
        return
    import ftfy

    for word in _WORD_AND_SPACE.finditer(text):
        if not _MISDECODED.search(word[0]):
            continue
        # ftfy weighs what stands around a character, so the end of a word must not look like the end of the text.
        repaired = ftfy.fix_encoding(word[0] + "x").removesuffix("x")
        if repaired != word[0]:
            intact = next(index for index, character in enumerate(word[0]) if not character.isascii())
            yield Edit(word.start() + intact, word.end(), repaired[intact:])


def fold_characters(text: str) -> Iterator[Edit]:
    """Edits that leave each character in its plainest form, or remove it if it does not show."""
    if _ESCAPE in text and _COLOUR_CODE.search(text):  # first, or only a code's escape would be removed
        yield from (Edit(*code.span()) for code in _COLOUR_CODE.finditer(text))
        return
    if all(_folded(character) == character for character in _unusual_characters(text)):
        return
    for unusual in _UNUSUAL.finditer(text):
        position = unusual.start()
        folded = _folded(unusual[0])
        if folded == unusual[0] or (not folded and _SHAPING_JOINER.match(text, position)):
            continue
        if _WINDOWS_APOSTROPHE.match(text, position):
            folded = "'"
        elif folded and folded in _PAUSES and _holds_its_own_space(text, position):
            folded += " "
        yield Edit(position, position + 1, folded)


def strike_overlaid(text: str) -> Iterator[Edit]:
    """Edits that leave out the words which combining strokes draw a line through."""
    if _SHORT_STROKE not in text and _LONG_STROKE not in text:
        return
    for struck in _OVERLAID.finditer(text):
        yield Edit(struck.start(), struck.end(), left_out=STRUCK_OUT)


def compose_accents(text: str) -> Iterator[Edit]:
    """Edits that make one character of a letter and its accents, where there is one."""
    if unicodedata.is_normalized("NFC", text):
        return
    for letter in _WITH_MARKS.finditer(text):
        composed = unicodedata.normalize("NFC", letter[0])
        if composed != letter[0]:
            yield Edit(letter.start(), letter.end(), composed)


def join_surrogates(text: str) -> str:
    """The text with one character for each that came as the two halves of UTF-16, as an emoji may.
    A lone half becomes the replacement character."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unusual_characters(text: str) -> str:
    """The characters of the text that are not printable ASCII. On bytes, this is far quicker than a search."""
    encoded = text.encode("utf-8", "surrogatepass")
    return encoded.translate(None, delete=_USUAL_BYTES).decode("utf-8", "surrogatepass")


@lru_cache(maxsize=1 << 12)
def _folded(character: str) -> str:
    """The plainest text that looks like this character. It is empty if the character does not show."""
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character in _WINDOWS_DASHES or _BLANK.match(character):
        return " "
    if _INVISIBLE.match(character):
        return ""
    folded = unicodedata.normalize("NFKC", character)
    is_lone_accent = folded[0] == " " and _ANY_MARK.search(folded)  # students type these for quotation marks
    if is_lone_accent or unicodedata.decomposition(character).startswith(_KEPT_FORMS):
        return character
    return folded


def _holds_its_own_space(text: str, position: int) -> bool:
    """Whether the full-width stop or comma here needs a space after it. It is drawn with a gap, so writers add none."""
    before = text[max(position - 1, 0) : position]
    after = text[position + 1 : position + 2]
    within_a_number = before.isdigit() and after.isdigit()
    within_initials = before.isupper() and after.isupper()
    starts_a_word = after.isalnum() or after in ("(", "“", "‘")
    return starts_a_word and not (within_a_number or within_initials)
