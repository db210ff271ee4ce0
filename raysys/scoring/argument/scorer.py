"""The trained scorer: a network and a lexical model, each of which gives a baseline and the parts of the score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from raysys.encoder.exports import Backend, export_name, for_small_networks, open_network
from raysys.encoder.inputs import ENCODER_SOURCES, meaning_width
from raysys.mining.miner import graph_of
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.features import PARAGRAPHS_FEATURE
from raysys.scoring.argument.inputs import scorer_inputs
from raysys.scoring.argument.lexical import Profile, lexical_parts, vocabulary_term
from raysys.scoring.argument.padding import SUSPICION, padded_stretches
from raysys.scoring.parts import LENGTH, ORGANISATION, PARTS, WORDING
from raysys.scoring.scorer import Assessment
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights, sigmoid, under
from raysys.text.doc import Doc

if TYPE_CHECKING:
    from raysys.scoring.argument.network import ScorerNetwork

# A head has many correlated inputs; at the rest of the network's learning rate it would overshoot.
HEAD_GAIN = 0.2


@dataclass(frozen=True)
class Opinion:
    """A network's view of one essay."""

    parts: Floats | None  # [scores, 1 + PARTS]: the baseline and the parts, on 0 to 1
    padding: Floats  # the probability that each clause says nothing
    disorder: float = 0.0  # what the order of the sentences costs the score, on 0 to 1


Network = Callable[[Analysis, int], Opinion]


def argument_network(weights: Weights, settings: ScorerSettings, backend: Backend, threads: int) -> Network:
    own, vocabulary = under("network", weights), weights["vocabulary.hashes"]
    body = under("body", own)
    width, heads = meaning_width(body), (own["shared_head"].astype(float) + own["heads"]) * HEAD_GAIN

    def build() -> "ScorerNetwork":
        from raysys.scoring.argument.network import ScorerNetwork

        return ScorerNetwork(settings, len(vocabulary), width).restored(body)

    run = open_network(
        build,
        export_name(
            "scorer",
            [*ENCODER_SOURCES, "scoring/argument/network.py", "scoring/argument/padding.py"],
            bool(settings.altered_copies),
            body,
        ),
        for_small_networks(backend),
        threads,
    )

    def opinion(essay: Analysis, head: int) -> Opinion:
        vectors, padding, disorder = run(scorer_inputs([essay], vocabulary, width, settings))
        parts = np.column_stack([own["biases"][head], (heads[head] * vectors).sum(axis=2)])
        parts *= own["deviations"][head, :, None]
        parts[:, 0] += own["means"][head]
        cost = settings.order_cost * own["deviations"][head, 0] * sigmoid(disorder[0])
        return Opinion(parts, sigmoid(padding + SUSPICION), float(cost))

    return opinion


def paper_network(weights: Weights, settings: ScorerSettings, backend: Backend, threads: int) -> Network:
    """Its towers give one vector for the whole essay, which is filed under wording."""
    from raysys.scoring.paper_b.towers import deployed_towers

    own = under("network", weights)
    towers = deployed_towers(under("towers", own), settings, backend == "cuda")

    def opinion(essay: Analysis, head: int) -> Opinion:
        logits = (own["shared_head"] + own["heads"][head]) @ towers(essay) * HEAD_GAIN + own["biases"][head]
        return Opinion(np.outer(sigmoid(logits), np.arange(-1, len(PARTS)) == WORDING), np.zeros(len(essay.clauses)))

    return opinion


_NETWORKS = {"argument": argument_network, "paper": paper_network}


def expects_paragraphs(weights: Weights) -> bool:
    """Whether most of the training essays had them, so that one which has lost its line breaks loses points."""
    return "lexical.features.mean" in weights and weights["lexical.features.mean"][PARAGRAPHS_FEATURE] > np.log1p(2)


class HybridScorer:
    def __init__(self, weights: Weights, settings: ScorerSettings, backend: Backend = "onnx", threads: int = 1) -> None:
        self._settings, self._vocabulary = settings, under("vocabulary", weights)
        self.lexical, self._meaning_width = under("lexical", weights), int(weights["meaning_width"][0])
        self._network = _NETWORKS[settings.kind](weights, settings, backend, threads) if settings.tower_names else None
        self.expects_paragraphs = expects_paragraphs(weights)

    def score(self, docs: Sequence[Doc], heads: Sequence[int]) -> None:
        if self._settings.kind == "paper":
            for doc in docs:
                graph_of(doc)
        looks = self.look([Analysis.of(doc) for doc in docs], heads)
        for doc, head, (opinion, profile) in zip(docs, heads, looks, strict=True):
            seen = opinion, self.lexical, head, profile
            padding = padded_stretches(doc.clauses, opinion.padding)
            doc.assessment = Assessment(member_parts(*seen).sum(axis=2), padding, partial(named_parts, *seen), profile)

    def look(self, essays: Sequence[Analysis], heads: Sequence[int]) -> list[tuple[Opinion, Profile | None]]:
        return list(map(self._look, essays, heads))

    def _look(self, essay: Analysis, head: int) -> tuple[Opinion, Profile | None]:
        essay, settings = essay.ablated(self._settings), self._settings
        opinion = self._network(essay, head) if self._network else Opinion(None, np.zeros(len(essay.clauses)))
        if not settings.features:
            return opinion, None
        return opinion, Profile.of(essay, opinion.padding, self._vocabulary, self._meaning_width, settings.ngram_bits)


def member_parts(opinion: Opinion, lexical: Weights, head: int, profile: Profile | None) -> Floats:
    """[scores, (network, lexical), 1 + PARTS]. A member that the model lacks repeats the other. Disorder is charged
    to both, so that it costs the same however they are blended."""
    members = [] if opinion.parts is None else [opinion.parts]
    members += [lexical_parts(lexical, head, profile)] if profile else []
    parts = np.stack([members[0], members[-1]], axis=1)
    parts[0, :, 1 + ORGANISATION] -= opinion.disorder
    return parts


def named_parts(opinion: Opinion, lexical: Weights, head: int, profile: Profile | None) -> Floats:
    """[(network, lexical), PARTS] of the score itself, as they are explained."""
    parts = member_parts(opinion, lexical, head, profile)[0, :, 1:]
    if profile:
        lexical_members = parts[int(opinion.parts is not None) :]
        lexical_members[:, [WORDING, LENGTH]] += vocabulary_term(lexical, head, profile) * np.array([1, -1])
    return parts
