"""Fit the whole scorer: the network and the lexical model, then their blend, intervals and flags."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import compress
from typing import Any

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.files import EncoderSettings
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import Bundle
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.lexical import Profile
from raysys.scoring.argument.padding import padded_stretches, padded_words
from raysys.scoring.argument.scorer import HybridScorer, Opinion, expects_paragraphs, member_parts, named_parts
from raysys.scoring.flags import Measures, source_words
from raysys.scoring.prompts import GENERAL, Blend, Prompt, Target, TrainingStatistics
from raysys.scoring.scale import Scale
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, halved, nest, under
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints, source_runs
from raysys.text.visible import word_count
from raysys.training.scorer.blend import fit_blends
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.flags import fit_flags
from raysys.training.scorer.lexical import LexicalDesign
from raysys.training.scorer.loop import Trainer
from raysys.training.scorer.network import Start
from raysys.training.scorer.preparation import Prepared
from raysys.training.scorer.splits import DEV, TEST, TRAIN
from raysys.training.scorer.start import Words, inheritance
from raysys.training.scorer.task import scorer_task
from raysys.training.scorer.uncertainty import fit_uncertainty
from raysys.training.store import Store
from raysys.training.vocabulary import make_vocabulary

_LEAST_PADDED_WORDS, _PADDED_SHARE = 40, 0.01
_ENOUGH_FOR_A_MEAN, _EXAMPLES = 300, 32
_Look = tuple[Opinion, Profile | None, int]  # with the number of words that are padding


@dataclass(frozen=True)
class Fitted:
    """The arrays are [essays, scores], and hold values only for the essays that the members did not learn from."""

    weights: Weights
    blends: dict[tuple[int, int], Blend]  # by prompt and column of the marks
    raw: Floats
    gaps: Floats
    padded_words: Ints  # [essays]
    usual_parts: list[Floats]  # for each prompt, the mean of `named_parts`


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
    """The test essays' scores come from the deployed path, quantized if it is. No fitting sees their marks.
    If `frozen`, the weights that all prompts share stay as the scorer of `base` has them."""
    train, width = data.split == TRAIN, prepared.first().meaning_width

    def new_words(source: EncoderSettings | None) -> Words:
        return prepared.digest(
            lambda essays: make_vocabulary(
                [own.essay.clauses for own in compress(essays, train)], source, settings.seed
            )
        )

    vocabulary, inherited = inheritance(base, preprocessor.encoder, new_words)
    weights = nest("vocabulary", vocabulary) | {"meaning_width": np.array([width])}
    if settings.tower_names:
        examples = prepared.digest(partial(_examples, train)) if settings.kind == "paper" else []
        start = Start(settings, vocabulary, width, inherited, *_spread(data, train), frozen, examples)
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
    weights: Weights
    settings: ScorerSettings
    backend: Backend
    prompts: Ints
    split: Ints

    @cached_property
    def _scorer(self) -> HybridScorer:
        return HybridScorer(self.weights, self.settings, self.backend)

    def __call__(self, essays: dict[int, Prepared]) -> list[_Look | None]:
        return [
            self._look(at, own) if self.settings.features or self.split[at] != TRAIN else None
            for at, own in essays.items()
        ]

    def _look(self, at: int, own: Prepared) -> _Look:
        essay = own.essay if self.split[at] == TEST else own.for_training
        ((opinion, profile),) = self._scorer.look([essay], [self.prompts[at]])
        return opinion, profile, padded_words(padded_stretches(own.essay.clauses, opinion.padding))


def _fit_on_looks(
    data: Dataset, settings: ScorerSettings, shared: Weights | None, seen: Sequence[_Look | None]
) -> Fitted:
    """Of the weights, it has only the lexical model's."""
    train, dev, test = (data.split == part for part in (TRAIN, DEV, TEST))
    targets, heads = np.where((train | dev)[:, None], data.targets, np.nan), data.prompts.tolist()
    looks = {at: look for at, look in enumerate(seen) if look}

    # The dev essays show how far to trust a lexical model that has not seen them. Then it learns from them too.
    members, padded, lexical = np.full((*targets.shape, 2), np.nan), np.zeros(len(heads), int), Weights()
    profiles = [profile for _, profile, _ in looks.values() if profile]
    design = LexicalDesign(profiles, data.prompts, train, settings, shared) if profiles else None
    for measured, among in ((dev, train), (test, train | dev)):
        lexical = design.fit(targets, among) if design else {}
        for at in np.flatnonzero(measured).tolist():
            opinion, profile, padded[at] = looks[at]
            members[at] = member_parts(opinion, lexical, heads[at], profile).sum(axis=2)

    def usual_parts(head: int) -> Floats:
        """Over the dev essays, and if they are few, some training essays too."""
        held, learnt = (np.flatnonzero(part & (data.prompts == head)).tolist() for part in (dev, train))
        rows = held + [at for at in learnt if at in looks][:: max(len(learnt) // _ENOUGH_FOR_A_MEAN, 1)]
        rows = held if len(held) >= _ENOUGH_FOR_A_MEAN else rows
        return np.mean([named_parts(looks[at][0], lexical, head, looks[at][1]) for at in rows], axis=0)

    usual = list(map(usual_parts, range(len(data.scales))))
    return Fitted(nest("lexical", lexical), *_blended(data, members, settings.rescale), padded, usual)


def _examples(among: Bools, essays: Sequence[Prepared]) -> list[Analysis]:
    rows = np.flatnonzero(among)
    return [essays[at].for_training for at in rows[:: -(-len(rows) // _EXAMPLES)]]


def _spread(data: Dataset, among: Bools) -> tuple[Floats, Floats]:
    """The means and deviations of the targets, [prompts, scores]."""
    targets = np.ma.masked_invalid(data.targets)
    own = [targets[among & (data.prompts == prompt)] for prompt in range(len(data.scales))]
    deviations = np.array([rows.std(axis=0).filled(1) for rows in own]).clip(min=0.02)
    return np.array([rows.mean(axis=0).filled(0.5) for rows in own]), deviations


def _blended(data: Dataset, members: Floats, rescale: bool) -> tuple[dict[tuple[int, int], Blend], Floats, Floats]:
    targets, dev, test = data.targets, data.split == DEV, data.split == TEST
    blends, (raw, gaps) = {}, np.full((2, *targets.shape), np.nan)
    for column in range(targets.shape[1]):
        known = dev & ~np.isnan(targets[:, column])
        fitted = fit_blends(
            members[known, column], targets[known, column], data.prompts[known], len(data.scales), rescale
        )
        for prompt, (blend, scales) in enumerate(zip(fitted, data.scales.values(), strict=True)):
            if scale := scales[column]:
                ours, blends[prompt, column] = (dev | test) & (data.prompts == prompt), blend
                raw[ours, column], gaps[ours, column] = np.transpose(
                    [blend.raw_score(pair, scale) for pair in members[ours, column]]
                )
    return blends, raw, gaps


def finish_scorer(
    data: Dataset,
    fitted: Fitted,
    prompt_texts: Mapping[str, str],
    settings: ScorerSettings,
    frozen: TrainedScorer | None,
    essays: Sequence[Prepared],
) -> TrainedScorer:
    """Add what a score needs around it: intervals, flags, and what is usual."""
    train, dev, evidence = data.split == TRAIN, data.split == DEV, [own.evidence for own in essays]
    shared = under("flags", frozen.weights) if frozen else None
    tables, norms = fit_flags(
        list(compress(evidence, train)), data.prompts[train], list(data.scales) != [GENERAL], shared
    )
    prompts = []
    for index, (name, scales) in enumerate(data.scales.items()):
        ours, scale = data.prompts == index, data.scale(index)
        tables[f"source.{index}"] = source = source_runs(prompt_texts.get(name, ""))
        if name in prompt_texts:
            tables[f"source_words.{index}"] = source_words(prompt_texts[name])
        held = ours & dev
        padded = fitted.padded_words[held]
        limit = max(int(np.quantile(padded, 1 - _PADDED_SHARE)), _LEAST_PADDED_WORDS)
        norms[index] = norms[index].model_copy(update={"max_padded_words": limit})
        flags = [
            norms[index].flags(
                essay, Measures.of(essay, tables, index), source, words, expects_paragraphs(fitted.weights)
            )
            for essay, words in zip(compress(evidence, held), padded.tolist(), strict=True)
        ]
        points = fitted.blends[index, 0].points(fitted.usual_parts[index], scale)
        usual = describe_usual(data, ours & (train | dev), scale, flags, points)
        traits = [
            Target(name=trait, column=column, **_target(data, fitted, index, column))
            for column, trait in enumerate(data.traits, 1)
            if scales[column]
        ]
        own = _target(data, fitted, index, 0)
        prompts.append(
            Prompt(
                name=name,
                head=index,
                norms=norms[index],
                usual=usual,
                traits=tuple(traits),
                marking=data.marking,
                **own,
            )
        )
    seen = fingerprints(compress(data.texts, train | dev))
    return TrainedScorer(settings, tuple(prompts), fitted.weights | nest("flags", tables) | {"seen": seen})


def _target(data: Dataset, fitted: Fitted, prompt: int, column: int) -> dict[str, Any]:
    """What a prompt's score and each of its traits have alike."""
    scale, marks = data.scale(prompt, column), data.marks[:, column]
    marked = (data.prompts == prompt) & ~np.isnan(marks) & np.isin(data.split, [TRAIN, DEV])
    held, uncertainty = marked & (data.split == DEV), None
    if held.any():
        deviation = max(marks[marked].std(), scale.step / 4)
        uncertainty = fit_uncertainty(
            fitted.raw[held, column], fitted.gaps[held, column], marks[held], deviation, scale
        )
    blend, own = fitted.blends[prompt, column], data.rater_scale(prompt, column)
    return {"scale": scale, "blend": blend, "uncertainty": uncertainty, "rater_scale": own}


def describe_usual(
    data: Dataset, among: Bools, scale: Scale, flags: Sequence[Sequence[str]], points: Iterable[float]
) -> TrainingStatistics:
    lengths, human = np.log([word_count(text) for text in compress(data.texts, among)]), data.scores[among]
    return TrainingStatistics(
        log_words=lengths.mean(),
        log_words_deviation=max(lengths.std(), 0.1),
        score=human.mean(),
        score_deviation=max(human.std(), scale.step / 4),
        flagged_share=sum(map(bool, flags)) / len(flags),
        parts=tuple(round(float(own), 4) for own in points),
    )
