"""What the user can cure is one line, with no traceback, before Ray starts."""

import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

import raysys
from raysys.cli import main


@pytest.fixture
def folder(tmp_path, monkeypatch, model_folder, scored_file):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RAYSYS_API_KEY", raising=False)
    monkeypatch.setitem(sys.modules, "ray", None)  # so that importing it fails
    shutil.copytree(model_folder, "model")
    shutil.copytree(model_folder, "damaged")
    shutil.copy(scored_file, "scored.csv")
    files = {
        "damaged/scorer.safetensors": "x",
        "good.csv": "essay\nParks help.\n",
        "two.csv": "essay,text\na,b\n",
        "header.csv": "essay\n",
        "farm.csv": "prompt,essay\nTown,a\nFarm,b\n",
        "typo.yaml": "epohcs: 2\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    return tmp_path


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("score missing.csv -o out.csv", "missing.csv does not exist"),
        ("score good.csv -o out.csv --text-column body", "no column 'body'"),
        ("score two.csv -o out.csv", "--text-column"),
        ("score header.csv -o out.csv", "holds no essays"),
        ("score good.csv -o out.csv --keep school", "column 'school'"),
        ("score farm.csv -o out.csv --model model", "Row 2: Unknown prompt 'Farm'"),
        ("score good.csv -o out.csv --model model", "--prompt"),
        ("score good.csv -o out.csv --model model --prompt Farm", "'School', 'Town'"),
        ("score good.csv -o out.csv --model damaged", "is damaged"),
        ("score good.csv -o out.csv --model nowhere", "Cannot read manifest.json"),
        ("score good.csv -o two.csv", "--overwrite"),
        ("score good.csv -o good.csv --overwrite", "would overwrite"),
        ("score good.csv -o out.pdf", "ends in .csv"),
        ("score good.csv -o two.csv/out.csv", "Cannot write in"),
        ("score good.csv -o out.xlsx --graphs", "Write .jsonl"),
        ("score good.csv -o out.csv --rows-per-file 5", "ends in .parquet"),
        ("score *.csv -o out.csv", "would overwrite or join"),
        ("check farm.csv --model model", "Row 2: Unknown prompt 'Farm'"),
        ("mine missing.csv -o out.jsonl", "does not exist"),
        ("score good.csv -o out.csv --review-output out.csv", "would overwrite"),
        ("score good.csv -o out.csv --prompt-text nowhere.txt", "--prompt-text"),
        ("evaluate good.csv -o out.html", "--score-column"),
        ("evaluate scored.csv -o out.html --group school", "column 'school'"),
        ("merge good.csv two.csv -o out.csv", "column 'essay_id'"),
        ("serve --host 0.0.0.0", "--allow-unauthenticated"),
        ("serve --watch", "needs a model"),
        ("train good.csv -o out", "--score-column"),
        ("train scored.csv -o model", "--overwrite"),
        ("train scored.csv -o . --overwrite", "will not be replaced"),
        ("train scored.csv -o out --settings typo.yaml", "unknown key 'epohcs'"),
        ("train scored.csv -o out --scale 1:4 --scale 1:6", "--scale is given more than once"),
        ("train scored.csv -o out --score-column score --trait a=b,c --trait A=d,e", "more than once for 'a'"),
        ("train-miner model -o out", "no .ann file"),
    ],
)
def test_one_clear_line(folder, command, message):
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
    assert result.exit_code == 1 and message in result.stderr and result.output.count("\n") == 1
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("twice", ["--model model --model=starter", "-o b.csv", "--prompt Town --prompt School"])
def test_an_option_given_twice_is_refused(folder, twice):
    result = CliRunner().invoke(main, f"score good.csv -o out.csv {twice}".split())
    assert result.exit_code == 2 and "is given more than once" in result.stderr


def test_a_cache_that_takes_no_files_is_named_with_its_cure(folder, monkeypatch):
    monkeypatch.setenv("RAYSYS_CACHE", str(folder / "good.csv" / "cache"))
    with pytest.raises(raysys.InputError, match="Set RAYSYS_CACHE"):
        raysys.load("model")


def test_telemetry_is_off_unless_the_user_chose_otherwise():
    program = "import os, raysys; print(os.environ['MLFLOW_DISABLE_TELEMETRY'], os.environ['ORT_DISABLE_TELEMETRY'])"
    environment = {"PATH": os.environ["PATH"], "ORT_DISABLE_TELEMETRY": "yes"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment).split() == [b"true", b"yes"]
