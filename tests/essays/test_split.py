import pytest

from raysys import RaysysError
from raysys.essays.corpus import read_corpus
from tests.essays.files import saved

ESSAYS = {f"essay{number}{suffix}": text for number in (1, 2) for suffix, text in ((".txt", "No."), (".ann", ""))}


def corpus_with(folder, split):
    return read_corpus(saved(folder, ESSAYS | {"train-test-split.csv": split}))


@pytest.mark.parametrize(
    "split",
    [
        '"ID";"SET"\r"essay1";"TRAIN"\r"essay2";"TEST"',
        "essay1\tTRAIN\nessay2\tTEST\n",
        "The split\n\nSet, Id\ntrain, essay1\nTest, essay2\n",
        "id,set,note,\nEssay1.txt,training,late,\nEssay2.txt,testing,,\nessay3.txt,test,,\n",
    ],
)
def test_a_split_file_holds_the_same_essays_out_however_it_was_saved(tmp_path, split):
    corpus = corpus_with(tmp_path, split)
    assert [essay.name for essay in corpus.test] == ["essay2"]
    assert not corpus.notes


@pytest.mark.parametrize(
    ("split", "message"),
    [
        ("essay1,TRAIN\nessay2,TSET", "line 2: 'essay2' must be marked either"),
        ("essay1,TRAIN\nessay1,TEST", "line 2: an earlier line puts 'essay1' in another part"),
    ],
)
def test_an_unclear_part_is_refused(tmp_path, split, message):
    with pytest.raises(RaysysError, match=message):
        corpus_with(tmp_path, split)


def test_essays_that_the_split_file_leaves_out_are_named(tmp_path):
    corpus = corpus_with(tmp_path, "ID,SET\n1,TRAIN\n2,TEST")
    assert len(corpus.train) == 2
    assert "does not list 2 essays, such as 'essay1'" in corpus.notes[0]
