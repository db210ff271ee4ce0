"""Measure a new scorer against the raters, and save it as a bundle with its figures and its report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from raysys.evaluation.checks import Thresholds
from raysys.evaluation.figures import Figures
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.model.manifest import FORMAT_VERSION, PromptFigures, ScorerEntry
from raysys.model.store import Bundle, save_bundle
from raysys.scoring.prompts import Prompt, Target
from raysys.support.arrays import Bools, Floats, Weights
from raysys.text.visible import word_count
from raysys.training.scorer.dataset import Dataset


@dataclass(frozen=True)
class HeldOut:
    """Scores that were not fitted to their essays' marks. `raw` and `gaps` are [essays, scores], as the marks are."""

    data: Dataset
    measured: Bools  # which essays have them
    raw: Floats
    gaps: Floats

    def judged(self, index: int, prompt: Prompt) -> Judged:
        """The measured essays of the dataset's prompt at this index, with each trait that they have marks for."""
        score = self._judged_target(index, prompt.targets[0], 0)
        traits = [
            self._judged_target(index, trait, 1 + self.data.traits.index(trait.name))
            for trait in prompt.traits
            if trait.name in self.data.traits
        ]
        return replace(score, traits=[trait for trait in traits if trait.essays])

    def _judged_target(self, index: int, target: Target, column: int) -> Judged:
        data = self.data
        has_both = ~np.isnan(data.marks[:, column]) & ~np.isnan(self.raw[:, column])
        essays = []
        for row in np.flatnonzero(self.measured & (data.prompts == index) & has_both):
            raw = self.raw[row, column]
            ratings = () if data.ratings is None else tuple(data.ratings[row, column].tolist())
            essay = Judgement(data.marks[row, column], raw, word_count(data.texts[row]), ratings)
            if target.uncertainty:
                low, high, priority = target.uncertainty.assess(raw, self.gaps[row, column], target.scale)
                essay = replace(essay, interval=(low, high), priority=None if column else priority)
            essays.append(essay)
        return Judged(target.name, target.scale, essays, data.rule(column))


@dataclass(frozen=True)
class Validation:
    """The figures of a new scorer's report. `essays` says in words which essays they come from."""

    figures: Figures
    essays: str

    @classmethod
    def of(cls, judged: Sequence[Judged], essays: str, notes: Sequence[str] = ()) -> "Validation":
        return cls(validate(judged, Thresholds(), notes), essays)

    def prompt_figures(self, prompt: Prompt, train_essays: float, earlier: Mapping[str, float | None]) -> PromptFigures:
        """What the manifest says of a prompt. A trait that was not measured keeps its `earlier` figures."""
        measured = self.figures["prompts"][prompt.name]
        figures = {"train_essays": train_essays, "test_essays": measured["essays"], "exact": measured["exact"]}
        figures |= _qwk("qwk", measured)
        for trait in prompt.traits:
            trait_figures = _qwk(f"trait_qwk.{trait.name}", measured["traits"].get(trait.name))
            is_measured = trait.name in measured["traits"]
            figures |= trait_figures if is_measured else {name: earlier.get(name) for name in trait_figures}
        return figures


def save_with_report(
    base: Bundle, entry: ScorerEntry, weights: Weights, validation: Validation, output: Path, overwrite: bool
) -> Bundle:
    """Write the bundle of this scorer and the miner of `base`."""
    report = report_files(validation.figures, f"The model {output.resolve().name}, {validation.essays}")
    keeps_its_networks = entry.calibrated_from or entry.parent
    version = base.manifest.format_version if keeps_its_networks else FORMAT_VERSION
    parts = {"miner": base.miner.weights, "scorer": weights}
    return save_bundle(output, base.manifest.miner, entry, parts, overwrite, report, version)


def _qwk(name: str, measured: Figures | None) -> PromptFigures:
    """A QWK under this name, with the ends of its 95% interval."""
    keys = {name: "value", f"low_{name}": "low", f"high_{name}": "high"}
    return {label: measured["checks"]["qwk"][key] if measured else None for label, key in keys.items()}
