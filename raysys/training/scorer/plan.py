"""Decide what `train --from` does with each prompt of its files, before any of it is done."""

from dataclasses import dataclass, replace

import numpy as np

from raysys.model.store import Bundle, is_starter
from raysys.scoring.marks import Marking
from raysys.scoring.prompts import GENERAL, Prompt, Target
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprint
from raysys.training.scorer.blend import on_other_scale
from raysys.training.scorer.dataset import MIN_ESSAYS, Dataset
from raysys.training.scorer.earlier_scales import prompt_named
from raysys.training.scorer.extension import can_add_prompts
from raysys.training.scorer.retraining import MIN_NEW_ESSAYS, Experience
from raysys.training.scorer.splits import TEST, complete_split

_CALIBRATED_RANKING = 200  # essays. A calibrated model does not say how many taught it its ranking
_MOST_OF_ITS_ESSAYS = 0.8


@dataclass(frozen=True)
class Continued:
    """A prompt that goes on from what the parent knows."""

    start: Prompt  # the parent's, on the scales of `data`, and with any new trait as a copy of its score
    experience: dict[int, Experience]  # by the column of the marks
    data: Dataset  # its essays that the parent has not learnt


@dataclass(frozen=True)
class Plan:
    data: Dataset  # all that the files hold
    continued: dict[str, Continued]  # by the files' name for the prompt
    fresh: Dataset | None  # the essays of the prompts whose heads are trained from nothing, split


def make_plan(data: Dataset, parent: Bundle, settings: ScorerSettings, progress: Progress) -> Plan:
    """A prompt that the parent has goes on from there, unless the files are those that it was trained on, with
    nothing much added. That one is trained afresh, as a new prompt is."""
    if list(data.scales) == [GENERAL] and GENERAL not in parent.scorer.names:
        raise InputError("This model has several prompts. Say which one the essays answer, with --prompt or a column.")
    continued = {}
    fresh = []
    too_few = []
    for name in data.scales:
        essays = data.only_prompts([name])
        known = None if is_starter(parent) else prompt_named(parent.scorer.prompts, name)
        is_new = ~learnt_by(parent, essays)
        if known is None or _is_its_own_file(parent, known, is_new):
            fresh.append(name)
        elif is_new.sum() < MIN_NEW_ESSAYS:
            too_few.append(f"Prompt {name!r} has {is_new.sum()} marked essays that the model has not learnt")
        else:
            if not is_new.all():
                progress.notice(
                    f"Prompt {name!r}: the model has learnt {np.count_nonzero(~is_new):,} of these essays already, so "
                    "they take no part. If their marks have changed, train on all the files without --from."
                )
            continued[name] = _continued(parent, known, essays.only(is_new), progress)
    if not continued and not fresh:
        raise InputError(
            f"{too_few[0]}. Give it {MIN_NEW_ESSAYS} or more, or to learn the others again, leave out --from."
        )
    for line in too_few:
        progress.notice(f"{line}. That takes {MIN_NEW_ESSAYS}, so it stays as it is.")
    if fresh and not can_add_prompts(parent):
        raise InputError(
            f"The prompt {fresh[0]!r} is new, and a bundle of format 1 or of the paper preset takes no new prompt. "
            "Give that bundle as --miner."
        )
    fresh_data = data.only_prompts(fresh) if fresh else None
    return Plan(data, continued, fresh_data and fresh_data.split_as(fresh_data.split, settings))


def learnt_by(parent: Bundle, data: Dataset) -> Bools:
    """Which of these essays the parent has learnt from."""
    seen = set(parent.scorer.weights["seen"].tolist())
    return np.array([fingerprint(text) in seen for text in data.texts], bool)


def experience_of(parent: Bundle, prompt: Prompt, trait: str | None = None) -> Experience:
    """How many essays the parent's score, or one of its traits, has learnt from."""
    entry = parent.manifest.scorer
    assert entry is not None
    figures = entry.figures[prompt.name]
    essays = figures.get(f"trait_essays.{trait}") or figures["train_essays"] or 1
    return Experience(max(essays, _CALIBRATED_RANKING) if entry.calibrated_from else essays, essays)


