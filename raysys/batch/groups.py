"""Final results by school, class or any other column, with small groups suppressed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean, stdev

import pyarrow as pa

from raysys.batch.columns import FINAL, traits_in
from raysys.batch.priorities import SENT_FOR_REVIEW
from raysys.batch.second_opinion import SECOND_SCORE
from raysys.essays.columns import cell_text
from raysys.essays.writers import Row
from raysys.evaluation.labels import NOT_GIVEN, Labels
from raysys.model.results import ADVISED, SCORED, interval_columns
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_SOURCE

EVERYONE = "(all)"
_MOST_SHARES = 13  # on a longer scale, the share of each score says little
_Figure = str | None  # a trait, or None for the score


@dataclass(frozen=True)
class Outcome:
    """One student's final score and traits. Those of a coded or pending essay are None."""

    score: float | None
    traits: dict[str, float | None]
    coded: bool


class Groups:
    """The rows of `raysys merge` by group, or those of `raysys score`, where a flagged essay is pending.
    A figure is shown only if it rests on at least `least` essays."""

    def __init__(self, types: dict[str, pa.DataType], rows: Iterator[Row], by: str, least: int) -> None:
        self._traits = traits_in(types)
        self._is_merged = "final_score" in types
        self.student_types = self._columns_for_schools(types)
        self.students: dict[str, list[Row]] = defaultdict(list)
        self.scales: dict[str, str] = {}  # by prompt, in words, where the rows give them
        outcomes: dict[str, dict[str, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
        labels = Labels()
        for row in rows:
            group = labels.of(cell_text(row[by]))
            prompt = row.get("prompt") or NOT_GIVEN
            self.students[group].append({name: row[name] for name in self.student_types})
            outcomes[prompt][group].append(self._outcome(row))
            if row.get("scales"):
                self.scales[prompt] = row["scales"]
        self._prompts = {name: _PromptResults(groups, self._traits, least) for name, groups in outcomes.items()}

    def table(self, only: str | None = None) -> list[Row]:
        """For each prompt, a row for all its essays and one for each group, or for `only` that one."""
        rows = []
        for prompt, results in self._prompts.items():
            if only and only not in results.groups:
                continue
            shown = [(EVERYONE, results.total_beside(only) if only else results.total)]
            names = [only] if only else sorted(results.groups, key=_in_natural_order)
            shown += [(name, results.of_group(name)) for name in names]
            rows += [{"group": name, "prompt": prompt} | figures for name, figures in shown]
        return rows

    def score_range(self, prompt: str) -> tuple[float, float]:
        """The lowest and the highest score on a prompt that has some."""
        scores = self._prompts[prompt].scores_given
        return scores[0], scores[-1]

    def _outcome(self, row: Row) -> Outcome:
        """A row's final score and traits. Before a merge, those are the machine's, unless the essay is flagged."""
        if self._is_merged:
            traits = {trait: row.get(FINAL_TRAIT + trait) for trait in self._traits}
            return Outcome(row["final_score"], traits, coded=row.get("score_source") == "code")
        if row["flags"]:
            return Outcome(None, dict.fromkeys(self._traits), coded=False)
        return Outcome(row["score"], {trait: row[TRAIT + trait] for trait in self._traits}, coded=False)

    def _columns_for_schools(self, types: dict[str, pa.DataType]) -> dict[str, pa.DataType]:
        """The columns that a school gets of its students: results and kept columns, without workings or notes."""
        names = list(types)
        machine_traits = [TRAIT + trait for trait in self._traits]
        workings = {*SCORED, SENT_FOR_REVIEW, SECOND_SCORE, "raysys_version"}
        workings |= {*machine_traits, *interval_columns(self._traits)}
        workings |= {name for name in ADVISED if types.get(name) != pa.string()}  # as text, it is the user's column
        if self._is_merged:
            names = names[: names.index("final_score")]  # the raters' notes come after it
            final_traits = [prefix + trait for trait in self._traits for prefix in (FINAL_TRAIT, TRAIT_SOURCE)]
            results = [*FINAL, *final_traits, "code"]
        else:
            results = ["score", *machine_traits, "status", "flags"]
        shown = ["essay_id", "prompt", *(name for name in names if name not in workings), *results]
        return {name: types[name] for name in shown if name in types}


class _PromptResults:
    """One prompt's outcomes by group, and which of their figures may be shown."""

    def __init__(self, groups: dict[str, list[Outcome]], traits: Sequence[str], least: int) -> None:
        self.groups = groups
        self._traits = traits
        self._least = least
        self._everyone = list(chain(*groups.values()))
        self._counts = _essays_behind_figures(self._everyone)
        self.scores_given = sorted({outcome.score for outcome in self._everyone if outcome.score is not None})
        self.total = self._figures(self._everyone, hidden=set())
        self._hidden = self._hidden_figures()  # decided once, so that no page shows what another hides

    def of_group(self, name: str) -> Row:
        """The figures of this group that may be shown."""
        return self._figures(self.groups[name], self._hidden[name])

    def total_beside(self, name: str) -> Row:
        """The figures of all the essays, as the page of the group `name` may show them.

        A figure is hidden if the group could subtract its own results, and so learn those of a few others.
        """
        remainders = self._counts - _essays_behind_figures(self.groups[name])
        revealing = {figure for figure, count in remainders.items() if count < self._least}
        return self._figures(self._everyone, revealing) if revealing else self.total

    def _hidden_figures(self) -> defaultdict[str, set[_Figure]]:
        """The figures to hide, by group. Each is hidden for the small groups, and then for the next smallest, until it
        cannot be had by subtraction. Where the score is hidden, so are the traits."""
        counts = {name: _essays_behind_figures(outcomes) for name, outcomes in self.groups.items()}
        hidden: defaultdict[str, set[_Figure]] = defaultdict(set)
        for figure in (None, *self._traits):
            sizes = {name: counts[name][figure] for name in counts if counts[name][figure]}
            names = {name for name, size in sizes.items() if size < self._least}
            if figure is not None:
                names |= {name for name in sizes if None in hidden[name] or not counts[name][None]}
            for smallest in sorted(sizes, key=sizes.__getitem__):
                if names and sum(sizes[name] for name in names) < self._least:
                    names.add(smallest)
            for name in names:
                hidden[name].add(figure)
        return hidden

    def _figures(self, outcomes: Sequence[Outcome], hidden: set[_Figure]) -> Row:
        """The counts, means and shares of these outcomes, but for the `hidden` figures and those of too few essays."""
        scores = [outcome.score for outcome in outcomes if outcome.score is not None]
        coded = sum(outcome.coded for outcome in outcomes)
        row: Row = {"essays": len(outcomes)}
        if None in hidden or len(scores) < self._least:
            return row | {"note": "suppressed"}
        row |= {"scored": len(scores), "coded": coded, "pending": len(outcomes) - len(scores) - coded}
        row |= {"mean": round(fmean(scores), 2), "deviation": round(stdev(scores), 2) if len(scores) > 1 else None}
        for trait in self._traits:
            marks = [mark for mark in (outcome.traits[trait] for outcome in outcomes) if mark is not None]
            if len(marks) >= self._least and trait not in hidden:
                row[f"mean {trait}"] = round(fmean(marks), 2)
        if len(self.scores_given) <= _MOST_SHARES:
            counts = Counter(scores)
            row |= {f"% at {score:g}": round(100 * counts[score] / len(scores)) for score in self.scores_given}
        return row


def _essays_behind_figures(outcomes: Sequence[Outcome]) -> Counter[_Figure]:
    """How many essays each figure rests on."""
    counts: Counter[_Figure] = Counter()
    for outcome in outcomes:
        counts.update(trait for trait, mark in outcome.traits.items() if mark is not None)
        counts[None] += outcome.score is not None
    return counts


def _in_natural_order(name: str) -> str:
    """A key by which School 2 sorts before School 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())
