"""Check scored essays before training starts, find each prompt's scales, and split them."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from raysys.essays.record import Essay
from raysys.scoring.marks import Marking, Resolve, check_ratings, rater_scale, scale_of
from raysys.scoring.prompts import GENERAL, prompt_key
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints
from raysys.support.errors import InputError
from raysys.support.files import text_hash
from raysys.text.languages import UNSUPPORTED, lack_spaces
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.training.scorer.marked import Marked, read_marks
from raysys.training.scorer.splits import DEV, TEST, TRAIN, complete_split, copy_groups, stratified

MIN_ESSAYS = 30
MOSTLY_HARD = (
    "Prompt {prompt!r}: nearly all these essays were sent for review for being hard, and may set a wrong level. "
    "Add essays marked at random, or give the model that scored them to `raysys train --from`."
)
_PLAIN = Marking()
NO_EARLIER_SCALES = EarlierScales()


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
    picked: Bools | None = None  # which were sent for review for being hard
    contested: Bools | None = None  # which of those because a second opinion differed

    @property
    def scores(self) -> Floats:
        return self.marks[:, 0]

    @property
    def targets(self) -> Floats:
        """The marks on 0 to 1."""
        no_ends = (math.nan, math.nan)
        ends = [[(scale.low, scale.high) if scale else no_ends for scale in scales] for scales in self.scales.values()]
        low, high = np.array(ends)[self.prompts].transpose(2, 0, 1)
        return (self.marks - low) / (high - low)

    @property
    def hash(self) -> str:
        """Covers the essays, their prompts and their marks, with each rater's own where there are two."""
        rows = zip(self.texts, self.marks.tolist(), self.prompts.tolist(), strict=True)
        parts = [*self.scales, *self.traits, *rows]
        if self.ratings is not None and np.isfinite(self.ratings[..., 1]).any():
            parts += self.ratings.tolist()
        return text_hash(parts)

    @property
    def is_picked(self) -> Bools:
        return np.zeros(len(self.texts), bool) if self.picked is None else self.picked

    @property
    def is_fair(self) -> Bools:
        """Which essays may stand for their prompt: those not picked for being hard, unless they are too few."""
        unpicked = np.bincount(self.prompts[~self.is_picked], minlength=len(self.scales))
        return ~self.is_picked | (unpicked < MIN_ESSAYS)[self.prompts]

    def scale(self, prompt: int, column: int = 0) -> Scale:
        """The scale of a prompt's score, or of a trait that it has."""
        scale = list(self.scales.values())[prompt][column]
        assert scale is not None
        return scale

    def rule(self, column: int) -> Resolve | None:
        """How two raters' marks made this column, or None if one rater did."""
        return self.marking.rule([None, *self.traits][column])

    def rater_scale(self, prompt: int, column: int = 0) -> Scale | None:
        """The scale of each rater's own mark, where two make the score."""
        rule = self.rule(column)
        if rule is None or self.ratings is None:
            return None
        ratings = self.ratings[self.prompts == prompt, column]
        return rater_scale(self.scale(prompt, column), rule, ratings.ravel().tolist())

    def ordered_groups(self, seed: int) -> list[list[int]]:
        """The rows, with copies of an essay in one group, in order of prompt and score."""
        return stratified(copy_groups(self.texts), self.scores, self.prompts, seed)

    def only(self, keep: Bools) -> "Dataset":
        """These essays alone. Every prompt keeps its index."""
        arrays: dict[str, Any] = {
            name: value[keep] for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        return replace(self, ids=list(compress(self.ids, keep)), texts=list(compress(self.texts, keep)), **arrays)

    def only_prompts(self, names: Sequence[str]) -> "Dataset":
        """The essays of these prompts alone, which are numbered anew."""
        new_index = np.array([names.index(name) if name in names else -1 for name in self.scales])
        renumbered = replace(self, prompts=new_index[self.prompts], scales={name: self.scales[name] for name in names})
        return renumbered.only(renumbered.prompts >= 0)

    def split_as(self, given: Ints, settings: ScorerSettings) -> "Dataset":
        """With the `given` split, and the dev and test parts that it lacks. Those set the level and measure the
        model, so they are drawn from the essays that are a fair sample."""
        shares = {DEV: settings.dev_share, TEST: settings.test_share}
        split = complete_split(given, self.ordered_groups(settings.seed), shares, self.is_fair)
        for index, name in enumerate(self.scales):
            for part, label in ((TRAIN, "training"), (DEV, "dev"), (TEST, "test")):
                if not np.any((split == part) & (self.prompts == index)):
                    raise InputError(f"Prompt {name!r} has too few distinct essays: none is left for the {label} part.")
        return replace(self, split=split)


def build_dataset(essays: Iterable[Essay], settings: ScorerSettings, marking: Marking = _PLAIN) -> Dataset:
    """From the rows of one table to a dataset that is checked and split."""
    data = gather([read_marks(essay, marking) for essay in essays], settings, marking)
    return data.split_as(data.split, settings)


def gather(
    essays: Sequence[Marked],
    settings: ScorerSettings,
    marking: Marking,
    least: int = MIN_ESSAYS,
    earlier: EarlierScales = NO_EARLIER_SCALES,
) -> Dataset:
    """Check the essays, and find their prompts and scales. Each score needs at `least` so many marks.
    The split is only what the file says."""
    usable = [marked for marked in essays if not marked.left_out]
    left_out = Counter(marked.left_out for marked in essays if marked.left_out)
    if not usable:
        raise InputError(
            f"No row has both an essay and a score. Left out: {counts_in_words(left_out)}. "
            "Check --text-column and --score-column."
        )
    if lack_spaces(marked.essay.text for marked in usable):
        raise InputError(f"{UNSUPPORTED}, and these essays are in one of those scripts.")
    names, prompts = _group_by_prompt(usable, settings)
    unknown = set(map(prompt_key, settings.scales)) - set(map(prompt_key, [*names, *marking.traits]))
    if unknown:
        raise InputError(f"A scale is declared for {min(unknown)!r}, which is no prompt and no trait. Check that name.")

    finder = _ScaleFinder(settings, marking, least, earlier)
    targets = [None, *marking.traits]
    scales = {}
    for index, name in enumerate(names):
        answers = list(compress(usable, prompts == index))
        scales[name] = [finder.scale(answers, name, trait) for trait in targets]
    for trait in marking.traits:
        if not any(trait in marked.marks for marked in usable):
            raise InputError(f"The column {trait!r} holds no score. Leave it out.")
    return Dataset(
        ids=[marked.essay.id for marked in usable],
        texts=[marked.essay.text for marked in usable],
        marks=np.array([[_value(marked, trait) for trait in targets] for marked in usable]),
        prompts=prompts,
        split=np.array([marked.part for marked in usable]),
        scales=scales,
        traits=tuple(marking.traits),
        left_out=left_out,
        marking=replace(marking, split=None),
        ratings=np.array([[_two_ratings(marked, trait) for trait in targets] for marked in usable]),
        picked=np.array([marked.is_picked for marked in usable]),
        contested=np.array([marked.is_contested for marked in usable]),
    )


def counts_in_words(left_out: Counter[str]) -> str:
    """Such as `3 with no score, 1 unscorable`."""
    return ", ".join(f"{count:,} {reason}" for reason, count in left_out.items()) or "none"


def _value(marked: Marked, trait: str | None) -> float:
    """The essay's mark, or NaN."""
    return marked.marks[trait].value if trait in marked.marks else math.nan


def _two_ratings(marked: Marked, trait: str | None) -> tuple[float, ...]:
    """The first and the second rater's mark, with NaN for one that is missing."""
    ratings = marked.marks[trait].ratings if trait in marked.marks else ()
    return (*ratings, math.nan, math.nan)[:2]


def _group_by_prompt(essays: Sequence[Marked], settings: ScorerSettings) -> tuple[list[str], Ints]:
    """The prompts' names as they are first spelt, and each essay's index among them."""
    if settings.pool_prompts or not any(marked.essay.prompt for marked in essays):
        return [GENERAL], np.zeros(len(essays), int)
    names: dict[str, str] = {}
    keys = []
    for marked in essays:
        if not marked.essay.prompt:
            raise InputError(f"Row {marked.row} has no prompt, though others do. Fill it in.")
        keys.append(prompt_key(marked.essay.prompt))
        names.setdefault(keys[-1], marked.essay.prompt)
    index = {key: position for position, key in enumerate(names)}
    return list(names.values()), np.array([index[key] for key in keys])


@dataclass(frozen=True)
class _ScaleFinder:
    settings: ScorerSettings
    marking: Marking
    least: int
    earlier: EarlierScales

    def scale(self, essays: Sequence[Marked], prompt: str, trait: str | None) -> Scale | None:
        """The scale of one prompt's score or trait: a declared one, an earlier one, or else an inferred one.
        None if no essay has that mark. Raises if the marks are off it, or too few to learn from."""
        marks = {marked.row: marked.marks[trait] for marked in essays if trait in marked.marks}
        if not marks:
            return None
        values = [mark.value for mark in marks.values()]
        known = self._declared(prompt, trait)
        if not known:
            earlier = self.earlier.scale_for(prompt, trait, values)
            if earlier and all(mark.out_of in (None, earlier.high) for mark in marks.values()):
                known = earlier
        if not (known and self.earlier.is_learnt(prompt, trait, known)):
            subject = f"Prompt {prompt[:60]!r}" if trait is None else f"The trait {trait!r} of prompt {prompt[:60]!r}"
            self._check_enough(f"{subject} (first in row {next(iter(marks))})", values)
        try:
            scale = scale_of(marks, known)
            if known and self.marking.rule(trait):
                check_ratings(marks, known, self.marking.rule(trait))
        except InputError as error:
            if trait is None:
                raise
            cure = f"To declare this trait's scale, give --scale {trait}=LOW:HIGH."
            raise InputError(f"In the {self.marking.place_of(trait)}: {error} {cure}") from error
        return scale

    def _declared(self, prompt: str, trait: str | None) -> Scale | None:
        by_name = {prompt_key(name): scale for name, scale in self.settings.scales.items()}
        if trait is None:
            return by_name.get(prompt_key(prompt), self.settings.scale)
        return by_name.get(prompt_key(trait))

    def _check_enough(self, subject: str, values: Sequence[float]) -> None:
        if len(values) < self.least:
            raise InputError(f"{subject} has {len(values)} scored essays. Give it {self.least} or more, or remove it.")
        if len(set(values)) < 2:
            raise InputError(f"{subject} has the score {values[0]:g} throughout. Add essays with other scores.")
