"""The trained scorer: a network and a lexical model, each of which gives a baseline and the parts of the score."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from raysys.encoder.exports import Backend
from raysys.mining.miner import graph_of
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.features import PARAGRAPHS_FEATURE
from raysys.scoring.argument.lexical import Profile, lexical_parts, profiles_of, vocabulary_term
from raysys.scoring.argument.opinions import Opinion, open_scoring_network
from raysys.scoring.argument.padding import how_padded
from raysys.scoring.parts import LENGTH, ORGANISATION, WORDING
from raysys.scoring.scorer import Assessment
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights, under
from raysys.text.doc import Doc

_USUAL_PARAGRAPHS = 2  # with more than this on average, the training essays are taken to have had paragraphs


class HybridScorer:
    """The `Scorer` of a bundle of format 2. Its two members, a network and a lexical model, each score every essay."""

    def __init__(self, weights: Weights, settings: ScorerSettings, backend: Backend = "onnx", threads: int = 1) -> None:
        self._settings = settings
        self._vocabulary = under("vocabulary", weights)
        self._meaning_width = int(weights["meaning_width"][0])
        self._network = open_scoring_network(weights, settings, backend, threads)
        self.lexical = under("lexical", weights)
        self.expects_paragraphs = expects_paragraphs(weights)

    def score(self, docs: Sequence[Doc], heads: Sequence[int]) -> None:
        if self._settings.kind == "paper":  # its towers read the graph itself
            for doc in docs:
                graph_of(doc)
        looks = self.look([Analysis.of(doc) for doc in docs], heads)
        for doc, head, (opinion, profile) in zip(docs, heads, looks, strict=True):
            doc.assessment = Assessment(
                members=member_parts(opinion, self.lexical, head, profile).sum(axis=2),
                padded=how_padded(doc.clauses, opinion.padding),
                parts=partial(named_parts, opinion, self.lexical, head, profile),
                profile=profile,
            )

    def look(self, essays: Sequence[Analysis], heads: Sequence[int]) -> list[tuple[Opinion, Profile | None]]:
        """For each essay, the network's opinion, and the profile that the lexical model reads, if there is one."""
        settings = self._settings
        essays = [essay.ablated(settings) for essay in essays]
        opinions = self._network(essays, heads)
        if not (settings.features and essays):
            return [(opinion, None) for opinion in opinions]
        paddings = [opinion.padding for opinion in opinions]
        profiles = profiles_of(essays, paddings, self._vocabulary, self._meaning_width, settings.ngram_bits)
        return list(zip(opinions, profiles, strict=True))


def expects_paragraphs(weights: Weights) -> bool:
    """Whether most of the training essays had paragraphs, so that one which has lost its line breaks loses points."""
    means = weights.get("lexical.features.mean")
    return means is not None and bool(means[PARAGRAPHS_FEATURE] > np.log1p(_USUAL_PARAGRAPHS))


def member_parts(opinion: Opinion, lexical: Weights, head: int, profile: Profile | None) -> Floats:
    """The baseline and parts from each member, the network and the lexical model: [scores, 2, 1 + PARTS].

    A member that the model lacks repeats the other. The cost of sentences out of order is charged to both, so that it
    is the same however they are blended."""
    members = [] if opinion.parts is None else [opinion.parts]
    if profile:
        members.append(lexical_parts(lexical, head, profile))
    parts = np.concatenate([members[0][:, None], members[-1][:, None]], axis=1)
    parts[0, :, 1 + ORGANISATION] -= opinion.disorder
    return parts


def named_parts(opinion: Opinion, lexical: Weights, head: int, profile: Profile | None) -> Floats:
    """The parts of the overall score, without traits, as an explanation shows them: [(network, lexical), PARTS].
    What the lexical model gives for a rich vocabulary is moved from length to wording."""
    parts = member_parts(opinion, lexical, head, profile)[0, :, 1:]
    if profile:
        lexical_members = parts if opinion.parts is None else parts[1:]
        for_vocabulary = vocabulary_term(lexical, head, profile)
        lexical_members[:, WORDING] += for_vocabulary
        lexical_members[:, LENGTH] -= for_vocabulary
    return parts
