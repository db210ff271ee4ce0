"""The default preset on ASAP's eight prompts and the field's five folds, beside its lexical member alone.

    python benchmarks/asap.py DATA

Run it again to resume. It leaves the model of fold 0 and its test essays in build/, for the benchmarks that need one.
"""

import json
import shutil
import sys
from pathlib import Path

from common import BUILD, RESULTS, publish, raysys_command, rows_of, save_rows

VARIANTS = {"default": "{preset: default}", "features_only": "{towers: none}"}

if __name__ == "__main__":
    folder, output = Path(sys.argv[1]) / "asap", BUILD / "asap-folds"
    rows = [row for path in sorted(folder.glob("prompt?.tsv")) for row in rows_of(path)]
    essays, presets = save_rows("asap", rows), []
    for name, settings in VARIANTS.items():
        (BUILD / f"{name}.yaml").write_text(settings)
        presets += ["--preset", BUILD / f"{name}.yaml"]
    raysys_command("crossval", essays, "--folds", folder / "folds.csv", "-o", output, *presets, "--keep-models")
    shutil.copy(output / "default.csv", RESULTS / "asap_default.csv")
    publish("asap", json.loads((output / "figures.json").read_text()))

    tested = {row["essay_id"] for row in rows_of(output / "default.csv") if row["fold"] == "0"}
    save_rows("asap-test", [row for row in rows if row["essay_id"] in tested])
    shutil.copytree(output / "default-0", BUILD / "asap", dirs_exist_ok=True)
