"""Train the fast preset on ASAP's prompt 7, with its two raters and four traits, and validate it on other essays.

python benchmarks/programme.py DATA
"""

import random
import sys
from pathlib import Path

from common import BUILD, asap_rows, publish, save_rows
from sklearn.metrics import cohen_kappa_score

import raysys

TESTED, TRAITS = 500, ("ideas", "organization", "style", "conventions")
COLUMNS = {"score": ["rater1_domain1", "rater2_domain1"]} | {
    name: [f"rater{rater}_trait{at}" for rater in (1, 2)] for at, name in enumerate(TRAITS, 1)
}

if __name__ == "__main__":
    rows = asap_rows(Path(sys.argv[1]), [7])
    random.Random(0).shuffle(rows)
    marking = {"rater_columns": COLUMNS["score"], "trait": [f"{name}={','.join(COLUMNS[name])}" for name in TRAITS]}
    scored, tested = save_rows("programme", rows[TESTED:]), save_rows("programme-test", rows[:TESTED])
    scales = ["0:24", *(f"{name}=0:6" for name in TRAITS)]
    model = raysys.train(
        scored, BUILD / "programme", overwrite=True, preset="fast", resolve="sum", scale=scales, **marking
    )
    report = raysys.evaluate(tested, BUILD / "programme.html", overwrite=True, model=model).figures
    figures = {"essays": TESTED, "cause": report["cause"], "review": report["prompts"]["7"]["review"]}
    for name, own in ({"score": report["prompts"]["7"]} | report["prompts"]["7"]["traits"]).items():
        marks = ([int(row[column]) for row in rows[:TESTED]] for column in COLUMNS[name])
        figures[name] = {key: own[key] for key in ("qwk", "coverage", "verdict")} | {
            "raters_qwk": own["raters"]["qwk"],
            "raters_qwk_directly": cohen_kappa_score(*marks, labels=range(13), weights="quadratic"),
            "loss": own["raters"]["loss"],
        }
    publish("programme", figures)
