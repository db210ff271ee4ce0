"""Add what a score needs around it: intervals, flags, and an outline of the training essays."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress

import numpy as np

from raysys.scoring.argument.scorer import expects_paragraphs
from raysys.scoring.flags import FlagInputs, Measures, Norms, Padded, source_words
from raysys.scoring.prompts import GENERAL, Prompt, Target, TrainingStatistics
from raysys.scoring.scale import Scale
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Weights, nest, under
from raysys.text.hashing import fingerprints, source_runs
from raysys.text.visible import word_count
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.fit import Fitted
from raysys.training.scorer.flags import fit_flags
from raysys.training.scorer.preparation import Prepared
from raysys.training.scorer.splits import DEV, TRAIN
from raysys.training.scorer.uncertainty import fit_uncertainty

_LEAST_PADDED_WORDS = 40  # that raise the flag
_FURTHER_DISCOUNT = 0.3  # of an essay, beyond the usual, at which it is flagged
_PADDED_SHARE = 0.01  # of the dev essays may raise it
_LEAST_LENGTH_DEVIATION = 0.1  # of the logarithm


def finish_scorer(
    data: Dataset,
    fitted: Fitted,
    prompt_texts: Mapping[str, str],
    settings: ScorerSettings,
    frozen: TrainedScorer | None,
    essays: Sequence[Prepared],
) -> TrainedScorer:
    """The whole scorer, from its `fitted` members. The flags share the tables of a `frozen` scorer, if there is one."""
    train = data.split == TRAIN
    flag_inputs = [essay.evidence for essay in essays]
    shared = under("flags", frozen.weights) if frozen else None
    has_topics = list(data.scales) != [GENERAL]
    tables, norms = fit_flags(list(compress(flag_inputs, train)), data.prompts[train], has_topics, shared)
    prompts = []
    for head, name in enumerate(data.scales):
        tables |= source_tables(head, prompt_texts.get(name))
        prompts.append(_prompt(data, fitted, head, norms[head], tables, flag_inputs))
    seen = fingerprints(compress(data.texts, train | (data.split == DEV)))
    return TrainedScorer(settings, tuple(prompts), fitted.weights | nest("flags", tables) | {"seen": seen})


def source_tables(head: int, prompt_text: str | None) -> Weights:
    """The flags' tables of a prompt's own text, by which copying from it is found."""
    tables = {f"source.{head}": source_runs(prompt_text or "")}
    if prompt_text is not None:
        tables[f"source_words.{head}"] = source_words(prompt_text)
    return tables


def describe_usual(
    data: Dataset, among: Bools, scale: Scale, flags: Sequence[Sequence[str]], points: Iterable[float]
) -> TrainingStatistics:
    """The outline of these essays. `flags` are those of a sample of them, and `points` their mean for each part."""
    lengths = np.log([word_count(text) for text in compress(data.texts, among)])
    return TrainingStatistics(
        log_words=lengths.mean(),
        log_words_deviation=max(lengths.std(), _LEAST_LENGTH_DEVIATION),
        score=data.scores[among].mean(),
        score_deviation=mark_deviation(data.scores[among], scale),
        flagged_share=sum(map(bool, flags)) / len(flags),
        parts=tuple(round(float(part), 4) for part in points),
    )


def mark_deviation(marks: Floats, scale: Scale) -> float:
    """Their standard deviation, kept far enough from 0 to divide by."""
    return max(float(marks.std()), scale.step / 4)


def _with_limits_for_padding(norms: Norms, padded: Sequence[Padded]) -> Norms:
    """Add the limits that go by how `padded` the dev essays are taken to be."""
    most_words = np.quantile([essay.sure_words for essay in padded], 1 - _PADDED_SHARE)
    # A gate that has learnt little discounts every essay alike, which costs none of them anything.
    usual_share = np.median([essay.discounted_share for essay in padded])
    limits = {
        "max_padded_words": max(int(most_words), _LEAST_PADDED_WORDS),
        "max_discounted_share": round(float(usual_share) + _FURTHER_DISCOUNT, 2),
    }
    return norms.model_copy(update=limits)


def _prompt(
    data: Dataset, fitted: Fitted, head: int, norms: Norms, tables: Weights, flag_inputs: Sequence[FlagInputs]
) -> Prompt:
    """All that a bundle says of one prompt. Its dev essays give the limits for padding and the usual share of flags."""
    name, scales = list(data.scales.items())[head]
    dev = (data.prompts == head) & (data.split == DEV)
    padded = list(compress(fitted.padded, dev))
    norms = _with_limits_for_padding(norms, padded)
    source = tables[f"source.{head}"]
    flags = [
        norms.flags(essay, Measures.of(essay, tables, head), source, its_padding, expects_paragraphs(fitted.weights))
        for essay, its_padding in zip(compress(flag_inputs, dev), padded, strict=True)
    ]
    score, *traits = (_target(data, fitted, head, column) for column, scale in enumerate(scales) if scale)
    assert score.uncertainty is not None  # every prompt has dev essays
    points = score.blend.points(fitted.usual_parts[head], score.scale)
    return Prompt(
        name=name,
        head=head,
        scale=score.scale,
        blend=score.blend,
        uncertainty=score.uncertainty,
        norms=norms,
        usual=describe_usual(data, _typical(data, head), score.scale, flags, points),
        traits=tuple(traits),
        marking=data.marking,
        rater_scale=score.rater_scale,
    )


def _target(data: Dataset, fitted: Fitted, head: int, column: int) -> Target:
    """A prompt's score or one of its traits. It has intervals if any dev essay has that mark."""
    scale = data.scale(head, column)
    marks = data.marks[:, column]
    has_mark = ~np.isnan(marks)
    dev = has_mark & (data.prompts == head) & (data.split == DEV)
    uncertainty = None
    if dev.any():
        deviation = mark_deviation(marks[has_mark & (_typical(data, head) | dev)], scale)
        uncertainty = fit_uncertainty(fitted.raw[dev, column], fitted.gaps[dev, column], marks[dev], deviation, scale)
    return Target(
        name=[list(data.scales)[head], *data.traits][column],
        column=column,
        scale=scale,
        blend=fitted.blends[head, column],
        uncertainty=uncertainty,
        rater_scale=data.rater_scale(head, column),
    )


def _typical(data: Dataset, head: int) -> Bools:
    """The essays that this prompt has learnt from, without those that were picked for being hard."""
    return (data.prompts == head) & np.isin(data.split, [TRAIN, DEV]) & data.is_fair
