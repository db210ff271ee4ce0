"""What the checks come to: what may be used and for whom, what is not shown yet, and what people must still score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from raysys.evaluation.checks import FAIL, PASS, RATERS_DIFFER, TOO_FEW, standing
from raysys.evaluation.figures import Figures, in_words
from raysys.evaluation.judged import ALL_ESSAYS
from raysys.evaluation.subjects import Subject, subjects_in

HEADINGS = {"use": "May be used", "people": "People must score", "watch": "Not shown yet: keep a rater beside it"}


class Decision:
    """Turns the checks into the report's headline and lists.

    `doubts` are reasons why the figures may mislead. With any of them, nothing may be used.
    """

    def __init__(self, figures: Figures, doubts: Sequence[str], min_essays: int) -> None:
        self._figures = figures
        self._doubts = doubts
        self._min_essays = min_essays
        self._subjects = list(subjects_in(figures))
        self._obstacle = self._find_obstacle()

    def headline(self) -> str:
        """The decision in a sentence or two."""
        scores = self._of("score")
        failed = [subject for subject in self._subjects if subject.verdict == FAIL]
        undecided = [subject for subject in self._subjects if subject.verdict == TOO_FEW]
        if self._doubts and not failed:
            return "No pass can rest on these essays."
        if not failed and not undecided:
            return "The scorer meets every threshold, and may be used on essays like these."
        if self._of("score", PASS) and not self._obstacle:
            passed = len(self._of("score", PASS))
            where = f" on {passed} of {len(scores)} prompts" if passed < len(scores) else ""
            if failed:
                return f"The score may be used{where}, but the scorer fails for {_counted(failed)}."
            return f"The score may be used{where}. For {_counted(undecided)}, these essays do not show enough."
        if len(self._of("score", FAIL)) == len(scores):
            return "The scorer misses a threshold, and should not give grades on its own."
        if failed:
            return f"The scorer fails for {_counted(failed)}, and should not give grades on its own."
        if self._obstacle:
            return f"Keep a rater beside the scorer: {self._obstacle}."
        return _undecided_headline([result for score in scores for result in score.checks.values()])

    def lists(self) -> dict[str, list[Figures]]:
        """Under each key of `HEADINGS`, what belongs there and why."""
        return {"use": list(self._usable()), "people": list(self._for_people()), "watch": list(self._to_watch())}

    def _of(self, kind: str, verdict: str | None = None) -> list[Subject]:
        """The subjects of this kind, and with this verdict if one is given."""
        return [subject for subject in self._subjects if subject.kind == kind and verdict in (None, subject.verdict)]

    def _find_obstacle(self) -> str | None:
        """Why even a score that passes its own checks may not be used, if there is a reason."""
        if self._doubts:
            return "the figures are in doubt"
        latest = next(reversed(self._figures["by_period"]), None)
        if any(period.name == latest for period in self._of("period")):
            return "the latest period is out of line"
        for column, groups in _by_parent(self._of("group", FAIL)).items():
            if sum(group.essays for group in groups) > self._figures["essays"] / 2:
                return f"it treats most students unequally by {column}"
        return None

    def _usable(self) -> Iterator[Figures]:
        """The entries for the scores and traits that pass."""
        if self._obstacle:
            return
        scores = self._of("score", PASS)
        if scores:
            yield _entry(_scores_label(scores), f"{_qwks(scores)} {self._for_whom()}")
        for prompt, traits in _by_parent(self._of("trait", PASS)).items():
            yield _entry(_traits_label(prompt, traits), _qwks(traits))

    def _for_whom(self) -> str:
        """The groups for which the score is shown to be fair."""
        if not self._figures["subgroups"]:
            return "Fairness between groups was not checked."
        fair = _by_parent(self._of("group", PASS))
        listed = "; ".join(f"{column} = {in_words(group.name for group in groups)}" for column, groups in fair.items())
        return (
            f"It meets the limit on bias for {listed}." if fair else "No group is yet shown to meet the limit on bias."
        )

    def _for_people(self) -> Iterator[Figures]:
        """The entries for all that fails, and for the essays that a model itself hands over."""
        every_score_fails = len(self._of("score", FAIL)) == len(self._of("score"))
        for kind in ("score", "group", "trait") if every_score_fails else ("score", "period", "group", "trait"):
            for subject in self._of(kind, FAIL):
                yield _entry(_label(subject), " ".join(subject.failures()))
        flagged = self._figures["flagged"]
        if flagged is not None and not every_score_fails:
            yield _entry("Essays that are flagged or cannot be scored", f"Of these essays, {flagged:.1%} were flagged.")

    def _to_watch(self) -> Iterator[Figures]:
        """The entries for all that is undecided, or that passes but is held back: see `_find_obstacle`."""
        if self._obstacle:
            reason = f"The thresholds are met, but {self._obstacle}."
            if self._of("score", PASS):
                yield _entry(_scores_label(self._of("score", PASS)), reason)
            for prompt, traits in _by_parent(self._of("trait", PASS)).items():
                yield _entry(_traits_label(prompt, traits), reason)
        for kind in ("score", "period", "trait"):
            for subject in self._of(kind, TOO_FEW):
                yield _entry(_label(subject), " ".join(subject.open_questions()))
        if len(self._of("score", FAIL)) < len(self._of("score")):
            for column, groups in _by_parent(self._of("group", TOO_FEW)).items():
                yield _entry(f"Fairness by {column}", _undecided_groups(groups, self._min_essays))


def _undecided_headline(checks: Sequence[Figures]) -> str:
    """The headline where nothing fails and no prompt's score passes. These are the scores' checks."""
    if standing(checks) == RATERS_DIFFER:
        return "The raters differ from each other, so their marks cannot judge the scorer yet."
    if any(result["out_of_bounds"] and result["needed"] for result in checks):
        return "The scorer seems to miss a threshold, on too few essays to be sure. Use it only beside a rater."
    if any(result["on_threshold"] for result in checks):
        return "The scorer lies on a threshold. Use it only beside a rater."
    return "Too few essays to say. Until there are more, use the scorer only beside a rater."


def _entry(what: str, why: str) -> Figures:
    return {"what": what, "why": why}


def _by_parent(subjects: Sequence[Subject]) -> dict[str, list[Subject]]:
    """Traits by their prompt, or groups by their column."""
    grouped = defaultdict(list)
    for subject in subjects:
        grouped[subject.parent].append(subject)
    return grouped


def _counted(subjects: Sequence[Subject]) -> str:
    """How many there are of each kind: `1 trait and 2 groups`."""
    nouns = ["prompt" if subject.kind == "score" else subject.kind for subject in subjects]
    return in_words(f"{nouns.count(noun)} {noun}{'s' * (nouns.count(noun) > 1)}" for noun in dict.fromkeys(nouns))


def _qwks(targets: Sequence[Subject]) -> str:
    """The QWK of these scores or traits, or its range."""
    values = sorted(f"{target.checks['qwk']['value']:.2f}" for target in targets)
    return f"QWK {' to '.join(dict.fromkeys([values[0], values[-1]]))}."


def _on_prompts(names: Sequence[str]) -> str:
    """The words that name these prompts, if the file has named prompts."""
    return "" if list(names) == [ALL_ESSAYS] else f" on prompt{'s' * (len(names) > 1)} {in_words(names)}"


def _scores_label(scores: Sequence[Subject]) -> str:
    return f"The score{_on_prompts([score.name for score in scores])}"


def _traits_label(prompt: str, traits: Sequence[Subject]) -> str:
    return f"The trait{'s' * (len(traits) > 1)} {in_words(trait.name for trait in traits)}{_on_prompts([prompt])}"


def _label(subject: Subject) -> str:
    """What an entry calls this subject."""
    if subject.kind == "score":
        return _scores_label([subject])
    if subject.kind == "trait":
        return _traits_label(subject.parent, [subject])
    if subject.kind == "group":
        return f"Essays with {subject.parent} = {subject.name}"
    return f"Essays of the period {subject.name}"


def _undecided_groups(groups: Sequence[Subject], min_essays: int) -> str:
    """Which of one column's groups lie on the threshold, which lean beyond it, and which have too few essays."""
    reasons: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        dsm = group.checks["dsm"]
        if "without_raters" in dsm:
            reason = "Out of bounds only through the raters' differences"
        elif dsm["on_threshold"]:
            reason = "On the threshold"
        else:
            reason = "Too few essays to say"
        is_beyond = dsm["on_threshold"] or (dsm["out_of_bounds"] and group.essays >= min_essays)
        lean = f", placed {abs(dsm['value']):.2f} {'lower' if dsm['value'] < 0 else 'higher'}" if is_beyond else ""
        reasons[reason].append(f"{group.name} ({group.essays:,} essay{'s' * (group.essays > 1)}{lean})")
    return " ".join(f"{reason}: {in_words(names)}." for reason, names in reasons.items())
