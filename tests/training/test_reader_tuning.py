"""A reader whose encoder has learnt from the elements, and the scorers that are trained on top of it."""

import numpy as np
import pytest
import torch

import raysys
from raysys.encoder.embedder import ClauseEmbedder
from raysys.encoder.files import locate
from raysys.encoder.sentence_tokens import SentenceTokenizer
from raysys.essays.corpus import read_corpus
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import load_bundle
from raysys.support.arrays import under
from raysys.text.layout import lay_out
from raysys.training.search.searches import ReaderSweep
from raysys.training.tuning.elements import LabelledSample, _clause_vectors
from raysys.training.tuning.encoder import LearningEncoder
from raysys.workflows.train_miner import train_miner
from tests.samples import made_up_essay

TUNING = {"epochs": 1, "rank": 2, "learning_rate": 0.01}
QUICK = {"epochs": 2, "batch_size": 8, "altered_copies": 0, "ngram_bits": 10}
LAYOUT = lay_out(made_up_essay(900, 3)[0])


@pytest.fixture(scope="module")
def settings(reader_settings):
    return reader_settings.model_dump() | {"tuning": TUNING}


@pytest.fixture(scope="module")
def tuned_folder(spans_file, scored_file, settings, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned-reader") / "miner"
    train_miner(spans_file, folder, settings=settings, tune_encoder=True, marks=scored_file)
    return folder


def vectors(encoder, tuning):
    return ClauseEmbedder(encoder, "torch", tuning=tuning)([LAYOUT])[0]


def test_the_saved_reader_reads_its_tuned_encoder_and_finds_the_elements(tuned_folder):
    bundle = load_bundle(tuned_folder)
    encoder = bundle.miner.settings.encoder
    read = Preprocessor(bundle.miner, None, "torch").clauses([LAYOUT])[0].meanings
    assert np.array_equal(read, vectors(encoder, under("tuning", bundle.miner.weights)))
    assert np.abs(read - vectors(encoder, {})).max() > 0.02
    assert bundle.manifest.miner.figures["position_found"] > 0.8
    assert ", tuned." in (tuned_folder / "README.md").read_text()
    assert not tuned_folder.with_suffix(".work").exists()


def test_tuning_sees_the_vectors_of_clauses_that_scoring_will(spans_file, tiny_settings):
    essays = read_corpus(spans_file).train[:3]
    tokenizer = SentenceTokenizer(locate(tiny_settings)[1], tiny_settings.window)
    samples = [LabelledSample.of(essay, tokenizer, english=True) for essay in essays]
    with torch.no_grad():
        in_tuning = _clause_vectors(LearningEncoder(tiny_settings, 2, {}), samples).numpy()
    deployed = np.concatenate(ClauseEmbedder(tiny_settings, "torch")([lay_out(essay.text) for essay in essays]))
    assert in_tuning == pytest.approx(deployed, abs=0.02)


def test_a_scorer_shares_that_encoder_and_runs_it_once(tuned_folder, scored_file, tmp_path):
    raysys.train(scored_file, tmp_path / "model", miner=tuned_folder, settings=QUICK)
    model = raysys.load(tmp_path / "model", backend="torch")
    miner = load_bundle(tuned_folder).miner
    (doc,) = model.assess([model.submission(LAYOUT.text, "Town")])
    assert np.array_equal(doc.clauses.meanings, vectors(miner.settings.encoder, under("tuning", miner.weights)))


def test_a_scorer_tunes_on_from_where_the_reader_left_off(tuned_folder, scored_file, tmp_path):
    barely = {"tuning": {"epochs": 1, "rank": 3, "learning_rate": 1e-7}}
    raysys.train(scored_file, tmp_path / "model", miner=tuned_folder, tune_encoder=True, settings=QUICK | barely)
    model = raysys.load(tmp_path / "model", backend="torch")
    (doc,) = model.assess([model.submission(LAYOUT.text, "Town")])
    for_miner, for_scorer = np.hsplit(doc.clauses.meanings, 2)
    assert for_scorer == pytest.approx(for_miner, abs=0.005)
    differences = under("tuning", load_bundle(tmp_path / "model").scorer.weights)
    assert {len(value) for name, value in differences.items() if name.endswith(".down")} == {2 + 3}


@pytest.mark.parametrize(
    ("options", "more_settings", "message"),
    [
        ({"marks": "scored.csv"}, {}, "Add --tune-encoder"),
        ({"workers": 2}, {}, "Add --tune-encoder"),
        ({"gpu": True, "address": "auto"}, {}, "Add --tune-encoder"),
        ({"tune_encoder": True, "score_column": "grammar"}, {}, "names a column of --marks"),
        ({"tune_encoder": True, "workers": 5}, {}, "A batch has 4 essays"),
        ({"tune_encoder": True}, {"encoder": None}, "needs an encoder"),
        ({"tune_encoder": True}, {"untuned_prompts": ["Zoos"]}, "no training essay has that prompt"),
    ],
)
def test_options_that_would_do_nothing_are_refused(spans_file, settings, tmp_path, options, more_settings, message):
    with pytest.raises(raysys.InputError, match=message):
        train_miner(spans_file, tmp_path / "miner", settings=settings | more_settings, **options)


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_a_missing_gpu_is_refused_before_any_work(spans_file, settings, tmp_path):
    with pytest.raises(raysys.InputError, match="no CUDA device"):
        train_miner(spans_file, tmp_path / "miner", settings=settings, gpu=True)
    assert not list(tmp_path.iterdir())


def test_paper_as_miner_and_a_sweep_refuse_to_tune(corpus_folder, tmp_path):
    with pytest.raises(raysys.InputError, match="needs a table of labelled spans"):
        train_miner(corpus_folder, tmp_path / "miner", tune_encoder=True)
    with pytest.raises(raysys.InputError, match="--gpu needs a table of labelled spans"):
        train_miner(corpus_folder, tmp_path / "miner", gpu=True)
    (tmp_path / "space.yaml").write_text("settings: {tune_encoder: true}")
    with pytest.raises(raysys.InputError, match="keeps the encoder frozen"):
        ReaderSweep.load(tmp_path / "space.yaml")
