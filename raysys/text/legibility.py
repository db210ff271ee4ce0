"""Whether a rater could see a piece of text, by its size and its colours."""

import re

Colour = tuple[int, ...]  # red, green and blue, from 0 to 255
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
UNKNOWN: Colour = ()  # a picture, a gradient or a theme's colour, on which any ink may show
_LEAST_POINTS = 4
_LEAST_CONTRAST = 24  # the palest grey that is readable on white is further from it than this
_LONGEST_NAME = 40  # characters
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def colour_of(code: str | None) -> Colour | None:
    """The colour of a hex code such as `#FF0000`. None for anything else, such as `auto` or `transparent`."""
    digits = re.match(r"#?([0-9a-fA-F]{6})\b", code or "")
    return tuple(bytes.fromhex(digits[1])) if digits else None


def colour_called(name: str) -> Colour | None:
    """The colour that a hex code, or a value of CSS such as `white`, gives on a white page. None for anything else."""
    from tinycss2.color3 import RGBA, parse_color

    parsed = parse_color(name[:_LONGEST_NAME])
    if not isinstance(parsed, RGBA):
        return colour_of(name)
    return tuple(round(255 * (1 - parsed.alpha * (1 - part))) for part in (parsed.red, parsed.green, parsed.blue))


def is_legible(points: float | None, ink: Colour | None, paper: Colour) -> bool:
    """Whether text of this size and colour (`ink`) shows on this background (`paper`).

    None stands for a size that is not known, or for an automatic colour, which always shows."""
    if points is not None and points < _LEAST_POINTS:
        return False
    if ink is None or paper == UNKNOWN:
        return True
    return any(abs(of_ink - of_paper) >= _LEAST_CONTRAST for of_ink, of_paper in zip(ink, paper, strict=True))


def raised(text: str) -> str:
    """The text with its digits as superscripts, so that a note's number is not taken for part of a word."""
    return text.translate(_RAISED_DIGITS)
