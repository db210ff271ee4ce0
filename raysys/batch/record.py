"""The run record beside a batch's output: what went in, what came out, and what made it."""

import json
import os
import platform
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from raysys.batch.job import Job
from raysys.essays.pieces import absolute
from raysys.model.pipeline import Model
from raysys.model.store import MANIFEST
from raysys.support.files import file_hash, whole_or_nothing
from raysys.support.locations import files_in, is_local, is_pattern, pattern_root

_LIBRARIES = ("raysys", "ray", "onnxruntime", "torch", "tokenizers", "numpy")


def record_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.run.json")


def options_of(job: Job) -> dict[str, Any]:
    """Every option of the reading and the task that shapes the rows, by its keyword."""
    source = job.source
    options: dict[str, Any] = {f"{role}_column": name for role, name in source.columns.named.items()}
    options |= {"encoding": source.encoding, "sheet": source.sheet, "keep": list(source.columns.keep)}
    options["solver"] = getattr(job.bundle.manifest.miner.settings, "solver", None)  # a model with no miner has none
    return options | job.task.options()


def model_location(model: Model | str | os.PathLike[str] | None, output: Path) -> str | None:
    """The model's name, path or address, as the record of `output` keeps it for `raysys appeal` to load again.

    A folder is given relative to the output's, so that the two may move together. There is none for a model that was
    already in memory, nor for an address that may hold a secret.
    """
    if isinstance(model, Model):
        return None
    if model is None:
        return "starter"
    name = os.fspath(model)
    if Path(name, MANIFEST).exists():
        with suppress(ValueError):  # on Windows they may lie on two drives
            if is_local(output):
                return f"./{os.path.relpath(Path(name).resolve(), output.parent.resolve())}"
        return str(Path(name).resolve())
    return None if "://" in name and ("@" in name or "?" in name) else name


def registry_version(options: Mapping[str, Any]) -> str | None:
    """The model's address in MLflow's registry, such as `models:/exam/3`, if it came from there."""
    location = options.get("model") or ""
    return location if location.startswith("models:/") else None


def read_record(output: Path) -> dict[str, Any]:
    """The record beside a batch's output. It is empty if there is none that can be read."""
    try:
        record = json.loads(record_path(output).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def write_record(job: Job, output: Path, backend: str, options: Mapping[str, Any]) -> None:
    """Write `OUTPUT.run.json`, once the output is there."""
    summary = job.summary
    files = files_in(output) if output.is_dir() else {output.name: output}
    record = {
        "command": job.task.name,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "rows_in": job.count,
        "rows_out": job.tally.statuses.total(),
        "not_read": _not_read(job),
        "statuses": dict(job.tally.statuses),
        "flagged": job.tally.flagged,
        "left_out": dict(job.tally.left_out),
        "read_by": job.runner.reader,
        "rows_resumed": summary.resumed,
        "rows_by_node": dict(summary.nodes),
        "essays_a_second": round(summary.essays_a_second, 2),
        "input": job.source.path.name,
        "input_hash": job.data_hash,
        "model": job.bundle.manifest.hash,
        "registry_version": registry_version(options),
        "backend": backend,
        "options": options,
        "output_sha256": {name: job.output_hashes.get(name) or file_hash(path) for name, path in files.items()},
        "versions": {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES},
    }
    with whole_or_nothing(record_path(output), overwrite=True) as draft:
        draft.write_text(json.dumps(record, indent=2) + "\n")


def _not_read(job: Job) -> dict[str, list[str]]:
    """The names of what was passed over in the input, by why, such as hidden files or a workbook's other sheets.
    They are relative to the input's folder, so that the record gives away no path."""
    path = job.source.path
    folder = pattern_root(path) if is_pattern(path) else path.parent
    # Workers name files by their absolute paths.
    prefixes = [str(place).rstrip("/") + "/" for place in (absolute(folder), folder)]

    def relative(name: str) -> str:
        return next((name.removeprefix(prefix) for prefix in prefixes if name.startswith(prefix)), name)

    return {kind: list(map(relative, names)) for kind, names in job.skipped.names.items()}
