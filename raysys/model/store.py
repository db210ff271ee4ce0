"""Save and load bundles. Loading checks every hash, and runs no code from the bundle."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError
from safetensors import numpy as safetensors

from raysys.encoder.files import EncoderSettings
from raysys.mining.paper_a.miner import TrainedMiner
from raysys.mining.reader.miner import TrainedReader
from raysys.mining.settings import NoMiner, ReaderSettings, Solver
from raysys.model.card import model_card
from raysys.model.manifest import FORMAT_VERSION, Manifest, MinerEntry, ScorerEntry, content_hash
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import Weights
from raysys.support.errors import InputError, ModelError
from raysys.support.files import check_output, whole_or_nothing
from raysys.support.locations import avoid_metadata_address, names_in
from raysys.support.settings import first_problem
from raysys.tracking.registry import fetch_model

_STARTERS = Path(__file__).with_name("starters")
STARTERS = {"starter": _STARTERS / "default", "starter-fast": _STARTERS / "fast"}
# The starters of earlier releases, by their hash. Stored scores name them, and a user may have kept a copy.
RELEASE_OF_STARTER = {"081a95ae7d3304ec": "bd216df", "bc8c35f8ec2db86a": "3bbbf1a", "58eae684a2094991": "3bbbf1a"}
STARTER_NOTICE = (
    "This is the starter model, trained on PERSUADE 2.0 and other corpora that are for non-commercial research. "
    "Real grading needs `raysys train`."
)
NO_MINER = "This model was trained with no miner, so it has no graphs. Train one with --miner."
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Absent:
    """Stands in for the miner of a model that has none."""

    settings: NoMiner
    weights: Weights


AnyMiner = TrainedReader | TrainedMiner | Absent


@dataclass(frozen=True)
class Bundle:
    """`raysys train-miner` writes a bundle that has a miner and no scorer."""

    manifest: Manifest
    weights: dict[str, Weights]  # by part

    @property
    def miner(self) -> AnyMiner:
        settings = self.manifest.miner.settings
        weights = self.weights["miner"]
        if isinstance(settings, NoMiner):
            return Absent(settings, weights)
        if isinstance(settings, ReaderSettings):
            return TrainedReader(settings, weights)
        return TrainedMiner(settings, weights)

    @property
    def weight_bytes(self) -> int:
        return sum(array.nbytes for part in self.weights.values() for array in part.values())

    @property
    def mines(self) -> bool:
        """Whether it has a miner, and so gives graphs."""
        return not isinstance(self.manifest.miner.settings, NoMiner)

    def check_mines(self) -> None:
        """Raise unless it has a miner."""
        if not self.mines:
            raise ModelError(NO_MINER)

    def solved_by(self, solver: Solver | None) -> "Bundle":
        """The bundle with its links decoded by this solver. Both give the same graphs, so the hash stays."""
        if solver is None or not self.mines:
            return self
        entry = self.manifest.miner
        entry = entry.model_copy(update={"settings": entry.settings.model_copy(update={"solver": solver})})
        return replace(self, manifest=self.manifest.model_copy(update={"miner": entry}))

    @property
    def encoders(self) -> list[EncoderSettings]:
        """The encoders that it needs from the hub or a folder."""
        of_scorer = self.manifest.scorer.settings.encoder if self.manifest.scorer else None
        return list(dict.fromkeys(filter(None, [self.manifest.miner.settings.encoder, of_scorer])))

    @property
    def clause_encoder(self) -> EncoderSettings | None:
        """The encoder whose vectors of clauses the scorer reads. The scorer of format 1 reads tokens."""
        entry = self.manifest.scorer
        return entry.settings.encoder if entry and self.manifest.format_version > 1 else None

    @property
    def scorer(self) -> TrainedScorer:
        entry = self.manifest.scorer
        if entry is None:
            raise ModelError("This model only mines. Give it to `raysys train --miner` to make one that scores.")
        return TrainedScorer(entry.settings, entry.prompts, self.weights["scorer"])


def blank_bundle(language: str) -> Bundle:
    """What training from scratch starts from."""
    entry = MinerEntry(
        settings=NoMiner(preset="none", language=language), data_hash="", train_essays=0, test_essays=0, figures={}
    )
    manifest = Manifest(format_version=FORMAT_VERSION, miner=entry, scorer=None, files={}, hash=f"none-{language}")
    return Bundle(manifest, {"miner": {}})


def is_starter(bundle: Bundle) -> bool:
    """Whether it is a starter, of this release or an earlier one."""
    if bundle.manifest.hash in RELEASE_OF_STARTER:
        return True
    return any(bundle.manifest.hash == read_manifest(os.fspath(folder)).hash for folder in STARTERS.values())


def check_destination(folder: Path, overwrite: bool) -> None:
    """Raise unless a bundle may be written here. Even with `overwrite`, a folder with other files is left alone."""
    ours = {MANIFEST, "README.md", "miner.safetensors", "scorer.safetensors", "report.html", "report.json"}
    if folder.exists() and overwrite:
        held = names_in(folder) if folder.is_dir() else {folder.name + "/"}
        if not held <= ours or held == {"README.md"}:
            raise InputError(f"{folder} holds more than a model, so it will not be replaced. Choose another name.")
    check_output(folder, overwrite)


def save_bundle(
    folder: Path,
    miner: MinerEntry,
    scorer: ScorerEntry | None,
    weights: dict[str, Weights],
    overwrite: bool = False,
    report: Mapping[str, bytes] | None = None,
    version: int = FORMAT_VERSION,
) -> Bundle:
    """Write the bundle whole or not at all, and load it back. `report` has the report's files by suffix."""
    check_destination(folder, overwrite)
    # safetensors writes an array's memory as it lies, so each must be in row order.
    contents = {
        f"{part}.safetensors": safetensors.save({name: array.copy("C") for name, array in arrays.items()})
        for part, arrays in weights.items()
    }
    files = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    manifest = Manifest(format_version=version, miner=miner, scorer=scorer, files=files, hash="")
    manifest = manifest.model_copy(update={"hash": content_hash(json.loads(manifest.model_dump_json()))})
    contents[MANIFEST] = (manifest.model_dump_json(indent=2) + "\n").encode()
    contents["README.md"] = model_card(manifest).encode()
    contents |= {f"report{suffix}": content for suffix, content in (report or {}).items()}
    with whole_or_nothing(folder, overwrite) as draft:
        draft.mkdir()
        for name, content in contents.items():
            (draft / name).write_bytes(content)
    return load_bundle(str(folder))


