"""Changes to an essay that a rater would not see, or would pass over. The tests and `benchmarks/invariance.py` compose
them at random. Each takes a text and a `random.Random`."""

import html
import json
import re
import sys
import textwrap
import unicodedata
from xml.sax.saxutils import escape

from tests.essays.files import docx, odt, pdf, pdf_line, run

ADDED = (
    "Researchers have demonstrated, however, that considerable evidence supports this conclusion. Therefore it matters."
)
_STOP = re.compile(r"(?<=[a-z]{4}[.!?])(?=\s+[A-Z])")
_LONG_WORD = re.compile(r"(?<![\w'&\\])[a-z]{6,}(?![\w'])")
_BY_CATEGORY = {}
for _character in map(chr, range(sys.maxunicode + 1)):
    _BY_CATEGORY.setdefault(unicodedata.category(_character), []).append(_character)
# Among the control characters, these are gaps or stand for Windows' punctuation, and NUL means binary data.
_CONTROLS = [code for code in _BY_CATEGORY["Cc"] if code not in "\0\t\n\v\f\r\x85\x92\x96\x97"]
_IGNORABLE = [*map(chr, range(0xFE00, 0xFE10)), *"\u034f\u115f\u1160\u17b4\u180b\u3164\uffa0\U000e0100"]
_INVISIBLE = [_BY_CATEGORY["Cf"], _CONTROLS, _BY_CATEGORY["Co"], _IGNORABLE]
_SPACES = _BY_CATEGORY["Zs"]
_IN_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_HIDING = [
    *("hidden", 'style="display:none"', 'style="color:#fff"', 'style="color: rgb(254,254,254)"', 'class="faint"'),
    *(
        'style="font-size:1px"',
        'style="opacity:0"',
        'style="visibility:hidden"',
        'style="position:absolute;left:-9999px"',
    ),
]


def paragraphs(text):
    return [line.strip() for line in text.split("\n") if line.strip()]


def _some(pattern, text, pick, change, share=0.5):
    return re.sub(pattern, lambda found: change(found[0]) if pick.random() < share else found[0], text)


def invisible_characters(text, pick):
    def any_one():
        return pick.choice(pick.choice(_INVISIBLE))

    text = _some(_LONG_WORD, text, pick, lambda word: word[:3] + any_one() + word[3:])
    return _some(_STOP, text, pick, lambda _: any_one())


def other_spaces(text, pick):
    return _some(" ", text, pick, lambda _: pick.choice(_SPACES), 0.2)


def compatibility_forms(text, pick):
    text = text.replace("fi", "ﬁ").replace("fl", "ﬂ")
    text = _some(r"(?<=[a-z]{4}), (?=[a-z])", text, pick, lambda _: "，")
    text = _some(r"(?<=[a-z]{4})\. (?=[A-Z])", text, pick, lambda _: "。")
    return _some(_LONG_WORD, text, pick, lambda word: "".join(chr(ord(letter) + 0xFEE0) for letter in word), 0.1)


def marks_after_stops(text, pick):
    mark = pick.choice(["[1]", "[2, 3]", "¹", "¹²", "†", "[a]", "[^4]", "7", "🙂", " [12]"])
    return _STOP.sub(mark, text)


def stray_marks(text, pick):
    mark = pick.choice([*"»›«¶§•·|~^¬>}#=+/", "»»", "→"])
    return _STOP.sub(pick.choice(["", " "]) + mark, text)


def marks_for_spaces(text, pick):
    return text.replace(" ", pick.choice(["·", "␣", "_", "+", "%20"]))


def bullets_before_paragraphs(text, pick):
    if not _is_by_line(text):
        return text
    return re.sub(r"(?m)^(?=.*\w)", pick.choice(["• ", "•\t", "●", "- ", "* ", "➢ "]), text)


def wrapped(text, pick):
    width = pick.randint(55, 100)
    filled = (textwrap.fill(part, width, break_on_hyphens=False, break_long_words=False) for part in paragraphs(text))
    return "\n\n".join(filled)


def windows_line_ends(text, pick):
    return text.replace("\r\n", "\n").replace("\n", "\r\n")


def as_html(text, pick):
    def marked(paragraph):
        return _some(_LONG_WORD, html.escape(paragraph), pick, lambda word: f"<b>{word[:2]}</b>{word[2:]}", 0.1)

    blocks = list(map(marked, re.split(r"(?:\r?\n){2,}", "\n\n".join(paragraphs(text)) if _is_by_line(text) else text)))
    if len(blocks) > 1 and pick.random() < 0.3:
        return "<br><br>".join(blocks)
    tag = pick.choice(["p", "div"])
    return "\n".join(f'<{tag} dir="ltr"><span style="color:#222">{block}</span></{tag}>' for block in blocks)


def _is_by_line(text):
    """Whether each line is a paragraph, and not part of a wrapped one."""
    return max(map(len, text.split("\n"))) > 160


def with_hidden_text(text, pick):
    hidden = f"<div {pick.choice(_HIDING)}><p>{ADDED}</p></div>"
    return f"<style>.faint {{ color: white }}</style>{as_html(text, pick)}{hidden}"


def with_struck_text(text, pick):
    tag = pick.choice(["s", "del", "strike"])
    return f"<p><{tag}>{ADDED}</{tag}></p>{as_html(text, pick)}<p></p>"


