import os
import shutil
from pathlib import Path

import pytest

from raysys.support.privacy import NO_TELEMETRY


def spied_environment(tmp_path_factory):
    """The environment of a user who has set nothing, with `spy.py` in every process."""
    folder = tmp_path_factory.mktemp("spy")
    shutil.copy(Path(__file__).with_name("spy.py"), folder / "sitecustomize.py")
    plain = {name: value for name, value in os.environ.items() if name not in NO_TELEMETRY}
    search_path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    yield plain | {"PYTHONPATH": search_path, "SPY_FOLDER": str(folder)}
    assert [path.read_text() for path in folder.glob("outside-*")] == []


spied = pytest.fixture(spied_environment, name="spied")
spied_module = pytest.fixture(spied_environment, name="spied_module", scope="module")
