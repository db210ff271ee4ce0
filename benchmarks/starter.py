"""The starters on the PERSUADE test split, beside a model that sees only an essay's length.

python benchmarks/starter.py DATA
"""

import sys
from pathlib import Path

import numpy as np
from common import essays_of, publish, publish_scores, score_file

from raysys.metrics.agreement import quadratic_weighted_kappa


def length_only(train, test):
    """Log length, mapped to the mean and spread of the training scores as our own scores are."""
    known, new = (np.log([len(essay.text.split()) for essay in essays]) for essays in (train, test))
    scores = np.array([float(essay.score) for essay in train])
    return np.round((new - known.mean()) / known.std() * scores.std() + scores.mean()).clip(1, 6)


def agreement(essays, machine):
    human, prompts = np.array([float(essay.score) for essay in essays]), np.array([essay.prompt for essay in essays])
    by_prompt = {p: quadratic_weighted_kappa(human[prompts == p], machine[prompts == p]) for p in sorted(set(prompts))}
    return {
        "qwk": quadratic_weighted_kappa(human, machine),
        "mean_qwk_over_prompts": np.mean(list(by_prompt.values())),
        "exact": np.mean(human == machine),
        "by_prompt": by_prompt,
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1]) / "persuade"
    train, test = essays_of(folder / "train.csv"), essays_of(folder / "test.csv")
    figures = {"essays": len(test), "length_only": agreement(test, length_only(train, test))}
    scored = {name: score_file(folder / "test.csv", "--model", name)[0] for name in ("starter", "starter-fast")}
    publish_scores("starter", {name: [row["raw_score"] for row in rows] for name, rows in scored.items()})
    for name, rows in scored.items():
        covered = [row["score_low"] <= float(e.score) <= row["score_high"] for row, e in zip(rows, test, strict=True)]
        figures[name] = {"model": rows[0]["model"]} | agreement(test, np.array([row["score"] for row in rows]))
        figures[name] |= {
            "flagged": np.mean([bool(row["flags"]) for row in rows]),
            "interval_coverage": np.mean(covered),
        }
    publish("starter", figures)
