import re
from itertools import product

import numpy as np
import pytest
import torch

from raysys.mining.paper_a.extraction import Tagger, best_spans, tag_scores
from raysys.training.optimiser import trained_weights
from raysys.training.paper_a.tagger import TaggerNetwork, log_partition


@pytest.mark.parametrize("seed", range(6))
def test_the_crf_agrees_with_enumeration(seed):
    scores, sentences = np.random.default_rng(seed).normal(size=(7, 4)), np.array([0, 3, 7])
    legal = {
        tags: sum(scores[at, "OBIE".index(tag)] for at, tag in enumerate(tags))
        for tags in map("".join, product("OBIE", repeat=7))
        if re.fullmatch(r"(O|BI*E)* (O|BI*E)*", f"{tags[:3]} {tags[3:]}")
    }
    best = max(legal, key=legal.get)
    assert best_spans(scores, sentences).tolist() == [list(match.span()) for match in re.finditer("BI*E", best)]
    assert log_partition(torch.tensor(scores), sentences) == pytest.approx(np.logaddexp.reduce(list(legal.values())))


def test_the_head_is_the_same_with_and_without_torch(checkpoint):
    network, words = TaggerNetwork(checkpoint, 2), torch.randn(9, checkpoint.width)
    expected = network.tag_scores(words, np.repeat([0, 1, 2], [4, 1, 4])).detach()
    ours = tag_scores(trained_weights(network), words.numpy(), np.array([0, 4, 5, 9]))
    np.testing.assert_allclose(ours, expected, atol=1e-5)


def test_the_labels_are_the_same_with_and_without_torch(checkpoint, encoder):
    layout = encoder("We should walk. It is cheap. It is healthy.\nCars are loud. So we should walk.").layout
    network, words = TaggerNetwork(checkpoint, 2), torch.randn(len(layout.words), checkpoint.width)
    spans = np.column_stack([layout.sentences[:-1], layout.sentences[1:] - 1])
    types, distances, stance = network.label_scores(words, spans, layout.passage_of_word[spans[:, 0]])
    ours = Tagger(trained_weights(network), encoder.runtime).labels(words.numpy(), spans, layout)
    np.testing.assert_allclose(ours.types, types.log_softmax(1).detach(), atol=1e-5)
    np.testing.assert_allclose(np.exp(ours.distances), distances.softmax(1).detach(), atol=1e-5)
    np.testing.assert_allclose(ours.attack, stance[:, 0].detach(), atol=1e-5)
