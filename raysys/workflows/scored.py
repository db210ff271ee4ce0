"""What the workflows that learn from scored essays share: reading the marks, and summing up the model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from raysys.essays.skipped import Skipped
from raysys.evaluation.checks import Thresholds
from raysys.model.card import figure_text
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.pyfunc import output_types
from raysys.scoring.prompts import GENERAL, Prompt
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.support.progress import Progress
from raysys.tracking import Run
from raysys.training.scorer.dataset import Dataset, gather
from raysys.workflows import given
from raysys.workflows.marking import MarkOptions, read_marking


class ScoredFileOptions(MarkOptions, total=False):
    """How to read a table of scored essays."""

    id_column: str | None
    text_column: str | None
    prompt_column: str | None
    prompt: str | None
    scale: given.Names  # each as [NAME=]LOW:HIGH[:STEP]
    encoding: str
    sheet: str | None


class Scored:
    """`known` are the prompts of a model whose way of marking the file may follow."""

    def __init__(
        self, data: given.Data, progress: Progress, known: Sequence[Prompt] = (), /, **marks: Unpack[ScoredFileOptions]
    ) -> None:
        if unknown := sorted(marks.keys() - ScoredFileOptions.__optional_keys__):
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        named = {role: marks.get(f"{role}_column") for role in ("id", "text", "prompt")}
        source = given.source_of(data, marks.get("encoding", "utf-8"), marks.get("sheet"), (), **named)
        self.marking, self._source = read_marking(source, marks, known, progress)
        self._scales, self._notice = given.listed(marks.get("scale")), progress.notice
        self._prompt, self._only = marks.get("prompt"), known[0].name if len(known) == 1 else None

    def with_scales(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        values = dict(settings)
        given.check_once_each("--scale", [argument.rpartition("=")[0] for argument in self._scales])
        for name, _, text in (argument.rpartition("=") for argument in self._scales):
            scale = Scale.parse(text).model_dump()
            values |= {"scales": (values.get("scales") or {}) | {name: scale}} if name else {"scale": scale}
        return values

    def settings(self, values: Mapping[str, Any]) -> ScorerSettings:
        return ScorerSettings.checked(self.with_scales(values))

    def gather(self, settings: ScorerSettings, split: str | None = None, **rules: Any) -> Dataset:
        marking = replace(self.marking, split=split)
        source = replace(self._source, columns=replace(self._source.columns, keep=marking.columns))
        skipped = Skipped()
        essays = source.read(not (settings.pool_prompts or self._prompt), not marking.raters, skipped)
        data = gather((replace(own, prompt=self._prompt or own.prompt) for own in essays), settings, marking, **rules)
        if self._only and list(data.scales) == [GENERAL]:
            data = replace(data, scales={self._only: data.scales[GENERAL]})
        for line in skipped.lines():
            self._notice(line)
        left_out = ", ".join(f"{count:,} {reason}" for reason, count in data.left_out.items())
        self._notice(f"{len(data.texts):,} essays. Left out: {left_out or 'none'}.")
        for name, (scale, *others) in data.scales.items():
            traits = "".join(f"; {trait}, {own}" for trait, own in zip(data.traits, others, strict=True) if own)
            self._notice(f"Prompt {name!r} is scored {scale}{traits}.")
        return data


def record_model(bundle: Bundle, output: Path, run: Run) -> None:
    manifest = bundle.manifest
    assert manifest.scorer is not None
    run.describe({"model_hash": manifest.hash})
    run.model, run.outputs = output, output_types(bundle)
    for prompt, figures in manifest.scorer.figures.items():
        for name, value in figures.items():
            run.measure(f"{name}.{prompt}", value)


def _with_interval(figures: Mapping[str, float | None], name: str) -> str:
    low, high = figures.get(f"low_{name}"), figures.get(f"high_{name}")
    if low is None or high is None or (figures["test_essays"] or 0) < Thresholds().min_essays:
        rough = "" if low is None or high is None else f"95% interval {low:.2f} to {high:.2f}, but "
        return f"{figure_text(figures[name])} ({rough}from too few essays to rely on)"
    return f"{figure_text(figures[name])} (95% interval {low:.2f} to {high:.2f})"


def model_summary(model: Model, output: given.Place) -> str:
    manifest = given.bundle_of(model).manifest
    assert manifest.scorer is not None
    essays, lines = "essays, cross-validated" if manifest.scorer.calibrated_from else "held-out essays", []
    for prompt in manifest.scorer.prompts:
        figures = manifest.scorer.figures[prompt.name]
        lines.append(
            f"Prompt {prompt.name!r}: QWK {_with_interval(figures, 'qwk')}, exact agreement "
            f"{figure_text(figures['exact'])}, on {figures['test_essays']:.0f} {essays}."
        )
        lines += [
            f"  {trait.name}: QWK {_with_interval(figures, f'trait_qwk.{trait.name}')}" for trait in prompt.traits
        ]
    folder = given.path_of(output)
    lines.append(f"Wrote the model {manifest.hash} to {folder}, with its validation report in {folder / 'report.html'}")
    return "\n".join(lines)
