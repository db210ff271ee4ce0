"""How the starters place each subgroup of PERSUADE's writers, beside its raters, on the test essays.

    python benchmarks/subgroups.py DATA

It reads the predictions that `starter.py` published.
"""

import sys
from collections import Counter
from pathlib import Path

from common import RESULTS, publish, rows_of, save_rows

import raysys

ID = "essay_id_comp"
GROUPS = ("gender", "race_ethnicity", "ell_status", "economically_disadvantaged", "student_disability_status")


def judged_rows(data):
    """The test essays whose writers' groups are known. A spreadsheet has spoilt some ids, so that they recur."""
    essays = rows_of(data / "persuade" / "test.csv")
    writers = rows_of(data / "persuade" / "demographics.csv")
    every_essay = [row for part in ("train", "dev") for row in rows_of(data / "persuade" / f"{part}.csv")] + essays
    uses = Counter(row[ID] for row in every_essay)
    writer_of = {writer[ID]: writer for writer in writers if uses[writer[ID]] == 1}
    return [
        writer_of[essay[ID]] | {"human": essay["holistic_essay_score"]} | predicted
        for essay, predicted in zip(essays, rows_of(RESULTS / "starter.csv"), strict=True)
        if essay[ID] in writer_of
    ]


if __name__ == "__main__":
    rows = judged_rows(Path(sys.argv[1]))
    table = save_rows("subgroups", rows)
    figures = {"essays": len(rows)}
    for model in ("starter", "starter-fast"):
        report = raysys.evaluate(table, prediction_column=model, score_column="human", scale="1:6", group=GROUPS)
        figures[model] = {
            column: {
                group: {"essays": measured["essays"], "qwk": measured["qwk"]}
                | {key: measured["dsm"][key] for key in ("value", "low", "high", "verdict")}
                for group, measured in groups.items()
            }
            for column, groups in report.figures["subgroups"].items()
        }
    publish("subgroups", figures)
