"""From a file's rows and each scorer's predictions to the figures of one report."""

from collections.abc import Mapping, Sequence

from raysys.essays.record import Essay
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.choice import with_choice
from raysys.evaluation.figures import Figures
from raysys.evaluation.judged import Period
from raysys.evaluation.layout import FileLayout
from raysys.evaluation.paired import compare_scorers
from raysys.evaluation.pairing import Pairing
from raysys.evaluation.raters import FEWEST_MARKS
from raysys.evaluation.rows import Prediction, is_footer, marked_essays
from raysys.evaluation.validation import validate


def assess(
    rows: Sequence[Essay],
    predictions: Mapping[str, Sequence[Prediction]],
    layout: FileLayout,
    periods: Mapping[int, Period | None],
    thresholds: Thresholds,
) -> Figures:
    """Validate each scorer on the same essays, and if there are several, compare them. `periods` are by row."""
    prompts, left_out = marked_essays(rows, predictions, layout.marking)
    notes = [
        f"Row {row.row}, {row.id.strip()!r}, sums up the others and was left out." for row in rows if is_footer(row)
    ]
    notes += left_out
    undated = sum(periods.get(marked.essay.row) is None for essays in prompts for marked in essays)
    if layout.period and undated:
        notes.append(f"{undated:,} essays have no {layout.period}. They count overall, but in no period.")

    judged = {}
    validations = {}
    doubts = []
    for scorer in predictions:
        pairing = Pairing(scorer, layout, periods)
        judged[scorer] = pairing.pair(prompts)
        validations[scorer] = validate(judged[scorer], thresholds, [*notes, *pairing.notes], pairing.doubts)
        if layout.marked_by and not validations[scorer]["by_rater"]:
            validations[scorer]["warnings"].append(f"No two raters have {FEWEST_MARKS} marks each, so none is judged.")
        doubts += [f"For {scorer}: {doubt}" for doubt in pairing.doubts]
    if len(validations) == 1:
        return next(iter(validations.values()))
    return with_choice(compare_scorers(judged, thresholds), validations, doubts)
