"""All that these tests import from below the public interface. When a module moves, only this file changes."""

from unittest.mock import patch

from raysys.cli import main
from raysys.essays.columns import Columns
from raysys.evaluation.checks import Thresholds
from raysys.mining.paper_a.settings import MinerSettings
from raysys.model.store import load_bundle
from raysys.scoring.settings import ScorerSettings
from raysys.serving.app import create_app
from raysys.serving.engine import Engine
from raysys.serving.settings import ServeSettings
from raysys.training.search.crossval import Site
from raysys.training.search.searches import MinerSweep, ScorerSweep


def _reader_of(settings_class):
    return lambda path: settings_class.checked(settings_class.read_yaml(path))


COMMAND_LINE = main
SETTINGS_READERS = {
    "scorer": _reader_of(ScorerSettings),
    "miner": _reader_of(MinerSettings),
    "scorer sweep": ScorerSweep.load,
    "miner sweep": MinerSweep.load,
    "serve": _reader_of(ServeSettings),
    "thresholds": _reader_of(Thresholds),
}


class _Local:
    """The real engine, without Ray."""

    def __init__(self, engine):
        self.engine = engine

    async def answer(self, verb, essay):
        return self.engine.answer(verb, essay)

    async def facts(self):
        return self.engine.facts

    async def metrics(self):
        return ""


def app_for(model):
    return create_app(_Local(Engine(load_bundle(model), "onnx")), ServeSettings(), None)


def find_column(role, header):
    return Columns().find(role, header)


def crossval_in_this_process():
    """Within this block, `raysys crossval` starts no Ray."""
    return patch("raysys.workflows.crossval._OnRay", return_value=Site())
