"""Train, validate, score and draw, from a pandas DataFrame.

    python examples/from_a_data_frame.py scored.csv results

The file needs an `essay` column and a `score` column, and 40 essays or more for each prompt.
"""

import sys
from pathlib import Path

import pandas

import raysys

essays, folder = pandas.read_csv(sys.argv[1]), Path(sys.argv[2])
unseen = essays.sample(frac=0.2, random_state=0)

model = raysys.train(essays.drop(unseen.index), folder / "model", preset="fast")

report = raysys.evaluate(unseen, folder / "report.html", model=model)
print(report)  # in a notebook, `report` alone draws it

scores = raysys.score_file(unseen, folder / "scores.csv", model=model, keep="score").to_pandas()
print(scores[["essay_id", "input_score", "score", "flags"]].head())

print(raysys.mine_file(unseen.head(3), folder / "arguments.html", model=model))  # in a notebook: model.mine(text)
