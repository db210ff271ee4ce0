import numpy as np
import pytest

from raysys.scoring.argument.features import PART_OF_FEATURE, SIZE_FEATURES
from raysys.scoring.argument.lexical import Profile, lexical_parts
from raysys.scoring.format1.lexical import kernel_features
from raysys.scoring.settings import ScorerSettings
from raysys.training.scorer.lexical import LexicalDesign

WIDTH = 32


def predictions(sizes, meanings, targets):
    """For the essays past the end of `targets`, from those before. All have the same n-grams."""
    is_size = np.arange(len(PART_OF_FEATURE)) < SIZE_FEATURES
    essays = [Profile(np.arange(5), size * is_size, meaning) for size, meaning in zip(sizes, meanings, strict=True)]
    known = np.arange(len(essays)) < len(targets)
    design = LexicalDesign(essays, np.zeros(len(essays), int), known, ScorerSettings(ngram_bits=8))
    weights = design.fit(np.resize(targets, (len(essays), 1)), known)
    return np.array([lexical_parts(weights, 0, essay).sum() for essay in essays[len(targets) :]])


def test_it_learns_that_more_length_stops_paying():
    sizes, asked = np.random.default_rng(0).normal(size=500), np.array([-1.5, 0, 1, 2])
    found = predictions(np.r_[sizes, asked], np.zeros((504, WIDTH)), 0.8 - 0.2 * np.maximum(0.5 - sizes, 0))
    assert found == pytest.approx([0.4, 0.7, 0.8, 0.8], abs=0.02)


def test_an_essay_far_shorter_than_any_in_training_does_not_drift_back_to_the_mean():
    sizes, asked = np.linspace(-1.7, 1.7, 60), np.array([-4, -3, -2, -1])
    found = predictions(np.r_[sizes, asked], np.zeros((64, WIDTH)), 0.5 + 0.15 * sizes)
    assert np.all(np.diff(found) > 0.05)


def test_it_learns_what_no_straight_line_through_the_meaning_can():
    meanings = np.random.default_rng(0).normal(size=(700, 4)).repeat(WIDTH // 4, axis=1)
    targets = 0.5 + 0.1 * meanings[:, 0] * meanings[:, -1]
    assert np.corrcoef(predictions(np.zeros(700), meanings, targets[:500]), targets[500:])[0, 1] > 0.9


def test_noisy_marks_get_a_larger_penalty_than_clean_ones():
    random = np.random.default_rng(0)
    meanings = random.normal(size=(300, WIDTH))
    essays = [
        Profile(np.unique(random.integers(256, size=30)), np.zeros(len(PART_OF_FEATURE)), own) for own in meanings
    ]
    design = LexicalDesign(essays, np.zeros(300, int), np.ones(300, bool), ScorerSettings(ngram_bits=8))
    marks = np.column_stack([meanings[:, 0], random.normal(size=300)])
    assert design._chosen_penalties(np.arange(300), marks).tolist() == [1, 16]


def test_stored_frequencies_for_the_features_alone_keep_their_meaning():
    dense = kernel_features({"frequencies": np.array([[np.pi]])}, np.array([0.5]), np.array([4.0]))
    assert dense == pytest.approx([0.5, 0, 1, 2])
