"""Each kind of note against the raters' labels on PERSUADE's test split, what moves each part, and what feedback costs.

    python benchmarks/feedback.py DATA [--split dev] [--model BUNDLE]

With `--model` it only prints.
"""

import argparse
import random
import re
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from common import essays_of, publish
from gaming import deletions, shuffled

import raysys
from raysys.essays.corpus import read_corpus
from raysys.feedback.notes import STRENGTHS

ALTERED, TIMED = 150, 100
MISSING = {
    "position": {"position"},
    "opposing_view": {"counterclaim", "rebuttal"},
    "rebuttal": {"rebuttal"},
    "conclusion": {"conclusion"},
}
POINTS_AT = {
    "has_opposing_view": {"counterclaim", "rebuttal"},
    "clear_position": {"position"},
    "clear_claim": {"claim"},
    "has_evidence": {"evidence"},
    "strong_evidence": {"evidence"},
    "has_conclusion": {"conclusion"},
}


def lacks(essay, roles):
    return not any(element.role in roles for element in essay.graph.elements)


def under(essay, note):
    """The marked element that holds half or more of the note's span."""
    shared = {min(own.end, note.end) - max(own.start, note.start): own for own in essay.graph.elements}
    return shared[max(shared)] if shared and 2 * max(shared) >= note.end - note.start else None


def is_unsupported(essay, note):
    """The raters marked no evidence in its paragraph."""
    start, end = essay.text.rfind("\n", 0, note.start), f"{essay.text}\n".find("\n", note.end)
    return not any(own.role == "evidence" and own.start < end and own.end > start for own in essay.graph.elements)


def missing(lacking, given):
    """`given` holds each essay's kinds of note."""
    figures = {}
    for part, truth in lacking.items():
        for kind in (f"no_{part}", f"check_{part}"):
            if (said := np.array([kind in own for own in given])).any():
                figures[kind] = {"notes": int(said.sum()), "true": truth[said].mean(), "recall": said[truth].mean()}
    return figures


def notes(model, essays):
    found = [{note.kind: note for note in own.feedback} for own in model.score((e.text for e in essays), feedback=True)]
    lacking = {part: np.array([lacks(essay, roles) for essay in essays]) for part, roles in MISSING.items()}
    figures = {"essays": len(essays), "given": dict(Counter(kind for own in found for kind in own).most_common())}
    figures |= {"essays_that_lack": {part: own.mean() for part, own in lacking.items()}} | missing(lacking, found)

    pick, having = random.Random(0), np.flatnonzero(~lacking["position"]).tolist()
    without = model.score((deletions(essays[at], pick).get("position_deleted") for at in having), feedback=True)
    after = [{note.kind for note in own.feedback} for own in without if own.status == "scored"]
    truth = np.r_[np.zeros(len(having), bool), np.ones(len(after), bool)]
    figures["with_and_without_the_position"] = missing({"position": truth}, [found[at] for at in having] + after)

    def cases(kind, among=essays):
        return [(essay, own[kind]) for essay, own in zip(essays, found, strict=True) if kind in own and essay in among]

    for kind, roles in POINTS_AT.items():
        if right := [bool((own := under(*case)) and own.role in roles) for case in cases(kind)]:
            figures[kind] = {"notes": len(right), "true": np.mean(right)}
    if right := [is_unsupported(*case) for case in cases("check_support")]:
        figures["check_support"] = {"notes": len(right), "true": np.mean(right)}
    rated = [essay for essay in essays if any(own.effectiveness for own in essay.graph.elements)]
    weak = [
        e
        for e in rated
        if any((own.role, own.effectiveness) == ("evidence", "ineffective") for own in e.graph.elements)
    ]
    for kind in ("check_weak_evidence", "strong_evidence"):
        ratings = [own.effectiveness if (own := under(*case)) else None for case in cases(kind, rated)]
        shares = {name: ratings.count(name) / len(ratings) for name in ("ineffective", "effective")}
        figures.setdefault(kind, {}).update({"notes_on_rated_essays": len(ratings)} | shares)
    figures["check_weak_evidence"]["recall"] = len(cases("check_weak_evidence", weak)) / len(weak)
    return figures


def misspelt(text, pick):
    def slip(match):
        word, at = match[0], pick.randrange(1, len(match[0]) - 1)
        slips = (
            word[:at] + word[at + 1 :],
            word[: at + 1] + word[at:],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
        )
        return pick.choice(slips) if pick.random() < 0.2 else word

    return re.sub(r"[a-z]{4,}", slip, text)


def without_evidence(essay):
    text = essay.text
    for element in reversed(essay.graph.elements):
        text = text[: element.start] + text[element.end :] if element.role == "evidence" else text
    return text


def parts(model, essays):
    """How far each change moves each part, on average."""
    pick, moves = random.Random(0), defaultdict(list)
    for essay in pick.sample(essays, ALTERED):
        changes = {"misspelt": misspelt(essay.text, pick), "shuffled": shuffled(essay.text, pick)}
        changes["evidence_removed"] = without_evidence(essay)
        before, *after = model.score([essay.text, *changes.values()], feedback=True)
        for name, result in zip(changes, after, strict=True):
            if result.explanation:
                moves[name].append(
                    {part: own - before.explanation.parts[part] for part, own in result.explanation.parts.items()}
                )
    return {name: {part: np.mean([own[part] for own in rows]) for part in rows[0]} for name, rows in moves.items()}


def whole(model, essays):
    results = model.score((essay.text for essay in essays), feedback=True)
    lower = [result for result, essay in zip(results, essays, strict=True) if float(essay.score) < 5]
    return {
        "essays": len(essays),
        "largest_gap_in_the_sum": max(
            abs(r.explanation.baseline + sum(r.explanation.parts.values()) - r.raw_score) for r in results
        ),
        "below_5_with_a_step": np.mean([any(note.kind not in STRENGTHS for note in own.feedback) for own in lower]),
        "with_a_strength": np.mean([any(note.kind in STRENGTHS for note in own.feedback) for own in results]),
        "spread_of_each_part": {
            part: np.std([own.explanation.parts[part] for own in results]) for part in results[0].explanation.parts
        },
    }


def cost(model, texts):
    """Over essays that it has not met, taking turns at going first."""
    model.score(texts[:1], feedback=True)
    seconds = Counter()
    for at, text in enumerate(texts[1:]):
        for asked in (at % 2 == 0, at % 2 == 1):
            started = time.thread_time()
            model.score([text], feedback=asked)
            seconds[asked] += time.thread_time() - started
    return seconds[True] / seconds[False] - 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model")
    given = parser.parse_args()
    marked = getattr(read_corpus(given.data / "persuade_discourse"), given.split)
    scored, others = (essays_of(given.data / "persuade" / f"{split}.csv") for split in (given.split, "train"))
    figures = {}
    for name in [given.model] if given.model else ["starter", "starter-fast"]:
        model = raysys.load(name)
        figures[name] = {"model": model.hash, "added_time": cost(model, [essay.text for essay in others[: TIMED + 1]])}
        figures[name] |= {"scores": whole(model, scored), "notes": notes(model, marked), "moves": parts(model, marked)}
    print(figures) if given.model else publish("feedback", figures)
