"""Windows neither removes nor renames a file that is open or mapped, so nothing may try."""

import os
import shutil
import sys
from pathlib import Path

import psutil
import pytest

import raysys
from tests.samples import read_table, scored_rows, write_table


@pytest.fixture
def offences(monkeypatch, tmp_path):
    found = []
    process = psutil.Process()

    def watched(real):
        def call(*arguments, **options):
            if "dir_fd" not in options and "filelock" not in sys._getframe(1).f_code.co_filename:  # it knows Windows
                places = [Path(place).resolve() for place in arguments[:2] if isinstance(place, str | Path)]
                held = [Path(file.path) for file in process.open_files()]
                if sys.platform == "linux":
                    held += [
                        Path(line.split()[-1])
                        for line in Path("/proc/self/maps").read_text().splitlines()
                        if str(tmp_path) in line
                    ]
                found.extend(path for path in held for place in places if path.is_relative_to(place))
            return real(*arguments, **options)

        return call

    for module, name in [
        *((os, name) for name in ("unlink", "remove", "rename", "replace", "rmdir")),
        (shutil, "rmtree"),
    ]:
        monkeypatch.setattr(module, name, watched(getattr(module, name)))
    monkeypatch.chdir(tmp_path)
    return found


def test_the_watch_sees_an_offence(offences):
    with Path("a").open("w"):
        Path("a").unlink()
    assert [path.name for path in offences] == ["a"]


def test_no_file_is_open_when_it_is_removed_or_renamed(offences, miner_bundle, miner_folder):
    scored = write_table(Path("scored.csv"), [scored_rows()[0], *scored_rows()[2:80:2]])
    for _ in range(2):
        model = raysys.train(
            scored, "model", miner=miner_folder, settings={"epochs": 1, "ngram_bits": 8}, overwrite=True
        )
        for name in ("a.csv", "a.xlsx", "a.html"):
            raysys.score_file(scored, name, model=model, overwrite=True, review_fraction=0.1)
        raysys.score_file(scored, "a.parquet", model=model, rows_per_file=20, overwrite=True)
    raysys.merge("a.xlsx", "a.review.xlsx", "final.xlsx")
    assert offences == [] and len(read_table(Path("a.csv"))) == 39 and not list(Path().glob("*.work"))
