"""Map a trained model to a teacher's own marks, from a few dozen essays. No weight changes."""

from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from raysys.model.formats import has_parts
from raysys.model.pipeline import BATCH_SIZE, Model, Submission
from raysys.model.store import Bundle
from raysys.scoring.prompts import GENERAL, Blend, Prompt, find_prompt, prompt_key
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import Floats
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.text.visible import word_count
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.fit import describe_usual
from raysys.training.scorer.make import save_scorer
from raysys.training.scorer.splits import TEST, seeded_folds
from raysys.training.scorer.uncertainty import fit_uncertainty

MIN_ESSAYS = 20
_FOLDS = 10


def calibrate(data: Dataset, base: Bundle, output: Path, overwrite: bool, progress: Progress) -> Bundle:
    """The new model has the prompts of `data`, and no traits."""
    scorer, names = base.scorer, list(data.scales)
    olds = [
        _nearest(base, name, list(compress(data.texts, data.prompts == at)), progress) for at, name in enumerate(names)
    ]
    model = Model(base)
    members = np.zeros((len(data.texts), 2))
    flags = []
    parts = []
    for start in range(0, len(data.texts), BATCH_SIZE):
        rows = range(len(data.texts))[start : start + BATCH_SIZE]
        submissions = [Submission(data.texts[row], olds[data.prompts[row]]) for row in rows]
        for row, submission, doc in zip(rows, submissions, model.assess(submissions), strict=True):
            members[row] = doc.assessment.members[0]
            flags.append(model.flags(doc, submission))
            parts.append(doc.assessment.parts() if doc.assessment.parts and has_parts(base) else np.zeros((2, 0)))
        progress.advance("Essays", rows.stop, len(data.texts))

    folds, targets = seeded_folds(data.ordered_groups(0), _FOLDS), data.targets[:, 0]
    prompts, (raw, gaps) = [], np.zeros((2, len(data.texts)))
    for index, (name, old) in enumerate(zip(names, olds, strict=True)):
        ours, scale = data.prompts == index, data.scale(index)
        if len(set(folds[ours])) < _FOLDS:
            raise InputError(f"Prompt {name!r} has too few distinct essays. Mark more of them.")
        for at in np.flatnonzero(ours).tolist():
            others = ours & (folds != folds[at])
            raw[at], gaps[at] = matched(old.blend, members[others], targets[others]).raw_score(members[at], scale)
        blend = matched(old.blend, members[ours], targets[ours])
        points = blend.points(np.array(parts)[ours].mean(axis=0), scale)
        usual = describe_usual(data, ours, scale, list(compress(flags, ours)), points)
        changes = {
            "name": old.name if name == GENERAL else name,
            "scale": scale,
            "blend": blend,
            "uncertainty": fit_uncertainty(raw[ours], gaps[ours], data.scores[ours], usual.score_deviation, scale),
            "usual": usual,
            "traits": (),
            "marking": data.marking,
            "rater_scale": data.rater_scale(index),
        }
        prompts.append(old.model_copy(update=changes))

    seen = np.union1d(scorer.weights["seen"], fingerprints(data.texts))
    trained = TrainedScorer(scorer.settings, tuple(prompts), scorer.weights | {"seen": seen})
    scales = dict(zip(trained.names, data.scales.values(), strict=True))
    tested = replace(data, split=np.full(len(raw), TEST), scales=scales)
    return save_scorer(tested, base, trained, raw[:, None], gaps[:, None], output, overwrite, "calibrated")


def _nearest(base: Bundle, name: str, texts: list[str], progress: Progress) -> Prompt:
    """The prompt of that name. A new one borrows from the prompt whose essays are nearest in length."""
    scorer = base.scorer
    if name == GENERAL or scorer.names == (GENERAL,) or prompt_key(name) in map(prompt_key, scorer.names):
        return scorer.prompts[find_prompt(scorer.names, None if name == GENERAL else name)]
    words = list(map(word_count, texts))
    lender = min(scorer.prompts, key=lambda prompt: abs(prompt.usual.log_words - np.log(words).mean()))
    progress.notice(
        f"The prompt {name!r} is new. Its essays are ranked as those on {lender.name!r} are, "
        "and never flagged as off topic."
    )
    norms = lender.norms
    limits = {
        "min_words": min(norms.min_words, round(0.8 * min(words))),
        "max_words": max(norms.max_words, round(1.25 * max(words))),
    }
    return lender.model_copy(update={"norms": norms.model_copy(update=limits | {"min_topic": None})})


def matched(blend: Blend, members: Floats, targets: Floats) -> Blend:
    """The same ranking, with the mean and spread of `targets`."""
    machine = members @ [blend.network, blend.lexical]
    slope = targets.std() / max(machine.std(), 1e-6)
    return Blend(
        network=slope * blend.network, lexical=slope * blend.lexical, intercept=targets.mean() - slope * machine.mean()
    )
