"""Compare a new model with the one that it was made from, on essays that neither has learnt."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from raysys.evaluation.figures import Figures
from raysys.evaluation.judged import Judged
from raysys.evaluation.paired import compare_scorers
from raysys.model.manifest import ParentEntry
from raysys.model.pipeline import Submission
from raysys.model.store import Bundle, is_starter
from raysys.scoring.prompts import Prompt
from raysys.training.scorer.blend import raw_scores
from raysys.training.scorer.earlier_scales import prompt_named
from raysys.training.scorer.make import TrainingRun
from raysys.training.scorer.plan import learnt_by
from raysys.training.scorer.saving import HeldOut
from raysys.training.scorer.views import view_essays

_PARENT = "the parent"
_NEW = "the new model"


def compare_with_parent(parent: Bundle, measured: Sequence[tuple[Prompt, HeldOut]], run: TrainingRun) -> ParentEntry:
    """Which of the two agrees better with the raters. `measured` has each prompt that has changed, with the held-out
    scores of its essays alone."""
    judged: dict[str, list[Judged]] = {_PARENT: [], _NEW: []}
    remarks = []
    for prompt, held_out in measured:
        known = None if is_starter(parent) else prompt_named(parent.scorer.prompts, prompt.name)
        unseen = replace(held_out, measured=held_out.measured & ~learnt_by(parent, held_out.data))
        if known is None:
            remarks.append(f"Prompt {prompt.name!r} is new, so there is nothing to compare it with.")
        elif not prompt.scale.covers(known.scale):
            remarks.append(f"Prompt {prompt.name!r} has another scale now, so it cannot be compared with the parent.")
        elif not unseen.measured.any():
            remarks.append(f"Prompt {prompt.name!r} cannot be compared with the parent, which learnt its test essays.")
        else:
            comparable = _comparable(known, prompt)
            judged[_PARENT].append(_as_scored_by(parent, comparable, unseen, run).judged(0, comparable))
            judged[_NEW].append(unseen.judged(0, prompt))
    if not judged[_NEW]:
        return ParentEntry(hash=parent.manifest.hash, verdict="not compared", summary=" ".join(remarks))

    figures = compare_scorers(judged)
    losses = _losses(figures)
    if losses:
        remarks.insert(0, f"WARNING: the new model is worse than its parent {losses}. Keep using the parent.")
    gain = figures["overall"]["differences"][_NEW]
    return ParentEntry(
        hash=parent.manifest.hash,
        verdict="worse" if losses else "better" if figures["best"] == _NEW else "cannot be told apart",
        summary=" ".join([figures["summary"], *remarks]),
        figures={
            "essays": figures["overall"]["essays"],
            "parent_qwk": figures["overall"]["qwk"][_PARENT],
            "qwk_gain": gain["value"],
            "low_qwk_gain": gain["low"],
            "high_qwk_gain": gain["high"],
        },
    )


def _comparable(known: Prompt, new: Prompt) -> Prompt:
    """The parent's prompt under its new name, with only the traits that still have their scales."""
    scales = {trait.name: trait.scale for trait in new.traits}
    traits = tuple(trait for trait in known.traits if trait.name in scales and scales[trait.name].covers(trait.scale))
    return known.model_copy(update={"name": new.name, "traits": traits})


def _as_scored_by(parent: Bundle, prompt: Prompt, held_out: HeldOut, run: TrainingRun) -> HeldOut:
    """The same essays, with the scores that the parent gives them."""
    data = held_out.data
    rows = np.flatnonzero(held_out.measured)
    submissions = [Submission(data.texts[row], prompt) for row in rows]
    views = view_essays(parent, submissions, run.progress, run.compute.backend, run.compute.make_store)
    members = views.digest(lambda every_view: np.array([view.members for view in every_view]))
    raw = np.full(data.marks.shape, np.nan)
    gaps = np.full(data.marks.shape, np.nan)
    for target in prompt.targets:
        if not target.column or target.name in data.traits:
            column = 1 + data.traits.index(target.name) if target.column else 0
            raw[rows, column], gaps[rows, column] = raw_scores(target.blend, members[:, target.column], target.scale)
    return replace(held_out, raw=raw, gaps=gaps)


def _losses(figures: Figures) -> str:
    """Where the parent is clearly the better, in words, if anywhere."""
    if figures["best"] == _PARENT:
        return "overall"
    contests = figures["prompts"] | figures["traits"]
    names = [repr(name) for name, contest in contests.items() if contest["best"] == _PARENT]
    return f"on {', '.join(names)}" if names else ""
