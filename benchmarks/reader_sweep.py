"""`raysys tune miner` over the reader's LSTM, with the fast preset, on a sixth of PERSUADE's training essays.

python benchmarks/reader_sweep.py DATA
"""

import sys
from pathlib import Path

from common import BUILD, publish, raysys_command, rows_of, save_rows

if __name__ == "__main__":
    folder, space = Path(sys.argv[1]) / "persuade_discourse", Path(__file__).parents[1] / "jobs" / "reader_search.yaml"
    training = [row for row in rows_of(folder / "essays.csv") if row["split"] == "train"]
    texts = {row["essay_id"]: row["full_text"] for row in training[::6]}
    rows = [
        row | {"text": texts[row["essay_id"]]} for row in rows_of(folder / "elements.csv") if row["essay_id"] in texts
    ]
    options = "-o", BUILD / "best-reader.yaml", "--overwrite", "--space", space
    ranked = [
        line.split(maxsplit=3)
        for line in raysys_command("tune", "miner", save_rows("spans", rows), *options).splitlines()[1:-1]
    ]
    publish("reader_sweep", {"essays": len(texts), "element_f1": {choice: float(f1) for _, f1, _, choice in ranked}})
