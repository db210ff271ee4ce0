"""What a new scorer takes over from the bundle that it is trained on top of, so that few essays are enough."""

from collections.abc import Callable

from raysys.encoder.exports import weights_hash
from raysys.encoder.files import EncoderSettings
from raysys.mining.reader.miner import TrainedReader
from raysys.model.manifest import language_of
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import Bundle
from raysys.support.arrays import Floats, Weights, nest, under
from raysys.text.languages import ENGLISH

Words = tuple[Weights, Floats]  # a vocabulary, and a vector for each of its words


def inheritance(
    base: Bundle, preprocessor: Preprocessor, new_words: Callable[[EncoderSettings | None], Words]
) -> tuple[Weights, Weights]:
    """A vocabulary, and first weights: all of the base's scorer if it has one like ours, or else its reader's word
    table, or else `new_words`, whose vectors may come from an English encoder."""
    if base.manifest.scorer and under("network.body", base.scorer.weights):
        return under("vocabulary", base.scorer.weights), _scorer_weights(base, preprocessor)
    miner = base.miner
    if isinstance(miner, TrainedReader):
        words = under("network.encoder.words", miner.weights)
        return under("vocabulary", miner.weights), nest("body.encoder.words", words)
    is_english = language_of(miner.settings) == ENGLISH
    vocabulary, table = new_words((miner.settings.encoder or preprocessor.encoder) if is_english else None)
    return vocabulary, {"body.encoder.words.table.weight": table}


def _scorer_weights(base: Bundle, preprocessor: Preprocessor) -> Weights:
    """The base's network, with the mean of its prompts' heads as the head that the new prompts share."""
    network = under("network", base.scorer.weights)
    body = under("body", network)
    # Another encoder's vectors mean other things, and so do those of one that was tuned on other marks.
    tuning = under("tuning", base.scorer.weights)
    was_tuned_otherwise = bool(tuning) and weights_hash(tuning) != weights_hash(preprocessor.tuning)
    if base.scorer.settings.encoder != preprocessor.encoder or was_tuned_otherwise:
        body = {name: value for name, value in body.items() if not name.startswith("encoder.from_meanings")}
    mean_head = network["shared_head"] + network["heads"][:, 0].mean(axis=0)
    return nest("body", body) | {"shared_head": mean_head}
