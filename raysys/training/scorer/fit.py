"""Fit the scorer's two members, the network and the lexical model, and then their blend."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import compress

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.files import EncoderSettings
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import Bundle
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.lexical import Profile
from raysys.scoring.argument.opinions import Opinion
from raysys.scoring.argument.padding import how_padded
from raysys.scoring.argument.scorer import HybridScorer, member_parts, named_parts
from raysys.scoring.flags import UNPADDED, Padded
from raysys.scoring.prompts import Blend
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, halved, nest, under
from raysys.support.progress import Progress
from raysys.training.loop import Trainer
from raysys.training.scorer.blend import fit_blends, raw_scores
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.lexical import LexicalDesign
from raysys.training.scorer.network import Start
from raysys.training.scorer.preparation import Prepared
from raysys.training.scorer.splits import DEV, TEST, TRAIN
from raysys.training.scorer.start import Words, inheritance
from raysys.training.scorer.task import scorer_task
from raysys.training.store import Store
from raysys.training.vocabulary import make_vocabulary

_ENOUGH_FOR_A_MEAN = 300  # essays
_EXAMPLES = 32  # on which the paper's towers are centred
_LEAST_DEVIATION = 0.02  # of the targets, which lie on 0 to 1


@dataclass(frozen=True)
class Fitted:
    """The arrays are [essays, scores], and hold values only for the essays that the members did not learn from."""

    weights: Weights
    blends: dict[tuple[int, int], Blend]  # by prompt and column of the marks
    raw: Floats
    gaps: Floats
    padded: list[Padded]  # for each essay
    usual_parts: list[Floats]  # for each prompt, the mean of `named_parts`


@dataclass(frozen=True)
class _Look:
    """What the trained network makes of an essay, and what that leaves for the lexical model to read."""

    opinion: Opinion
    profile: Profile | None
    padded: Padded


def fit_scores(
    data: Dataset,
    prepared: Store[Prepared],
    base: Bundle,
    preprocessor: Preprocessor,
    settings: ScorerSettings,
    trainer: Trainer,
    progress: Progress,
    frozen: bool = False,
) -> Fitted:
    """Train the members and blend them. The test essays' scores come from the deployed path, quantized if it is, and
    no fitting sees their marks. If `frozen`, the weights that all prompts share stay as the scorer of `base` has them.
    """
    train = data.split == TRAIN
    width = prepared.first().meaning_width

    def new_words(source: EncoderSettings | None) -> Words:
        return prepared.digest(
            lambda essays: make_vocabulary(
                [prepared_essay.essay.clauses for prepared_essay in compress(essays, train)], source, settings.seed
            )
        )

    vocabulary, inherited = inheritance(base, preprocessor, new_words)
    weights = (
        nest("vocabulary", vocabulary) | {"meaning_width": np.array([width])} | nest("tuning", preprocessor.tuning)
    )
    if settings.tower_names:
        examples = prepared.digest(partial(_examples, train)) if settings.kind == "paper" else []
        means, deviations = means_and_deviations(data, train)
        start = Start(settings, vocabulary, width, inherited, means, deviations, frozen, examples)
        network = trainer(scorer_task(data, prepared, start, preprocessor, progress), progress)
        weights |= nest("network", network if settings.kind == "paper" else halved(network))
    looking = _Looking(weights, settings, preprocessor.backend, data.prompts, data.split)
    on_gpu = preprocessor.backend == "cuda" and settings.kind == "paper"
    looks = prepared.map(looking, "Scoring", progress, "gpu" if on_gpu else "python")
    shared = under("lexical", base.scorer.weights) if frozen else None
    fitted = looks.digest(partial(_fit_on_looks, data, settings, shared))
    return replace(fitted, weights=weights | fitted.weights)


@dataclass(frozen=True)
class _Looking:
    """Runs the trained network over some essays. It opens it on first use, so it can be sent to a worker."""

    weights: Weights
    settings: ScorerSettings
    backend: Backend
    prompts: Ints
    split: Ints

    @cached_property
    def _scorer(self) -> HybridScorer:
        return HybridScorer(self.weights, self.settings, self.backend)

    def __call__(self, essays: dict[int, Prepared]) -> list[_Look | None]:
        # Only a lexical model needs a look at the training essays.
        rows = [row for row in essays if self.settings.features or self.split[row] != TRAIN]
        analyses = [essays[row].essay if self.split[row] == TEST else essays[row].for_training for row in rows]
        seen = self._scorer.look(analyses, self.prompts[rows].tolist()) if rows else []
        looks = {}
        for row, (opinion, profile) in zip(rows, seen, strict=True):
            looks[row] = _Look(opinion, profile, how_padded(essays[row].essay.clauses, opinion.padding))
        return [looks.get(row) for row in essays]


def _fit_on_looks(
    data: Dataset, settings: ScorerSettings, shared: Weights | None, every_look: Sequence[_Look | None]
) -> Fitted:
    """Fit the lexical model and the blends. Of the weights, the result has only the lexical model's."""
    train, dev, test = (data.split == part for part in (TRAIN, DEV, TEST))
    targets = np.where((train | dev)[:, None], data.targets, np.nan)
    looks = {row: look for row, look in enumerate(every_look) if look}
    profiles = [look.profile for look in looks.values() if look.profile]
    design = LexicalDesign(profiles, data.prompts, train, settings, shared) if profiles else None

    # The dev essays show how far to trust a lexical model that has not seen them. Then it learns from them too.
    members = np.full((*targets.shape, 2), np.nan)
    padded = [UNPADDED] * len(targets)
    lexical = Weights()
    for measured, learnt in ((dev, train), (test, train | dev)):
        lexical = design.fit(targets, learnt) if design else {}
        for row in np.flatnonzero(measured).tolist():
            look = looks[row]
            members[row] = member_parts(look.opinion, lexical, int(data.prompts[row]), look.profile).sum(axis=2)
            padded[row] = look.padded

    blends, raw, gaps = _blended(data, members, settings.rescale)
    usual_parts = [_usual_parts(data, looks, lexical, head) for head in range(len(data.scales))]
    return Fitted(nest("lexical", lexical), blends, raw, gaps, padded, usual_parts)


