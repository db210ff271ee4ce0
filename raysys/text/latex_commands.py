"""What the commands of LaTeX do to the text that is printed. Any other command goes, and its arguments are read."""

import unicodedata
from typing import TypeVar

from raysys.text.left_out import COMMENTS, FOOTNOTES, HIDDEN_TEXT, NAME_BLOCK, NOTE_MARKS, REFERENCES, STRUCK_OUT

_Value = TypeVar("_Value")


def _each(names: str, value: _Value) -> dict[str, _Value]:
    """The same value for each of these names."""
    return dict.fromkeys(names.split(), value)


# Their argument is read as it stands.
FORMATS = set("emph textbf textit textsl textsc texttt textsf textrm textup underline uline hl mbox text".split())
# Their argument is a paragraph of its own.
HEADINGS = set("part chapter section subsection subsubsection paragraph subparagraph title caption".split())
BREAKS = set("par item newpage clearpage pagebreak bigskip medskip smallskip".split())
# These print nothing, even where they cling to a word.
SILENT = set("noindent indent centering maketitle normalsize normalfont relax selectfont xspace".split())
CITATIONS = set("cite citep citet citealp citeauthor citeyear parencite textcite autocite footcite".split())

# The kind under which each one's argument is left out.
LEFT_OUT: dict[str, str] = {
    **_each("footnote footnotetext endnote thanks", FOOTNOTES),
    **_each("sout xout st cancel deleted", STRUCK_OUT),
    **_each("phantom hphantom vphantom", HIDDEN_TEXT),
    **_each("todo marginpar", COMMENTS),
    **_each("author date", NAME_BLOCK),
    **dict.fromkeys(CITATIONS, NOTE_MARKS),
}
LEFT_OUT_ENVIRONMENTS = {"comment": COMMENTS, "thebibliography": REFERENCES}

# How many of each one's arguments in braces are settings, and not text. Any in square brackets go with them.
SETTINGS: dict[str, int] = {
    **_each("footnotemark printbibliography linebreak", 0),
    **_each("documentclass usepackage geometry hypersetup graphicspath input include includegraphics", 1),
    **_each("label ref eqref pageref autoref cref Cref index nocite bibliography bibliographystyle addbibresource", 1),
    **_each("vspace hspace linespread setstretch pagestyle thispagestyle pagenumbering selectlanguage", 1),
    **_each("lhead chead rhead lfoot cfoot rfoot fancyhead fancyfoot fancyhf fontfamily setmainfont", 1),
    **_each("href foreignlanguage parbox raisebox scalebox cline", 1),
    **_each("setlength addtolength setcounter addtocounter rule multicolumn multirow resizebox", 2),
    **_each("addcontentsline", 3),
}
ENVIRONMENT_SETTINGS = {"tabular": 1, "longtable": 1, "array": 1, "minipage": 1, "multicols": 1, "spacing": 1}
ENVIRONMENT_SETTINGS |= {"tabularx": 2, "wrapfigure": 2, "otherlanguage": 1}

# The combining mark that each puts on the letter after it.
ACCENTS = dict(
    zip("`'^~=u.\"rHvck", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)

LETTERS = {"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "o": "ø", "O": "Ø", "aa": "å", "AA": "Å", "l": "ł"}
_GREEK = "alpha beta gamma delta epsilon eta theta kappa mu nu xi pi rho sigma tau phi chi psi omega".split()
# What each one prints.
SYMBOLS: dict[str, str] = {
    **{character: character for character in "%&$#_{}"},
    **{name: name for name in "LaTeX TeX sin cos tan log ln exp min max lim".split()},
    **{name: unicodedata.lookup(f"GREEK SMALL LETTER {name}") for name in _GREEK},
    **{name.title(): unicodedata.lookup(f"GREEK CAPITAL LETTER {name}") for name in _GREEK},
    **_each(", ; : quad qquad hfill enspace space and", " "),
    **_each("ldots dots cdots textellipsis", "..."),
    **{"newline": "\n", "slash": "/", "lambda": "λ", "S": "§", "P": "¶", "pounds": "£", "euro": "€", "copyright": "©"},
    **{"textbackslash": "\\", "textasciitilde": "~", "textasciicircum": "^", "textunderscore": "_", "textbar": "|"},
    **{"textendash": "–", "textemdash": "—", "textless": "<", "textgreater": ">", "textdegree": "°", "textdollar": "$"},
    **{"textquoteleft": "‘", "textquoteright": "’", "textquotedblleft": "“", "textquotedblright": "”"},
    **{"textquotesingle": "'", "textquotedbl": '"', "glqq": "„", "grqq": "“", "og": "«", "fg": "»"},
    **{"times": "×", "div": "÷", "cdot": "·", "pm": "±", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "neq": "≠"},
    **{"approx": "≈", "sim": "~", "infty": "∞", "sqrt": "√", "sum": "∑", "circ": "°", "to": "→", "rightarrow": "→"},
}
# What TeX prints for these, which are typed without a backslash.
LIGATURES = {"``": "“", "''": "”", "`": "‘", "---": "—", "--": "–", "~": " "}
