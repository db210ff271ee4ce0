"""Add prompts to a trained scorer, or train some of its prompts afresh, and leave the others' scores as they are."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from raysys.model.store import Bundle
from raysys.scoring.prompts import prompt_key
from raysys.scoring.scorer import TrainedScorer
from raysys.support.arrays import Weights
from raysys.support.errors import InputError

# These start with [heads, scores]. All the other weights, but those of the flags, are shared.
_BY_HEAD = {"network.heads", "network.biases", "network.means", "network.deviations"}
_BY_HEAD |= {"lexical.ngrams", "lexical.kernel", "lexical.bias"}
_OF_THE_DATA = {"pool_prompts", "scale", "scales", "dev_share", "test_share", "seed", "epochs"}
_FREE = _OF_THE_DATA | {"patience", "batch_size", "learning_rate", "inherited_rate", "ridge_penalty", "data_note"}


def extension_settings(base: Bundle, given: Mapping[str, Any]) -> dict[str, Any]:
    """The base's own, but for those that shape nothing shared."""
    settings = base.scorer.settings
    if base.manifest.format_version == 1 or settings.kind == "paper":
        raise InputError("--from takes a bundle of format 2, and none of the paper preset. Give this one as --miner.")
    own = settings.model_dump(exclude=_OF_THE_DATA)
    if fixed := [name for name, value in given.items() if name in own.keys() - _FREE and value != own[name]]:
        raise InputError(f"With --from, `{fixed[0]}` stays as the bundle has it. Remove that setting.")
    return own | dict(given)


def joined(old: TrainedScorer, new: TrainedScorer) -> TrainedScorer:
    """`new` was fitted over the frozen shared weights of `old`."""
    kept = [prompt for prompt in old.prompts if prompt_key(prompt.name) not in map(prompt_key, new.names)]
    columns = {trait.name: trait.column for prompt in kept for trait in prompt.traits}
    for name in new.traits:
        columns.setdefault(name, max(columns.values(), default=0) + 1)
    placed, width = [0, *(columns[name] for name in new.traits)], max(columns.values(), default=0) + 1

    theirs = dict(new.weights)
    if "network.heads" in theirs:
        shift = theirs["network.shared_head"].astype(np.float32) - old.weights["network.shared_head"]
        theirs["network.heads"] = theirs["network.heads"] + shift
    heads = [prompt.head for prompt in kept]
    weights: Weights = {name: own for name, own in old.weights.items() if not name.startswith("flags.source")}
    for name in theirs.keys() & _BY_HEAD:
        ours = old.weights[name][heads, :width]
        weights[name] = np.zeros((len(kept) + len(new.prompts), width, *ours.shape[2:]), np.float32)
        weights[name][: len(kept), : ours.shape[1]], weights[name][len(kept) :, placed] = ours, theirs[name]
    weights["flags.topics"] = np.concatenate([old.weights["flags.topics"][heads], theirs["flags.topics"]])
    weights["seen"] = np.union1d(old.weights["seen"], theirs["seen"])

    prompts = []
    for head, (prompt, source) in enumerate([*((own, old) for own in kept), *((own, new) for own in new.prompts)]):
        for table in ("flags.source", "flags.source_words"):
            if f"{table}.{prompt.head}" in source.weights:
                weights[f"{table}.{head}"] = source.weights[f"{table}.{prompt.head}"]
        traits = tuple(trait.model_copy(update={"column": columns[trait.name]}) for trait in prompt.traits)
        prompts.append(prompt.model_copy(update={"head": head, "traits": traits}))
    return TrainedScorer(new.settings, tuple(prompts), weights)
