"""Fit the whole scorer: the network and the lexical model, then their blend, intervals and flags."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from raysys.encoder.exports import weights_hash
from raysys.model.analyst import Analyst
from raysys.model.store import Bundle
from raysys.scoring.flags import Evidence, Measures, source_runs, source_words
from raysys.scoring.padding import padded_stretches, padded_words
from raysys.scoring.prompts import GENERAL, Blend, Prompt, Target, Usual
from raysys.scoring.scale import Scale
from raysys.scoring.scorer import Scorer, TrainedScorer, member_parts, named_parts
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, halved, nest, under
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.text.markup import word_count
from raysys.training.blend import fit_blends
from raysys.training.dataset import Dataset
from raysys.training.flags import fit_flags
from raysys.training.lexical import LexicalDesign
from raysys.training.loop import Lesson, Trainer, deal_lanes
from raysys.training.preparation import Prepared, alter
from raysys.training.scorer_network import LEARNERS, Sample, Start
from raysys.training.splits import DEV, TEST, TRAIN
from raysys.training.start import inheritance
from raysys.training.uncertainty import fit_uncertainty

RECIPE = 4  # raise it when the same settings come to give other scores, so that no kept result is taken for new
# At the full rate, a few hundred essays wear away what a finished scorer knew of padding.
_INHERITED_RATE = 0.15
_MOST_COPIES = 30_000  # they are held in memory
_LEAST_PADDED_WORDS, _PADDED_SHARE = 40, 0.01
_ENOUGH_FOR_A_MEAN = 300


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
    prepared: Prepared,
    base: Bundle,
    analyst: Analyst,
    settings: ScorerSettings,
    trainer: Trainer,
    progress: Progress,
    frozen: bool = False,
) -> Fitted:
    """The test essays' scores come from the deployed path, quantized if it is. No fitting sees their marks.
    If `frozen`, the weights that all prompts share stay as the scorer of `base` has them."""
    train, dev, test = (data.split == part for part in (TRAIN, DEV, TEST))
    targets = np.where((train | dev)[:, None], data.targets, np.nan)
    learnt_from = [essay.clauses for essay in compress(prepared.essays, train)]
    vocabulary, inherited = inheritance(base, analyst.encoder, learnt_from, settings.seed)
    weights = nest("vocabulary", vocabulary) | {"meaning_width": np.array([analyst.meaning_width])}
    if settings.tower_names:
        start = Start(settings, vocabulary, analyst.meaning_width, inherited, *_spread(data, train), frozen)
        network = trainer(_lesson(data, prepared, start, analyst, progress), progress)
        weights |= nest("network", network if settings.kind == "paper" else halved(network))

    scorer, heads, looks = Scorer(weights, settings, analyst.backend), data.prompts.tolist(), {}
    with threadpool_limits(1):
        for at in np.flatnonzero(~train | settings.features).tolist():
            looks[at] = scorer.look((prepared.essays if test[at] else prepared.for_training)[at], heads[at])
            progress.advance("Scoring", at + 1, len(heads))

    # The dev essays show how far to trust a lexical model that has not seen them. Then it learns from them too.
    members, padded, lexical = np.full((*targets.shape, 2), np.nan), np.zeros(len(heads), int), Weights()
    profiles = [profile for _, profile in looks.values() if profile]
    shared = under("lexical", base.scorer.weights) if frozen else None
    design = LexicalDesign(profiles, data.prompts, train, settings, shared) if profiles else None
    for measured, among in ((dev, train), (test, train | dev)):
        lexical = design.fit(targets, among) if design else {}
        for at in np.flatnonzero(measured).tolist():
            opinion, profile = looks[at]
            members[at] = member_parts(opinion, lexical, heads[at], profile).sum(axis=2)
            padded[at] = padded_words(padded_stretches(prepared.essays[at].clauses, opinion.padding))

    def usual_parts(head: int) -> Floats:
        """Over the dev essays, and if they are few, some training essays too."""
        held, learnt = (np.flatnonzero(part & (data.prompts == head)).tolist() for part in (dev, train))
        rows = held + [at for at in learnt if at in looks][:: max(len(learnt) // _ENOUGH_FOR_A_MEAN, 1)]
        rows = held if len(held) >= _ENOUGH_FOR_A_MEAN else rows
        return np.mean([named_parts(looks[at][0], lexical, head, looks[at][1]) for at in rows], axis=0)

    usual = list(map(usual_parts, range(len(data.scales))))
    return Fitted(weights | nest("lexical", lexical), *_blended(data, members, settings.rescale), padded, usual)


def _spread(data: Dataset, among: Bools) -> tuple[Floats, Floats]:
    """The means and deviations of the targets, [prompts, scores]."""
    targets = np.ma.masked_invalid(data.targets)
    own = [targets[among & (data.prompts == prompt)] for prompt in range(len(data.scales))]
    deviations = np.array([rows.std(axis=0).filled(1) for rows in own]).clip(min=0.02)
    return np.array([rows.mean(axis=0).filled(0.5) for rows in own]), deviations


def _lesson(data: Dataset, prepared: Prepared, start: Start, analyst: Analyst, progress: Progress) -> Lesson:
    settings, targets = start.settings, data.targets
    train, dev = (np.flatnonzero(data.split == part).tolist() for part in (TRAIN, DEV))
    epochs = settings.epochs_for(len(train))
    count = min(settings.altered_copies, epochs, -(-_MOST_COPIES // len(train)))
    copies = dict(zip(train, alter(prepared, train, count, analyst, settings.seed, progress), strict=True))

    def sample(at: int) -> Sample:
        altered = [(change, essay.ablated(settings)) for change, essay in copies.get(at, ())]
        return Sample(prepared.for_training[at].ablated(settings), int(data.prompts[at]), targets[at], altered)

    finished = [name for name in start.weights if name.startswith("body.") and "shared_head" in start.weights]
    shaping = settings.model_dump_json(exclude={"data_note", "ngram_bits", "ridge_penalty", "order_cost"})
    origin = [analyst.name, weights_hash(start.weights), *["frozen"] * start.frozen]
    name = text_hash([RECIPE, data.hash, data.split.tolist(), shaping, *origin])
    return Lesson(
        name=name[:24],
        stage="Training the scorer",
        build=partial(LEARNERS[settings.kind], start),
        lanes=deal_lanes(list(map(sample, train)), settings.batch_size, settings.seed),
        dev=list(map(sample, dev)),
        batch_size=settings.batch_size,
        epochs=epochs,
        patience=settings.patience,
        seed=settings.seed,
        learning_rate=settings.learning_rate,
        rates={".pretrained.": settings.paper.learning_rate}
        | dict.fromkeys(finished, settings.learning_rate * _INHERITED_RATE),
    )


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
    evidence: Sequence[Evidence],
    prompt_texts: Mapping[str, str],
    settings: ScorerSettings,
    frozen: TrainedScorer | None = None,
) -> TrainedScorer:
    """Add what a score needs around it: intervals, flags, and what is usual."""
    train, dev = data.split == TRAIN, data.split == DEV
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
            norms[index].flags(essay, Measures.of(essay, tables, index), source, words)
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
) -> Usual:
    lengths, human = np.log([word_count(text) for text in compress(data.texts, among)]), data.scores[among]
    return Usual(
        log_words=lengths.mean(),
        log_words_deviation=max(lengths.std(), 0.1),
        score=human.mean(),
        score_deviation=max(human.std(), scale.step / 4),
        flagged_share=sum(map(bool, flags)) / len(flags),
        parts=tuple(round(float(own), 4) for own in points),
    )
