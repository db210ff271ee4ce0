"""Cross-validation: the folds, one cell for each variant and fold, and their predictions."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from raysys.encoder.exports import Backend
from raysys.encoder.files import EncoderSettings
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.writers import write_rows
from raysys.evaluation.comparison import compare
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import Bundle
from raysys.scoring.prompts import TRAIT
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Ints
from raysys.support.errors import InputError
from raysys.support.files import remove, text_hash, whole_or_nothing
from raysys.support.progress import Progress
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.fit import Fitted, finish_scorer, fit_scores
from raysys.training.scorer.loop import alone
from raysys.training.scorer.make import check_towers, load_base, pinned, save_scorer, scorer_encoder, work_folder
from raysys.training.scorer.preparation import Prepared, prepare
from raysys.training.scorer.splits import DEV, TEST, TRAIN, read_part, seeded_folds
from raysys.training.scorer.task import RECIPE
from raysys.training.store import InMemory, Store

Outcome = tuple[Fitted, TrainedScorer | None]


def rotating_splits(data: Dataset, folds: int, seed: int) -> list[Ints]:
    """Each fold is the test part once, and the dev part once."""
    fold = seeded_folds(data.ordered_groups(seed), folds)
    return [np.select([fold == at, fold == (at + 1) % folds], [TEST, DEV], TRAIN) for at in range(folds)]


def given_splits(data: Dataset, path: Path) -> list[Ints]:
    """From a table of ids, with a column for each fold that says train, dev or test."""
    header = next(Source(path, Columns(needs_text=False)).table())
    names = [name for name in header if name.casefold().startswith("fold")]
    names.sort(key=lambda name: int("0" + re.sub(r"\D", "", name)))
    if not names or Columns().find("id", header) is None:
        raise InputError(f"{path} needs an essay_id column, and columns such as fold0 that say train, dev or test.")
    rows = list(Source(path, Columns(keep=names, needs_text=False)).read())
    parts = {row.id: [read_part(row.kept[name], row.row) for name in names] for row in rows}
    for ids, place in (([row.id for row in rows], path), (data.ids, "the essays")):
        repeated, times = Counter(ids).most_common(1)[0] if ids else ("", 0)
        if times > 1:
            raise InputError(f"The id {repeated[:40]!r} occurs {times} times in {place}. Give each essay its own.")
    if missing := [name for name in data.ids if name not in parts]:
        raise InputError(f"{path} has no row for the essay {missing[0][:40]!r}. Add it.")
    return list(np.array([parts[name] for name in data.ids]).T)


@dataclass(frozen=True)
class Cell:
    """One variant on one split."""

    data: Dataset
    settings: ScorerSettings
    backend: Backend
    work: Path | None = None  # for checkpoints, from which a cell that was cut short goes on
    kept: bool = False

    def fit(self, essays: Store[Prepared], base: Bundle) -> Fitted:
        preprocessor = Preprocessor(base.miner, self.settings.encoder, self.backend)
        trainer = alone(self.work, gpu=self.backend == "cuda")
        return fit_scores(self.data, essays, base, preprocessor, self.settings, trainer, Progress())

    def outcome(self, essays: Store[Prepared], base: Bundle) -> Outcome:
        """Without weights, unless it is to be `kept`."""
        fitted = self.fit(essays, base)
        scorer = (
            essays.digest(partial(finish_scorer, self.data, fitted, {}, self.settings, None)) if self.kept else None
        )
        return replace(fitted, weights={}), scorer

    def place(self, folder: Path, base: str) -> Path:
        """Named after all that shapes the result, so a finished cell is found again and a stale one never is."""
        facts = [self.data.hash, self.data.split.tolist(), self.data.scales, self.settings.model_dump_json(), base]
        return folder / "cells" / f"{text_hash([RECIPE, *facts])[:24]}.json"

    def save(self, path: Path, fitted: Fitted) -> None:
        with whole_or_nothing(path, overwrite=True) as draft:
            draft.write_text(json.dumps(fitted.raw[self.data.split == TEST].tolist()))
        if self.work and self.work.exists():
            remove(self.work)

    def load(self, path: Path) -> Floats:
        """The raw scores, [essays, scores], NaN outside the test part."""
        raw = np.full(self.data.marks.shape, np.nan)
        raw[self.data.split == TEST] = json.loads(path.read_bytes())
        return raw


def rounded_pairs(data: Dataset, raw: Floats, column: int = 0) -> dict[str, Floats]:
    """For each prompt that has this score, [(human, machine), test essays]."""
    pairs, tested = {}, (data.split == TEST) & ~np.isnan(data.marks[:, column])
    for at, (name, scales) in enumerate(data.scales.items()):
        if scale := scales[column]:
            own = tested & (data.prompts == at)
            pairs[name] = np.array([data.marks[own, column], list(map(scale.nearest, raw[own, column]))])
    return pairs


def prompt_qwks(data: Dataset, raw: Floats) -> list[float]:
    return [float(quadratic_weighted_kappa(*pair)) for pair in rounded_pairs(data, raw).values()]


def write_predictions(path: Path, splits: Sequence[Dataset], raws: Sequence[Floats]) -> None:
    traits = [TRAIT + name for data in splits[:1] for name in data.traits]
    numbers = dict.fromkeys(["raw_score", "score", *traits], pa.float64())
    schema = pa.schema({"essay_id": pa.string(), "fold": pa.int64()} | numbers)

    def cells(data: Dataset, at: int, raw: Floats) -> list[float | None]:
        scales = list(data.scales.values())[data.prompts[at]]
        return [raw[0], *(scale and scale.nearest(own) for scale, own in zip(scales, raw, strict=True))]

    rows = (
        dict(zip(schema.names, (data.ids[at], fold, *cells(data, at, raw[at])), strict=True))
        for fold, (data, raw) in enumerate(zip(splits, raws, strict=True))
        for at in np.flatnonzero(data.split == TEST).tolist()
    )
    write_rows(path, schema, rows, overwrite=True)


class Site:
    """Where a study runs. This one is the caller's process."""

    def prepare(
        self, texts: Sequence[str], preprocessor: Preprocessor, base: Bundle, progress: Progress
    ) -> Store[Prepared]:
        return prepare(texts, preprocessor, None, progress, InMemory)

    def fit(self, cells: Sequence[Cell], essays: Store[Prepared], base: Bundle) -> Iterator[tuple[int, Outcome]]:
        """Each cell's place and result, in any order."""
        return enumerate(cell.outcome(essays, base) for cell in cells)


