"""Fit the whole scorer: the fused network and the lexical model, then their blend, intervals and flags."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from raysys.arrays import Floats, Weights, nest
from raysys.encoder.runtime import Encoded, Encoder
from raysys.files import text_hash
from raysys.progress import Progress
from raysys.scoring.blend import fit_blends
from raysys.scoring.dataset import DEV, TEST, TRAIN, Dataset
from raysys.scoring.features import essay_features
from raysys.scoring.flags import Evidence, Measures, source_runs
from raysys.scoring.lexical import ngram_buckets
from raysys.scoring.network import FusedNetwork, Sample
from raysys.scoring.prompts import GENERAL, Prompt, Usual
from raysys.scoring.scorer import Hybrid, TrainedScorer, standardize
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.train_flags import fit_flags
from raysys.scoring.train_lexical import train_lexical
from raysys.scoring.train_network import train_network
from raysys.scoring.train_uncertainty import fit_uncertainty
from raysys.scoring.trunk_cache import Mined
from raysys.scoring.visibility import Structure
from raysys.text.hashing import fingerprint
from raysys.text.markup import word_count


def train_scorer(
    data: Dataset,
    mined: Sequence[Mined],
    prompt_texts: Mapping[str, str],
    encoder: Encoder,
    settings: ScorerSettings,
    work: Path,
    progress: Progress,
) -> tuple[TrainedScorer, Floats]:
    """The scorer, and its raw scores for the test essays, which no fitting, stopping or rescaling saw."""
    weights = _fit_members(data, mined, encoder, settings, work, progress)
    members = _held_out_members(data, mined, Hybrid(weights, settings.ngram_bits, encoder.runtime), progress)
    train, dev = data.split == TRAIN, data.split == DEV
    blends = fit_blends(members[dev], data.targets[dev], data.prompts[dev])
    evidence = [Evidence.of(essay.condensed) for essay in mined]
    tables, norms = fit_flags(
        [evidence[at] for at in np.flatnonzero(train)], data.prompts[train], list(data.scales) != [GENERAL]
    )

    prompts, raw = [], np.zeros(len(mined))
    for index, (name, scale) in enumerate(data.scales.items()):
        ours, gap = data.prompts == index, np.zeros(len(mined))
        raw[ours], gap[ours] = np.transpose([blends[index].raw_score(a, b, scale) for a, b in members[ours]])
        tables[f"source.{index}"] = source = source_runs(prompt_texts.get(name, ""))
        flags = [
            norms[index].flags(evidence[at], Measures.of(evidence[at], tables, index), source)
            for at in np.flatnonzero(ours & dev)
        ]
        lengths = np.log([word_count(data.texts[at]) for at in np.flatnonzero(ours & train)])
        human = data.scores[ours & (train | dev)]
        usual = Usual(
            log_words=lengths.mean(),
            log_words_deviation=max(lengths.std(), 0.1),
            score=human.mean(),
            score_deviation=max(human.std(), scale.step / 4),
            flagged_share=sum(map(bool, flags)) / len(flags),
        )
        held = ours & dev
        uncertainty = fit_uncertainty(raw[held], gap[held], data.scores[held], usual.score_deviation, scale)
        prompts.append(
            Prompt(
                name=name, scale=scale, blend=blends[index], uncertainty=uncertainty, norms=norms[index], usual=usual
            )
        )

    seen = np.unique(np.array([fingerprint(data.texts[at]) for at in np.flatnonzero(train | dev)], np.uint64))
    weights |= nest("flags", tables) | {"seen": seen}
    return TrainedScorer(settings, tuple(prompts), weights), raw[data.split == TEST]


def _held_out_members(data: Dataset, mined: Sequence[Mined], hybrid: Hybrid, progress: Progress) -> Floats:
    """[essays, 2], zero for training essays. These come from the deployed path, quantized if it is."""
    members = np.zeros((len(mined), 2))
    held_out = np.flatnonzero(data.split != TRAIN).tolist()
    for done, index in enumerate(held_out, 1):
        essay = mined[index].encoded
        essay = Encoded(essay.layout, essay.tokens, essay.states.astype(np.float32))
        members[index] = hybrid(essay, mined[index].graph, data.prompts[index])
        progress.advance("Scoring held-out essays", done, len(held_out))
    return members


def _fit_members(
    data: Dataset, mined: Sequence[Mined], encoder: Encoder, settings: ScorerSettings, work: Path, progress: Progress
) -> Weights:
    train, dev = (np.flatnonzero(data.split == part).tolist() for part in (TRAIN, DEV))
    raw = np.stack([essay_features(essay.encoded, essay.graph) for essay in mined])
    deviation = raw[train].std(axis=0)
    # A feature that never varied in training has no weight to trust, so it is switched off.
    scaler = {"mean": raw[train].mean(axis=0), "deviation": np.where(deviation > 1e-5, deviation, np.inf)}
    features, targets = standardize(scaler, raw), data.targets
    samples = [
        Sample(essay.encoded.states, essay.encoded.tokens.slices(), Structure.of(essay.encoded, essay.graph), *rest)
        for essay, *rest in zip(mined, features, data.prompts.tolist(), targets.tolist(), strict=True)
    ]

    torch.manual_seed(settings.seed)
    means = [targets[train][data.prompts[train] == prompt].mean() for prompt in range(len(data.scales))]
    network = FusedNetwork(encoder.checkpoint, settings.adapter_rank, features.shape[1], means)
    network.to("cuda" if encoder.backend == "cuda" else "cpu")
    shaping = settings.model_dump_json(exclude={"data_note", "ngram_bits", "ridge_penalty"})
    saved = work / f"network-{text_hash([data.hash, data.split.tolist(), shaping])[:24]}.pt"
    fused = train_network(network, [samples[i] for i in train], [samples[i] for i in dev], settings, saved, progress)

    buckets = [ngram_buckets(mined[i].encoded.layout, settings.ngram_bits).astype(np.int32) for i in train]
    lexical = train_lexical(buckets, features[train], data.prompts[train], targets[train], settings)
    return nest("features", scaler) | nest("network", fused) | nest("lexical", lexical)
