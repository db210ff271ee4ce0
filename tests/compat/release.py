"""What the release left behind, and how today's answers are held to it. Later releases may add, and never take away."""

import csv
import json
import shutil
import sqlite3
import sys
import tarfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner
from fastapi.testclient import TestClient

from tests.compat.internals import COMMAND_LINE, app_for

STORED = Path(__file__).with_name("bd216df")
RESULTS = json.loads((STORED / "results.json").read_bytes())
COLUMNS = json.loads((STORED / "columns.json").read_bytes())
SCORERS = ("trained", "calibrated", "paper")
# int8 rounds a little differently on each kind of CPU. All other values must be equal.
TOLERANCES = {
    "torch": {"raw_score": 2e-4, "review_priority": 1e-3, "probability": 2e-3},
    "onnx": {"raw_score": 0.02, "review_priority": 0.05, "probability": 0.05},
}


def unpack(stored, folder):
    """A release's bundles, tables and MLflow store, as its user had them."""
    with tarfile.open(stored / "models.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    for table in stored.glob("*.csv"):
        shutil.copy(table, folder)
    store = folder / "mlflow"
    with closing(sqlite3.connect(store / "mlflow.db")) as database:
        database.executescript((store / "mlflow.sql").read_text("utf-8").replace("{STORE}", store.as_uri()))
    return folder


def move_among(folder, monkeypatch):
    """The bundles name their encoder as `./encoder`. New runs join the release's store, as a user's would."""
    monkeypatch.chdir(folder)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{folder / 'mlflow' / 'mlflow.db'}")


def read_rows(path):
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        return list(map(json.loads, file) if Path(path).suffix == ".jsonl" else csv.DictReader(file))


ESSAYS = {row["essay_id"]: row["essay"] for row in read_rows(STORED / "essays.csv")}


# The release scored the paragraphs that these share with their prompt's text, which are now left out.
CORRECTED = {"trained": {"plain-0", "plain-2", "plain-4", "html", "mixed"}}


def expected_results(bundle, backend):
    """By essay id. On onnx, essays that lie close to a rounding's edge are left out."""
    return {
        key: result | {"graph": RESULTS["miner"][backend].get(key)}
        for key, result in RESULTS[bundle][backend].items()
        if key not in CORRECTED.get(bundle, ())
    }


def expected_rows(bundle, backend):
    """The same, as a batch, the endpoint and MLflow give them."""
    rows = {}
    for key, result in expected_results(bundle, backend).items():
        traits = {f"trait_{name}": score for name, score in result.pop("traits").items()}
        rows[key] = result | traits | {"essay_id": key, "model": RESULTS[bundle]["hash"]}
    return rows


def assert_holds(now, then, backend, path=()):
    """`now` has all that `then` has. It may have more keys, and its mappings may be objects."""
    where = "/".join(map(str, path))
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key] if hasattr(now, "keys") else getattr(now, key), value, backend, (*path, key))
    elif isinstance(then, list):
        assert len(now) == len(then), f"{where}: {now} was {then}"
        for at, (ours, theirs) in enumerate(zip(now, then, strict=True)):
            assert_holds(ours, theirs, backend, (*path, at))
    elif then is not None and (tolerance := TOLERANCES[backend].get(path[-1])):
        relative = tolerance if path[-1] == "review_priority" else 0  # it has no upper bound
        assert now == pytest.approx(then, abs=tolerance, rel=relative), f"{where}: {now} was {then}"
    else:
        assert now == then, f"{where}: {now!r} was {then!r}"


def assert_in_order(now, then):
    assert [name for name in now if name in then] == list(then), f"{list(now)} was {list(then)}"


def run(*arguments):
    # A small job starts another Python to record itself, which would take longer than the test and outlive it.
    with patch.object(sys, "executable", "true"):
        result = CliRunner().invoke(COMMAND_LINE, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def client_of(bundle):
    return TestClient(app_for(bundle), client=("127.0.0.1", 1))
