"""Map a trained model to a teacher's own marks, from a few dozen essays. No weight changes."""

from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from raysys.model.formats import open_assessor
from raysys.model.store import Bundle
from raysys.scoring.flags import Evidence, Measures
from raysys.scoring.padding import padded_words
from raysys.scoring.prompts import GENERAL, Blend, find_prompt
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import Floats, under
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.text.repeats import condense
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
    olds = [scorer.prompts[find_prompt(scorer.names, None if name == GENERAL else name)] for name in names]
    assessor, tables = open_assessor(base), under("flags", scorer.weights)
    members, flags, parts = np.zeros((len(data.texts), 2)), [], []
    for at, text in enumerate(data.texts):
        old, condensed = olds[data.prompts[at]], condense(text)
        found, evidence = assessor.assess(condensed.layout, old.head), Evidence.of(condensed)
        members[at], measures = found.members[0], Measures.of(evidence, tables, old.head)
        flags.append(old.norms.flags(evidence, measures, tables[f"source.{old.head}"], padded_words(found.padding)))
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
        }
        prompts.append(old.model_copy(update=changes))

    seen = np.union1d(scorer.weights["seen"], fingerprints(data.texts))
    trained = TrainedScorer(scorer.settings, tuple(prompts), scorer.weights | {"seen": seen})
    scales = dict(zip(trained.names, data.scales.values(), strict=True))
    tested = replace(data, split=np.full(len(raw), TEST), scales=scales)
    return save_scorer(tested, base, trained, raw[:, None], output, overwrite, calibrated=True)


def matched(blend: Blend, members: Floats, targets: Floats) -> Blend:
    """The same ranking, with the mean and spread of `targets`."""
    machine = members @ [blend.network, blend.lexical]
    slope = targets.std() / max(machine.std(), 1e-6)
    return Blend(
        network=slope * blend.network, lexical=slope * blend.lexical, intercept=targets.mean() - slope * machine.mean()
    )
