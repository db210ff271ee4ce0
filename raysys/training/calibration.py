"""Map a trained model to a teacher's own marks, from a few dozen essays. No weight changes."""

from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from raysys.model.formats import open_assessor
from raysys.model.store import Bundle
from raysys.scoring.flags import Evidence, Measures
from raysys.scoring.padding import padded_words
from raysys.scoring.prompts import GENERAL, Blend, Prompt, find_prompt, prompt_key
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import Floats, under
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.text.visible import word_count
from raysys.training.dataset import Dataset
from raysys.training.make_scorer import save_scorer
from raysys.training.scorer import describe_usual
from raysys.training.splits import TEST, seeded_folds
from raysys.training.uncertainty import fit_uncertainty

MIN_ESSAYS = 20
_FOLDS = 10


def calibrate(data: Dataset, base: Bundle, output: Path, overwrite: bool, progress: Progress) -> Bundle:
    """The new model has the prompts of `data`, and no traits."""
    scorer, names = base.scorer, list(data.scales)
    olds = [
        _nearest(base, name, list(compress(data.texts, data.prompts == at)), progress) for at, name in enumerate(names)
    ]
    assessor, tables = open_assessor(base), under("flags", scorer.weights)
    members, flags, parts = np.zeros((len(data.texts), 2)), [], []
    for at, text in enumerate(data.texts):
        old = olds[data.prompts[at]]
        condensed = assessor.condense(text, source := tables[f"source.{old.head}"])
        found, evidence = assessor.assess(condensed.layout, old.head), Evidence.of(condensed)
        members[at], measures = found.members[0], Measures.of(evidence, tables, old.head)
        flags.append(
            old.norms.flags(evidence, measures, source, padded_words(found.padding), assessor.expects_paragraphs)
        )
        parts.append(found.parts() if found.parts else np.zeros((2, 0)))
        progress.advance("Essays", at + 1, len(data.texts))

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
