"""Put prompts from several scorers into one, over the weights that they all share."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from raysys.model.store import Bundle
from raysys.scoring.prompts import Prompt
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import Weights
from raysys.support.errors import InputError

# These start with [heads, scores]. All the other weights, but those of the flags, are shared.
_BY_HEAD = {"network.heads", "network.biases", "network.means", "network.deviations"}
_BY_HEAD |= {"lexical.ngrams", "lexical.kernel", "lexical.bias"}
_SOURCE_TABLES = ("flags.source", "flags.source_words")  # each ends in its head's number
# Settings that a model does not hand on, and those that shape nothing shared.
_OF_THE_DATA = {"pool_prompts", "scale", "scales", "dev_share", "test_share", "seed", "epochs"}
_FREE = _OF_THE_DATA | {"patience", "batch_size", "learning_rate", "inherited_rate", "ridge_penalty", "data_note"}

Headed = tuple[Prompt, Weights]  # a prompt, and the weights that its `head` and its traits' `column` point into


def extension_settings(base: Bundle, given: Mapping[str, Any]) -> dict[str, Any]:
    """The base's settings, with those `given`. Raises if one of these would change the shared weights."""
    inherited = base.scorer.settings.model_dump(exclude=_OF_THE_DATA)
    for name, value in given.items():
        if name in inherited and name not in _FREE and value != inherited[name]:
            raise InputError(f"With --from, `{name}` stays as the bundle has it. Remove that setting.")
    return inherited | dict(given)


def can_add_prompts(base: Bundle) -> bool:
    """Whether new heads can be trained over its frozen network."""
    return base.manifest.format_version > 1 and base.scorer.settings.kind != "paper"


def assembled(shared: TrainedScorer, headed: Sequence[Headed]) -> TrainedScorer:
    """A scorer with these prompts, over the networks of `shared`. Each prompt gets a head, and each trait a column,
    that is its alone, though they came from one."""
    wanted = [trait.name for prompt, _ in headed for trait in prompt.traits]
    traits = dict.fromkeys([*(name for name in shared.traits if name in wanted), *wanted])
    columns = {name: column for column, name in enumerate(traits, 1)}
    weights = {name: value for name, value in shared.weights.items() if not name.startswith(_SOURCE_TABLES)}
    by_head = _BY_HEAD & weights.keys()
    for name in by_head:
        weights[name] = np.zeros((len(headed), 1 + len(columns), *weights[name].shape[2:]), np.float32)

    prompts = []
    for head, (prompt, source) in enumerate(headed):
        old_columns = [target.column for target in prompt.targets]
        new_columns = [0, *(columns[trait.name] for trait in prompt.traits)]
        for name in by_head:
            weights[name][head, new_columns] = source[name][prompt.head, old_columns]
        if "network.heads" in by_head:  # a head is stored as its difference from the shared one
            shift = source["network.shared_head"].astype(np.float32) - weights["network.shared_head"]
            weights["network.heads"][head, new_columns] += shift
        for table in _SOURCE_TABLES:
            if f"{table}.{prompt.head}" in source:
                weights[f"{table}.{head}"] = source[f"{table}.{prompt.head}"]
        moved = tuple(trait.model_copy(update={"column": columns[trait.name]}) for trait in prompt.traits)
        prompts.append(prompt.model_copy(update={"head": head, "traits": moved}))
    weights["flags.topics"] = np.stack([source["flags.topics"][prompt.head] for prompt, source in headed])
    return TrainedScorer(shared.settings, tuple(prompts), weights)
