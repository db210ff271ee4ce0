"""Final results by school, class or any other column, with small groups suppressed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean, stdev

import pyarrow as pa

from raysys.batch.columns import FINAL, traits_in
from raysys.batch.priorities import SENT_FOR_REVIEW
from raysys.essays.columns import cell_text
from raysys.essays.writers import Row
from raysys.model.results import ADVISED, SCORED, interval_columns
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_SOURCE, prompt_key

EVERYONE, NOT_GIVEN = "(all)", "(not given)"
_MOST_SHARES = 13  # on a longer scale, the share of each score says little
_Figure = str | None  # a trait, or None for the score


@dataclass(frozen=True)
class Outcome:
    score: float | None
    traits: dict[str, float | None]
    coded: bool


class Groups:
    """`rows` are those of `raysys merge`, or of `raysys score`, where a flagged essay is pending."""

    def __init__(self, types: dict[str, pa.DataType], rows: Iterator[Row], by: str, least: int) -> None:
        self._least, self._traits, self._is_merged = least, traits_in(types), "final_score" in types
        self.students: dict[str, list[Row]] = defaultdict(list)
        self._outcomes: dict[str, dict[str, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
        self.student_types, spellings = self._shown(types), dict[str, str]()
        for row in rows:
            cell = cell_text(row[by]).strip()
            group = spellings.setdefault(prompt_key(cell), cell or NOT_GIVEN)
            self.students[group].append({name: row[name] for name in self.student_types})
            self._outcomes[row.get("prompt") or NOT_GIVEN][group].append(self._outcome(row))
        self._everyone = {prompt: list(chain(*groups.values())) for prompt, groups in self._outcomes.items()}
        self._steps = {
            prompt: sorted({own.score for own in outcomes if own.score is not None})
            for prompt, outcomes in self._everyone.items()
        }
        self._totals = {prompt: self._figures(own, prompt, set()) for prompt, own in self._everyone.items()}
        self._counts = {prompt: self._counted(own) for prompt, own in self._everyone.items()}
        # Decided once, so that no page shows what another hides.
        self._hidden = {prompt: self._hidden_figures(groups) for prompt, groups in self._outcomes.items()}

    def table(self, only: str | None = None) -> list[Row]:
        """For each prompt, a row for all its essays and one for each group, or for `only` that one."""
        rows = []
        for prompt, groups in self._outcomes.items():
            if only and only not in groups:
                continue
            shown = [(EVERYONE, self._total_beside(prompt, groups[only]) if only else self._totals[prompt])]
            for name in [only] if only else sorted(groups, key=str.casefold):
                shown.append((name, self._figures(groups[name], prompt, self._hidden[prompt][name])))
            rows += [{"group": name, "prompt": prompt} | figures for name, figures in shown]
        return rows

    def _total_beside(self, prompt: str, group: Sequence[Outcome]) -> Row:
        """A group knows its own results, so beside them those of all would give away a small remainder."""
        remainders = self._counts[prompt] - self._counted(group)
        revealing = {figure for figure, count in remainders.items() if count < self._least}
        return self._figures(self._everyone[prompt], prompt, revealing) if revealing else self._totals[prompt]

    def _counted(self, outcomes: Sequence[Outcome]) -> Counter[_Figure]:
        """How many essays each figure rests on."""
        counts = Counter[_Figure](trait for own in outcomes for trait, mark in own.traits.items() if mark is not None)
        counts[None] = sum(own.score is not None for own in outcomes)
        return counts

    def _hidden_figures(self, groups: dict[str, list[Outcome]]) -> defaultdict[str, set[_Figure]]:
        """By group. Each figure is hidden for the small groups, and then for the next smallest, until it cannot be
        had by subtraction. Where the score is hidden, so are the traits."""
        counts = {name: self._counted(outcomes) for name, outcomes in groups.items()}
        hidden: defaultdict[str, set[_Figure]] = defaultdict(set)
        for figure in (None, *self._traits):
            sizes = {name: own[figure] for name, own in counts.items() if own[figure]}
            names = {name for name, size in sizes.items() if size < self._least}
            names |= {name for name in sizes if figure and (None in hidden[name] or not counts[name][None])}
            for name in sorted(sizes, key=sizes.__getitem__):
                if names and sum(sizes[own] for own in names) < self._least:
                    names.add(name)
            for name in names:
                hidden[name].add(figure)
        return hidden

    def _figures(self, outcomes: Sequence[Outcome], prompt: str, hidden: set[_Figure]) -> Row:
        scores, coded = [own.score for own in outcomes if own.score is not None], sum(own.coded for own in outcomes)
        row: Row = {"essays": len(outcomes)}
        if None in hidden or len(scores) < self._least:
            return row | {"note": "suppressed"}
        row |= {"scored": len(scores), "coded": coded, "pending": len(outcomes) - len(scores) - coded}
        row |= {"mean": round(fmean(scores), 2), "deviation": round(stdev(scores), 2) if len(scores) > 1 else None}
        for trait in self._traits:
            marks = [mark for own in outcomes if (mark := own.traits[trait]) is not None]
            if len(marks) >= self._least and trait not in hidden:
                row[f"mean {trait}"] = round(fmean(marks), 2)
        counts, steps = Counter(scores), self._steps[prompt]
        return row | {
            f"% at {step:g}": round(100 * counts[step] / len(scores)) for step in steps if len(steps) <= _MOST_SHARES
        }

    def _outcome(self, row: Row) -> Outcome:
        if self._is_merged:
            traits = {trait: row.get(FINAL_TRAIT + trait) for trait in self._traits}
            return Outcome(row["final_score"], traits, row.get("score_source") == "code")
        held = bool(row["flags"])
        return Outcome(
            None if held else row["score"], {t: None if held else row[TRAIT + t] for t in self._traits}, False
        )

    def _shown(self, types: dict[str, pa.DataType]) -> dict[str, pa.DataType]:
        """A school gets its students' results and kept columns, and neither the model's workings nor raters' notes."""
        names, machine = list(types), [TRAIT + trait for trait in self._traits]
        kept = names[: names.index("final_score")] if self._is_merged else names
        inner = {*SCORED, SENT_FOR_REVIEW, *machine, *interval_columns(self._traits)} | {
            n for n in ADVISED if types.get(n) != pa.string()
        }
        finals = [*FINAL, *(kind + trait for trait in self._traits for kind in (FINAL_TRAIT, TRAIT_SOURCE)), "code"]
        results = finals if self._is_merged else ["score", *machine, "status", "flags"]
        shown = ["essay_id", "prompt", *(name for name in kept if name not in inner), *results]
        return {name: types[name] for name in shown if name in types}
