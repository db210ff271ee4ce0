from dataclasses import replace

import numpy as np
import pytest

from raysys import RaysysError
from raysys.essays.record import Essay
from raysys.scoring.dataset import build_dataset
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings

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
    assert (len(data.texts), data.without_score, data.unscorable) == (100, 1, 1)
    assert data.scales == {"A": Scale(low=0, high=3)}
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
