"""Cross-validation. A study compares variants of the settings, and has one cell for each variant and fold."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from raysys.encoder.exports import Backend
from raysys.evaluation.comparison import compare
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import Bundle
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats
from raysys.support.files import remove, text_hash, whole_or_nothing
from raysys.support.progress import Progress
from raysys.text.hashing import source_runs
from raysys.training.loop import RECIPE, alone
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.finish import finish_scorer
from raysys.training.scorer.fit import Fitted, fit_scores
from raysys.training.scorer.make import check_towers, pinned, save_scorer, scorer_encoder, work_folder
from raysys.training.scorer.preparation import Prepared, prepare
from raysys.training.scorer.splits import TEST
from raysys.training.search.predictions import rounded_pairs, write_predictions
from raysys.training.store import InMemory, Store
from raysys.training.tuning.for_scorer import tune_for_scorer

Outcome = tuple[Fitted, TrainedScorer | None]
Figures = dict[str, dict[str, Any]]  # by variant


@dataclass(frozen=True)
class Variant:
    """One of the kinds of model that a study compares."""

    settings: ScorerSettings
    base: Bundle  # that it is trained on top of


@dataclass(frozen=True)
class Cell:
    """The training of one variant on one split."""

    data: Dataset
    settings: ScorerSettings
    backend: Backend
    work: Path | None = None  # for checkpoints, from which a cell that was cut short goes on
    keeps_model: bool = False

    def fit(self, essays: Store[Prepared], base: Bundle) -> Fitted:
        """Train in this process, and score the essays that were held out."""
        preprocessor = Preprocessor(base.miner, self.settings.encoder, self.backend)
        trainer = alone(self.work, gpu=self.backend == "cuda")
        if self.settings.tune_encoder:  # then the vectors that all cells share are of no use to this one
            sources = [source_runs("")] * len(self.data.texts)
            preprocessor = tune_for_scorer(
                preprocessor, self.data, sources, self.settings, InMemory, trainer, Progress()
            )
            essays = prepare(self.data.texts, preprocessor, None, Progress())
        return fit_scores(self.data, essays, base, preprocessor, self.settings, trainer, Progress())

    def outcome(self, essays: Store[Prepared], base: Bundle) -> Outcome:
        """Fit, and return the scores without the weights. The finished scorer comes too if the cell `keeps_model`."""
        fitted = self.fit(essays, base)
        scorer = None
        if self.keeps_model:
            scorer = essays.digest(partial(finish_scorer, self.data, fitted, {}, self.settings, None))
        return replace(fitted, weights={}), scorer

    def name(self, origin: str) -> str:
        """Hash all that shapes the result, so that a finished cell is found again and a stale one never is.

        `origin` names the base bundle and its preprocessor.
        """
        data = self.data
        return text_hash(
            [RECIPE, data.hash, data.split.tolist(), data.scales, self.settings.model_dump_json(), origin]
        )[:24]


@dataclass(frozen=True)
class _CellFiles:
    """A cell, and where its results are kept."""

    cell: Cell
    scores: Path
    model: Path

    def is_finished(self) -> bool:
        return self.scores.exists() and (self.model.exists() or not self.cell.keeps_model)

    def save(self, outcome: Outcome, base: Bundle) -> None:
        """Write the test essays' raw scores and any model, and then delete the cell's checkpoints."""
        fitted, scorer = outcome
        data = self.cell.data
        if scorer:
            save_scorer(data, base, scorer, fitted.raw, fitted.gaps, self.model, overwrite=True)
        with whole_or_nothing(self.scores, overwrite=True) as draft:
            draft.write_text(json.dumps(fitted.raw[data.split == TEST].tolist()))
        if self.cell.work and self.cell.work.exists():
            remove(self.cell.work)

    def raw_scores(self) -> Floats:
        """Read the saved scores, as [essays, scores] with NaN outside the test part."""
        data = self.cell.data
        raw = np.full(data.marks.shape, np.nan)
        raw[data.split == TEST] = json.loads(self.scores.read_bytes())
        return raw


class Site:
    """Where a study runs. This one is the caller's process."""

    def prepare(
        self, texts: Sequence[str], preprocessor: Preprocessor, base: Bundle, progress: Progress
    ) -> Store[Prepared]:
        """Mine the essays, once for all the cells that read them."""
        return prepare(texts, preprocessor, None, progress, InMemory)

    def fit(self, cells: Sequence[Cell], essays: Store[Prepared], base: Bundle) -> Iterator[tuple[int, Outcome]]:
        """Train the cells, and yield each one's index and outcome, in any order."""
        return enumerate(cell.outcome(essays, base) for cell in cells)


