"""Fit the whole scorer: the fused network and the lexical model, then their blend, intervals and flags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from raysys.format1.encoder.checkpoint import EncoderSettings
from raysys.format1.encoder.runtime import Encoder
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.scorer import Hybrid, TrainedScorer, standardize
from raysys.scoring.flags import Evidence, Measures, source_runs
from raysys.scoring.network import Sample
from raysys.scoring.prompts import GENERAL, Blend, Prompt, Trait, Usual
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Weights, nest
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprint
from raysys.text.markup import word_count
from raysys.training.blend import fit_blends
from raysys.training.dataset import Dataset
from raysys.training.flags import fit_flags
from raysys.training.lexical import LexicalDesign
from raysys.training.loop import Lesson, Trainer, deal_lanes
from raysys.training.splits import DEV, TEST, TRAIN
from raysys.training.uncertainty import fit_uncertainty

RECIPE = 2  # raise it when the same settings come to give other scores, so that no kept result is taken for new


@dataclass(frozen=True)
class Fitted:
    """The arrays are [essays, scores], and hold values only for the essays that the members did not learn from."""

    weights: Weights
    blends: dict[tuple[int, int], Blend]  # by prompt and column of the marks
    raw: Floats
    gaps: Floats


def fit_scores(
    data: Dataset,
    essays: Sequence[Digest],
    encoder: Encoder,
    settings: ScorerSettings,
    trainer: Trainer,
    progress: Progress,
) -> Fitted:
    """The test essays' scores come from the deployed path, quantized if it is. No fitting sees their marks."""
    train, dev, test = (data.split == part for part in (TRAIN, DEV, TEST))
    targets = np.where((train | dev)[:, None], data.targets, np.nan)
    weights: Weights = {}
    for name in ("features", "meaning"):
        weights |= nest(name, _scaler(np.stack([getattr(essay, name) for essay in compress(essays, train)])))
    features = standardize(weights, "features", np.stack([essay.features for essay in essays]))
    if settings.tower_names:
        samples = list(map(Sample, essays, features, data.prompts.tolist(), targets))
        weights |= nest("network", trainer(_lesson(data, samples, encoder.checkpoint.settings, settings), progress))

    # The dev essays show how far to trust a lexical model that has not seen them. Then it learns from them too.
    members = np.full((*targets.shape, 2), np.nan)
    design = LexicalDesign(essays, data.prompts, weights, settings) if settings.features else None
    if design:
        weights |= nest("lexical", design.fit(targets, train | dev))
    hybrid, held_out = Hybrid(weights, settings, encoder), np.flatnonzero(dev | test).tolist()
    for done, at in enumerate(held_out, 1):
        members[at] = hybrid(essays[at], data.prompts[at])
        progress.advance("Scoring held-out essays", done, len(held_out))
    if design:
        members[dev, :, 1] = design.predict(design.fit(targets, train), dev)
        if not settings.tower_names:
            members[dev, :, 0] = members[dev, :, 1]

    blends, (raw, gaps) = {}, np.full((2, *targets.shape), np.nan)
    for column in range(targets.shape[1]):
        known = dev & ~np.isnan(targets[:, column])
        fitted = fit_blends(
            members[known, column], targets[known, column], data.prompts[known], len(data.scales), settings.rescale
        )
        for prompt, (blend, scales) in enumerate(zip(fitted, data.scales.values(), strict=True)):
            if scale := scales[column]:
                ours, blends[prompt, column] = (dev | test) & (data.prompts == prompt), blend
                raw[ours, column], gaps[ours, column] = np.transpose(
                    [blend.raw_score(pair, scale) for pair in members[ours, column]]
                )
    return Fitted(weights, blends, raw, gaps)


def _scaler(values: Floats) -> Weights:
    """A feature that never varied in training has no weight to trust, so it is switched off."""
    deviation = values.std(axis=0)
    return {"mean": values.mean(axis=0), "deviation": np.where(deviation > 1e-5, deviation, np.inf)}


def _lesson(data: Dataset, samples: Sequence[Sample], encoder: EncoderSettings, settings: ScorerSettings) -> Lesson:
    train, targets = data.split == TRAIN, np.ma.masked_invalid(data.targets)
    means = [targets[train & (data.prompts == prompt)].mean(axis=0).filled(0.5) for prompt in range(len(data.scales))]
    shaping = settings.model_dump_json(exclude={"data_note", "ngram_bits", "ridge_penalty"})
    name = text_hash([data.hash, data.split.tolist(), shaping, encoder, *(sample.essay.graph for sample in samples)])
    lanes = deal_lanes(list(compress(samples, train)), settings)
    return Lesson(name[:24], settings, encoder, np.array(means), lanes, list(compress(samples, data.split == DEV)))


def finish_scorer(
    data: Dataset,
    fitted: Fitted,
    evidence: Sequence[Evidence],
    prompt_texts: Mapping[str, str],
    settings: ScorerSettings,
) -> TrainedScorer:
    """Add what a score needs around it: intervals, flags, and what is usual."""
    train, dev = data.split == TRAIN, data.split == DEV
    tables, norms = fit_flags(list(compress(evidence, train)), data.prompts[train], list(data.scales) != [GENERAL])
    prompts = []
    for index, (name, scales) in enumerate(data.scales.items()):
        ours, scale = data.prompts == index, data.scale(index)
        tables[f"source.{index}"] = source = source_runs(prompt_texts.get(name, ""))
        held = ours & dev
        flags = [norms[index].flags(e, Measures.of(e, tables, index), source) for e in compress(evidence, held)]
        usual = describe_usual(data, ours & (train | dev), scale, flags)
        traits = [
            Trait(name=trait, column=column, scale=own, blend=fitted.blends[index, column])
            for column, trait in enumerate(data.traits, 1)
            if (own := scales[column])
        ]
        prompts.append(
            Prompt(
                name=name,
                head=index,
                scale=scale,
                blend=fitted.blends[index, 0],
                uncertainty=fit_uncertainty(
                    fitted.raw[held, 0], fitted.gaps[held, 0], data.scores[held], usual.score_deviation, scale
                ),
                norms=norms[index],
                usual=usual,
                traits=tuple(traits),
            )
        )
    seen = np.unique(np.array([fingerprint(text) for text in compress(data.texts, train | dev)], np.uint64))
    return TrainedScorer(settings, tuple(prompts), fitted.weights | nest("flags", tables) | {"seen": seen})


def describe_usual(data: Dataset, among: Bools, scale: Scale, flags: Sequence[Sequence[str]]) -> Usual:
    lengths, human = np.log([word_count(text) for text in compress(data.texts, among)]), data.scores[among]
    return Usual(
        log_words=lengths.mean(),
        log_words_deviation=max(lengths.std(), 0.1),
        score=human.mean(),
        score_deviation=max(human.std(), scale.step / 4),
        flagged_share=sum(map(bool, flags)) / len(flags),
    )
