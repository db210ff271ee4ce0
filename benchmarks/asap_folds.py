"""Run `raysys crossval` on some of ASAP's prompts, with the field's folds. Finished cells are never repeated."""

import json
from collections.abc import Iterable
from pathlib import Path

import yaml
from common import BUILD, asap_rows, raysys_command, rows_of, save_rows

ALL_FOLDS = 5


def cross_validate(
    name: str, data: Path, prompts: Iterable[int], variants: dict[str, dict], folds: int, *options: str
) -> dict:
    """The figures of each variant, on the first `folds` folds. Everything else is left in build/NAME-folds."""
    output, columns = BUILD / f"{name}-folds", ["essay_id", *(f"fold{number}" for number in range(folds))]
    splits = [{column: row[column] for column in columns} for row in rows_of(data / "asap" / "folds.csv")]
    arguments = [save_rows(name, asap_rows(data, prompts)), "--folds", save_rows(f"{name}-splits", splits)]
    for variant, settings in variants.items():
        (path := BUILD / f"{variant}.yaml").write_text(yaml.safe_dump(settings))
        arguments += ["--preset", path]
    raysys_command("crossval", *arguments, "-o", output, *options)
    return json.loads((output / "figures.json").read_text())
