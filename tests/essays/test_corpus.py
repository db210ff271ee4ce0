from dataclasses import replace

import pytest
from click.testing import CliRunner

from raysys import RaysysError, Relation
from raysys.cli import main
from raysys.essays.corpus import read_corpus
from tests.samples import EXAMPLES, read_table, write_table

CONLL = """1\tParks\t_\t_\tB-MajorClaim
2\tmatter\tI-MajorClaim
3\t.\tO
4\tThey\tB-Claim:Against
5\tcost\tI-Claim:Against
6\tTaxes\tB-Premise:-1:Support
7\trose\tI-Premise:-1:Support

1\tNothing\tO
"""


def test_what_is_exported_to_brat_is_read_back(starter, tmp_path):
    essay = read_table(EXAMPLES)[6]["essay"]
    texts = [essay, "\ufeff😀 " + essay.replace(" the ", "\r\nthe ")]
    write_table(tmp_path / "a.csv", [["id", "essay"], ["../a", texts[0]], ["b", ""], ["../a", texts[1]]])
    folder = tmp_path / "out.brat"
    assert CliRunner().invoke(main, ["mine", str(tmp_path / "a.csv"), "-o", str(folder)]).exit_code == 0
    assert [row["graph"] for row in read_table(folder / "index.csv")] == ["000001__a.ann", "", "000003__a.ann"]
    for text, read in zip(texts, read_corpus(folder).train, strict=True):
        mined = starter.mine(text)
        assert read.graph.components == tuple(replace(c, probability=1.0) for c in mined.components)
        assert read.graph.relations == tuple(replace(r, probability=1.0) for r in mined.relations) != ()
    result = CliRunner().invoke(main, ["evaluate-miner", str(folder)])
    assert result.stdout.count(" 1.000\n") == 12


def test_conll(tmp_path):
    (tmp_path / "train.dat").write_text(CONLL, newline="\r\n")
    (tmp_path / "test.dat").write_text(CONLL.partition("\n\n")[0])
    corpus = read_corpus(tmp_path)
    (essay, _), (tested,) = corpus.train, corpus.test
    assert [essay.text[c.start : c.end] for c in essay.graph.components] == ["Parks matter", "They cost", "Taxes rose"]
    assert essay.graph.relations == (Relation(1, 0, "attack"), Relation(2, 1)) and tested.graph == essay.graph


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("B-Premise:-1", "B-Premise:1", "line 6: this stance or target"),
        ("B-Premise:-1", "B-Premise:0", "line 6: this link closes a cycle"),
        ("B-Claim", "I-Claim", "line 4: this I- label"),
        ("\tO\n4", "\n4", "line 3: this is not a token"),
    ],
)
def test_a_fault_in_conll_is_named_with_its_line(tmp_path, old, new, message):
    (tmp_path / "a.conll").write_text(CONLL.replace(old, new))
    with pytest.raises(RaysysError, match=message):
        read_corpus(tmp_path / "a.conll")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_conll_is_read_with_any_line_ends(tmp_path, line_end):
    (tmp_path / "train.conll").write_bytes(line_end.join(["Parks\tB-Claim:For", "rock\tO", "", "No\tO"]).encode())
    assert [essay.text for essay in read_corpus(tmp_path).train] == ["Parks rock", "No"]
