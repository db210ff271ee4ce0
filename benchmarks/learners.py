"""ELLIPSE's training part as the default starter's encoder learns it, with the six traits' sum as a score.

python benchmarks/learners.py DATA

Essays that are also in PERSUADE or in ELLIPSE's test part are dropped, so that both can still test the starter.
"""

import sys
from pathlib import Path

from common import rows_of, save_rows

from raysys.text.hashing import plain_words

TRAITS = ("cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions")


def opening(row):
    """Copies of an essay differ a little between the files, so they are known by their first letters."""
    return "".join(plain_words(row["full_text"]))[:150]


def training_rows(data):
    tested = {opening(row) for row in rows_of(data / "ellipse" / "essays.csv")}
    for row in rows_of(data / "ellipse" / "train.csv"):
        is_in_persuade = row["also_in_persuade"] == "True"
        if not is_in_persuade and opening(row) not in tested:
            marks = {trait: row[trait] for trait in TRAITS}
            yield {"text": row["full_text"], "score": sum(map(float, marks.values()))} | marks


if __name__ == "__main__":
    print(save_rows("learners", list(training_rows(Path(sys.argv[1])))))
