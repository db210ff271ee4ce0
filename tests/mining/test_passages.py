from itertools import combinations, pairwise

import numpy as np
import pytest
import torch

from raysys.mining.paper_a.end_to_end import repair
from raysys.mining.paper_a.extraction import REACH, Labels
from raysys.mining.paper_a.passages import FIRST, LAST, MIDDLE, best_passages, divide, places
from raysys.text.layout import MAX_PASSAGE_SENTENCES, lay_out
from raysys.training.paper_a.passages import _log_partition, lost_passages, train_passages
from raysys.training.paper_a.roughen import carelessly_written, without_line_breaks
from tests.samples import EXAMPLES, made_up_essay, read_table


@pytest.mark.parametrize("seed", range(4))
def test_the_division_agrees_with_enumeration(seed):
    scores = np.random.default_rng(seed).normal(size=(6, MAX_PASSAGE_SENTENCES, 3))
    totals = {
        bounds: sum(scores[a, b - a - 1, FIRST if a == 0 else LAST if b == 6 else MIDDLE] for a, b in pairwise(bounds))
        for bounds in ((0, *cuts, 6) for count in range(6) for cuts in combinations(range(1, 6), count))
    }
    assert tuple(best_passages(scores)) == max(totals, key=totals.get)
    gains = torch.tensor(np.take_along_axis(scores, places(6)[..., None], axis=-1)[None, ..., 0])
    assert _log_partition(gains, [6]).item() == pytest.approx(np.logaddexp.reduce(list(totals.values())))


def test_lost_paragraphs_are_found_again_and_real_ones_are_kept(encoder):
    texts = [made_up_essay(seed, 6)[0] for seed in range(9)]
    flat = [encoder(without_line_breaks(text)) for text in texts]
    *known, (new, truth) = ((e, lost_passages(lay_out(text), e.layout)) for text, e in zip(texts, flat, strict=True))
    weights = train_passages(known)
    assert len(truth) == 9 and divide(new, weights).layout.passages.tolist() == truth.tolist()
    tidy = encoder(texts[-1])
    assert divide(tidy, weights) is tidy and divide(new, {}) is new


def test_roughening_moves_no_offset():
    for seed, row in enumerate(read_table(EXAMPLES)):
        text = "İ" + max(row.values(), key=len)  # whose lower case is two characters
        rough = carelessly_written(text, seed)
        assert len(rough) == len(text) and rough != text and lay_out(rough).ends[-1] > len(text) - 3


def test_the_end_to_end_labels_are_repaired_into_a_forest():
    layout = lay_out("A a. B b. C c. D d.\nE e.")
    spans = np.column_stack([layout.sentences[:-1], layout.sentences[:-1] + 2])
    types = np.log(np.eye(3)[[1, 2, 2, 2, 2]] * 0.7 + 0.1)
    distances = np.full((5, 2 * REACH + 1), -9.0)
    # B and C point at each other, D past its paragraph, and E has nothing in its own to point at.
    for component, distance, value in [(1, 1, -0.5), (1, -1, -1), (2, -1, 0), (3, 1, 0), (3, -3, -2), (4, -1, 0)]:
        distances[component, REACH + distance] = value
    graph = repair(layout, spans, Labels(types, distances, np.array([-1, -1, 1, -1, -1])))
    assert [(r.source, r.target, r.stance) for r in graph.relations] == [
        (1, 0, "support"),
        (2, 1, "attack"),
        (3, 0, "support"),
    ]
    assert [component.type for component in graph.components] == ["claim", "premise", "premise", "premise", "claim"]
