"""Find the essays among a file's rows. Not every row is one: a spreadsheet's footer is not, nor is the second row of
an essay that has a row for each of its raters."""

import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from raysys.essays.record import Essay
from raysys.scoring.marks import Marking
from raysys.scoring.prompts import prompt_key
from raysys.scoring.scale import Scale
from raysys.support.errors import InputError

_FOOTER = re.compile(
    r"\W*(grand |class |overall )?(average|avg|mean|median|total|sum|count|std\.? ?dev|sd|min(imum)?|max(imum)?)s?\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Prediction:
    """What a scorer made of one essay. A column of scores gives only `raw`, which is None where it has no score."""

    raw: float | None
    scale: Scale | None = None
    flagged: bool | None = None
    interval: tuple[float, float] | None = None
    priority: float | None = None
    traits: Mapping[str, "Prediction"] = field(default_factory=dict)
    was_learnt: bool = False  # whether the essay was in the model's training data


@dataclass(frozen=True)
class MarkedEssay:
    """An essay's first row, each scorer's prediction for it, and its later rows."""

    essay: Essay
    predictions: Mapping[str, Prediction]
    later_rows: list[Essay] = field(default_factory=list)


def is_footer(essay: Essay) -> bool:
    return not essay.text and bool(_FOOTER.fullmatch(essay.id))


def marked_essays(
    rows: Sequence[Essay], predictions: Mapping[str, Sequence[Prediction]], marking: Marking
) -> tuple[list[list[MarkedEssay]], list[str]]:
    """Each prompt's essays that people and all the scorers have scored, and notes on the rows that were left out.
    Scorers are compared only on essays that none of them learnt."""
    is_comparison = len(predictions) > 1
    by_prompt: dict[str, dict[Hashable, MarkedEssay]] = {}
    left_out = Counter({"with no human score": 0})
    for place, row in enumerate(rows):
        predicted = {scorer: column[place] for scorer, column in predictions.items()}
        silent = [scorer for scorer, prediction in predicted.items() if prediction.raw is None]
        if marking.score(row) is None:
            left_out["with no human score"] += not is_footer(row)
        elif silent:
            left_out[f"with no score from {silent[0]}" if is_comparison else "with no machine score"] += 1
        elif is_comparison and any(prediction.was_learnt for prediction in predicted.values()):
            left_out["whose essays a model was trained on"] += 1
        else:
            essays = by_prompt.setdefault(prompt_key(row.prompt or ""), {})
            marked = essays.setdefault(_identity(row, predicted), MarkedEssay(row, predicted))
            if marked.essay is not row:
                marked.later_rows.append(row)
    notes = [f"{count:,} rows {reason} were left out." for reason, count in left_out.items() if count]
    if not by_prompt and is_comparison:
        raise InputError(" ".join(["No essay is left to compare the scorers on.", *notes, "Give other essays."]))
    if not by_prompt:
        raise InputError("No row has both a human and a machine score. Check the columns that were named.")
    prompts = [list(essays.values()) for essays in by_prompt.values()]
    repeated = [marked.essay.row for essays in prompts for marked in essays if marked.later_rows]
    if repeated:
        notes.append(
            f"{len(repeated):,} essays have several rows, the first in row {min(repeated)}. "
            "Each counts once, with the mark of its first row."
        )
    return prompts, notes


def _identity(row: Essay, predicted: Mapping[str, Prediction]) -> Hashable:
    """A key that is equal for the rows of one essay. Ids may repeat among different essays, whose texts or scores
    then differ."""
    if not row.id.strip():
        return row.row
    return row.id.strip(), row.text, *(prediction.raw for prediction in predicted.values())
