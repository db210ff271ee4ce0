"""The default preset with its encoder tuned, against the same with it frozen, on one split of ELLIPSE's test part.

    python benchmarks/tuning.py DATA [--gpu] [--workers N]

Both have their shipped settings, and learn the score and the six traits. Run it again to resume.
"""

import random

import numpy as np
from common import BUILD, arguments, device, publish, save_rows
from ellipse import SCORES, ellipse_rows

import raysys
from raysys.metrics.agreement import quadratic_weighted_kappa

TESTED = 1000
DRAWS = 2000


def trained(name, rows, given):
    folder = BUILD / f"tuning-{name}"
    if not folder.exists():
        raysys.train(
            save_rows("tuning", rows),
            folder,
            score_column=SCORES,
            settings={"tune_encoder": name == "tuned", "test_share": 0.01},
            gpu=given.gpu,
            workers=given.workers,
        )
    return raysys.load(folder)


def qwks(human, machine):
    """One for each column."""
    return np.array([quadratic_weighted_kappa(*columns) for columns in zip(human.T, machine.T, strict=True)])


def score_and_traits(by_column):
    return np.array([by_column[0], by_column[1:].mean()])


if __name__ == "__main__":
    given = arguments()
    rows = ellipse_rows(given.data)
    random.Random(0).shuffle(rows)
    tested, learnt = rows[:TESTED], rows[TESTED:]
    human = np.array([[row[name] for name in SCORES] for row in tested], float)
    figures = {"device": device(given.gpu), "learnt": len(learnt), "tested": len(tested)}
    machine = {}
    for name in ("tuned", "frozen"):
        results = trained(name, learnt, given).score(row["full_text"] for row in tested)
        machine[name] = np.array(
            [[result.score, *(result.traits[trait] for trait in SCORES[1:])] for result in results]
        )
        score, traits = score_and_traits(qwks(human, machine[name]))
        figures[name] = {
            "qwk": score,
            "mean_trait_qwk": traits,
            "rmse": np.sqrt(np.mean((np.array([result.raw_score for result in results]) - human[:, 0]) ** 2)),
            "covered": np.mean(
                [r.score_low <= mark <= r.score_high for r, mark in zip(results, human[:, 0], strict=True)]
            ),
            "flagged": np.mean([bool(result.flags) for result in results]),
        }
    gains = [
        score_and_traits(qwks(human[drawn], machine["tuned"][drawn]) - qwks(human[drawn], machine["frozen"][drawn]))
        for drawn in np.random.default_rng(0).integers(len(tested), size=(DRAWS, len(tested)))
    ]
    of_score, of_traits = np.quantile(gains, [0.025, 0.975], axis=0).T.tolist()
    publish("tuning", figures | {"gain_interval": {"qwk": of_score, "mean_trait_qwk": of_traits}})
