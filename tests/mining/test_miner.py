from dataclasses import replace

import numpy as np
import pytest
import torch

from raysys import RaysysError
from raysys.encoder.fitting import trained_weights
from raysys.essays.brat import read_corpus
from raysys.mining.context import ContextReader, context_windows
from raysys.mining.miner import Miner
from raysys.mining.train import train_miner
from raysys.mining.train_context import ContextNetwork
from raysys.progress import Progress
from tests.samples import made_up_essay


def test_the_lstm_reads_the_sentence_before_and_matches_torch(encoder):
    essay = encoder("One two. Three four five. Six seven eight nine.")
    spans = np.array([[0, 2], [8, 11], [4, 6]])
    words, inside, lengths = context_windows(essay.layout, spans)
    assert words[1].tolist() == [3, 4, 5, 6, 7, 8, 9, 10] and inside[1].tolist() == [0] * 5 + [1] * 3
    network = ContextNetwork(encoder.checkpoint.width, 8).eval()
    expected = network.pool(*map(torch.tensor, (essay.word_vectors[words], inside, lengths))).detach()
    ours = ContextReader(trained_weights(network))(essay.word_vectors, essay.layout, spans)
    np.testing.assert_allclose(ours, expected, atol=1e-5)


def test_a_tiny_miner_learns_a_regular_corpus(miner_bundle):
    entry = miner_bundle.manifest.miner
    assert (entry.train_essays, entry.test_essays) == (20, 4)
    assert entry.figures["component_f1"] > 0.85 and entry.figures["relation_f1"] > 0.75


@pytest.mark.parametrize("objective", ["log_odds", "probability"])
def test_the_solver_and_the_shortcut_give_the_same_graph(miner_bundle, encoder, objective):
    def mine(solver):
        settings = miner_bundle.miner.settings.model_copy(update={"solver": solver, "objective": objective})
        return Miner(replace(miner_bundle.miner, settings=settings), encoder.runtime)(encoder(made_up_essay(99, 3)[0]))

    assert mine("ilp") == mine("branching") and len(mine("ilp").relations) > 5


def test_too_small_a_corpus_is_refused(corpus_folder, encoder, miner_settings):
    with pytest.raises(RaysysError, match="Label more essays"):
        train_miner(read_corpus(corpus_folder).train[:1], encoder, miner_settings, Progress())
