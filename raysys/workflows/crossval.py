"""`raysys crossval`."""

import json
from collections.abc import Iterator, Sequence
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
from raysys.tracking import tracked
from raysys.training.scorer.make import load_base
from raysys.training.scorer.preparation import Prepared, prepare
from raysys.training.search.crossval import Cell, Outcome, Site, Study, given_splits, rotating_splits
from raysys.training.store import Store
from raysys.workflows import given
from raysys.workflows.scored import Scored, ScoredFileOptions


@dataclass(frozen=True)
class Comparison:
    folder: Path
    figures: dict[str, dict[str, Any]]  # by variant

    def __str__(self) -> str:
        return "\n".join([*self._lines(), f"Wrote the figures, and each variant's predictions, to {self.folder}"])

    def _lines(self) -> Iterator[str]:
        for name, own in self.figures.items():
            tested = "" if own.get("p") is None else f"; p = {own['p']:.3f} against {next(iter(self.figures))}"
            low, high = own["interval"]
            yield f"{name}: mean QWK {own['mean']:.3f} (95% interval {low:.3f} to {high:.3f}){tested}"
            yield from (f"  Prompt {prompt!r}: {qwk:.3f}" for prompt, qwk in own["qwk"].items())
            yield from (f"  {trait}: mean QWK {each['mean']:.3f}" for trait, each in own.get("traits", {}).items())


@dataclass
class _OnRay(Site):
    """Ray starts only once a cell is found to be unfinished."""

    stack: ExitStack
    address: str | None
    workers: int | None
    verbose: bool
    joined: bool

    def prepare(
        self, texts: Sequence[str], preprocessor: Preprocessor, base: Bundle, progress: Progress
    ) -> Store[Prepared]:
        self.stack.enter_context(ray_session(self.address, self.verbose, num_cpus=self.workers, **WITHOUT_METRICS))
        from raysys.distributed.store import cluster_store_factory

        return prepare(
            texts,
            preprocessor,
            None,
            progress,
            cluster_store_factory([*base.encoders, preprocessor.encoder], self.joined, self.verbose),
        )

    def fit(self, cells: Sequence[Cell], essays: Any, base: Bundle) -> Iterator[tuple[int, Outcome]]:
        from raysys.distributed.crossval import fit_cells

        return fit_cells(cells, essays, base, self.joined, bool(self.workers))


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
    scored, folder, folds = Scored(data, progress, **marks), given.path_of(output), str(folds)
    variants = _variants(given.listed(preset), given.origin(language, from_scratch), scored)
    bases = {load_base(miner, own).manifest.hash for own in variants.values()}
    if folds.isdecimal() and int(folds) < 3:
        raise InputError("--folds must be 3 or more: to train, to stop and to measure.")
    first = next(iter(variants.values()))
    essays = scored.gather(first)
    parts = (
        rotating_splits(essays, int(folds), first.seed)
        if folds.isdecimal()
        else given_splits(essays, given.path_of(folds))
    )
    splits = [essays.split_as(split, first) for split in parts]
    check_output(folder / "figures.json", overwrite=True)

    with tracked("crossval") as run, ExitStack() as stack:
        on_ray = _OnRay(stack, address, workers, verbose, is_foreign(address))
        run.describe({"data_hash": essays.hash, "miner": ", ".join(sorted(bases)), "folds": len(splits)})
        figures = Study(variants, splits, miner, "cuda" if gpu else "onnx", folder, keep_models).run(on_ray, progress)
        with whole_or_nothing(folder / "figures.json", overwrite=True) as draft:
            draft.write_text(json.dumps(figures, indent=2) + "\n")
        for name, own in figures.items():
            child = run.child(name)
            child.describe(variants[name].model_dump())
            child.measure("mean_qwk", own["mean"])
            for prompt, qwk in own["qwk"].items():
                child.measure(f"qwk.{prompt}", qwk)
    return Comparison(folder, figures)


def _variants(presets: Sequence[str], origin: dict[str, Any], scored: Scored) -> dict[str, ScorerSettings]:
    variants = {
        Path(preset).stem: scored.settings(
            ({"preset": preset} if preset in PRESETS else given.values_of(preset)) | origin
        )
        for preset in presets
    }
    if len(variants) < len(presets):
        raise InputError("Two presets or files have the same name. Rename one.")
    if len({own.model_dump_json(include={"pool_prompts", "scale", "scales"}) for own in variants.values()}) > 1:
        raise InputError("The variants differ in their prompts or scales, so they cannot be compared.")
    return variants