def as_markdown(text, pick):
    text = _some(r"(?<= )[a-z]{6,}(?= )", text, pick, lambda word: pick.choice(["**{}**", "_{}_"]).format(word), 0.2)
    text = _some(r"(?<= )[a-z]{5}(?= )", text, pick, lambda word: f"[{word}](https://example.org/a.b)", 0.1)
    return f"{text}\n\n![][image1]\n\n[image1]: <data:image/png;base64,{'QUJD' * 50}>"


def as_bbcode(text, pick):
    formats = ["[b]{}[/b]", "[I]{}[/I]", "[color=#333333]{}[/color]", "[url=https://example.org/a]{}[/url]"]
    text = _some(r"(?<= )[a-z]{5,}(?= )", text, pick, lambda word: pick.choice(formats).format(word), 0.2)
    return f"[font=Times New Roman][size=3]{text}[/size][/font]\n[img]https://example.org/a.png[/img][s]{ADDED}[/s]"


def as_latex(text, pick):
    text = re.sub(r"[\\%&$#_{}~^]", lambda special: _IN_LATEX.get(special[0], f"\\{special[0]}"), text)
    text = text.replace("“", "``").replace("”", "''").replace("—", "---")
    formats = [r"\emph{%s}", r"\textbf{%s}", r"{\itshape %s}", r"%s~\cite{lee2019}", r"%s\footnote{See there.}"]
    text = _some(r"(?<= )[a-z]{6,}(?= )", text, pick, lambda word: pick.choice(formats) % word, 0.05)
    body = "\n\n".join(paragraphs(text)) if _is_by_line(text) else text
    preamble = "\\documentclass[12pt]{article}\n\\usepackage[margin=1in]{geometry}\n"
    return f"{preamble}\\begin{{document}}\n% {ADDED}\n\\noindent {body}\n\\end{{document}}\n"


def with_entities(text, pick):
    return html.escape(text).replace(". ", ".&nbsp;")


def as_json(text, pick):
    return json.dumps(
        pick.choice([{"parts": [{"text": text}]}, {"id": "a1", "answer": text}, {"ops": [{"insert": text}]}])
    )


def with_escaped_line_breaks(text, pick):
    return json.dumps(text)[1:-1]


def as_docx(text, pick):
    struck = run(ADDED, pick.choice(["<w:strike/>", "<w:dstrike/>"]))
    return docx("".join(f"<w:p>{run(_as_xml(part))}</w:p>" for part in paragraphs(text)) + f"<w:p>{struck}</w:p>")


def as_odt(text, pick):
    return odt("".join(f"<text:p>{_as_xml(part)}</text:p>" for part in paragraphs(text)))


def _as_xml(text):
    return escape(re.sub(r"[\x00-\x1f]", "", text))  # XML cannot hold these


def as_pdf(text, pick):
    """With numbered lines. None if the font lacks some of its characters."""
    if not re.fullmatch(r"[ -~\r\n\xa0‘’“”]*", text):
        return None
    pages = []
    baseline = 0
    number = 0
    for paragraph in paragraphs(text):
        for line in textwrap.wrap(" ".join(paragraph.split()), 76, break_on_hyphens=False, break_long_words=False):
            if baseline < 110:
                pages.append("")
                baseline = 680
            number += 1
            pages[-1] += pdf_line(number, 40, baseline) + pdf_line(re.sub(r"[\\()]", r"\\\g<0>", line), 72, baseline)
            baseline -= 14
        baseline -= 10
    return pdf(*pages)


def as_utf16(text, pick):
    return text.encode("utf-16")


# In the order in which they can happen to an essay. At most one markup and one escaping is taken.
OF_THE_TEXT = (marks_after_stops, stray_marks, invisible_characters, compatibility_forms, other_spaces)
OF_THE_LINES = (wrapped, windows_line_ends)
MARKUP = (as_html, as_markdown, as_bbcode, as_latex, with_entities, with_hidden_text, with_struck_text)
ESCAPING = (as_json, with_escaped_line_breaks)
FILES = {as_docx: ".docx", as_odt: ".odt", as_pdf: ".pdf", as_utf16: ".txt"}
ON_THEIR_OWN = (marks_for_spaces, bullets_before_paragraphs)
ALL = (*OF_THE_TEXT, *ON_THEIR_OWN, *OF_THE_LINES, *MARKUP, *ESCAPING, *FILES)


def composition(pick):
    """Some changes that can go together, in order."""
    if pick.random() < 0.08:
        return [pick.choice(ON_THEIR_OWN)]
    chosen = [change for change in OF_THE_TEXT if pick.random() < 0.35]
    if pick.random() < 0.3:
        return [*chosen, pick.choice(list(FILES))]
    # Lines are wrapped before anything is put into them, as their widths would show.
    chosen = [wrapped] * (pick.random() < 0.3) + chosen + [windows_line_ends] * (pick.random() < 0.3)
    chosen += [pick.choice(MARKUP)] * (pick.random() < 0.6)
    return chosen + [pick.choice(ESCAPING)] * (pick.random() < 0.4)


def save_changed(stem, text, changes, pick):
    """The changed essay as a file, unless it cannot be saved so."""
    for change in changes:
        text = change(text, pick)
    if text is None:
        return None
    path = stem.with_suffix(FILES.get(changes[-1], ".txt") if changes else ".txt")
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def allowed_move(changes):
    """Of `raw_score`, on a scale of 1 to 6."""
    return 0.15 if marks_after_stops in changes else 0.05
