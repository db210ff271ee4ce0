"""Join PERSUADE's three files into one with a split column, from which the starters are trained.

python benchmarks/persuade.py DATA
"""

import sys
from pathlib import Path

from common import rows_of, save_rows


def with_split(data):
    parts = ("train", "dev", "test")
    return save_rows(
        "persuade", [row | {"split": part} for part in parts for row in rows_of(data / "persuade" / f"{part}.csv")]
    )


if __name__ == "__main__":
    print(with_split(Path(sys.argv[1])))
