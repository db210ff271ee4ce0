import shutil
import sqlite3
import tarfile
from contextlib import closing

import pytest

from tests.compat.release import STORED


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(STORED / "models.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    for table in STORED.glob("*.csv"):
        shutil.copy(table, folder)
    store = folder / "mlflow"
    with closing(sqlite3.connect(store / "mlflow.db")) as database:
        database.executescript((store / "mlflow.sql").read_text("utf-8").replace("{STORE}", store.as_uri()))
    return folder


@pytest.fixture(autouse=True)
def among_the_releases_files(unpacked, monkeypatch):
    """The bundles name their encoder as `./encoder`. New runs join the release's store, as a user's would."""
    monkeypatch.chdir(unpacked)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{unpacked / 'mlflow' / 'mlflow.db'}")
