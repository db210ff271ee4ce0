"""Run `raysys crossval` on some of ASAP's prompts, with the field's folds. Finished cells are never repeated."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

import yaml
from common import BUILD, RESULTS, asap_rows, raysys_command, rows_of, save_rows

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


def compare_variants(
    name: str, data: Path, prompts: Iterable[int], variants: dict[str, dict], folds: int, *options: str
) -> dict:
    """`cross_validate` for a study of many hours. Until it is whole, its finished cells are kept in
    results/NAME/cells, where they can be committed and taken up on another machine. Then each variant's
    predictions take their place."""
    output, kept = BUILD / f"{name}-folds", RESULTS / name
    output.mkdir(parents=True, exist_ok=True)
    if not (cells := output / "cells").exists():
        (kept / "cells").mkdir(parents=True, exist_ok=True)
        cells.unlink(missing_ok=True)
        cells.symlink_to((kept / "cells").resolve())
    figures = cross_validate(name, data, prompts, variants, folds, *options)
    for variant in variants:
        shutil.copy(output / f"{variant}.csv", kept)
    if cells.is_symlink():
        cells.unlink()
        shutil.move(kept / "cells", cells)
    return figures
