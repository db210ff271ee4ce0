"""What a new scorer takes over from the bundle that it is trained on top of, so that few essays are enough."""

from collections.abc import Callable

from raysys.encoder.files import EncoderSettings
from raysys.mining.reader.miner import TrainedReader
from raysys.model.manifest import language_of
from raysys.model.store import Bundle
from raysys.support.arrays import Floats, Weights, nest, under
from raysys.text.languages import ENGLISH

Words = tuple[Weights, Floats]


def inheritance(
    base: Bundle, encoder: EncoderSettings | None, new_words: Callable[[EncoderSettings | None], Words]
) -> tuple[Weights, Weights]:
    """A vocabulary, and first weights: all of the base's scorer if it has one like ours, or else its reader's word
    table, or else `new_words`, whose vectors may come from an English encoder."""
    miner, entry = base.miner, base.manifest.scorer
    if entry and (body := under("network.body", base.scorer.weights)):
        network = under("network", base.scorer.weights)
        if entry.settings.encoder != encoder:
            body = {name: value for name, value in body.items() if not name.startswith("encoder.from_meanings")}
        head = network["shared_head"] + network["heads"][:, 0].mean(axis=0)
        return under("vocabulary", base.scorer.weights), nest("body", body) | {"shared_head": head}
    if isinstance(miner, TrainedReader):
        words = under("network.encoder.words", miner.weights)
        return under("vocabulary", miner.weights), nest("body.encoder.words", words)
    vocabulary, table = new_words(miner.settings.encoder or encoder if language_of(miner.settings) == ENGLISH else None)
    return vocabulary, {"body.encoder.words.table.weight": table}
