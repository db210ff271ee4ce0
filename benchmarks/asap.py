"""Presets, with their shipped settings, on ASAP's eight prompts and the field's five folds.

    python benchmarks/asap.py DATA [--gpu] [--presets default fast large] [--unaltered]

`--unaltered` trains with no altered essays, which shows what guarding against padding costs.
Run it again to resume. The default's models are kept for uncertainty.py.
"""

import shutil

from common import ASAP_PROMPTS, BUILD, RESULTS, arguments, asap_rows, device, publish
from folds import asap_folds, cross_validate

if __name__ == "__main__":
    given = arguments(presets={"nargs": "+", "default": ["default", "fast"]}, unaltered={"action": "store_true"})
    suffix, changes = ("_unaltered", {"altered_copies": 0}) if given.unaltered else ("", {})
    for preset in given.presets:
        name, rows = f"asap_{preset}{suffix}", asap_rows(given.data, ASAP_PROMPTS)
        keep = name == "asap_default"
        options = "--folds", asap_folds(name, given.data), *given.options, *["--keep-models"] * keep
        figures = cross_validate(name, rows, {preset: {"preset": preset} | changes}, *options)[preset]
        if keep:
            shutil.copy(BUILD / f"{name}-folds" / "default.csv", RESULTS / f"{name}.csv")
        publish(name, {"device": device(given.gpu)} | figures)
