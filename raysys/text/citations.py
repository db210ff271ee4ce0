"""Recognise citations, and the marks that point to notes."""

import re
from collections.abc import Iterator

import regex

from raysys.text.left_out import NOTE_MARKS
from raysys.text.located import Edit

# A year, a page or a paragraph, or else nothing but names: (Okafor, 2019), (para. 4), (Smith and Lee).
_IN_BRACKETS = re.compile(r"\(([^()\n]{1,100}(?:\n[^()\n]{1,100})?)\)")
_LOCATOR = re.compile(r"\d|@NUM|\bn\.d\.|\bibid\b|\bet al\b|\b(source|paragraph|article|text)\b", re.IGNORECASE)
_MOST_CITATION_WORDS = 12
_OF_A_REFERENCE = re.compile(
    r"\b(1[5-9]|20)\d\d\b|https?:|www\.|\bdoi\b|\bn\.d\.|\bpp?\. ?\d|\bet al\.|\w\.(com|org|edu|gov)\b"
    r"|^\W*\d*\W*[A-Z][\w'-]+, [A-Z][\w ]*\."
)
_STOP = r"""[.!?]["'”’)]{0,2}"""
_NOTE_MARK = regex.compile(
    r" ?(?:\[\^?\d{1,3}(?:[-–,;] ?\d{1,3})*+\])++(?!\p{L})"  # [1], [2, 3] and Markdown's [^1]
    r"|(?<=[\p{L}\p{P}])(?:\[\^\w++\]|(?<=\p{P})\[(?:[a-z]|[ivx]{2,4})\](?!\p{L}))"  # but not "book[s]"
    r"|(?<=\p{L}{3}|\p{L}\p{P}{1,3} ?)[⁰¹²³⁴-⁹]++(?:,[⁰¹²³⁴-⁹]++)*+"  # but not m² or 10³
    rf"|(?<=\p{{L}}{{3}}{_STOP})\^?\d\d?(?= ++[\p{{Lu}}\"“]| *+[\r\n]| *+\Z)"  # a number that has lost its raising
    rf"|(?<={_STOP})[†‡*\p{{So}}\p{{Emoji_Modifier}}\u200d]++"
)
_UNUSUAL_CHARACTER = re.compile(r"[^\x00-\x7f‘’“”]")
_NUMBER_AFTER_STOP = re.compile(r"""[.!?]["')^]*\d""")


def note_marks(text: str) -> Iterator[Edit]:
    """Edits that leave out the marks that point to notes, such as `[1]`, a raised number or a dagger."""
    if _may_have_marks(text):
        for mark in _NOTE_MARK.finditer(text):
            yield Edit(mark.start(), mark.end(), left_out=NOTE_MARKS)


def _may_have_marks(text: str) -> bool:
    """Whether the text could have a note's mark. This quick test spares most essays the full search."""
    if "[" in text or "*" in text or _NUMBER_AFTER_STOP.search(text):
        return True
    return not text.isascii() and bool(_UNUSUAL_CHARACTER.search(text))


def citations(text: str) -> list[tuple[int, int]]:
    """Where the text cites a source in round brackets."""
    return [found.span() for found in _IN_BRACKETS.finditer(text) if _is_citation(found[1])]


def is_reference(line: str) -> bool:
    """Whether this has a sign of an entry in a list of sources, such as a year, an address or `Surname, Name.`"""
    return bool(_OF_A_REFERENCE.search(line))


def cites(text: str) -> bool:
    """Whether this passage names a source in any way that can be told."""
    return bool(citations(text) or any(map(is_reference, text.splitlines())) or any(note_marks(text)))


def _is_citation(content: str) -> bool:
    """Whether what stands in these brackets names a source, or a place in one."""
    words = re.findall(r"\w+", content)
    is_names = all(word[0].isupper() or len(word) <= 3 for word in words) and any(map(str.istitle, words))
    return len(words) <= _MOST_CITATION_WORDS and (is_names or bool(_LOCATOR.search(content)))
