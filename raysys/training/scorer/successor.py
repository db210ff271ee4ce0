"""Make a model from its parent and new marks, and compare the two on essays that neither has learnt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from pathlib import Path

import numpy as np

from raysys.evaluation.judged import Judged
from raysys.model.manifest import PromptFigures, ScorerEntry
from raysys.model.pipeline import Submission
from raysys.model.store import Bundle
from raysys.scoring.marks import other_scale
from raysys.scoring.prompts import Prompt, prompt_key
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import nest
from raysys.support.errors import InputError
from raysys.text.hashing import fingerprints
from raysys.training.scorer.against_parent import compare_with_parent
from raysys.training.scorer.blend import unclipped_scores
from raysys.training.scorer.extension import Headed, assembled, can_add_prompts
from raysys.training.scorer.finish import source_tables
from raysys.training.scorer.make import HELD_OUT, TrainingRun, clear_work, train_scorer
from raysys.training.scorer.plan import Continued, Plan
from raysys.training.scorer.retraining import Retrained, corrected_weights, retrain_prompt
from raysys.training.scorer.saving import HeldOut, Validation, save_with_report
from raysys.training.scorer.splits import DEV, TEST, TRAIN, UNUSED
from raysys.training.scorer.views import View, view_essays

_FAR_OFF = 1.5  # deviations between the marks' mean and the model's, beyond which another scale is suspected
_PICKED_NOTE = (
    "Most of these essays were sent for review for being hard, so agreement on a whole batch is likely to be higher."
)


@dataclass(frozen=True)
class _Learnt:
    """How one prompt was measured, and what the manifest is to say of its evidence."""

    held_out: HeldOut  # of this prompt's essays alone
    counts: PromptFigures
    is_cross_validated: bool


def make_successor(plan: Plan, parent: Bundle, run: TrainingRun, output: Path, overwrite: bool) -> Bundle:
    """Carry out the plan, and save the new model. The parent's other prompts score as they did."""
    headed: dict[str, Headed] = {name: (prompt.start, parent.scorer.weights) for name, prompt in plan.continued.items()}
    learnt: dict[str, _Learnt] = {}
    seen = [parent.scorer.weights["seen"]]
    if plan.fresh:
        fresh, held_out = train_scorer(plan.fresh, parent, run, frozen=True)
        headed |= {prompt.name: (prompt, fresh.weights) for prompt in fresh.prompts}
        learnt |= {name: _learnt_afresh(held_out, name) for name in fresh.names}
        seen.append(fresh.weights["seen"])

    names = [name for name in plan.data.scales if name in headed]
    scorer = _joined(parent, [headed[name] for name in names], run)
    for name, continued in plan.continued.items():
        scorer, learnt[name] = _retrained(_with_scorer(parent, scorer), name, continued, run)
        seen.append(fingerprints(compress(continued.data.texts, np.isin(continued.data.split, [TRAIN, DEV]))))

    prompts = {prompt.name: prompt for prompt in scorer.prompts}
    held_outs = {name: learnt[name].held_out for name in names}
    comparison = compare_with_parent(parent, [(prompts[name], held_outs[name]) for name in names], run)
    judged = [held_outs[name].judged(0, prompts[name]) for name in names]
    validation = _validated(judged, list(learnt.values()), comparison.summary)
    entry = ScorerEntry(
        settings=scorer.settings,
        data_hash=plan.data.hash,
        prompts=scorer.prompts,
        figures={
            prompt.name: _figures(parent, prompt, learnt.get(prompt.name), validation) for prompt in scorer.prompts
        },
        parent=comparison,
    )
    weights = scorer.weights | {"seen": np.unique(np.concatenate(seen))}
    bundle = save_with_report(parent, entry, weights, validation, output, overwrite)
    clear_work(run.work)
    return bundle


def _joined(parent: Bundle, changed: Sequence[Headed], run: TrainingRun) -> TrainedScorer:
    """The parent's scorer with the `changed` prompts in place of those of their names, and with the texts given."""
    old = parent.scorer
    replaced = {prompt_key(prompt.name) for prompt, _ in changed}
    kept = [(prompt, old.weights) for prompt in old.prompts if prompt_key(prompt.name) not in replaced]
    if can_add_prompts(parent):
        scorer = assembled(old, [*kept, *changed])
    else:  # only its blends will change
        scorer = replace(old, prompts=tuple(prompt for prompt, _ in [*kept, *changed]))
    weights = dict(scorer.weights)
    for prompt in scorer.prompts:
        if prompt.name in run.prompt_texts and prompt_key(prompt.name) in replaced:
            weights |= nest("flags", source_tables(prompt.head, run.prompt_texts[prompt.name]))

    # A scale that was declared stays so, for the next retraining.
    scales = {name: scale for name, scale in old.settings.scales.items() if name not in run.settings.scales}
    declared = {"scale": run.settings.scale or old.settings.scale, "scales": scales | run.settings.scales}
    return TrainedScorer(run.settings.model_copy(update=declared), scorer.prompts, weights)


def _with_scorer(parent: Bundle, scorer: TrainedScorer) -> Bundle:
    """The parent with other prompts and weights, to be run and never saved."""
    assert parent.manifest.scorer is not None
    entry = parent.manifest.scorer.model_copy(update={"prompts": scorer.prompts, "settings": scorer.settings})
    return Bundle(parent.manifest.model_copy(update={"scorer": entry}), parent.weights | {"scorer": scorer.weights})


