"""The scorers that `raysys evaluate` judges: models, which it runs, and columns that hold other scorers' scores."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from raysys.batch.job import Job
from raysys.batch.tasks import ScoreTask
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.evaluation.judged import ALL_ESSAYS
from raysys.evaluation.layout import FileLayout
from raysys.evaluation.rows import Prediction
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.scoring.prompts import TRAIT, TRAIT_HIGH, TRAIT_LOW, Prompt, Target
from raysys.scoring.scale import parse_score
from raysys.support.errors import InputError
from raysys.text.hashing import fingerprint
from raysys.workflows import given

Models: TypeAlias = Model | given.Place | Sequence[Model | given.Place] | None


@dataclass(frozen=True)
class Scorers:
    """The models and columns to judge, each by the name that the report gives it. A column goes by its heading."""

    models: dict[str, Bundle]
    columns: Sequence[str]

    @classmethod
    def of(cls, models: Models, columns: Sequence[str]) -> "Scorers":
        """Load the models. With no scorer at all, the starter is meant."""
        given.check_once_each("--prediction-column", columns)
        listed = [models] if isinstance(models, Model | str | os.PathLike) else list(models or ())
        if not listed and not columns:
            listed = ["starter"]
        bundles = [given.bundle_of(model) for model in listed]
        hashes = [bundle.manifest.hash for bundle in bundles]
        if len(set(hashes)) < len(hashes):
            raise InputError(
                f"--model is given more than once for the model {max(hashes, key=hashes.count)}. Keep one."
            )
        names = [_name_of(model) for model in listed]
        taken = [*names, *columns]
        by_name = {
            name if taken.count(name) == 1 else f"{name} {bundle.manifest.hash}": bundle
            for name, bundle in zip(names, bundles, strict=True)
        }
        return cls(by_name, columns)

    @property
    def names(self) -> list[str]:
        return [*self.models, *self.columns]

    @property
    def prompts(self) -> list[Prompt]:
        """The prompts of all the models."""
        return [prompt for bundle in self.models.values() for prompt in bundle.scorer.prompts]

    def check_traits(self, traits: Sequence[str]) -> None:
        """Raise unless some model scores each of these traits."""
        known = dict.fromkeys(trait for bundle in self.models.values() for trait in bundle.scorer.traits)
        for trait in traits:
            if trait not in known:
                listed = ", ".join(map(repr, known)) or "none"
                raise InputError(
                    f"There is no machine score for the trait {trait!r}. The scorer's traits are: {listed}."
                )

    def checked_jobs(
        self, source: Source, rows: Sequence[Essay], layout: FileLayout, prompt: str | None
    ) -> dict[str, Job]:
        """For each model, the job that scores these rows. Among several, an error says which model it is about."""
        jobs = {}
        for name, bundle in self.models.items():
            try:
                jobs[name] = _checked_job(bundle, source, rows, layout, prompt)
            except InputError as error:
                if len(self.models) == 1:
                    raise
                raise InputError(f"For the model {name}: {error}") from error
        return jobs

    def described(self) -> Iterator[str]:
        """Each scorer in words, for the report's heading."""
        for name, bundle in self.models.items():
            model_hash = bundle.manifest.hash
            yield f"the model {name}" if model_hash in name else f"the model {name!r} (hash {model_hash})"
        for column in self.columns:
            yield f"the column {column!r}"


def _name_of(model: Model | given.Place) -> str:
    """What the report calls a model: its folder's name, its `models:` address, or if it is already loaded, its hash."""
    if isinstance(model, Model):
        return model.hash
    place = str(model)
    return place if place.startswith("models:") else Path(place).name or place


def column_predictions(rows: Sequence[Essay], column: str) -> list[Prediction]:
    """The scores that stand in this column."""
    try:
        return [
            Prediction(parse_score(row.kept[column].strip(), row.row) if row.kept[column].strip() else None)
            for row in rows
        ]
    except InputError as error:
        raise InputError(f"In the column {column!r}: {error}") from error


def _checked_job(bundle: Bundle, source: Source, rows: Sequence[Essay], layout: FileLayout, prompt: str | None) -> Job:
    """The job that scores these rows. A human mark that is off the scale is named before any essay is scored."""
    job = Job(ScoreTask.of(bundle, prompt=prompt), bundle, source)
    prompts = {known.name: known for known in bundle.scorer.prompts}
    for essay, row in zip(job.essays(), rows, strict=True):
        if essay.prompt and not essay.problem:
            for target in prompts[essay.prompt].targets:
                _check_mark(row, target, layout)
    return job


def _check_mark(row: Essay, target: Target, layout: FileLayout) -> None:
    """Raise if the row's mark for this score or trait is off the declared scale, or with none, off the model's."""
    trait = target.name if target.column else None
    mark = layout.marking.score(row, trait) if trait in (None, *layout.marking.traits) else None
    if mark is None:
        return
    declared = layout.declared_scale(row.prompt or ALL_ESSAYS, trait)
    what = "the score" if trait is None else f"the trait {trait!r}"
    if declared and not (declared.holds(target.scale.low) and declared.holds(target.scale.high)):
        raise InputError(f"The model gives {what} from {target.scale}, so its --scale cannot be {declared}.")
    try:
        (declared or target.scale).check(mark.value, row.row, mark.out_of)
    except InputError as error:
        option = "--scale " + ("" if trait is None else f"{trait}=") + "LOW:HIGH[:STEP]"
        way_on = f" That is the model's scale for {what}. If the mark is right, declare the marks' scale with {option}."
        raise InputError(f"In the {layout.marking.place_of(trait)}: {error}{'' if declared else way_on}") from error


def model_predictions(job: Job, rows: Sequence[Essay]) -> Iterator[Prediction]:
    """What a finished job made of each row."""
    prompts = {known.name: known for known in job.bundle.scorer.prompts}
    learnt = set(job.bundle.scorer.weights["seen"].tolist())
    for row, scored in zip(rows, job.rows(), strict=True):
        if scored["status"] != "scored":
            yield Prediction(None)
            continue
        prompt = prompts[scored["prompt"]]
        yield Prediction(
            raw=scored["raw_score"],
            scale=prompt.scale,
            flagged=bool(scored["flags"]),
            interval=(scored["score_low"], scored["score_high"]),
            priority=scored["review_priority"],
            traits={trait.name: _trait_prediction(scored, trait) for trait in prompt.traits},
            was_learnt=fingerprint(row.text) in learnt,
        )


def _trait_prediction(scored: Row, trait: Target) -> Prediction:
    """This trait's part of a scored row."""
    interval = (scored[TRAIT_LOW + trait.name], scored[TRAIT_HIGH + trait.name]) if trait.uncertainty else None
    return Prediction(scored[TRAIT + trait.name], trait.scale, interval=interval)
