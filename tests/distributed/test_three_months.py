"""Three months of a testing programme, with the commands of docs/workflow.md: a model goes live, the raters grow
lenient, the model is retrained and promoted, it is rolled back, and a score from the second month is appealed."""

import json
import os
import re
import shlex
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import mlflow
import pandas
import psutil
import pytest
from click.testing import CliRunner

import raysys
from raysys.cli import main
from tests.samples import ROOT, free_port, made_up_essay, wait_for

MANUAL = (ROOT / "docs" / "workflow.md").read_text("utf-8")
COMMANDS = [line for block in re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL) for line in block.splitlines()]
LIVE = "models:/exam@live"
TINY = "{epochs: 2, batch_size: 8, altered_copies: 0, ngram_bits: 10}"


def from_manual(words, **placeholders):
    """The arguments of the manual's one command that has these words, as a shell would pass them."""
    (line,) = [line for line in COMMANDS if words in line]
    for placeholder, value in placeholders.items():
        line = line.replace(placeholder, str(value))
    return shlex.split(os.path.expandvars(line))


def run(arguments):
    """What one of our commands prints. It must succeed."""
    arguments = arguments.split() if isinstance(arguments, str) else arguments
    result = CliRunner().invoke(main, arguments[1:], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@contextmanager
def in_background(arguments, environment):
    """Start a server, and yield a function that returns the JSON with which it answers, or {} while it is starting."""
    log = Path(f"{arguments[0]}.log")
    with log.open("w") as output:
        process = psutil.Popen([sys.executable, "-m", *arguments], env=environment, stdout=output, stderr=output)
    port = arguments[arguments.index("--port") + 1]

    def ask(route, body):
        assert process.poll() is None, log.read_text()
        with suppress(httpx2.TransportError):
            response = httpx2.post(f"http://127.0.0.1:{port}{route}", json=body, timeout=60)
            if response.status_code == 200:
                return response.json()
        return {}

    try:
        yield ask
    finally:
        children = []
        if process.poll() is None:
            children = process.children(recursive=True)
            process.terminate()
            process.wait(90)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()


def month(first, count, lenience=0):
    """Essays, and the mark that each of two raters would give."""
    rows = []
    for number in range(first, first + count):
        reasons = 1 + number % 4
        rows.append(
            {"essay_id": f"{number:04}", "essay": made_up_essay(number, reasons)[0], "mark": reasons + lenience}
        )
    return pandas.DataFrame(rows)


def marked(essays):
    return essays.assign(rater1=essays["mark"], rater2=essays["mark"]).drop(columns="mark")


def register_and_promote(printed, capsys):
    """Register the model whose address `train` printed, promote it, and return its version."""
    run_id = re.search(r"runs:/(\w+)/model", printed)[1]
    exec(from_manual("register_model", RUN=run_id)[2], {})
    version = int(capsys.readouterr().out.split()[-1])
    promote(version)
    return version


def promote(version):
    exec(from_manual("set_registered_model_alias", VERSION=version)[2], {})


@pytest.fixture
def office(tmp_path, monkeypatch):
    """An empty working folder, with the variables that the manual exports."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PWD", str(tmp_path))
    for assignment in from_manual("export ")[1:]:
        monkeypatch.setenv(*assignment.split("=", 1))


def test_three_months(office, spied, miner_bundle, miner_folder, capsys):
    environment = spied | {name: value for name, value in os.environ.items() if name.startswith("MLFLOW_")}
    environment["MLFLOW_SERVER_ENABLE_JOB_EXECUTION"] = "false"  # a dozen processes, for features that we do not use

    # January: the first model goes live.
    marked(month(1000, 80)).to_csv("scored.csv", index=False)
    Path("tiny.yaml").write_text(TINY)
    marking = "--rater-columns rater1,rater2 --resolve sum --scale 2:10"
    printed = run(f"raysys train scored.csv -o model {marking} --miner {miner_folder} --settings tiny.yaml")
    first_version = register_and_promote(printed, capsys)
    first = raysys.load("model").hash
    serve = from_manual("raysys serve", **{"8000": free_port()})
    browse = [*from_manual("mlflow ui", **{"5000": free_port()}), "--workers", "1"]

    with in_background(serve, environment) as endpoint:

        def is_serving(model):
            return endpoint("/v1/score", {"text": made_up_essay(1)[0]}).get("model") == model

        # February: the raters have grown lenient by a point each, and their sheets show it.
        february = month(2000, 90, lenience=1)
        february.drop(columns="mark").to_excel("february.xlsx", index=False)
        run(f"raysys score february.xlsx --model {LIVE} -o february-scores.xlsx --review-fraction 0.5")
        sheet = pandas.read_excel("february-scores.review.xlsx", dtype=str)
        marks = sheet["essay_id"].map(february.set_index("essay_id")["mark"])
        sheet.assign(human_score=marks, rater="Ann").to_excel("ann.xlsx", index=False)
        slip = sheet.index == marks.idxmax()
        sheet.assign(human_score=marks.mask(slip, 1), rater="Bo").to_excel("bo.xlsx", index=False)
        run("raysys merge february-scores.xlsx ann.xlsx bo.xlsx -o final.xlsx")
        disputed = pandas.read_excel("final.adjudication.xlsx", dtype=str)
        disputed.assign(adjudicated_score=marks.max()).to_excel("final.adjudication.xlsx", index=False)

        printed = run(from_manual("--from model"))
        assert f"{len(sheet)} essays. Left out: none." in printed
        assert "the new model agrees with the raters better than the parent" in printed.splitlines()[-1]
        marked(month(3000, 40, lenience=1)).to_csv("set-aside.csv", index=False)
        assert "model-2 agrees with the raters better" in run(from_manual("--model model --model model-2"))
        wait_for(lambda: is_serving(first), 300)
        second_version = register_and_promote(printed, capsys)
        second = raysys.load("model-2").hash
        wait_for(lambda: is_serving(second))
        exam = month(60, 20, lenience=1)
        exam.drop(columns="mark").to_excel("exam.xlsx", index=False)
        run(f"raysys score exam.xlsx --model {LIVE} -o scores.xlsx")
        scores = pandas.read_excel("scores.xlsx")
        assert set(scores["model"]) == {second}
        assert scores["raw_score"].mean() == pytest.approx(2 * exam["mark"].mean(), abs=0.4)

        # March: the lenience was a mistake, so the first model comes back. Then a student appeals.
        promote(first_version)
        wait_for(lambda: is_serving(first))
        assert "Reproduced" in run(from_manual("raysys appeal")) and second in Path("0071.html").read_text("utf-8")
        record = json.loads(Path("scores.xlsx.run.json").read_text())
        assert record["registry_version"] == f"models:/exam/{second_version}"

    # MLflow's own pages show it all.
    experiment = mlflow.MlflowClient().get_experiment_by_name("raysys").experiment_id
    with in_background(browse, environment) as browser:

        def shown_runs():
            runs = browser("/api/2.0/mlflow/runs/search", {"experiment_ids": [experiment]}).get("runs", [])
            return {stored["info"]["run_name"]: stored["data"] for stored in runs}

        wait_for(lambda: sum(name.startswith(("train", "score", "evaluate")) for name in shown_runs()) == 5, 300)
        (retraining,) = [facts for name, facts in shown_runs().items() if name.startswith("train model-2 ")]
        assert {"key": "against_parent", "value": "better"} in retraining["tags"]
        assert {"key": "parent", "value": first} in retraining["params"]
