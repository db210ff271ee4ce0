"""Open MLflow's store, and write a run's record in it."""

import base64
import json
import os
import re
import sys
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from importlib.resources import files
from itertools import chain, count
from pathlib import Path
from typing import Any

from raysys.support.errors import ModelError
from raysys.support.locations import local_copy, location

Point = tuple[str, float, int, int]  # a figure's name, its value, the time and the step
_LONGEST_KEY = 200
_LONGEST_NAME = 250  # of a run
_LONGEST_VALUE = 5000  # of a tag or a parameter


@dataclass(frozen=True)
class Record:
    """A run as the queue keeps it, in JSON. An earlier release's queue lacks the fields that have a default."""

    experiment: str
    command: str
    started: int
    ended: int
    status: str
    runs: list[tuple[str, dict[str, str], list[Point]]]  # name, parameters and figures: the run, then its children
    model: str | None  # the folder of a bundle to store with it
    outputs: dict[str, str] = field(default_factory=dict)
    begun: str | None = None  # the run's id, if MLflow already shows it
    points_sent: int = 0  # how many of its points MLflow then has
    tags: dict[str, str] = field(default_factory=dict)
    artifacts: dict[str, str] = field(default_factory=dict)  # in base64, by file name


def store_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{Path('mlruns/mlflow.db').resolve()}"


def open_client() -> Any:
    """An `MlflowClient` of the store. MLflow takes seconds to import, so nothing imports it before this."""
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    os.environ.setdefault("MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR", "false")
    from mlflow import MlflowClient, exceptions

    try:
        return MlflowClient(store_uri())
    except exceptions.MlflowException as error:
        schema = re.search(r"database schema \(found version (\w+)", str(error))
        if schema:
            raise ModelError(_advice_on_schema(schema[1])) from error
        raise


def _advice_on_schema(schema: str) -> str:
    """What to do about a store of another schema. MLflow advises upgrading it even when MLflow is the older one."""
    migrations = files("mlflow") / "store" / "db_migrations" / "versions"
    if any(script.name.startswith(schema) for script in migrations.iterdir()):
        return "The MLflow store is from an older MLflow. Back it up, and run `mlflow db upgrade` on its URI."
    return f"The MLflow store was migrated by a newer MLflow than this one, {version('mlflow')}. Upgrade mlflow here."


def serve_csv_as_text() -> None:
    """Keep MLflow's server from guessing a CSV's types, which would turn the id 007 into 7."""
    server: Any = sys.modules.get("mlflow.pyfunc.scoring_server")
    if server is None or hasattr(server, "parse_csv_by_schema"):
        return
    import pandas

    def parse_csv_input(csv_input: Any, schema: Any = None) -> Any:
        if schema is not None:
            return server.parse_csv_by_schema(csv_input, schema)
        return pandas.read_csv(csv_input, dtype=str, keep_default_na=False)

    server.parse_csv_by_schema = server.parse_csv_input
    server.parse_csv_input = parse_csv_input


def store_run(record: Record) -> str:
    """Write the run with its children, and return its id."""
    client = open_client()
    (name, params, points), *children = record.runs
    if record.begun and client.get_run(record.begun).info.lifecycle_stage == "active":
        run_id = record.begun
        points = points[record.points_sent :]
    else:
        run_id = create_run(client, record, name)
    log_to(client, run_id, params, points)
    for tag, text in record.tags.items():
        client.set_tag(run_id, _key(tag), text[:_LONGEST_VALUE])
    _log_artifacts(client, run_id, record.artifacts)
    if record.model and _holds(location(record.model), params.get("model_hash")):
        with local_copy(location(record.model)) as bundle:
            _log_model(client, run_id, str(bundle), record.outputs)
    client.set_terminated(run_id, record.status, record.ended)

    for child_name, child_params, child_points in children:
        child_id = create_run(client, record, child_name, parent_id=run_id)
        log_to(client, child_id, child_params, child_points)
        client.set_terminated(child_id, record.status, record.ended)
    return run_id


def create_run(client: Any, record: Record, name: str, parent_id: str | None = None) -> str:
    """Start an empty run in the record's experiment, and return its id."""
    tags = {"command": record.command} | ({"mlflow.parentRunId": parent_id} if parent_id else {})
    experiment_id = _find_experiment(client, record.experiment)
    return client.create_run(experiment_id, record.started, tags, name[:_LONGEST_NAME]).info.run_id


def _find_experiment(client: Any, wanted: str) -> str:
    """The id of the experiment of that name, made if need be. A deleted one keeps its name and takes no runs, so
    its successor gets a number."""
    for name in chain([wanted], (f"{wanted}-{number}" for number in count(2))):
        experiment = client.get_experiment_by_name(name)
        if experiment is None:
            break
        if experiment.lifecycle_stage == "active":
            return experiment.experiment_id
    return client.create_experiment(name, _artifact_folder())


def _artifact_folder() -> str | None:
    """The URI of a folder beside an SQLite store. Any other store chooses for itself."""
    uri = store_uri()
    if not uri.startswith("sqlite:"):
        return None
    return Path(uri.removeprefix("sqlite:///")).resolve().with_name("artifacts").as_uri()


def log_to(client: Any, run_id: str, params: Mapping[str, str], points: Sequence[Point]) -> None:
    """Add parameters and figures to a run."""
    from mlflow.entities import Metric, Param

    metrics = [Metric(_key(name), value, time, step) for name, value, time, step in points]
    values = {_key(name): value[:_LONGEST_VALUE] for name, value in params.items()}
    client.log_batch(run_id, metrics, [Param(key, value) for key, value in values.items()])


def _key(name: str) -> str:
    """The name as MLflow takes it. A prompt may be called anything, and a key may hold few marks."""
    return re.sub(r"[^\w.\- ]|^\.", "_", name)[:_LONGEST_KEY]


def _log_artifacts(client: Any, run_id: str, artifacts: Mapping[str, str]) -> None:
    if not artifacts:
        return
    with tempfile.TemporaryDirectory() as folder:
        for name, content in artifacts.items():
            Path(folder, _key(name)).write_bytes(base64.b64decode(content))
        client.log_artifacts(run_id, folder)


def _holds(folder: Path, model_hash: str | None) -> bool:
    """Whether the folder still holds that model. A record may be delivered after it was moved or replaced."""
    manifest = folder / "manifest.json"
    return manifest.exists() and json.loads(manifest.read_bytes())["hash"] == model_hash


def _log_model(client: Any, run_id: str, bundle: str, outputs: Mapping[str, str]) -> None:
    """Store the bundle as a pyfunc model that names its loader, so that it holds no code and no pickle.

    The signature names no inputs: MLflow would drop columns of other names, and quote essays in its errors.
    """
    from mlflow import models, pyfunc, types

    kinds = {name: types.schema.Array("string") if kind == "list" else kind for name, kind in outputs.items()}
    columns: list[Any] = [types.ColSpec(kind, name, required=False) for name, kind in kinds.items()]
    signature = models.ModelSignature(outputs=types.Schema(columns)) if columns else None
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*An input example")  # it would be an essay
        requirements = [f"mlflow=={version('mlflow')}"]  # the package index's `raysys` would not be ours
        pyfunc.save_model(folder, "raysys.pyfunc", bundle, pip_requirements=requirements, signature=signature)
        client.log_artifacts(run_id, folder, "model")