def _is_its_own_file(parent: Bundle, known: Prompt, is_new: Bools) -> bool:
    """Whether these are the essays that the prompt was trained on, with hardly more than its test part new. Training
    afresh then loses nothing, and learns any marks that were corrected."""
    test_part = parent.scorer.settings.test_share * len(is_new)
    learnt = np.count_nonzero(~is_new)
    holds_most = learnt >= _MOST_OF_ITS_ESSAYS * experience_of(parent, known).ranking
    return bool(holds_most and is_new.sum() < test_part + MIN_NEW_ESSAYS) and can_add_prompts(parent)


def _continued(parent: Bundle, known: Prompt, data: Dataset, progress: Progress) -> Continued:
    """Ready one of the parent's prompts for its new essays."""
    (name,) = data.scales
    data = replace(data, split=complete_split(data.split, data.ordered_groups(0), {}))
    if (data.split == TEST).all():
        raise InputError(f"Every new essay of prompt {name!r} is in the test part, so there is nothing to learn from.")
    keeps_scale = data.scale(0).covers(known.scale)
    if not keeps_scale:
        progress.notice(
            f"Prompt {name!r} was scored {known.scale}. Its ranking goes on, and the new marks alone set its level."
        )
    # Another scale is another rubric, to which the old traits and raters' columns need not belong.
    traits = {trait.name: trait for trait in known.traits if keeps_scale or trait.name in data.traits}
    marking = _remembered_marking(known.marking or Marking(), data.marking) if keeps_scale else data.marking

    score, score_experience = _readied(known.targets[0], experience_of(parent, known), data, 0)
    experience = {0: score_experience}
    for column, trait in enumerate(data.traits, 1):
        count = int(np.isfinite(data.marks[:, column]).sum())
        if not count:
            continue
        if trait in traits:
            traits[trait], experience[column] = _readied(
                traits[trait], experience_of(parent, known, trait), data, column
            )
            continue
        _check_new_trait(parent, trait, count)
        traits[trait] = Target(
            name=trait,
            column=0,
            scale=data.scale(0, column),
            blend=known.blend,
            rater_scale=data.rater_scale(0, column),
        )
        experience[column] = Experience(0, 0)
    changes = {
        "name": name,
        "scale": score.scale,
        "blend": score.blend,
        "rater_scale": score.rater_scale,
        "traits": tuple(traits.values()),
        "marking": marking,
    }
    return Continued(known.model_copy(update=changes), experience, data)


def _remembered_marking(parents: Marking, new: Marking) -> Marking:
    """The parent's marking with what is new added, unless two raters are now resolved by another rule."""
    has_new_rule = new.has_pairs and new.resolve != parents.resolve
    return new.joined(parents) if has_new_rule else parents.joined(new)


def _readied(target: Target, experience: Experience, data: Dataset, column: int) -> tuple[Target, Experience]:
    """The target on the scale of this column of the marks. If that is another altogether, its level counts no more."""
    scale = data.scale(0, column)
    rater_scale = data.rater_scale(0, column)
    if not scale.covers(target.scale):
        return target.model_copy(update={"scale": scale, "rater_scale": rater_scale}), replace(experience, level=0)
    if target.rater_scale and scale == target.scale:
        rater_scale = target.rater_scale
    changes = {
        "scale": scale,
        "blend": on_other_scale(target.blend, target.scale, scale),
        "rater_scale": rater_scale or target.rater_scale,
    }
    return target.model_copy(update=changes), experience


def _check_new_trait(parent: Bundle, trait: str, count: int) -> None:
    if not can_add_prompts(parent) or not parent.scorer.settings.features:
        raise InputError(f"This kind of model takes no new trait, such as {trait!r}. Train one without --from.")
    if count < MIN_ESSAYS:
        raise InputError(f"The new trait {trait!r} has {count} marks on new essays. Give it {MIN_ESSAYS} or more.")
