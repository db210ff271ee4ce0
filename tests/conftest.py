import os

import pytest
from hypothesis import settings

import raysys
from raysys.encoder.files import EncoderSettings
from raysys.essays.corpus import read_corpus
from raysys.essays.readers import Source
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.settings import MinerSettings
from raysys.mining.settings import ReaderSettings
from raysys.scoring.settings import ScorerSettings
from raysys.support.progress import Progress
from raysys.training.make_miner import make_miner
from raysys.training.scorer.dataset import build_dataset
from raysys.training.scorer.make import make_scorer
from tests import samples

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a parallel run, one process takes all the tests on Ray, which mostly wait, and another takes the rest."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("ray" if item.path.parent.name == "distributed" else "rest"))


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """Tests never touch the user's cluster, tracking store or cache."""
    folder = tmp_path_factory.mktemp("state")
    os.environ.pop("RAY_ADDRESS", None)
    os.environ["RAYSYS_CACHE"] = str(folder / "cache")
    os.environ["MLFLOW_TRACKING_URI"] = f"sqlite:///{folder / 'mlflow.db'}"


@pytest.fixture(scope="session")
def shared_data():
    folder = samples.ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real corpora are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def tiny_settings(tmp_path_factory):
    folder = samples.write_encoder(tmp_path_factory.mktemp("encoder"))
    return EncoderSettings(name=str(folder), trunk_layers=1, window=64)


@pytest.fixture(scope="session")
def checkpoint(tiny_settings):
    return open_checkpoint(tiny_settings)


@pytest.fixture(scope="session")
def encoder(checkpoint):
    return Encoder(checkpoint, "torch")


@pytest.fixture(scope="session")
def corpus_folder(tmp_path_factory):
    return samples.write_corpus(tmp_path_factory.mktemp("corpus"))


@pytest.fixture(scope="session")
def miner_settings(tiny_settings):
    return MinerSettings(
        encoder=tiny_settings, adapter_rank=4, tagger_epochs=12, tagger_learning_rate=1e-2, lstm_size=8, folds=2
    )


@pytest.fixture(scope="session")
def paper_a_bundle(tmp_path_factory, corpus_folder, miner_settings):
    folder = tmp_path_factory.mktemp("paper-a") / "bundle"
    return make_miner(read_corpus(corpus_folder), miner_settings, folder, False, Progress())


@pytest.fixture(scope="session")
def spans_file(tmp_path_factory):
    return samples.write_spans(tmp_path_factory.mktemp("spans") / "spans.csv")


@pytest.fixture(scope="session")
def reader_settings(tiny_settings):
    encoders = {"encoder": tiny_settings, "word_vectors": tiny_settings}
    return ReaderSettings(**encoders, lstm_size=16, epochs=8, batch_size=4, learning_rate=1e-2, dropout=0.1)


@pytest.fixture(scope="session")
def miner_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("miner") / "bundle"


@pytest.fixture(scope="session")
def miner_bundle(spans_file, reader_settings, miner_folder):
    return make_miner(read_corpus(spans_file), reader_settings, miner_folder, False, Progress())


@pytest.fixture(scope="session")
def scored_file(tmp_path_factory):
    return samples.write_table(tmp_path_factory.mktemp("scored") / "scored.csv", samples.scored_rows())


@pytest.fixture(scope="session")
def scorer_settings():
    return ScorerSettings(epochs=3, batch_size=8, altered_copies=2, learning_rate=3e-3, ngram_bits=10)


@pytest.fixture(scope="session")
def dataset(scored_file, scorer_settings):
    return build_dataset(Source(scored_file).read(prompts=True, scores=True), scorer_settings)


@pytest.fixture(scope="session")
def model_folder(tmp_path_factory, dataset, miner_bundle, scorer_settings):
    folder = tmp_path_factory.mktemp("model") / "bundle"
    make_scorer(dataset, miner_bundle, scorer_settings, folder, False, Progress())
    return folder


@pytest.fixture(scope="session")
def model(model_folder):
    return raysys.load(model_folder)


@pytest.fixture(scope="session")
def starter():
    return raysys.load()
