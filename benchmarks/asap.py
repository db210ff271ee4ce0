"""The default preset on ASAP's eight prompts and the field's five folds.

    python benchmarks/asap.py DATA

Run it again to resume. It leaves the model of fold 0 and its test essays in build/, for the benchmarks that need one.
"""

import shutil
import sys
from pathlib import Path

from asap_folds import ALL_FOLDS, cross_validate
from common import ASAP_PROMPTS, BUILD, RESULTS, asap_rows, publish, rows_of, save_rows

if __name__ == "__main__":
    data, output = Path(sys.argv[1]), BUILD / "asap-folds"
    figures = cross_validate("asap", data, ASAP_PROMPTS, {"default": {"preset": "default"}}, ALL_FOLDS, "--keep-models")
    shutil.copy(output / "default.csv", RESULTS / "asap_default.csv")
    publish("asap", {"folds": ALL_FOLDS} | figures)

    tested = {row["essay_id"] for row in rows_of(output / "default.csv") if row["fold"] == "0"}
    save_rows("asap-test", [row for row in asap_rows(data, ASAP_PROMPTS) if row["essay_id"] in tested])
    shutil.copytree(output / "default-0", BUILD / "asap", dirs_exist_ok=True)
