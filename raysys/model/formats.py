"""Which code runs the scorer of each bundle format."""

from raysys.encoder.exports import Backend
from raysys.mining.miner import Miner
from raysys.model.store import Bundle
from raysys.scoring.argument.scorer import HybridScorer
from raysys.scoring.scorer import Scorer


def open_scorer(bundle: Bundle, miner: Miner, backend: Backend, threads: int) -> Scorer:
    """Load the bundle's scorer. `miner` is the same bundle's, already loaded."""
    trained = bundle.scorer
    if bundle.manifest.format_version == 1:
        from raysys.scoring.format1.scorer import Format1Scorer

        return Format1Scorer(trained, miner, backend, threads)
    return HybridScorer(trained.weights, trained.settings, backend, threads)


def has_parts(bundle: Bundle) -> bool:
    """Whether the bundle's scores can be explained as a sum of parts.

    Paper B's towers give one vector for the whole essay, and so do those of format 1. With no miner, a network cannot
    tell an essay's content from its organisation."""
    entry = bundle.manifest.scorer
    if entry is None or bundle.manifest.format_version == 1:
        return False
    return bundle.mines and entry.settings.kind == "argument"
