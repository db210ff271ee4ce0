"""Subgroup differences and flag rates on held-out ELLIPSE essays. Needs `held_out.py DATA ellipse`.

python benchmarks/subgroups.py
"""

import json

from common import BUILD, publish, raysys_command

if __name__ == "__main__":
    report, essays = BUILD / "ellipse-report.html", BUILD / "ellipse-test.csv"
    groups = "--group gender --group race_ethnicity --group SES".split()
    raysys_command(
        "evaluate", essays, "--model", BUILD / "ellipse", "--prompt", "all", *groups, "-o", report, "--overwrite"
    )
    figures = json.loads(report.with_suffix(".json").read_text())
    kept = {name: figures[name] for name in ("subject", "verdict", "warnings", "subgroups")}
    publish("subgroups", kept | {"overall": figures["prompts"]["all"]["checks"]})