@dataclass(frozen=True)
class Study:
    """Trains every variant on every split, and compares the variants with the first."""

    variants: Mapping[str, Variant]
    splits: Sequence[Dataset]  # the same essays, split anew for each fold
    backend: Backend
    folder: Path
    keep_models: bool = False

    def run(self, site: Site, progress: Progress) -> Figures:
        """Train the cells that are not finished, write each variant's predictions, and return its figures."""
        for variant in self.variants.values():
            check_towers(variant.settings)
        raw_scores: dict[str, list[Floats]] = {}
        for names in self._groups():
            raw_scores |= self._run_group(names, site, progress)
        for name, raw_by_fold in raw_scores.items():
            write_predictions(self.folder / f"{name}.csv", self.splits, raw_by_fold)

        figures = self._compare(raw_scores, column=0)
        for column, trait in enumerate(self.splits[0].traits, 1):
            for name, trait_figures in self._compare(raw_scores, column).items():
                figures[name].setdefault("traits", {})[trait] = trait_figures
        return figures

    def _groups(self) -> list[list[str]]:
        """Group the names of the variants that have the same base and encoder, and so can share mined essays."""
        groups = defaultdict(list)
        for name, variant in self.variants.items():
            groups[variant.base.manifest.hash, scorer_encoder(variant.base, variant.settings)].append(name)
        return list(groups.values())

    def _run_group(self, names: Sequence[str], site: Site, progress: Progress) -> dict[str, list[Floats]]:
        """Train the unfinished cells of one of `_groups`, and return each variant's raw scores, fold by fold."""
        first = self.variants[names[0]]
        base = first.base
        preprocessor = Preprocessor(base.miner, scorer_encoder(base, first.settings), self.backend)
        files_by_variant = {name: self._cells_of(name, preprocessor) for name in names}
        all_files = [files for by_fold in files_by_variant.values() for files in by_fold]
        unfinished = [files for files in all_files if not files.is_finished()]
        if unfinished:
            essays = site.prepare(self.splits[0].texts, preprocessor, base, progress)
            finished_count = len(all_files) - len(unfinished)
            progress.advance("Cells", finished_count, len(all_files))
            for index, outcome in site.fit([files.cell for files in unfinished], essays, base):
                unfinished[index].save(outcome, base)
                finished_count += 1
                progress.advance("Cells", finished_count, len(all_files))
        return {name: [files.raw_scores() for files in by_fold] for name, by_fold in files_by_variant.items()}

    def _cells_of(self, name: str, preprocessor: Preprocessor) -> list[_CellFiles]:
        """Return a variant's cell for each fold."""
        variant = self.variants[name]
        settings = pinned(variant.settings, preprocessor.encoder)
        cells = []
        for fold, data in enumerate(self.splits):
            cell = Cell(data, settings, self.backend, keeps_model=self.keep_models)
            stem = self.folder / "cells" / cell.name(variant.base.manifest.hash + preprocessor.name)
            cell = replace(cell, work=work_folder(stem))
            cells.append(_CellFiles(cell, scores=stem.with_suffix(".json"), model=self.folder / f"{name}-{fold}"))
        return cells

    def _compare(self, raw_scores: Mapping[str, Sequence[Floats]], column: int) -> Figures:
        """Measure every variant on one score: the overall one in column 0, or else a trait."""
        pairs = {
            name: [rounded_pairs(data, raw, column) for data, raw in zip(self.splits, raw_scores[name], strict=True)]
            for name in self.variants
        }
        first_variant = next(iter(pairs.values()))
        prompts = list(first_variant[0])
        return compare({name: [list(fold.values()) for fold in folds] for name, folds in pairs.items()}, prompts)
