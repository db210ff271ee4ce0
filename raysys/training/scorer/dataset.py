"""Check scored essays before training starts, find each prompt's scales, and split them."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from raysys.essays.record import Essay
from raysys.scoring.marks import Mark, Marking, Resolve, check_ratings, rater_scale, scale_of
from raysys.scoring.prompts import GENERAL, prompt_key
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints
from raysys.support.errors import InputError
from raysys.support.files import text_hash
from raysys.text.languages import UNSUPPORTED, lack_spaces
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.training.scorer.splits import DEV, TEST, TRAIN, complete_split, copy_groups, read_part, stratified

MIN_ESSAYS = 30
_PLAIN = Marking()


@dataclass(frozen=True)
class Dataset:
    """The arrays have one row an essay. `prompts` index the keys of `scales`."""

    ids: list[str]
    texts: list[str]
    marks: Floats  # the score, then the traits, with NaN where one is missing
    prompts: Ints
    split: Ints
    scales: dict[str, list[Scale | None]]  # by prompt, in the order of `marks`
    traits: Sequence[str]
    left_out: Counter[str]
    marking: Marking = _PLAIN
    ratings: Floats | None = None  # [essays, scores, 2]: each rater's own mark

    @property
    def scores(self) -> Floats:
        return self.marks[:, 0]

    @property
    def targets(self) -> Floats:
        """The marks on 0 to 1."""
        ends = [[(s.low, s.high) if s else (math.nan,) * 2 for s in own] for own in self.scales.values()]
        low, high = np.array(ends)[self.prompts].transpose(2, 0, 1)
        return (self.marks - low) / (high - low)

    @property
    def hash(self) -> str:
        rows = zip(self.texts, self.marks.tolist(), self.prompts.tolist(), strict=True)
        return text_hash([*self.scales, *self.traits, *rows])

    def scale(self, prompt: int, column: int = 0) -> Scale:
        scale = list(self.scales.values())[prompt][column]
        assert scale is not None
        return scale

    def rule(self, column: int) -> Resolve | None:
        return self.marking.rule([None, *self.traits][column])

    def rater_scale(self, prompt: int, column: int = 0) -> Scale | None:
        if self.ratings is None or not (rule := self.rule(column)):
            return None
        return rater_scale(
            self.scale(prompt, column), rule, self.ratings[self.prompts == prompt, column].ravel().tolist()
        )

    def ordered_groups(self, seed: int) -> list[list[int]]:
        return stratified(copy_groups(self.texts), self.scores, self.prompts, seed)

    def only(self, keep: Bools) -> "Dataset":
        ids, texts = (list(compress(column, keep)) for column in (self.ids, self.texts))
        arrays: dict[str, Any] = {name: own[keep] for name, own in vars(self).items() if isinstance(own, np.ndarray)}
        return replace(self, ids=ids, texts=texts, **arrays)

    def split_as(self, given: Ints, settings: ScorerSettings) -> "Dataset":
        shares = {DEV: settings.dev_share, TEST: settings.test_share}
        split = complete_split(given, self.ordered_groups(settings.seed), shares)
        for index, name in enumerate(self.scales):
            for part, label in ((TRAIN, "training"), (DEV, "dev"), (TEST, "test")):
                if not np.any((split == part) & (self.prompts == index)):
                    raise InputError(f"Prompt {name!r} has too few distinct essays: none is left for the {label} part.")
        return replace(self, split=split)


def build_dataset(essays: Iterable[Essay], settings: ScorerSettings, marking: Marking = _PLAIN) -> Dataset:
    data = gather(essays, settings, marking)
    return data.split_as(data.split, settings)


def gather(
    essays: Iterable[Essay],
    settings: ScorerSettings,
    marking: Marking,
    least: int = MIN_ESSAYS,
    earlier: EarlierScales | None = None,
) -> Dataset:
    """Its split is only what the file says. A scale that is not declared is an `earlier` one, or else inferred."""
    usable, marks, left_out = [], [], Counter[str]()
    for essay in essays:
        if marking.is_coded(essay):
            left_out["with a condition code"] += 1
        elif (score := marking.score(essay)) is None:
            left_out["with no score"] += 1
        elif essay.problem:
            left_out["unscorable"] += 1
        else:
            usable.append(essay)
            marks.append([score, *(marking.score(essay, name) for name in marking.traits)])
    if not usable:
        raise InputError("No row has both an essay and a score. Check --text-column and --score-column.")
    if lack_spaces(essay.text for essay in usable):
        raise InputError(f"{UNSUPPORTED}, and these essays are in one of those scripts.")
    names, prompts = _group_by_prompt(usable, settings)
    declared = {prompt_key(name): scale for name, scale in settings.scales.items()}
    if unknown := set(declared) - set(map(prompt_key, [*names, *marking.traits])):
        raise InputError(f"A scale is declared for {min(unknown)!r}, which is no prompt and no trait. Check that name.")

    scales: dict[str, list[Scale | None]] = {}
    for index, name in enumerate(names):
        members, scales[name] = np.flatnonzero(prompts == index), []
        for column, trait in enumerate([None, *marking.traits]):
            given = {usable[at].row: mark for at in members if (mark := marks[at][column])}
            where = f"Prompt {name[:60]!r}" if trait is None else f"The trait {trait!r} of prompt {name[:60]!r}"
            known = declared.get(prompt_key(trait or name), None if trait else settings.scale)
            if earlier and given and not known and not any(mark.out_of for mark in given.values()):
                known = earlier.scale_for(name, trait, [mark.value for mark in given.values()])
            scales[name].append(_scale(where, given, known, marking.rule(trait), least) if given else None)
    for column, trait in enumerate(marking.traits, 1):
        if not any(own[column] for own in scales.values()):
            raise InputError(f"The column {trait!r} holds no score. Leave it out.")
    return Dataset(
        [essay.id for essay in usable],
        [essay.text for essay in usable],
        np.array([[mark.value if mark else math.nan for mark in row] for row in marks]),
        prompts,
        np.array([read_part(e.kept[marking.split], e.row) if marking.split else TRAIN for e in usable]),
        scales,
        tuple(marking.traits),
        left_out,
        replace(marking, split=None),
        np.array([[(*(mark.ratings if mark else ()), math.nan, math.nan)[:2] for mark in row] for row in marks]),
    )


def _group_by_prompt(essays: list[Essay], settings: ScorerSettings) -> tuple[list[str], Ints]:
    if settings.pool_prompts or not any(essay.prompt for essay in essays):
        return [GENERAL], np.zeros(len(essays), int)
    names: dict[str, str] = {}
    keys = []
    for essay in essays:
        if not essay.prompt:
            raise InputError(f"Row {essay.row} has no prompt, though others do. Fill it in.")
        keys.append(prompt_key(essay.prompt))
        names.setdefault(keys[-1], essay.prompt)
    index = {key: position for position, key in enumerate(names)}
    return list(names.values()), np.array([index[key] for key in keys])


def _scale(where: str, marks: dict[int, Mark], declared: Scale | None, rule: Resolve | None, least: int) -> Scale:
    """`marks` are by row."""
    where, scores = f"{where} (first in row {min(marks)})", {row: mark.value for row, mark in marks.items()}
    if len(marks) < least:
        raise InputError(f"{where} has {len(marks)} scored essays. Give it {least} or more, or remove it.")
    if len(set(scores.values())) < 2:
        raise InputError(f"{where} has the score {scores[min(marks)]:g} throughout. Add essays with other scores.")
    scale = scale_of(marks, declared)
    if declared and rule:
        check_ratings(marks, declared, rule)
    return scale