def load_bundle(location: str | os.PathLike[str] | None = None) -> Bundle:
    """Load from a folder, an fsspec URI or MLflow, or one of STARTERS; with no location, the default starter."""
    place = _place(os.fspath(STARTERS["starter"] if location is None else location))
    manifest = read_manifest(place)
    weights = {}
    for part in ("miner", "scorer") if manifest.scorer else ("miner",):
        name = f"{part}.safetensors"
        content = _read(place, name)
        if hashlib.sha256(content).hexdigest() != manifest.files.get(name):
            raise _damaged(place, f"{name} does not match its hash")
        weights[part] = safetensors.load(content)
    return Bundle(manifest, weights)


def _place(location: str) -> str:
    """The folder or URI that holds the files of the bundle so named."""
    if location in STARTERS and not Path(location, MANIFEST).exists():  # a user's own model keeps its name
        return os.fspath(STARTERS[location])
    return str(fetch_model(location)) if location.startswith(("models:/", "runs:/")) else location.rstrip("/")


def read_manifest(location: str) -> Manifest:
    """A bundle's manifest, checked against its hash. The weights are not read."""
    place = _place(location)
    try:
        stored = json.loads(_read(place, MANIFEST))
        if stored["format_version"] > FORMAT_VERSION:
            raise ModelError(f"The model {place} has format version {stored['format_version']}. Upgrade raysys.")
        if stored["hash"] != content_hash(stored):
            raise _damaged(place, f"{MANIFEST} was changed after training")
        return Manifest.model_validate(stored)
    except ValidationError as error:
        raise _damaged(place, first_problem(error)) from error
    except (ValueError, KeyError, TypeError) as error:
        raise _damaged(place, f"{MANIFEST} is not a raysys manifest") from error


def _read(place: str, name: str) -> bytes:
    try:
        if "://" not in place:
            return (Path(place) / name).read_bytes()
        import fsspec

        avoid_metadata_address()
        with fsspec.open(f"{place}/{name}") as file:
            return file.read()
    except Exception as error:  # each store has exceptions of its own
        cause = getattr(error, "strerror", None) or error
        raise ModelError(
            f"Cannot read {name} in {place} ({cause}). Name the whole folder that `raysys train` wrote."
        ) from error


def _damaged(place: str, cause: str) -> ModelError:
    return ModelError(f"The model {place} is damaged: {cause}. Copy it afresh, or train it again.")
