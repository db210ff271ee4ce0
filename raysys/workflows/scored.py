"""What the workflows that learn from scored essays share: reading the marks, and summing up the model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from raysys.evaluation.checks import Thresholds
from raysys.model.card import figure_text
from raysys.model.manifest import PromptFigures
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.pyfunc import output_types
from raysys.scoring.prompts import GENERAL, Prompt
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.tracking import Run
from raysys.training.scorer.dataset import MIN_ESSAYS, NO_EARLIER_SCALES, Dataset, counts_in_words, gather
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.training.scorer.marked import Marked
from raysys.workflows import given
from raysys.workflows.marked_files import MarkedFiles
from raysys.workflows.marking import MarkOptions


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
    """The scored essays in one file or a list of them. `known` are the prompts of a model whose way of marking the
    files may follow."""

    def __init__(
        self, data: given.Data, progress: Progress, known: Sequence[Prompt] = (), /, **marks: Unpack[ScoredFileOptions]
    ) -> None:
        unknown = sorted(marks.keys() - ScoredFileOptions.__optional_keys__)
        if unknown:
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        named = {role: marks.get(f"{role}_column") for role in ("id", "text", "prompt")}
        encoding = marks.get("encoding", "utf-8")
        files = data if isinstance(data, list | tuple) else [data]
        if not files:
            raise InputError("Give at least one file of scored essays.")
        sources = [given.source_of(file, encoding, marks.get("sheet"), (), **named) for file in files]
        self._files = MarkedFiles(sources, marks, known, progress)
        self._scales = given.listed(marks.get("scale"))
        self._progress = progress
        self._prompt = marks.get("prompt")
        self._only_prompt = known[0].name if len(known) == 1 else None

    def with_scales(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """These settings, with the scales that the options declare."""
        values = dict(settings)
        declared = [argument.rpartition("=") for argument in self._scales]
        given.check_once_each("--scale", [name for name, _, _ in declared])
        for name, _, text in declared:
            scale = Scale.parse(text).model_dump()
            if name:
                values["scales"] = (values.get("scales") or {}) | {name: scale}
            else:
                values["scale"] = scale
        return values

    def settings(self, values: Mapping[str, Any]) -> ScorerSettings:
        """The checked settings of these values and the declared scales."""
        return ScorerSettings.checked(self.with_scales(values))

    def gather(
        self,
        settings: ScorerSettings,
        split: str | None = None,
        least: int = MIN_ESSAYS,
        earlier: EarlierScales = NO_EARLIER_SCALES,
        with_traits: bool = True,
    ) -> Dataset:
        """Read and check the essays, and tell the user what was found. `split` names the column of their own split."""
        essays, marking = self._files.read(not (settings.pool_prompts or self._prompt), split)
        if not with_traits:
            marking = replace(marking, traits=(), trait_columns={})
        data = gather(self._with_prompts(essays), settings, marking, least, earlier)
        if self._only_prompt and list(data.scales) == [GENERAL]:
            data = replace(data, scales={self._only_prompt: data.scales[GENERAL]})
        self._progress.notice(f"{len(data.texts):,} essays. Left out: {counts_in_words(data.left_out)}.")
        for name, (scale, *trait_scales) in data.scales.items():
            named_scales = zip(data.traits, trait_scales, strict=True)
            traits = "".join(f"; {trait}, {trait_scale}" for trait, trait_scale in named_scales if trait_scale)
            self._progress.notice(f"Prompt {name!r} is scored {scale}{traits}.")
        return data

    def _with_prompts(self, essays: Sequence[Marked]) -> list[Marked]:
        """The essays with the prompt that the user gave for all. A file that names none is about a model's only one."""
        files_with_prompts = {marked.file for marked in essays if marked.essay.prompt}
        only_prompt = self._only_prompt if self._only_prompt != GENERAL else None
        with_prompts = []
        for marked in essays:
            prompt = self._prompt or (marked.essay.prompt if marked.file in files_with_prompts else only_prompt)
            with_prompts.append(replace(marked, essay=replace(marked.essay, prompt=prompt)))
        return with_prompts


def record_model(bundle: Bundle, output: Path, run: Run) -> None:
    """Have the run store the bundle, with its figures, its report and how it compares with its parent."""
    entry = bundle.manifest.scorer
    assert entry is not None
    run.describe({"model_hash": bundle.manifest.hash})
    run.model = output
    run.outputs = output_types(bundle)
    run.attach("report.html", (output / "report.html").read_bytes())
    for prompt, figures in entry.figures.items():
        for name, value in figures.items():
            run.measure(f"{name}.{prompt}", value)
    if entry.parent:
        run.describe({"parent": entry.parent.hash})
        run.tag("against_parent", entry.parent.verdict)
        run.tag("summary", entry.parent.summary)
        for name, value in entry.parent.figures.items():
            run.measure(f"against_parent.{name}", value)


def tell_where_it_is_stored(run: Run, progress: Progress) -> None:
    """Print the URI by which a finished run's model can be registered, if MLflow has it."""
    if run.run_id:
        progress.notice(f"MLflow has the model as runs:/{run.run_id}/model")


def model_summary(model: Model, output: given.Place) -> str:
    """What `train` and `calibrate` print: the figures, where the model is, and how it compares with its parent."""
    manifest = given.bundle_of(model).manifest
    entry = manifest.scorer
    assert entry is not None
    lines = []
    for prompt in entry.prompts:
        figures = entry.figures[prompt.name]
        essays = "essays, cross-validated" if entry.is_cross_validated(prompt.name) else "held-out essays"
        picked = figures.get("picked_essays")
        hard = f" {picked:.0f} of them were sent for review for being hard." if picked else ""
        lines.append(
            f"Prompt {prompt.name!r}: QWK {_with_interval(figures, 'qwk')}, exact agreement "
            f"{figure_text(figures['exact'])}, on {figures['test_essays']:.0f} {essays}.{hard}"
        )
        for trait in prompt.traits:
            lines.append(f"  {trait.name}: QWK {_with_interval(figures, f'trait_qwk.{trait.name}')}")
    folder = given.path_of(output)
    lines.append(f"Wrote the model {manifest.hash} to {folder}, with its validation report in {folder / 'report.html'}")
    if entry.parent:
        lines.append(entry.parent.summary)
    return "\n".join(lines)


def _with_interval(figures: PromptFigures, name: str) -> str:
    """The named QWK in words, with its interval if it has one."""
    low = figures.get(f"low_{name}")
    high = figures.get(f"high_{name}")
    if low is None or high is None:
        return f"{figure_text(figures[name])} (from too few essays to rely on)"
    is_rough = (figures["test_essays"] or 0) < Thresholds().min_essays
    caveat = ", but from too few essays to rely on" if is_rough else ""
    return f"{figure_text(figures[name])} (95% interval {low:.2f} to {high:.2f}{caveat})"
