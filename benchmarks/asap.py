"""The default preset on ASAP's eight prompts and the field's five folds.

    python benchmarks/asap.py DATA [FOLDS]

With FOLDS it runs only the first so many. Run it again to resume, or to add folds. It leaves the model of fold 0 and
its test essays in build/, for the benchmarks that need one.
"""

import json
import shutil
import sys
from pathlib import Path

from common import BUILD, RESULTS, publish, raysys_command, rows_of, save_rows

ALL_FOLDS = 5

if __name__ == "__main__":
    folder, output = Path(sys.argv[1]) / "asap", BUILD / "asap-folds"
    count = int(sys.argv[2]) if len(sys.argv) > 2 else ALL_FOLDS
    rows = [row for path in sorted(folder.glob("prompt?.tsv")) for row in rows_of(path)]
    columns = ["essay_id", *(f"fold{number}" for number in range(count))]
    folds = save_rows("asap-splits", [{name: row[name] for name in columns} for row in rows_of(folder / "folds.csv")])
    raysys_command("crossval", save_rows("asap", rows), "--folds", folds, "-o", output, "--keep-models")
    shutil.copy(output / "default.csv", RESULTS / "asap_default.csv")
    publish("asap", {"folds": count} | json.loads((output / "figures.json").read_text()))

    tested = {row["essay_id"] for row in rows_of(output / "default.csv") if row["fold"] == "0"}
    save_rows("asap-test", [row for row in rows if row["essay_id"] in tested])
    shutil.copytree(output / "default-0", BUILD / "asap", dirs_exist_ok=True)
