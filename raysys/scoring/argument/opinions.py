"""Run a trained scorer's network, whichever it has, and put its output through the prompt's head.

A head is the last linear layer. Each prompt has its own, and an argument `head` is that prompt's place in the weights.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from raysys.encoder.batch import groups_of_like_length
from raysys.encoder.exports import Backend, export_name, for_small_networks, open_network
from raysys.encoder.inputs import ENCODER_SOURCES, meaning_width
from raysys.encoder.places import places_of
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.inputs import scorer_inputs
from raysys.scoring.argument.padding import BY_SENTENCE, SUSPICION
from raysys.scoring.parts import PARTS, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights, sigmoid, under

if TYPE_CHECKING:
    from raysys.scoring.argument.network import ScorerNetwork

# A head has many correlated inputs; at the rest of the network's learning rate it would overshoot.
HEAD_GAIN = 0.2
_SOURCES = (*ENCODER_SOURCES, "scoring/argument/network.py", "scoring/argument/padding.py")


@dataclass(frozen=True)
class Opinion:
    """A network's view of one essay."""

    parts: Floats | None  # [scores, 1 + PARTS]: the baseline and the parts, on 0 to 1
    padding: Floats  # the probability that each clause says nothing
    disorder: float = 0.0  # what the order of the sentences costs the score, on 0 to 1


# From essays, and the head of each one's prompt, to an opinion of each.
ScoringNetwork = Callable[[Sequence[Analysis], Sequence[int]], list[Opinion]]


def open_scoring_network(weights: Weights, settings: ScorerSettings, backend: Backend, threads: int) -> ScoringNetwork:
    """Load the network of a scorer with these weights and settings."""
    if not settings.tower_names:
        return _no_network
    if settings.kind == "paper":
        return _PaperNetwork(weights, settings, backend)
    return _ArgumentNetwork(weights, settings, backend, threads)


def _no_network(essays: Sequence[Analysis], heads: Sequence[int]) -> list[Opinion]:
    """Give each essay an empty opinion. It stands in for the network of a scorer that is a lexical model alone."""
    return [Opinion(None, np.zeros(len(essay.clauses))) for essay in essays]


class _ArgumentNetwork:
    """The `ScoringNetwork` that runs a trained `ScorerNetwork`, and then each essay's head in numpy."""

    def __init__(self, weights: Weights, settings: ScorerSettings, backend: Backend, threads: int) -> None:
        self._settings = settings
        self._vocabulary = weights["vocabulary.hashes"]
        self._weights = under("network", weights)
        self._heads = (self._weights["shared_head"].astype(float) + self._weights["heads"]) * HEAD_GAIN
        body = under("body", self._weights)
        self._meaning_width = meaning_width(body)

        def build() -> "ScorerNetwork":
            from raysys.scoring.argument.network import ScorerNetwork

            network = ScorerNetwork(settings, len(self._vocabulary), self._meaning_width, BY_SENTENCE in body)
            return network.restored(body)

        name = export_name("scorer", _SOURCES, bool(settings.altered_copies), body)
        self._run = open_network(build, name, for_small_networks(backend), threads)

    def __call__(self, essays: Sequence[Analysis], heads: Sequence[int]) -> list[Opinion]:
        all_clauses = [essay.clauses for essay in essays]
        places_of(all_clauses)  # in one call for the whole batch, and not one for each group
        opinions: dict[int, Opinion] = {}
        for members, length in groups_of_like_length(all_clauses):
            group = self._opinions(
                [essays[member] for member in members], [heads[member] for member in members], length
            )
            opinions.update(zip(members, group, strict=True))
        return [opinions[place] for place in range(len(essays))]

    def _opinions(self, essays: list[Analysis], heads: list[int], length: int) -> list[Opinion]:
        """Run the network once, on essays that are padded to `length` clauses."""
        inputs = scorer_inputs(essays, self._vocabulary, self._meaning_width, self._settings, length)
        vectors, padding_logits, disorder_logits = self._run(inputs)

        # The heads give standard deviations from the prompt's mean score.
        deviations = self._weights["deviations"][heads]
        standard_parts = (self._heads[heads] * vectors[:, None]).sum(axis=3)
        parts = np.concatenate([self._weights["biases"][heads][..., None], standard_parts], axis=2)
        parts *= deviations[..., None]
        parts[..., 0] += self._weights["means"][heads]
        disorder_costs = self._settings.order_cost * deviations[:, 0] * sigmoid(disorder_logits)
        essay_ends = np.cumsum([len(essay.clauses) for essay in essays])
        paddings = np.split(sigmoid(padding_logits + SUSPICION), essay_ends[:-1])
        return list(map(Opinion, parts, paddings, disorder_costs.tolist()))


class _PaperNetwork:
    """The `ScoringNetwork` of paper B's towers. They give one vector an essay, so all the score counts as wording."""

    def __init__(self, weights: Weights, settings: ScorerSettings, backend: Backend) -> None:
        from raysys.scoring.paper_b.towers import deployed_towers

        self._weights = under("network", weights)
        self._towers = deployed_towers(under("towers", self._weights), settings, backend == "cuda")

    def __call__(self, essays: Sequence[Analysis], heads: Sequence[int]) -> list[Opinion]:
        return list(map(self._opinion, essays, heads))

    def _opinion(self, essay: Analysis, head: int) -> Opinion:
        head_weights = self._weights["shared_head"] + self._weights["heads"][head]
        scores = sigmoid(head_weights @ self._towers(essay) * HEAD_GAIN + self._weights["biases"][head])
        parts = np.zeros((len(scores), 1 + len(PARTS)), scores.dtype)
        parts[:, 1 + WORDING] = scores
        return Opinion(parts, np.zeros(len(essay.clauses)))
