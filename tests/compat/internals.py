"""All that these tests import from below the public interface. When a module moves, only this file changes."""

from unittest.mock import patch

from raysys.cli import main
from raysys.model.store import load_bundle
from raysys.serving.app import create_app
from raysys.serving.engine import Engine
from raysys.serving.settings import ServeSettings
from raysys.training.search.crossval import Site

COMMAND_LINE = main


class _Local:
    """The real engine, without Ray."""

    def __init__(self, engine):
        self.engine = engine

    async def answer(self, question):
        return self.engine.answer([question])[0]

    async def facts(self):
        return self.engine.facts

    async def metrics(self):
        return ""


def app_for(model):
    return create_app(_Local(Engine(load_bundle(model), "onnx")), ServeSettings(), None)


def crossval_in_this_process():
    """Within this block, `raysys crossval` starts no Ray."""
    return patch("raysys.workflows.crossval._OnRay", return_value=Site())
