"""Reword errors from reading files for the page: with its controls in place of options, and no path of ours."""

import re
from collections.abc import Mapping

from raysys.essays.record import ENCODING_CURE, GARBLED

# Patterns in the readers' words, and what the page says instead.
_REWORDINGS = {
    r"There is no text column among .*": "Which column holds the essays? Choose it under “Essay column”.",
    r"the text column\.": "the essay column.",
    r"Name one with --text-column.*": "Choose one under “Essay column”.",
    r"Name one with --name-column.*": "Choose one under “Name column”.",
    r"Name one with --id-column.*": "Choose one under “Id column”.",
    r"Name one with --prompt-column.*": "Choose one under “Prompt column”.",
    r"Put one essay in a folder .* --text-column\.": "If it is a table, choose its “Essay column”.",
    r"with --sheet\.": "under “Sheet”.",
    re.escape(ENCODING_CURE): "Choose another under “Encoding”; Excel on Windows saves “Windows, Western”",
    re.escape(GARBLED): "not text: it is UTF-8, and the “Encoding” that was chosen would garble it",
    r"Unpack it if need be, and name either .*": "Drop either the spreadsheets, unpacked, or the essays.",
    r", or leave it out with a pattern .*": ", or drop them one at a time.",
    r"\. Give a \.csv, ": ". Drop a .csv, ",
}


def for_the_page(message: str, her_names: Mapping[str, str]) -> str:
    """Reword a message from reading an upload. `her_names` has the teacher's name for each of our paths."""
    for pattern, words in _REWORDINGS.items():
        message = re.sub(pattern, words, message)
    our_paths = "|".join(map(re.escape, sorted(her_names, key=len, reverse=True)))
    return re.sub(our_paths, lambda path: her_names[path[0]], message)
