"""What a reader gathers from a document: the text that is the student's, and a count of what is not."""

from collections import Counter

from raysys.essays.package import Refused
from raysys.essays.record import ALL_HIDDEN, Document
from raysys.text.escapes import unescape_entities
from raysys.text.left_out import HIDDEN_TEXT, STRUCK_OUT, flags_for
from raysys.text.located import Located
from raysys.text.pages import page_edits
from raysys.text.tags import TooMuchMarkup, all_tags
from raysys.text.visible import Visible


class Transcript:
    def __init__(self) -> None:
        self.flags: set[str] = set()
        self._pieces: list[str] = []
        self._left_out = Counter[str]()  # words, by kind

    def add(self, text: str, left_out: str | None = None) -> None:
        """Append text. If it is `left_out`, it is only counted, but still parts the words around it."""
        if left_out is None or not text.strip():
            self._pieces.append(text)
        else:
            self.leave_out(text, left_out)
            self._pieces.append(" ")

    def strike_out(self, text: str) -> None:
        """Count text as struck out. Letters may be struck from within a word, so only a space at its edge stays."""
        self.leave_out(text, STRUCK_OUT)
        if text != text.strip():
            self._pieces.append(" " if text.strip() else text)

    def leave_out(self, text: str, kind: str) -> None:
        """Count these words as left out, under `kind`. Unlike `add`, it appends nothing, not even a space."""
        if any(map(str.isalnum, text)):
            self._left_out[kind] += len(text.split())

    def add_html(self, page: str) -> None:
        """Append what a browser shows of a page, and count what it does not."""
        try:
            visible = Visible(Located.of(page)).after(page_edits(page, all_tags(page), is_page=True))
        except TooMuchMarkup as error:
            raise Refused(str(error)) from error
        self._pieces.append(visible.located.edited(unescape_entities(visible.located.text)).text)
        for stretch in visible.left_out:
            self._left_out[stretch.kind] += stretch.words

    def document(self) -> Document:
        """All that was gathered, with its flags. Raises `Refused` if there was only hidden text."""
        text = "".join(self._pieces).strip()
        if not text and HIDDEN_TEXT in self._left_out:
            raise Refused(ALL_HIDDEN)
        flags = self.flags.union(flags_for(self._left_out, len(text.split())))
        return Document(text, tuple(sorted(flags)), tuple(self._left_out))
