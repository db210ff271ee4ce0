"""The default preset on ASAP's eight prompts and the field's five folds.

    python benchmarks/asap.py DATA

Run it again to resume.
"""

import shutil
import sys
from pathlib import Path

from asap_folds import ALL_FOLDS, cross_validate
from common import ASAP_PROMPTS, BUILD, RESULTS, publish

if __name__ == "__main__":
    data, output = Path(sys.argv[1]), BUILD / "asap-folds"
    figures = cross_validate("asap", data, ASAP_PROMPTS, {"default": {"preset": "default"}}, ALL_FOLDS)
    shutil.copy(output / "default.csv", RESULTS / "asap_default.csv")
    publish("asap", {"folds": ALL_FOLDS} | figures)
