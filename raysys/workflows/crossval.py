"""`raysys crossval`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

from raysys.distributed.runtime import WITHOUT_METRICS, is_foreign, ray_session
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import Bundle
from raysys.scoring.settings import PRESETS, ScorerSettings
from raysys.support.errors import InputError
from raysys.support.files import check_output, whole_or_nothing
from raysys.support.progress import QUIET, Progress
from raysys.tracking import Run, tracked
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.make import load_base
from raysys.training.scorer.preparation import Prepared, prepare
from raysys.training.search.crossval import Cell, Figures, Outcome, Site, Study, Variant
from raysys.training.search.folds import MIN_FOLDS, given_splits, rotating_splits
from raysys.training.store import Store
from raysys.workflows import given
from raysys.workflows.scored import Scored, ScoredFileOptions


@dataclass(frozen=True)
class Comparison:
    """What `crossval` found. As text, it is what the command prints."""

    folder: Path
    figures: Figures

    def __str__(self) -> str:
        lines = [line for name in self.figures for line in self._describe(name)]
        return "\n".join([*lines, f"Wrote the figures, and each variant's predictions, to {self.folder}"])

    def _describe(self, name: str) -> list[str]:
        """Return the lines for one variant."""
        figures = self.figures[name]
        low, high = figures["interval"]
        heading = f"{name}: mean QWK {figures['mean']:.3f} (95% interval {low:.3f} to {high:.3f})"
        if figures.get("p") is not None:
            first_variant = next(iter(self.figures))
            heading += f"; p = {figures['p']:.3f} against {first_variant}"
        prompts = [f"  Prompt {prompt!r}: {qwk:.3f}" for prompt, qwk in figures["qwk"].items()]
        traits = [
            f"  {trait}: mean QWK {of_trait['mean']:.3f}" for trait, of_trait in figures.get("traits", {}).items()
        ]
        return [heading, *prompts, *traits]


@dataclass
class _OnRay(Site):
    """Runs a study on Ray, which starts only if some cell, that is one variant on one fold, is unfinished."""

    stack: ExitStack  # that keeps Ray running
    address: str | None
    workers: int | None
    verbose: bool
    joined: bool  # whether somebody else started the cluster

    def prepare(
        self, texts: Sequence[str], preprocessor: Preprocessor, base: Bundle, progress: Progress
    ) -> Store[Prepared]:
        self.stack.enter_context(ray_session(self.address, self.verbose, num_cpus=self.workers, **WITHOUT_METRICS))
        from raysys.distributed.store import cluster_store_factory

        make_store = cluster_store_factory([*base.encoders, preprocessor.encoder], self.joined, self.verbose)
        return prepare(texts, preprocessor, None, progress, make_store)

    def fit(self, cells: Sequence[Cell], essays: Any, base: Bundle) -> Iterator[tuple[int, Outcome]]:
        from raysys.distributed.crossval import fit_cells

        return fit_cells(cells, essays, base, self.joined, workers_given=bool(self.workers))


def crossval(
    data: given.Data,
    output: given.Place = "crossval",
    *,
    preset: given.Names = "default",
    folds: int | given.Place = 5,
    keep_models: bool = False,
    language: str | None = None,
    from_scratch: bool = False,
    miner: str | None = None,
    gpu: bool = False,
    workers: int | None = None,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
    **marks: Unpack[ScoredFileOptions],
) -> Comparison:
    """Cross-validate presets or files of settings, on Ray. Finished cells are kept, so the same call repeats none."""
    scored = Scored(data, progress, **marks)
    folder = given.path_of(output)
    settings = _settings_by_variant(given.listed(preset), given.origin(language, from_scratch), scored)
    variants = {name: Variant(chosen, load_base(miner, chosen)) for name, chosen in settings.items()}
    essays, splits = _read_and_split(scored, next(iter(settings.values())), str(folds))
    check_output(folder / "figures.json", overwrite=True)
    study = Study(variants, splits, "cuda" if gpu else "onnx", folder, keep_models)

    with tracked("crossval") as run, ExitStack() as stack:
        base_hashes = sorted({variant.base.manifest.hash for variant in variants.values()})
        run.describe({"data_hash": essays.hash, "miner": ", ".join(base_hashes), "folds": len(splits)})
        figures = study.run(_OnRay(stack, address, workers, verbose, is_foreign(address)), progress)
        with whole_or_nothing(folder / "figures.json", overwrite=True) as draft:
            draft.write_text(json.dumps(figures, indent=2) + "\n")
        _record_variants(run, settings, figures)
    return Comparison(folder, figures)


def _settings_by_variant(
    presets: Sequence[str], overrides: dict[str, Any], scored: Scored
) -> dict[str, ScorerSettings]:
    """Return the settings of each preset or YAML file, under its name, and check that they can be compared."""
    by_variant = {}
    for preset in presets:
        values = {"preset": preset} if preset in PRESETS else given.values_of(preset)
        by_variant[Path(preset).stem] = scored.settings(values | overrides)
    if len(by_variant) < len(presets):
        raise InputError("Two presets or files have the same name. Rename one.")
    ways_of_marking = {
        settings.model_dump_json(include={"pool_prompts", "scale", "scales"}) for settings in by_variant.values()
    }
    if len(ways_of_marking) > 1:
        raise InputError("The variants differ in their prompts or scales, so they cannot be compared.")
    return by_variant


def _read_and_split(scored: Scored, settings: ScorerSettings, folds: str) -> tuple[Dataset, list[Dataset]]:
    """Return the essays, and the same as each fold splits them. `folds` is a number, or the path of a table."""
    if folds.isdecimal() and int(folds) < MIN_FOLDS:
        raise InputError(f"--folds must be {MIN_FOLDS} or more: to train, to stop and to measure.")
    essays = scored.gather(settings)
    if folds.isdecimal():
        splits = rotating_splits(essays, int(folds), settings.seed)
    else:
        splits = given_splits(essays, given.path_of(folds))
    return essays, [essays.split_as(split, settings) for split in splits]


def _record_variants(run: Run, settings: Mapping[str, ScorerSettings], figures: Figures) -> None:
    """Give each variant a child run, with its settings and its QWKs."""
    for name, measured in figures.items():
        child = run.child(name)
        child.describe(settings[name].model_dump())
        child.measure("mean_qwk", measured["mean"])
        for prompt, qwk in measured["qwk"].items():
            child.measure(f"qwk.{prompt}", qwk)
