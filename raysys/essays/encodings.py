"""From bytes to text, by the encoding that a file declares for itself."""

import webencodings
from bs4.dammit import EncodingDetector

_CODEC_OF_MARK = {"utf-8": "utf-8-sig", "utf-16": "utf-16", "utf-32": "utf-32"}  # these drop the mark too


def marked_encoding(start: bytes) -> str | None:
    """The encoding of the byte-order mark with which a file begins, if it has one."""
    _, name = EncodingDetector.strip_byte_order_mark(start)
    return name and _CODEC_OF_MARK[name.removesuffix("le").removesuffix("be")]


def page_encoding(content: bytes) -> str | None:
    """The encoding that an HTML page names, as a browser understands the name."""
    label = EncodingDetector.find_declared_encoding(content, is_html=True)
    known = webencodings.lookup(label or "")
    # A page whose label could be read as ASCII is not in UTF-16, whatever it says.
    return known.codec_info.name if known and not known.name.startswith(("utf-16", "x-", "replacement")) else None


def as_text(cell: object, encoding: str) -> object:
    """The cell decoded, if it is bytes that are text, as some databases export it. Any other stays as it is."""
    try:
        return cell.decode(encoding) if isinstance(cell, bytes) else cell
    except UnicodeError:
        return cell
