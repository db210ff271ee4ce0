from dataclasses import replace

import numpy as np
import pytest
import torch

from raysys import RaysysError
from raysys.essays.corpus import Corpus, read_corpus
from raysys.mining.paper_a.classifiers import link_gains
from raysys.mining.paper_a.context import context_reader, context_windows
from raysys.mining.paper_a.miner import GraphFinder
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.progress import Progress
from raysys.training.make_miner import make_miner
from raysys.training.optimiser import trained_weights
from raysys.training.paper_a.context import ContextNetwork
from raysys.training.paper_a.miner import encode_examples
from raysys.training.paper_a.trial import measure
from tests.samples import made_up_essay


@pytest.mark.parametrize("pooling", ["last", "average"])
@pytest.mark.parametrize(
    ("context", "expected"),
    [
        ("pf1", "Three four . Five SIX SEVEN"),
        ("pf2", "One two . Three four . Five SIX SEVEN"),
        ("pb1", ". Eight . SEVEN SIX"),
        ("pb2", ". Nine . Eight . SEVEN SIX"),
    ],
)
def test_the_lstm_reads_its_context_and_matches_torch(encoder, context, expected, pooling):
    essay = encoder("Zero. One two. Three four. Five six seven. Eight. Nine. Ten eleven")
    spans = np.array([[0, 1], [9, 11], [16, 18]])
    settings = MinerSettings(context=context, pooling=pooling, lstm_size=8)
    words, inside, lengths = context_windows(essay.layout, spans, context)
    read = [
        essay.layout.words[word].upper() if is_inside else essay.layout.words[word]
        for word, is_inside in zip(words[1], inside[1], strict=True)
    ]
    assert " ".join(read[: lengths[1]]) == expected
    network = ContextNetwork(encoder.checkpoint.width, settings).eval()
    reference = network.pool(*map(torch.tensor, (essay.word_vectors[words], inside, lengths))).detach()
    ours = context_reader(trained_weights(network), settings)(essay.word_vectors, essay.layout, spans)
    np.testing.assert_allclose(ours, reference, atol=1e-5)


def test_the_baseline_weights_by_hand():
    log_odds = np.array([[9, -1, -1], [1, 9, -1], [1, -1, 9]])  # 1 and 2 link to 0; claim scores are 1, 1/4, 1/4
    gains = link_gains(log_odds, np.array([0.9, 0.2, 0.6]), "baseline", 0)
    assert (gains[1, 0], gains[0, 1], gains[1, 2]) == (1 / 2 + 3 / 16 + 1 / 4, -3 / 16, 1 / 4)


@pytest.mark.parametrize(
    ("metric", "choice"),
    [
        ("type_f1", {"context": "pb2", "pooling": "average"}),
        ("link_f1", {"context": "none", "claim_feature": "binary", "objective": "baseline"}),
        ("link_f1", {"claim_feature": "none", "objective": "probability"}),
        ("relation_f1", {"method": "end_to_end"}),
    ],
)
def test_the_variants_learn(corpus_folder, encoder, miner_settings, metric, choice):
    examples = encode_examples(read_corpus(corpus_folder).train, encoder, Progress())
    assert measure(examples, np.arange(len(examples)) < 4, miner_settings.model_copy(update=choice), metric) > 0.8


def test_a_tiny_miner_learns_a_regular_corpus(paper_a_bundle):
    entry = paper_a_bundle.manifest.miner
    assert (entry.train_essays, entry.test_essays) == (20, 4)
    assert entry.figures["component_f1"] > 0.85 and entry.figures["relation_f1"] > 0.75


@pytest.mark.parametrize("objective", ["log_odds", "probability", "baseline"])
def test_the_solver_and_the_shortcut_give_the_same_graph(paper_a_bundle, encoder, objective):
    def mine(solver):
        settings = paper_a_bundle.miner.settings.model_copy(update={"solver": solver, "objective": objective})
        return GraphFinder(replace(paper_a_bundle.miner, settings=settings), encoder.runtime)(
            encoder(made_up_essay(99, 3)[0])
        )

    assert mine("ilp") == mine("branching") and len(mine("ilp").relations) > 5


def test_too_small_a_corpus_is_refused(miner_settings, tmp_path):
    with pytest.raises(RaysysError, match="Label more essays"):
        make_miner(Corpus([], []), miner_settings, tmp_path / "miner", False, Progress())
