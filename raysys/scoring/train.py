"""Fit the whole scorer: features, the fused network, the lexical model, and their blend."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from raysys.arrays import Weights, nest
from raysys.encoder.runtime import Encoded, Encoder
from raysys.files import text_hash
from raysys.graph import Graph
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.progress import Progress
from raysys.scoring.blend import fit_blends
from raysys.scoring.dataset import DEV, TEST, TRAIN, Dataset
from raysys.scoring.features import essay_features
from raysys.scoring.flags import Norms
from raysys.scoring.lexical import ngram_buckets
from raysys.scoring.network import FusedNetwork, Sample
from raysys.scoring.prompts import Prompt
from raysys.scoring.scorer import Scorer, TrainedScorer, standardize
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.train_lexical import train_lexical
from raysys.scoring.train_network import train_network
from raysys.scoring.visibility import Structure

Mined = Sequence[tuple[Encoded, Graph]]


def train_scorer(
    data: Dataset, mined: Mined, encoder: Encoder, settings: ScorerSettings, work: Path, progress: Progress
) -> tuple[TrainedScorer, dict[str, dict[str, float]]]:
    """The scorer, and each prompt's figures on essays that neither fitting, stopping nor rescaling saw."""
    weights = _fit_members(data, mined, encoder, settings, work, progress)

    # From here on the scores are those of the deployed path, quantized if it is.
    scorer = Scorer(TrainedScorer(settings, (), weights), encoder.runtime)
    members = np.zeros((len(mined), 2))
    held_out = np.flatnonzero(data.split != TRAIN)
    for done, index in enumerate(held_out, 1):
        essay, graph = mined[index]
        essay = Encoded(essay.layout, essay.tokens, essay.states.astype(np.float32))
        members[index] = scorer.members(essay, graph, data.prompts[index])
        progress.advance("Scoring held-out essays", done, len(held_out))
    dev = data.split == DEV
    blends = fit_blends(members[dev], data.targets[dev], data.prompts[dev])

    prompts, figures = [], {}
    for index, ((name, scale), blend) in enumerate(zip(data.scales.items(), blends, strict=True)):
        train, test = (
            np.flatnonzero((data.prompts == index) & (data.split == part)) for part in (TRAIN, TEST)
        )
        prompt = Prompt(
            name=name, scale=scale, blend=blend, norms=Norms.fit([data.texts[at] for at in train])
        )
        scores = np.array([scale.nearest(prompt.raw_score(*pair)) for pair in members[test]])
        prompts.append(prompt)
        figures[name] = {
            "train_essays": len(train),
            "test_essays": len(test),
            "qwk": quadratic_weighted_kappa(data.scores[test], scores),
            "exact": float(np.mean(np.abs(data.scores[test] - scores) < scale.step / 2)),
        }
    return TrainedScorer(settings, tuple(prompts), weights), figures


def _fit_members(
    data: Dataset, mined: Mined, encoder: Encoder, settings: ScorerSettings, work: Path, progress: Progress
) -> Weights:
    train, dev = np.flatnonzero(data.split == TRAIN), np.flatnonzero(data.split == DEV)
    raw = np.stack([essay_features(essay, graph) for essay, graph in mined])
    deviation = raw[train].std(axis=0)
    # A feature that never varied in training has no weight to trust, so it is switched off.
    scaler = {"mean": raw[train].mean(axis=0), "deviation": np.where(deviation > 1e-5, deviation, np.inf)}
    features, targets = standardize(scaler, raw), data.targets
    samples = [
        Sample(essay.states, essay.tokens.slices(), Structure.of(essay, graph), *rest)
        for (essay, graph), *rest in zip(
            mined, features, data.prompts.tolist(), targets.tolist(), strict=True
        )
    ]

    torch.manual_seed(settings.seed)
    means = [targets[train][data.prompts[train] == prompt].mean() for prompt in range(len(data.scales))]
    network = FusedNetwork(encoder.checkpoint, settings.adapter_rank, features.shape[1], means)
    network.to("cuda" if encoder.backend == "cuda" else "cpu")
    saved = (
        work
        / f"network-{text_hash([data.hash, settings.model_dump_json(exclude={'data_note', 'ngram_bits', 'ridge_penalty'})])[:24]}.pt"
    )
    fused = train_network(
        network, [samples[i] for i in train], [samples[i] for i in dev], settings, saved, progress
    )

    buckets = [ngram_buckets(mined[index][0].layout, settings.ngram_bits).astype(np.int32) for index in train]
    lexical = train_lexical(buckets, features[train], data.prompts[train], targets[train], settings)
    return nest("features", scaler) | nest("network", fused) | nest("lexical", lexical)