def _usual_parts(data: Dataset, looks: Mapping[int, _Look], lexical: Weights, head: int) -> Floats:
    """The mean `named_parts` of a prompt's dev essays, and if they are few, of some training essays too."""
    answers = data.prompts == head
    rows = np.flatnonzero(answers & (data.split == DEV)).tolist()
    if len(rows) < _ENOUGH_FOR_A_MEAN:
        learnt = np.flatnonzero(answers & (data.split == TRAIN) & data.is_fair).tolist()
        stride = max(len(learnt) // _ENOUGH_FOR_A_MEAN, 1)
        rows += [row for row in learnt if row in looks][::stride]
    return np.mean([named_parts(looks[row].opinion, lexical, head, looks[row].profile) for row in rows], axis=0)


def _examples(among: Bools, essays: Sequence[Prepared]) -> list[Analysis]:
    """A few of these essays, evenly spaced."""
    rows = np.flatnonzero(among)
    return [essays[row].for_training for row in rows[:: math.ceil(len(rows) / _EXAMPLES)]]


def means_and_deviations(data: Dataset, among: Bools) -> tuple[Floats, Floats]:
    """Those of the targets, each [prompts, scores]."""
    targets = np.ma.masked_invalid(data.targets)
    by_prompt = [targets[among & (data.prompts == prompt)] for prompt in range(len(data.scales))]
    means = np.array([rows.mean(axis=0).filled(0.5) for rows in by_prompt])
    deviations = np.array([rows.std(axis=0).filled(1) for rows in by_prompt])
    return means, deviations.clip(min=_LEAST_DEVIATION)


def _blended(data: Dataset, members: Floats, rescale: bool) -> tuple[dict[tuple[int, int], Blend], Floats, Floats]:
    """The blends, which are fitted on the dev essays; and the raw scores and gaps of the dev and test essays."""
    targets = data.targets
    dev = data.split == DEV
    held_out = dev | (data.split == TEST)
    blends = {}
    raw = np.full(targets.shape, np.nan)
    gaps = np.full(targets.shape, np.nan)
    for column in range(targets.shape[1]):
        known = dev & ~np.isnan(targets[:, column])
        by_prompt = fit_blends(
            members[known, column], targets[known, column], data.prompts[known], len(data.scales), rescale
        )
        for prompt, scales in enumerate(data.scales.values()):
            scale = scales[column]
            if scale:
                blends[prompt, column] = by_prompt[prompt]
                rows = held_out & (data.prompts == prompt)
                raw[rows, column], gaps[rows, column] = raw_scores(by_prompt[prompt], members[rows, column], scale)
    return blends, raw, gaps
