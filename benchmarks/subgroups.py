"""Train one model on ELLIPSE, and measure its subgroup differences and flag rates on the essays held out.

python benchmarks/subgroups.py DATA
"""

import json
import sys
from itertools import compress
from pathlib import Path

from common import BUILD, essays_of, publish, raysys_command, rows_of, save_rows

from raysys.scoring.settings import ScorerSettings
from raysys.training.dataset import build_dataset
from raysys.training.splits import TEST

SETTINGS = ScorerSettings(test_share=0.3, pool_prompts=True)

if __name__ == "__main__":
    scored, report = Path(sys.argv[1]) / "ellipse" / "essays.csv", BUILD / "ellipse-report.html"
    rows, held_out = rows_of(scored), build_dataset(essays_of(scored), SETTINGS).split == TEST
    assert len(held_out) == len(rows)
    essays = save_rows("ellipse-test", list(compress(rows, held_out)))
    (BUILD / "ellipse.yaml").write_text(SETTINGS.model_dump_json())
    if not (BUILD / "ellipse").exists():
        raysys_command("train", scored, "-o", BUILD / "ellipse", "--settings", BUILD / "ellipse.yaml")
    groups = "--group gender --group race_ethnicity --group SES".split()
    raysys_command(
        "evaluate", essays, "--model", BUILD / "ellipse", "--prompt", "all", *groups, "-o", report, "--overwrite"
    )
    figures = json.loads(report.with_suffix(".json").read_text())
    kept = {name: figures[name] for name in ("subject", "verdict", "warnings", "subgroups")}
    publish("subgroups", kept | {"overall": figures["prompts"]["all"]["checks"]})
