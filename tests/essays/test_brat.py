import pytest

from raysys import Component, Graph, RaysysError, Relation
from raysys.essays.brat import read_annotated
from raysys.essays.corpus import read_corpus

TEXT = "Pay for parks.\nThey cost a lot. Grass is dear."
LINES = [
    "T3\tPremise 32 45\tGrass is dear",
    "T1\tMajorClaim 0 13\tPay for parks",
    "T2\tClaim 15 30\tThey cost a lot",
    "A1\tStance T2 Against",
    "R1\tsupports Arg1:T3 Arg2:T2\t",
]


def annotated(folder, lines, line_end="\n"):
    (folder / "a.txt").write_text(TEXT, newline=line_end)
    (folder / "a.ann").write_text("\n".join(lines), newline=line_end)
    return read_annotated(folder / "a.ann")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_becomes_a_graph_whatever_its_line_ends(tmp_path, line_end):
    components = (Component(0, 13, "major_claim", 0), Component(15, 30, "claim", 1), Component(32, 45, "premise", 1))
    essay = annotated(tmp_path, LINES, line_end)
    assert (essay.text, essay.graph) == (TEXT, Graph(components, (Relation(1, 0, "attack"), Relation(2, 1))))


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("T4\tClaim 1 4\tPay", "offsets do not match"),
        ("T4\tClaim 4 7\tfor", "overlaps"),
        ("T4\tWarrant 45 46\t.", "Warrant is not"),
        ("R2\tsupports Arg1:T1 Arg2:T3", "closes a cycle"),
        ("R2\tsupports Arg1:T3 Arg2:T1", "already has a target"),
        ("R2\tsupports Arg1:T9 Arg2:T1", "'T9' is not known"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, problem):
    with pytest.raises(RaysysError, match=f"a.ann, line 6: .*{problem}"):
        annotated(tmp_path, [*LINES, line])


def test_the_split_file_sets_essays_aside(corpus_folder):
    corpus = read_corpus(corpus_folder)
    assert [essay.name for essay in corpus.test] == [f"essay00{n}" for n in range(4)] and len(corpus.train) == 20
