"""Score an essay with the two members of a format 1 bundle: its network and its lexical model."""

from collections.abc import Callable, Sequence

import numpy as np

from raysys.encoder.exports import Backend
from raysys.graph import Graph
from raysys.mining.miner import Miner, graph_of
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoded, Encoder, Runtime
from raysys.mining.paper_a.miner import PaperAMiner
from raysys.scoring.format1.features import PARAGRAPHS_FEATURE, essay_features
from raysys.scoring.format1.lexical import kernel_features, lexical_scores, ngram_buckets
from raysys.scoring.paper_b.token_mask import Structure, token_components
from raysys.scoring.scorer import Assessment, TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights, affine, sigmoid, standardize, under
from raysys.text.doc import Doc

_HEAD_GAIN = 0.2  # the head was trained with its output scaled by this
_Towers = Callable[[Encoded, Graph], Floats]  # gives the essay's vectors from all the towers, end to end


class Format1Scorer:
    """The `Scorer` of a bundle of format 1. Unless it has an encoder of its own, it shares the miner's."""

    def __init__(self, trained: TrainedScorer, miner: Miner, backend: Backend, threads: int) -> None:
        assert isinstance(miner, PaperAMiner)
        settings = trained.settings
        self._settings = settings
        self._weights = trained.weights
        self._network = under("network", trained.weights)
        self._lexical = under("lexical", trained.weights)
        self._encoder = Encoder(open_checkpoint(settings.encoder), backend, threads) if settings.encoder else None

        open_towers = _whole_towers if settings.preset == "paper" else _adapted_towers
        runtime = (self._encoder or miner.encoder).runtime
        self._towers = open_towers(under("towers", self._network), settings, runtime)

        mean_log_paragraphs = trained.weights["features.mean"][PARAGRAPHS_FEATURE]
        self.expects_paragraphs = bool(mean_log_paragraphs > np.log1p(2))

    def score(self, docs: Sequence[Doc], heads: Sequence[int]) -> None:
        """Set each mined doc's `assessment`."""
        for doc, head in zip(docs, heads, strict=True):
            essay = self._encoder.encode(doc.layout) if self._encoder else doc.token_states
            doc.assessment = Assessment(self._member_scores(essay, graph_of(doc), head))

    def _member_scores(self, essay: Encoded, graph: Graph, head: int) -> Floats:
        """Each member's scores on 0 to 1, [scores, (network, lexical)]. A missing member repeats the other."""
        features = standardize(self._weights, "features", essay_features(essay, graph))
        members = []
        if self._network:
            members.append(self._network_scores(self._towers(essay, graph), features, head))
        if self._lexical:
            members.append(self._lexical_scores(essay, features, head))
        return np.column_stack([members[0], members[-1]]).astype(float)

    def _network_scores(self, tower_vectors: Floats, features: Floats, head: int) -> Floats:
        """Apply the prompt's head to the towers' vectors, and to the features if the model uses them."""
        weights = self._network
        inputs = tower_vectors
        if self._settings.features:
            hidden = np.tanh(affine(under("hidden", weights), features))
            inputs = np.r_[tower_vectors, features, hidden]
        head_weights = weights["shared_head"] + weights["heads"][head]
        return sigmoid(head_weights @ inputs * _HEAD_GAIN + weights["biases"][head])

    def _lexical_scores(self, essay: Encoded, features: Floats, head: int) -> Floats:
        """Apply the lexical model to the essay's n-grams, its features, and the mean of its tokens' states."""
        meaning = standardize(self._weights, "meaning", essay.states.mean(axis=0, dtype=np.float32))
        buckets = ngram_buckets(essay.layout, self._settings.ngram_bits)
        return lexical_scores(self._lexical, head, buckets, kernel_features(self._lexical, features, meaning))


def _adapted_towers(weights: Weights, settings: ScorerSettings, runtime: Runtime) -> _Towers:
    """Open the towers that are branches on the trunk. An essay's vector is the mean of its windows' [CLS] states."""
    base_adapters = under("base", weights)
    structure_adapters = under("structure", weights)
    base_tower = runtime.branch(base_adapters) if base_adapters else None
    structure_tower = runtime.branch(structure_adapters, masked=True) if structure_adapters else None

    def run(essay: Encoded, graph: Graph) -> Floats:
        structure = Structure.of(token_components(essay.layout, essay.tokens, graph), graph, settings.mask)
        window_vectors = []
        for window in essay.tokens.slices():
            states = essay.states[window]
            base_vector = base_tower(states=states)[0] if base_tower else ()
            masked_vector = (
                structure_tower(states=states, visible=structure.visible(window))[0] if structure_tower else ()
            )
            window_vectors.append(np.r_[base_vector, masked_vector])
        return np.average(window_vectors, axis=0, weights=np.diff(essay.tokens.windows))

    return run


def _whole_towers(weights: Weights, settings: ScorerSettings, runtime: Runtime) -> _Towers:
    """Open the towers of the `paper` preset, which are whole encoders and read the text themselves."""
    from raysys.scoring.paper_b.towers import MinedText, deployed_towers

    towers = deployed_towers(weights, settings, gpu=runtime.backend == "cuda")
    return lambda essay, graph: towers(MinedText(essay.layout.text, graph))
