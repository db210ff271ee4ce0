"""Map a trained model to a teacher's own marks, from a few dozen essays. No weight changes."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path

import numpy as np

from raysys.model.manifest import ScorerEntry
from raysys.model.pipeline import Submission
from raysys.model.store import Bundle
from raysys.scoring.prompts import GENERAL, Blend, Prompt, find_prompt, prompt_key
from raysys.support.arrays import Bools, Floats
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.text.visible import word_count
from raysys.training.scorer.adjustment import Adjustment, Expectation, NewMarks, fit_adjustment
from raysys.training.scorer.blend import matched, on_other_scale, raw_scores, unclipped_scores
from raysys.training.scorer.dataset import MOSTLY_HARD, Dataset
from raysys.training.scorer.finish import describe_usual
from raysys.training.scorer.saving import HeldOut, Validation, save_with_report
from raysys.training.scorer.splits import seeded_folds
from raysys.training.scorer.uncertainty import fit_uncertainty
from raysys.training.scorer.views import View, view_essays

MIN_ESSAYS = 20
_FOLDS = 10
_LENDERS_SAY = 5  # against marks of hard essays, the model's own level counts as so many
_LENGTH_MARGIN = 1.25  # a borrowed prompt's limits on length reach this factor beyond the marked essays


def calibrate(data: Dataset, base: Bundle, output: Path, overwrite: bool, progress: Progress) -> Bundle:
    """Save the `base` model with the prompts, scales, means and spreads of `data`, and with no traits."""
    by_prompt = [data.only_prompts([name]) for name in data.scales]
    lenders = [_lender(base, essays, progress) for essays in by_prompt]
    submissions = [Submission(text, lenders[prompt]) for text, prompt in zip(data.texts, data.prompts, strict=True)]
    views = view_essays(base, submissions, progress).digest(list)

    prompts = []
    judged = []
    for index, (essays, lender) in enumerate(zip(by_prompt, lenders, strict=True)):
        prompt, held_out = _calibrated(lender, essays, list(compress(views, data.prompts == index)), progress)
        prompts.append(prompt)
        judged.append(held_out.judged(0, prompt))
    validation = Validation.of(judged, "cross-validated on the marked essays")
    entry = ScorerEntry(
        settings=base.scorer.settings,
        data_hash=data.hash,
        prompts=tuple(prompts),
        figures={
            prompt.name: validation.prompt_figures(prompt, len(essays.texts), {})
            for prompt, essays in zip(prompts, by_prompt, strict=True)
        },
        calibrated_from=base.manifest.hash,
    )
    seen = np.union1d(base.scorer.weights["seen"], fingerprints(data.texts))
    return save_with_report(base, entry, base.scorer.weights | {"seen": seen}, validation, output, overwrite)


def _calibrated(lender: Prompt, data: Dataset, views: Sequence[View], progress: Progress) -> tuple[Prompt, HeldOut]:
    """The `lender` mapped to the marks of one prompt's essays, and their cross-validated scores. Essays that were
    picked for being hard take part only if the others are too few, and are then set against the lender's scores."""
    (name,) = data.scales
    scale = data.scale(0)
    folds = seeded_folds(data.ordered_groups(0), _FOLDS)
    has_a_fair_sample = np.count_nonzero(~data.is_picked) >= MIN_ESSAYS
    used = ~data.is_picked if has_a_fair_sample else np.ones(len(views), bool)
    if len(set(folds)) < _FOLDS or len(set(folds[used])) < 2:
        raise InputError(f"Prompt {name!r} has too few distinct essays. Mark more of them.")
    is_adjusted = not has_a_fair_sample and lender.scale.covers(scale)
    if not has_a_fair_sample and not is_adjusted:
        progress.notice(MOSTLY_HARD.format(prompt=name))
    members = np.array([view.members[0] for view in views])

    def blend_from(rows: Bools) -> Blend:
        if is_adjusted:
            adjusted = _adjustment(lender, data.only(rows), members[rows]).blend_of(lender.targets[0])
            return on_other_scale(adjusted, lender.scale, scale)
        return matched(lender.blend, members[rows], data.targets[rows, 0])

    raw = np.zeros(len(views))
    gaps = np.zeros(len(views))
    for fold in range(_FOLDS):
        held = folds == fold
        raw[held], gaps[held] = raw_scores(blend_from(used & ~held), members[held], scale)

    blend = blend_from(used)
    if is_adjusted:
        usual = _adjustment(lender, data, members).statistics(lender.usual)
    else:
        used_views = list(compress(views, used))
        points = blend.points(np.mean([view.parts for view in used_views], axis=0), scale)
        usual = describe_usual(data, used, scale, [view.flags for view in used_views], points)
    changes = {
        "name": lender.name if name == GENERAL else name,
        "scale": scale,
        "blend": blend,
        "uncertainty": fit_uncertainty(raw[used], gaps[used], data.scores[used], usual.score_deviation, scale),
        "usual": usual,
        "traits": (),
        "marking": data.marking,
        "rater_scale": data.rater_scale(0),
    }
    return lender.model_copy(update=changes), HeldOut(data, np.ones(len(views), bool), raw[:, None], gaps[:, None])


def _adjustment(lender: Prompt, data: Dataset, members: Floats) -> Adjustment:
    """How these marks differ from what the lender expects for the same essays."""
    known = lender.uncertainty
    expected = Expectation(known.mean, known.slope, known.deviation, _LENDERS_SAY)
    scores = unclipped_scores(lender.targets[0], members)
    return fit_adjustment(expected, NewMarks(data.scores, scores, scores, data.is_picked))


def _lender(base: Bundle, data: Dataset, progress: Progress) -> Prompt:
    """The model's prompt that is to rank one prompt's essays: that of the same name, or else the one whose essays are
    nearest in length."""
    (name,) = data.scales
    scorer = base.scorer
    if name == GENERAL or scorer.names == (GENERAL,) or prompt_key(name) in map(prompt_key, scorer.names):
        return scorer.prompts[find_prompt(scorer.names, None if name == GENERAL else name)]
    words = list(map(word_count, data.texts))
    lender = min(scorer.prompts, key=lambda prompt: abs(prompt.usual.log_words - np.log(words).mean()))
    progress.notice(
        f"The prompt {name!r} is new. Its essays are ranked as those on {lender.name!r} are, "
        "and flagged as off topic only if you give --prompt-text when scoring."
    )
    limits = {
        "min_words": min(lender.norms.min_words, round(min(words) / _LENGTH_MARGIN)),
        "max_words": max(lender.norms.max_words, round(max(words) * _LENGTH_MARGIN)),
        "min_topic": None,
    }
    return lender.model_copy(update={"norms": lender.norms.model_copy(update=limits)})
