"""The one stage that turns any text into what a rater would see. Nothing after it meets markup or an invisible
character. docs/text.md gives the rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from raysys.graph import Span
from raysys.text.bbcode import unwrap_bbcode
from raysys.text.characters import compose_accents, fold_characters, repair_encoding, strike_overlaid
from raysys.text.escapes import unescape_backslashes, unescape_entities, unwrap_json
from raysys.text.hyphens import mend_hyphens
from raysys.text.latex import unwrap_latex
from raysys.text.left_out import LeftOut
from raysys.text.located import Edit, Located
from raysys.text.markdown import unwrap_markdown
from raysys.text.pages import unwrap_html
from raysys.text.spacing_marks import drop_paragraph_bullets, restore_spaces
from raysys.text.stray_marks import drop_stray_marks

# The outermost wrapping first. Where several lie one inside another, as with HTML in JSON, each gets its turn.
_STEPS: tuple[Callable[[str], Iterable[Edit]], ...] = (
    repair_encoding,
    fold_characters,
    strike_overlaid,
    compose_accents,
    unwrap_json,
    restore_spaces,
    unescape_backslashes,
    unwrap_html,
    unescape_entities,
    unwrap_latex,
    unwrap_bbcode,
    unwrap_markdown,
    drop_paragraph_bullets,
    mend_hyphens,
    drop_stray_marks,
)
ESSAYS_REMEMBERED = 128  # the essays of a batch are checked, hashed and scored in turn
_MOST_TURNS = 24  # so that no text can take long, however often it was wrapped


@dataclass(frozen=True)
class Visible:
    """What a rater sees of a text, with its offsets in the user's text, and the stretches that were left out."""

    located: Located
    left_out: tuple[LeftOut, ...] = ()

    def after(self, edits: list[Edit]) -> "Visible":
        """A copy with these edits made, and with the stretches that they leave out added to `left_out`."""
        left_out = [
            LeftOut(edit.left_out, Span(*self.located.origin(edit.start, edit.end)), self._words_in(edit))
            for edit in edits
            if edit.left_out
        ]
        return Visible(self.located.edited(edits), (*self.left_out, *left_out))

    def _words_in(self, edit: Edit) -> int:
        return len(self.located.text[edit.start : edit.end].split())


@lru_cache(maxsize=ESSAYS_REMEMBERED)
def see(given: str) -> Visible:
    """What a rater would see of this text. Raises `TooMuchMarkup` past the limits on HTML."""
    visible = Visible(Located.of(given))
    for _ in range(_MOST_TURNS):
        each_steps_edits = (list(step(visible.located.text)) for step in _STEPS)
        edits = next(filter(None, each_steps_edits), None)
        if edits is None:
            break
        visible = visible.after(edits)
    return visible


def plain_text(given: str) -> str:
    """The text that a rater would see, without markup or hidden parts."""
    return see(given).located.text


def word_count(given: str) -> int:
    return len(plain_text(given).split())
