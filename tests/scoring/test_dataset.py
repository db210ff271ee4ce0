from dataclasses import replace

import numpy as np
import pytest

from raysys import RaysysError
from raysys.essays.record import Essay
from raysys.scoring.marks import Marking
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.training.scorer.dataset import build_dataset
from raysys.training.scorer.splits import DEV, TEST, TRAIN, UNUSED

ESSAYS = [Essay(row, str(row), f"essay {row}", prompt="A", score=str(row % 4)) for row in range(1, 101)]


@pytest.mark.parametrize(
    ("scores", "expected"),
    [([0, 1, 3], (0, 3, 1)), ([1, 2.5, 5], (1, 5, 0.5)), ([10, 30, 40], (10, 40, 10)), ([1, 1.33, 2], (1, 2, 1 / 3))],
)
def test_scales_are_inferred(scores, expected):
    scale = Scale.infer(scores)
    assert (scale.low, scale.high, scale.step) == expected


def test_a_scale_neither_overshoots_nor_rounds_to_even():
    scale = Scale(low=1, high=6)
    assert [scale.from_unit(0), scale.from_unit(1)] == [1, 6]
    assert [scale.nearest(raw) for raw in (-3, 1.5, 2.5, 2.49, 9)] == [1, 2, 3, 2, 6]


def test_rows_without_a_score_or_an_essay_are_counted_and_zero_is_a_score():
    extra = [replace(ESSAYS[0], score=None), replace(ESSAYS[0], text="", problem="empty")]
    data = build_dataset(ESSAYS + extra, ScorerSettings())
    assert (len(data.texts), data.left_out) == (100, {"with no score": 1, "unscorable": 1})
    assert data.scales == {"A": [Scale(low=0, high=3)]}
    assert np.bincount(data.split).tolist() == [80, 10, 10]


def test_copies_never_straddle_the_split():
    data = build_dataset(ESSAYS + [replace(e, text=f" {e.text.upper()}\n") for e in ESSAYS], ScorerSettings())
    assert (data.split[:100] == data.split[100:]).all()


def test_a_decimal_comma_is_read_and_prompts_ignore_case():
    data = build_dataset([replace(ESSAYS[0], score="2,5", prompt="a"), *ESSAYS], ScorerSettings())
    assert data.scores[0] == 2.5 and list(data.scales) == ["a"]


@pytest.mark.parametrize(
    ("essays", "message"),
    [
        ([*ESSAYS, replace(ESSAYS[6], score="absent")], "Row 7: the score 'absent' is not a number"),
        ([*ESSAYS, replace(ESSAYS[6], score="nan")], "Row 7: the score 'nan' is not a number"),
        ([*ESSAYS, replace(ESSAYS[6], score="33")], "Row 7: the score 33 is not on the scale 0 to 3"),
        ([*ESSAYS, replace(ESSAYS[6], prompt="B")], r"'B' \(first in row 7\) has 1 scored essays"),
        ([*ESSAYS, replace(ESSAYS[6], prompt=None)], "Row 7 has no prompt"),
        ([replace(essay, score="2") for essay in ESSAYS], "the score 2 throughout"),
        ([replace(essay, text="same") for essay in ESSAYS], "too few distinct essays"),
    ],
)
def test_bad_training_data_is_named(essays, message):
    with pytest.raises(RaysysError, match=message):
        build_dataset(essays, ScorerSettings(scale=Scale(low=0, high=3)))


def with_cells(*cells, **kept):
    """ESSAYS, of which the first have these scores, and these values in kept columns."""
    return [
        replace(
            essay,
            score=cells[at] if at < len(cells) else essay.score,
            kept={name: own[at] if at < len(own) else essay.score for name, own in kept.items()},
        )
        for at, essay in enumerate(ESSAYS)
    ]


def test_condition_codes_are_never_learnt():
    data = build_dataset(with_cells("ot", "B", "99.0", "-"), ScorerSettings(), Marking(codes=["OT", "B", "99"]))
    assert data.left_out == {"with a condition code": 3, "with no score": 1} and data.scale(0) == Scale(low=0, high=3)


@pytest.mark.parametrize("code", ["99", "-9"])
def test_a_reserved_number_that_is_not_declared_is_named(code):
    with pytest.raises(RaysysError, match=f"Row 2: the score {code} lies far from the others"):
        build_dataset(with_cells("1", code), ScorerSettings())


@pytest.mark.parametrize(
    ("resolve", "expected"), [("mean", [1.5, 2]), ("sum", [3, 4]), ("higher", [2, 2]), ("lower", [1, 2])]
)
def test_two_raters_are_resolved(resolve, expected):
    essays = with_cells(a=["1", "", "B", ""], b=["2", "2", "3", ""])
    data = build_dataset(essays, ScorerSettings(), Marking(["a", "b"], resolve, codes=["B"]))
    assert data.scores[:2].tolist() == expected and data.ids[2] == "5"


def test_marks_out_of_a_total_declare_the_scale():
    cells = [f"{4 + row % 4 / 2:.2f} / 10.00" for row in range(100)]
    data = build_dataset(with_cells(*cells), ScorerSettings())
    assert data.scale(0) == Scale(low=0, high=10, step=0.5) and data.scores[1] == 4.5
    for cell, message in [("4 / 20", "Row 3: the mark is out of another total"), ("11/10", "Row 3: the score 11")]:
        with pytest.raises(RaysysError, match=message):
            build_dataset(with_cells(*cells[:2], cell, *cells[3:]), ScorerSettings())
    with pytest.raises(RaysysError, match="Row 4: the mark is out of 4, but the scale is 1 to 6"):
        Scale(low=1, high=6).check(3, row=4, total=4)


def test_each_prompt_and_trait_has_its_own_scale():
    settings = ScorerSettings(scales={"a": Scale(low=0, high=6), "style": Scale(low=0, high=4)})
    data = build_dataset(with_cells(style=["", "4"]), settings, Marking(traits=["style"]))
    np.testing.assert_equal(data.targets[:2], [[1 / 6, np.nan], [2 / 6, 1]])
    with pytest.raises(RaysysError, match="'style', which is no prompt and no trait"):
        build_dataset(ESSAYS, settings)


def test_the_users_split_is_kept_but_for_copies_of_held_out_essays():
    essays = with_cells(part=["Test"] * 10 + ["train"] * 90)
    essays[10] = replace(essays[10], text=essays[0].text)
    split = build_dataset(essays, ScorerSettings(), Marking(split="part")).split
    assert (split[:10] == TEST).all() and split[10] == UNUSED and set(split[11:]) == {TRAIN, DEV}
    with pytest.raises(RaysysError, match="Row 1: 'x' is no part of a split"):
        build_dataset(with_cells(part=["x"]), ScorerSettings(), Marking(split="part"))
