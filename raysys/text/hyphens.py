"""Join the words that a hyphen cuts at the end of a line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from raysys.text.dictionary import is_english
from raysys.text.located import Edit

_LINE_END = re.compile(r"- ?\r?\n")
_CUT = re.compile(r"(?<![^\W\d_])(?P<first>[^\W\d_]++)(?P<cut>- ?\r?\n *)(?=(?P<second>[^\W\d_]++))")
_COMPOUND = re.compile(r"(?<![^\W\d_])[^\W\d_]++(?:-[^\W\d_]++)+")
_LETTERS = re.compile(r"[^\W\d_]+")
_SURE_CUTS = 3  # fewer cut words do not show that a typesetter was at work


def mend_hyphens(text: str) -> Iterator[Edit]:
    """Edits that remove a typesetter's hyphen with its line break. The writer's own, as in `well-known`, stays."""
    if "-" not in text or not _LINE_END.search(text):
        return
    cuts = [cut for cut in _CUT.finditer(text) if cut["second"].islower()]
    lowered = text.lower()
    words = set(_LETTERS.findall(lowered))
    compounds = _COMPOUND.findall(lowered)
    written_apart = {pair for compound in compounds for pair in pairwise(compound.split("-"))}
    # A writer's own hyphens seldom fall at the end of a line.
    is_typeset = len(cuts) >= _SURE_CUTS and len(cuts) > len(compounds) / 2
    for cut in cuts:
        first = cut["first"].lower()
        second = cut["second"]
        if (first, second) in written_apart:
            continue
        is_a_word = first + second in words or is_english(first + second)
        if is_a_word or (is_typeset and not (is_english(first) and is_english(second))):
            yield Edit(*cut.span("cut"))
