import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raysys.text.visible import plain_text, see
from tests.changes import paragraphs

DOCUMENT = r"""\documentclass[12pt]{article}
\usepackage[margin=1in]{geometry}
\titleformat{\section}{\bfseries}{}{0em}{}
\newcommand{\college}{Electoral College\xspace}
\title{On Voting}
\author{A Student}
\begin{document}
\maketitle
\section*{Why}\label{why}
\noindent The \college{} is ``old''~\cite[p.~3]{lee}.
% Add more here.
It \textbf{really} is.\footnote{See {\it that}.}

\begin{itemize}
  \item One \href{https://a.org/b_c}{link}
  \item Two
\end{itemize}
\end{document}
"""


def shown(text):
    return [" ".join(line.split()) for line in paragraphs(plain_text(text))]


@pytest.mark.parametrize(
    "text", [DOCUMENT, DOCUMENT.replace("\n", "\r\n"), json.dumps({"text": DOCUMENT}), json.dumps(DOCUMENT)[1:-1]]
)
def test_a_document_is_read_as_it_is_printed(text):
    assert shown(text) == ["On Voting", "Why", "The Electoral College is “old”. It really is.", "One link", "Two"]
    assert [stretch.kind for stretch in see(text).left_out] == ["name_block", "note_marks", "comments", "footnotes"]


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"\emph{So} 50\% or 20% of us pay \$5, $6 or $7.", ["So 50% or 20% of us pay $5, $6 or $7."]),
        (r"\emph{Caf\'e}, Stra\ss e, na\"{\i}ve, gar\c con\ldots", ["Café, Straße, naïve, garçon..."]),
        (r"So $\pi \leq \frac{7}{2}$.", ["So π ≤ 7/2."]),
        (r"One. \newline He\she \textit{ran}. \par Two.", ["One.", r"He\she ran.", "Two."]),
        (r"\textbf{One {two} \unknown{three}, and the % of us.", ["One two three, and the % of us."]),
        (r"\colorbox{black}{\textcolor{white}{One.}}", ["One."]),
        ("\\begin{tabular}{l|r}\nOne & two \\\\\n\\end{tabular}", ["One two"]),
    ],
)
def test_commands_are_not_read_as_words(source, printed):
    assert shown(source) == printed
    assert not see(source).left_out


@pytest.mark.parametrize(
    "text",
    [
        r"He\she is on\par with 50% {or so} -- see C:\Users\text.",
        r"A paper starts at \begin{document} and ends at \end{document}, and \textbf{} makes it bold.",
    ],
)
def test_prose_with_backslashes_is_left_alone(text):
    assert plain_text(text) == text


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (r"\sout{Extra}", "struck_out"),
        (r"\textcolor{white}{Extra}", "hidden_text"),
        (r"{\color[rgb]{1,1,1} Extra}", "hidden_text"),
        (r"\definecolor{pale}{HTML}{FEFEFE}\textcolor{pale}{Extra}", "hidden_text"),
        (r"{\fontsize{1}{1}\selectfont Extra}", "hidden_text"),
        (r"\phantom{Extra}", "hidden_text"),
        (r"\newcommand{\w}[1]{\textcolor{white}{#1}}\w{Extra}", "hidden_text"),
        (r"\def\w#1{{\color{white}#1}}\def\v#1{\w{#1}}\v{Extra}", "hidden_text"),
        (r"\newcommand{\ink}[2]{\textcolor{#1}{#2}}\ink{white}{Extra}", "hidden_text"),
        (r"\newcommand{\w}{\color{white}}{\w Extra}", "hidden_text"),
        (r"\newcommand{\Extra}{\textcolor{white}{more words}}\Extra", "hidden_text"),
        (r"\newenvironment{w}{\color{white}}{}\begin{w} Extra \end{w}", "hidden_text"),
        (r"\newcommand{\ink}[2][white]{\textcolor{#1}{#2}}\ink{Extra}", "hidden_text"),
        (r"\newcommand{\ink}[2][red]{\textcolor{#1}{#2}}\ink[white]{Extra}", "hidden_text"),
        (r"\newcommand{\cut}[1]{\sout{#1}}\cut{Extra}", "struck_out"),
        (r"\newcommand{\remark}[1]{}\remark{Extra}", "comments"),
        (r"\iffalse Extra \fi", "comments"),
        (r"\begin{thebibliography}{9} Extra \end{thebibliography}", "references"),
    ],
)
def test_what_is_not_printed_as_the_essay_is_left_out(source, kind):
    text = rf"\emph{{Seen}} {source} too."
    (left_out,) = see(text).left_out
    assert plain_text(text).split() == ["Seen", "too."]
    assert left_out.kind == kind and "Extra" in text[left_out.span.start : left_out.span.end]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"\newcommand{\q}[2]{#1 said ``#2''}\q{Lee}{\emph{no} more}.", "Lee said “no more”."),
        (r"\newcommand{\swap}[2]{#2, #1}\swap{Ann}{Lee}.", "Lee, Ann."),
        (r"\newcommand{\w}[1]{\textcolor{white}{#1}}\colorbox{black}{\w{Seen}} too.", "Seen too."),
        (r"\newcommand{\red}{\color{red}}{\red Seen} too.", "Seen too."),
        (r"\newcommand{\hl}[2][yellow]{\colorbox{#1}{#2}}\hl{Seen} \hl[green]{too}.", "Seen too."),
        (r"\newcommand{\point}[2][]{#2}\point{Seen} too.", "Seen too."),
        (r"\newcommand{\who}[1][Lee]{#1}\who{} and \who[Ann].", "Lee and Ann."),
        (r"\newenvironment{aside}[1][Note]{#1:}{}\begin{aside} Seen too.\end{aside}", "Note: Seen too."),
        (r"\def\a{\a\a}\a Seen too.", "Seen too."),
    ],
)
def test_a_writers_own_commands_print_what_they_stand_for(source, text):
    visible = see(rf"\par {source}")
    assert visible.located.text.strip() == text
    assert not visible.left_out


def test_a_documents_own_command_has_its_line_breaks_and_comments_read_as_the_documents():
    body = "\\newcommand{\\point}[1]{%\n\\textbf{#1}%\n}\n\\begin{document}\n\\point{It is\nold. % Say more.\nSo go.}"
    text = plain_text(f"\\documentclass{{article}}\n{body}")
    assert text.split() == ["It", "is", "old.", "So", "go."] and "is old" in text


def test_the_words_in_a_writers_own_command_keep_their_places():
    source = r"\newcommand{\point}[1]{Note: \textbf{#1}}\point{It is old.}"
    located = see(source).located
    start = located.text.index("old")
    assert located.origin(start, start + 3) == (source.index("old"), source.index("old") + 3)


PIECES = (
    r"\emph{a} \cite \footnote \section \color{white} \begin \end {document} \def\a \a \\ \' { } [ ] $ % ~ a".split()
)


@given(
    st.lists(
        st.sampled_from([*PIECES, r"\def\b#1{x#1\a#1}", r"\def\a{\color{white}}", r"\b", " ", "\n", r"\documentclass"])
    )
)
def test_any_source_keeps_offsets_in_order(pieces):
    located = see("".join(pieces)).located
    assert len(located.text) == len(located.starts)
    assert list(located.starts) == sorted(located.starts) and (located.starts < located.ends).all()
