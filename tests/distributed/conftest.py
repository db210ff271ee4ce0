import os
import shutil
from pathlib import Path

import pytest

from raysys.privacy import NO_TELEMETRY


@pytest.fixture
def spied(tmp_path):
    """The environment of a user who has set nothing, with `spy.py` in every process."""
    folder = tmp_path / "spy"
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("spy.py"), folder / "sitecustomize.py")
    plain = {name: value for name, value in os.environ.items() if name not in NO_TELEMETRY}
    yield plain | {"PYTHONPATH": str(folder), "SPY_FOLDER": str(folder)}
    assert [path.read_text() for path in folder.glob("outside-*")] == []