def _retrained(bundle: Bundle, name: str, continued: Continued, run: TrainingRun) -> tuple[TrainedScorer, _Learnt]:
    """The bundle's scorer once this prompt has learnt its new essays."""
    scorer = bundle.scorer
    start = scorer.prompts[scorer.names.index(name)]
    data = continued.data
    submissions = [Submission(text, start) for text in data.texts]
    views = view_essays(bundle, submissions, run.progress, run.compute.backend, run.compute.make_store)
    result = views.digest(partial(_retrain_if_on_scale, scorer, start, continued))
    if isinstance(result, str):
        raise InputError(result)
    flagged = np.count_nonzero(np.isin(data.split, [TRAIN, DEV]) & ~result.has_taught)
    if flagged:
        run.progress.notice(
            f"Prompt {name!r}: {flagged:,} essays are flagged, so they test the model but teach nothing."
        )
    if not result.corrections:
        run.progress.notice(f"Prompt {name!r} ranks essays as it did. Only its level and its spread could move.")

    prompts = tuple(result.prompt if prompt.name == name else prompt for prompt in scorer.prompts)
    corrections = {(start.head, column): ridge for column, ridge in result.corrections.items()}
    scorer = TrainedScorer(scorer.settings, prompts, corrected_weights(scorer.weights, corrections))

    has_test_part = bool((data.split == TEST).any())
    measured = data.split == TEST if has_test_part else data.split != UNUSED
    counts: PromptFigures = {}
    for column, experience in continued.experience.items():
        added = np.count_nonzero(result.has_taught & ~np.isnan(data.marks[:, column]))
        counts[f"trait_essays.{data.traits[column - 1]}" if column else "train_essays"] = experience.level + added
    return scorer, _Learnt(HeldOut(data, measured, result.raw, result.gaps), counts, not has_test_part)


def _retrain_if_on_scale(
    scorer: TrainedScorer, start: Prompt, continued: Continued, views: Sequence[View]
) -> Retrained | str:
    """The retrained prompt, or why its marks seem to be on another scale. This may run on a worker, where an error
    would reach the user as a traceback."""
    data = continued.data
    is_sound = np.array([not view.flags for view in views])
    if continued.experience[0].level and is_sound.any():
        machine = unclipped_scores(start.targets[0], np.array([view.members[0] for view in views]))[is_sound]
        human = data.scores[is_sound]
        ratio = other_scale(human.tolist(), machine.tolist())
        if ratio and abs(human.mean() - machine.mean()) > _FAR_OFF * start.usual.score_deviation:
            return (
                f"On the prompt {start.name!r}, the marks average about {ratio} the model's scores, so the scales may "
                "differ. If the model learnt two raters' sum, give both raters' marks, or the sheets with "
                "--resolve sum. If the marks are meant as they stand, use `raysys calibrate` first."
            )
    try:
        return retrain_prompt(scorer, start, continued.experience, data, views)
    except InputError as error:
        return str(error)


def _learnt_afresh(held_out: HeldOut, name: str) -> _Learnt:
    """The part of several prompts' `held_out` scores that is about this one."""
    rows = held_out.data.prompts == list(held_out.data.scales).index(name)
    data = held_out.data.only_prompts([name])
    counts: PromptFigures = {"train_essays": int((data.split == TRAIN).sum())}
    return _Learnt(HeldOut(data, held_out.measured[rows], held_out.raw[rows], held_out.gaps[rows]), counts, False)


def _validated(judged: Sequence[Judged], learnt: Sequence[_Learnt], comparison: str) -> Validation:
    """The report's figures, with notes on the parent and on the kind of essays."""
    is_picked = np.concatenate([prompt.held_out.data.is_picked[prompt.held_out.measured] for prompt in learnt])
    notes = [comparison, _PICKED_NOTE] if is_picked.mean() > 0.5 else [comparison]
    is_cross_validated = any(prompt.is_cross_validated for prompt in learnt)
    return Validation.of(judged, "cross-validated on its new marks" if is_cross_validated else HELD_OUT, notes)


def _figures(parent: Bundle, prompt: Prompt, learnt: _Learnt | None, validation: Validation) -> PromptFigures:
    """What the manifest says of a prompt: the parent's figures, unless it has `learnt` something."""
    assert parent.manifest.scorer is not None
    by_key = {prompt_key(name): figures for name, figures in parent.manifest.scorer.figures.items()}
    earlier = by_key.get(prompt_key(prompt.name), {})
    if learnt is None:
        return earlier | ({"cross_validated": 1} if parent.manifest.scorer.calibrated_from else {})
    counts = dict(learnt.counts)
    for trait in prompt.traits:  # one that got no new marks must not be credited with the score's
        name = f"trait_essays.{trait.name}"
        if name not in counts and learnt.is_cross_validated:
            counts[name] = earlier.get(name) or earlier.get("train_essays")
    figures = validation.prompt_figures(prompt, counts["train_essays"] or 0, earlier) | counts
    held_out = learnt.held_out
    figures["picked_essays"] = int((held_out.data.is_picked & held_out.measured).sum())
    return figures | ({"cross_validated": 1} if learnt.is_cross_validated else {})
