"""The trained scorer: two towers fused with features, blended with the lexical model, then rescaled."""

from collections.abc import Callable, Sequence

import numpy as np

from raysys.encoder.exports import Backend
from raysys.mining.miner import Miner, graph_of
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.miner import PaperAMiner
from raysys.scoring.format1.digest import Digest
from raysys.scoring.format1.features import PARAGRAPHS_FEATURE
from raysys.scoring.format1.lexical import coarser, kernel_features, lexical_scores
from raysys.scoring.paper_b.token_mask import Structure
from raysys.scoring.scorer import Assessment, TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights, sigmoid, standardize, under
from raysys.text.doc import Doc

# The head has a thousand correlated inputs; at the adapters' learning rate it would overshoot.
HEAD_GAIN = 0.2


def learnt_from_paragraphs(weights: Weights) -> bool:
    """Whether most of the training essays had them, so that one which has lost its line breaks loses points."""
    return bool(weights["features.mean"][PARAGRAPHS_FEATURE] > np.log1p(2))


class Hybrid:
    def __init__(self, weights: Weights, settings: ScorerSettings, encoder: Encoder) -> None:
        self._weights, self._settings = weights, settings
        self._network, self._lexical = under("network", weights), under("lexical", weights)
        towers = under("towers", self._network)
        self._towers: Callable[[Digest], Floats] = self._adapter_towers
        if settings.preset == "paper":
            from raysys.scoring.paper_b.towers import deployed_towers

            self._towers = deployed_towers(towers, settings, encoder.backend == "cuda")
        else:
            base, structure = under("base", towers), under("structure", towers)
            self._base = encoder.runtime.tower(base) if base else None
            self._structure = encoder.runtime.masked_tower(structure) if structure else None

    def __call__(self, essay: Digest, head: int) -> Floats:
        """[scores, (network, lexical)], on 0 to 1. A member that the model lacks repeats the other."""
        features, members = standardize(self._weights, "features", essay.features), []
        if self._network:
            members.append(self._fuse(self._towers(essay), features, head))
        if self._lexical:
            dense = kernel_features(self._lexical, features, standardize(self._weights, "meaning", essay.meaning))
            members.append(lexical_scores(self._lexical, head, coarser(essay.ngrams, self._settings.ngram_bits), dense))
        return np.column_stack([members[0], members[-1]]).astype(float)

    def _adapter_towers(self, essay: Digest) -> Floats:
        structure, vectors = Structure.of(essay.component_of_token, essay.graph, self._settings.mask), []
        for window in essay.slices():
            states = essay.states[window].astype(np.float32, copy=False)
            base = self._base(states) if self._base else ()
            vectors.append(np.r_[base, self._structure(states, structure.visible(window)) if self._structure else ()])
        return np.average(vectors, axis=0, weights=np.diff(essay.windows))

    def _fuse(self, inputs: Floats, features: Floats, head: int) -> Floats:
        """The head of `FusedNetwork`, without torch."""
        weights = self._network
        if self._settings.features:
            inputs = np.r_[inputs, features, np.tanh(weights["hidden.weight"] @ features + weights["hidden.bias"])]
        return sigmoid((weights["shared_head"] + weights["heads"][head]) @ inputs * HEAD_GAIN + weights["biases"][head])


class Format1Scorer:
    """The `Scorer` of a bundle of format 1. Unless it has an encoder of its own, it shares the miner's."""

    def __init__(self, trained: TrainedScorer, miner: Miner, backend: Backend, threads: int) -> None:
        assert isinstance(miner, PaperAMiner)
        settings = trained.settings
        self._encoder = Encoder(open_checkpoint(settings.encoder), backend, threads) if settings.encoder else None
        self._hybrid = Hybrid(trained.weights, settings, self._encoder or miner.encoder)
        self.expects_paragraphs = learnt_from_paragraphs(trained.weights)

    def score(self, docs: Sequence[Doc], heads: Sequence[int]) -> None:
        for doc, head in zip(docs, heads, strict=True):
            essay = self._encoder.encode(doc.layout) if self._encoder else doc.token_states
            doc.assessment = Assessment(self._hybrid(Digest.of(essay, graph_of(doc)), head))
