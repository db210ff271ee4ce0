"""All that speaks to MLflow itself."""

import json
import os
import re
import sys
import tempfile
import warnings
from collections.abc import Mapping
from importlib.metadata import version
from importlib.resources import files
from itertools import chain, count
from pathlib import Path
from typing import Any

from filelock import FileLock

from raysys.support.errors import ModelError
from raysys.support.files import cache_folder, make_in_cache, text_hash, whole_or_nothing
from raysys.support.locations import local_copy, location


def _store_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{Path('mlruns/mlflow.db').resolve()}"


def open_client() -> Any:
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    os.environ.setdefault("MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR", "false")
    from mlflow import MlflowClient, exceptions

    try:
        return MlflowClient(_store_uri())
    except exceptions.MlflowException as error:
        if schema := re.search(r"database schema \(found version (\w+)", str(error)):
            raise ModelError(_advice_on_schema(schema[1])) from error
        raise


def _advice_on_schema(found: str) -> str:
    """MLflow advises upgrading the store even when it is MLflow that is too old."""
    migrations = files("mlflow") / "store" / "db_migrations" / "versions"
    if any(script.name.startswith(found) for script in migrations.iterdir()):
        return "The MLflow store is from an older MLflow. Back it up, and run `mlflow db upgrade` on its URI."
    return f"The MLflow store was migrated by a newer MLflow than this one, {version('mlflow')}. Upgrade mlflow here."


def serve_csv_as_text() -> None:
    """MLflow's server guesses a CSV's types unless a model lists its input columns, and so turns the id 007 into 7."""
    server: Any = sys.modules.get("mlflow.pyfunc.scoring_server")
    if server is None or hasattr(server, "parse_csv_by_schema"):
        return
    import pandas

    def parse_csv_input(csv_input: Any, schema: Any = None) -> Any:
        if schema is not None:
            return server.parse_csv_by_schema(csv_input, schema)
        return pandas.read_csv(csv_input, dtype=str, keep_default_na=False)

    server.parse_csv_by_schema, server.parse_csv_input = server.parse_csv_input, parse_csv_input


def store_run(
    experiment: str,
    command: str,
    started: int,
    ended: int,
    status: str,
    runs: list[Any],
    model: str | None,
    outputs: dict[str, str] | None = None,
    begun: str | None = None,
    points_sent: int = 0,
) -> None:
    """The first of `runs` is the parent of the others. If it was `begun`, MLflow already has its first points."""
    client, tags = open_client(), {"command": command}
    experiment_id = find_experiment(client, experiment)
    if begun and client.get_run(begun).info.lifecycle_stage != "active":
        begun = None
    for name, params, points in runs:
        run_id = begun or client.create_run(experiment_id, started, tags, name).info.run_id
        log_to(client, run_id, params, points[points_sent:] if begun else points)
        begun = None
        if model and _holds(folder := location(model), params.get("model_hash")):
            with local_copy(folder) as bundle:
                _log_model(client, run_id, str(bundle), outputs)
        client.set_terminated(run_id, status, ended)
        tags = {"mlflow.parentRunId": run_id} | tags


def find_experiment(client: Any, experiment: str) -> str:
    uri = _store_uri()
    beside = (
        Path(uri.removeprefix("sqlite:///")).resolve().with_name("artifacts") if uri.startswith("sqlite:") else None
    )
    for name in chain([experiment], (f"{experiment}-{number}" for number in count(2))):
        found = client.get_experiment_by_name(name)
        if not found or found.lifecycle_stage == "active":  # a deleted one keeps its name, and takes no runs
            break
    return found.experiment_id if found else client.create_experiment(name, beside and beside.as_uri())


def log_to(client: Any, run_id: str, params: Mapping[str, str], points: list[Any]) -> None:
    from mlflow.entities import Metric, Param

    metrics, keyed = [Metric(_key(key), *rest) for key, *rest in points], {_key(k): v for k, v in params.items()}
    client.log_batch(run_id, metrics, [Param(*pair) for pair in keyed.items()])


def _key(name: str) -> str:
    """A prompt may be called anything, and MLflow takes few marks in a key."""
    return re.sub(r"[^\w.\- ]", "_", name)[:200]


def _holds(folder: Path, model_hash: str | None) -> bool:
    """A record may be delivered late, when its bundle has been moved or replaced."""
    manifest = folder / "manifest.json"
    return manifest.exists() and json.loads(manifest.read_bytes())["hash"] == model_hash


def _log_model(client: Any, run_id: str, bundle: str, outputs: dict[str, str] | None) -> None:
    """As a pyfunc model that names its loader, so it holds no code and no pickle.

    The signature names no inputs: MLflow would drop columns of other names, and quote essays in its errors.
    """
    from mlflow import models, pyfunc, types

    kinds = {name: types.schema.Array("string") if kind == "list" else kind for name, kind in (outputs or {}).items()}
    columns: list[Any] = [types.ColSpec(kind, name, required=False) for name, kind in kinds.items()]
    signature = models.ModelSignature(outputs=types.Schema(columns)) if columns else None
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*An input example")  # it would be an essay
        requirements = [f"mlflow=={version('mlflow')}"]  # the package index's `raysys` would not be ours
        pyfunc.save_model(folder, "raysys.pyfunc", bundle, pip_requirements=requirements, signature=signature)
        client.log_artifacts(run_id, folder, "model")


def fetch_model(uri: str) -> Path:
    """The bundle that `models:/NAME@ALIAS`, `models:/NAME/VERSION` or `runs:/ID/model` means now. Only its files are
    taken, and nothing stored with it is run."""
    client, source = open_client(), uri
    from mlflow import artifacts, exceptions

    try:
        if named := re.fullmatch(r"models:/([^@/]+)([@/])(.+)", uri):
            name, separator, which = named.groups()
            number = client.get_model_version_by_alias(name, which).version if separator == "@" else which
            if separator == "/" and which == "latest":
                number = max((int(own.version) for own in client.get_registered_model(name).latest_versions), default=0)
            source = client.get_model_version_download_uri(name, number)
        folder = cache_folder() / "models" / text_hash([_store_uri(), source])[:24]
        make_in_cache(folder.parent)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                with whole_or_nothing(folder) as draft:
                    stored = Path(
                        artifacts.download_artifacts(
                            source, dst_path=str(draft.with_name("stored")), tracking_uri=_store_uri()
                        )
                    )
                    next(stored.rglob("manifest.json")).parent.rename(draft)
    except (exceptions.MlflowException, StopIteration) as error:
        raise ModelError(f"MLflow has no raysys model at {uri}. Check that name and MLFLOW_TRACKING_URI.") from error
    return folder
