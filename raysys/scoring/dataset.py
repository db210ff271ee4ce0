"""Check scored essays before training starts, find each prompt's scale, and split them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from raysys.arrays import Floats, Ints
from raysys.errors import RaysysError
from raysys.essays.record import Essay
from raysys.files import text_hash
from raysys.scoring.prompts import GENERAL, prompt_key
from raysys.scoring.scale import Scale, parse_score
from raysys.scoring.settings import ScorerSettings
from raysys.text.hashing import fingerprint

MIN_ESSAYS = 30
TRAIN, DEV, TEST = range(3)


@dataclass(frozen=True)
class Dataset:
    """The arrays have one entry an essay. `prompts` index the keys of `scales`."""

    texts: list[str]
    scores: Floats
    prompts: Ints
    split: Ints
    scales: dict[str, Scale]
    without_score: int
    unscorable: int

    @property
    def targets(self) -> Floats:
        scales = list(self.scales.values())
        return np.array([scales[p].to_unit(s) for p, s in zip(self.prompts, self.scores, strict=True)])

    @property
    def hash(self) -> str:
        return text_hash([*self.scales, *zip(self.texts, self.scores.tolist(), self.prompts.tolist(), strict=True)])


def build_dataset(essays: Iterable[Essay], settings: ScorerSettings) -> Dataset:
    everything = list(essays)
    marked = [essay for essay in everything if essay.score]
    usable = [essay for essay in marked if not essay.problem]
    if not usable:
        raise RaysysError("No row has both an essay and a score. Check --text-column and --score-column.")
    scores = np.array([parse_score(essay.score, essay.row) for essay in usable])
    names, prompts = _group_by_prompt(usable, settings)
    scales = {}
    for index, name in enumerate(names):
        members = np.flatnonzero(prompts == index)
        scales[name] = _scale(name, [usable[member] for member in members], scores[members].tolist(), settings)
    texts = [essay.text for essay in usable]
    split = _split(texts, scores, prompts, settings)
    for index, name in enumerate(names):
        if len(set(split[prompts == index])) < 3:
            raise RaysysError(f"Prompt {name!r} has too few distinct essays to hold any out. Add more of them.")
    return Dataset(texts, scores, prompts, split, scales, len(everything) - len(marked), len(marked) - len(usable))


def _group_by_prompt(essays: list[Essay], settings: ScorerSettings) -> tuple[list[str], Ints]:
    if settings.pool_prompts or not any(essay.prompt for essay in essays):
        return [GENERAL], np.zeros(len(essays), int)
    names: dict[str, str] = {}
    keys = []
    for essay in essays:
        if not essay.prompt:
            raise RaysysError(f"Row {essay.row} has no prompt, though others do. Fill it in.")
        keys.append(prompt_key(essay.prompt))
        names.setdefault(keys[-1], essay.prompt)
    index = {key: position for position, key in enumerate(names)}
    return list(names.values()), np.array([index[key] for key in keys])


def _scale(name: str, essays: list[Essay], scores: list[float], settings: ScorerSettings) -> Scale:
    where = f"Prompt {name[:60]!r} (first in row {essays[0].row})"
    if len(essays) < MIN_ESSAYS:
        raise RaysysError(f"{where} has {len(essays)} scored essays. Give it {MIN_ESSAYS} or more, or remove it.")
    if len(set(scores)) < 2:
        raise RaysysError(f"{where} has the score {scores[0]:g} throughout. Add essays with other scores.")
    scale = settings.scale or Scale.infer(scores)
    for essay, score in zip(essays, scores, strict=True):
        scale.check(score, essay.row)
    return scale


def _split(texts: list[str], scores: Floats, prompts: Ints, settings: ScorerSettings) -> Ints:
    """Stratified by prompt and score. Copies of one essay stay together."""
    copies = defaultdict(list)
    for index, text in enumerate(texts):
        copies[fingerprint(text)].append(index)
    groups = list(copies.values())
    first = [group[0] for group in groups]
    order = np.lexsort((np.random.default_rng(settings.seed).random(len(groups)), scores[first], prompts[first]))
    split = np.full(len(texts), TRAIN)
    owed = {DEV: 0.5, TEST: 0.25}
    for position in order:
        owed = {DEV: owed[DEV] + settings.dev_share, TEST: owed[TEST] + settings.test_share}
        part = max(owed, key=owed.__getitem__)
        if owed[part] >= 1:
            owed[part] -= 1
            split[groups[position]] = part
    return split