@dataclass(frozen=True)
class Study:
    variants: Mapping[str, ScorerSettings]
    splits: Sequence[Dataset]
    miner: str | None
    backend: Backend
    folder: Path
    keep_models: bool = False

    def run(self, site: Site, progress: Progress) -> dict[str, dict[str, Any]]:
        """Variants on one miner and encoder share their output, which is computed once for all their folds."""
        raws: dict[str, list[Floats]] = {}
        groups = defaultdict[tuple[str, EncoderSettings | None], list[str]](list)
        bases = {name: load_base(self.miner, own) for name, own in self.variants.items()}
        for name, own in self.variants.items():
            check_towers(own)
            groups[bases[name].manifest.hash, scorer_encoder(bases[name], own)].append(name)
        for (base_hash, encoder), names in groups.items():
            base = bases[names[0]]
            preprocessor = Preprocessor(base.miner, encoder, self.backend)
            cells = {
                (name, fold): Cell(
                    data, pinned(self.variants[name], preprocessor.encoder), self.backend, kept=self.keep_models
                )
                for name in names
                for fold, data in enumerate(self.splits)
            }
            places = {key: cell.place(self.folder, base_hash + preprocessor.name) for key, cell in cells.items()}
            if left := [key for key, place in places.items() if not self._is_done(*key, place)]:
                prepared = site.prepare(self.splits[0].texts, preprocessor, base, progress)
                progress.advance("Cells", len(cells) - len(left), len(cells))
                waiting = [replace(cells[key], work=work_folder(places[key].with_suffix(""))) for key in left]
                outcomes = site.fit(waiting, prepared, base)
                for done, (at, (fitted, trained)) in enumerate(outcomes, len(cells) - len(left) + 1):
                    cell = waiting[at]
                    if trained:
                        save_scorer(cell.data, base, trained, fitted.raw, fitted.gaps, self._model(*left[at]), True)
                    cell.save(places[left[at]], fitted)
                    progress.advance("Cells", done, len(cells))
            for key, cell in cells.items():
                raws.setdefault(key[0], []).append(cell.load(places[key]))
        for name, by_fold in raws.items():
            write_predictions(self.folder / f"{name}.csv", self.splits, by_fold)
        figures = self._compared(raws, 0)
        for column, trait in enumerate(self.splits[0].traits, 1):
            for name, measured in self._compared(raws, column).items():
                figures[name].setdefault("traits", {})[trait] = measured
        return figures

    def _compared(self, raws: Mapping[str, Sequence[Floats]], column: int) -> dict[str, dict[str, Any]]:
        pairs = {
            name: [rounded_pairs(*own, column) for own in zip(self.splits, raws[name], strict=True)]
            for name in self.variants
        }
        prompts = list(next(iter(pairs.values()))[0])
        return compare({name: [list(fold.values()) for fold in folds] for name, folds in pairs.items()}, prompts)

    def _model(self, name: str, fold: int) -> Path:
        return self.folder / f"{name}-{fold}"

    def _is_done(self, name: str, fold: int, place: Path) -> bool:
        return place.exists() and (not self.keep_models or self._model(name, fold).exists())
