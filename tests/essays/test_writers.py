import json
import subprocess
import sys

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import parquet

from raysys import RaysysError
from raysys.essays.writers import write_rows
from tests.samples import ROOT, read_table

SCHEMA = pa.schema({"essay_id": pa.string(), "score": pa.float64()})
ROWS = [{"essay_id": "007", "score": 4.0}, {"essay_id": "=1+1", "score": None}, {"essay_id": "-5", "score": 0.0}]


def test_each_format_keeps_ids_as_text_and_runs_no_formula(tmp_path):
    for suffix in ("csv", "jsonl", "parquet", "xlsx"):
        write_rows(tmp_path / f"out.{suffix}", SCHEMA, ROWS)
    assert [list(row.values()) for row in read_table(tmp_path / "out.csv")] == [
        ["007", "4"],
        ["'=1+1", ""],
        ["-5", "0"],
    ]
    assert list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())) == ROWS
    assert parquet.read_table(tmp_path / "out.parquet").to_pylist() == ROWS
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert list(sheet.values) == [("essay_id", "score"), ("007", 4), ("=1+1", None), ("-5", 0)]
    assert sheet["A3"].data_type == "s"


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet", "xlsx"])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, suffix):
    def rows():
        yield ROWS[0]
        raise KeyboardInterrupt

    path = tmp_path / f"out.{suffix}"
    path.write_text("old")
    with pytest.raises(RaysysError, match="--overwrite"):
        write_rows(path, SCHEMA, ROWS)
    with pytest.raises(KeyboardInterrupt):
        write_rows(path, SCHEMA, rows(), overwrite=True)
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


@pytest.mark.parametrize("rows", [1, 5000])
def test_no_room_for_a_workbook_is_one_line_and_leaves_nothing(tmp_path, rows):
    pytest.importorskip("resource")
    program = f"""
import pathlib, resource, sys, pyarrow, xlsxwriter, raysys.essays.writers as writers
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
try:
    writers.write_rows(pathlib.Path(sys.argv[1]), pyarrow.schema(dict(a="str")), [dict(a="b")] * {rows})
except writers.InputError as error:
    print(error)
"""
    command = [sys.executable, "-c", program, tmp_path / "a.xlsx"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert result.stdout.startswith("Cannot write") and not result.stderr and not list(tmp_path.iterdir())
