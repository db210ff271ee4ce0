"""How this folder was made. It runs only in a checkout of bd216df:

    PYTHONPATH=. python tests/compat/bd216df/make.py EMPTY_FOLDER

The stored files stand for what users hold, so never make them again to get a test to pass.
The essays are generated or model-written, and their marks are made up.

models.tar.xz    the bundles `miner`, `trained`, `calibrated` and `paper`, their `encoder`, and an `mlflow` store
results.json     what the bundles gave for essays.csv, and what the store holds
marked.csv       what `calibrated` was calibrated on
scores.csv       a batch, with its run record, its review sheet (partly filled in) and their merger, merged.csv
columns.json     the columns of each file and answer that it wrote
"""

# isort: skip_file
import getpass
import json
import os
import random
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import chdir, closing
from pathlib import Path

import raysys

import mlflow
import pandas
from click.testing import CliRunner
from pyarrow import parquet

from raysys.cli import main
from raysys.encoder.checkpoint import EncoderSettings, encoder_files, keep_encoder, open_checkpoint
from raysys.serving import schemas
from tests import samples

ENCODER = "./encoder"  # no valid name on the hub, so a missing folder causes no request
SCORERS, BACKENDS = ("trained", "calibrated", "paper"), ("torch", "onnx")
EXAMPLES = [row["essay"] for row in samples.read_table(samples.EXAMPLES)]
SOURCE = samples.made_up_essay(900, 2)[0]


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def write_json(name, value):
    """A short list or mapping stays on one line."""

    def text(value, indent):
        line = json.dumps(value)
        if len(line) <= 150 or not isinstance(value, dict | list):
            return line
        inner = indent + " "
        if isinstance(value, list):
            return "[\n" + ",\n".join(inner + text(item, inner) for item in value) + f"\n{indent}]"
        items = (f"{inner}{json.dumps(key)}: {text(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(items) + f"\n{indent}}}"

    Path(name).write_text(text(value, "") + "\n")


def varied(seed, reasons):
    """With some natural sentences, since a feature that never varies gets no weight to guard."""
    pick = random.Random(seed)
    sentences = re.split(r"(?<=[.?!])\s+", pick.choice(EXAMPLES))
    extra = pick.sample(sentences, min(len(sentences), pick.randint(0, 2 * reasons)))
    return f"{samples.made_up_essay(seed, reasons)[0]}\n{' '.join(extra)}".strip()


def make_bundles(work):
    pinned = open_checkpoint(EncoderSettings(name=str(samples.write_encoder(Path(ENCODER))), trunk_layers=1, window=64))
    # With its files in the cache, the release stores an encoder's name as given, and not as an absolute path.
    keep_encoder(pinned.settings, lambda: encoder_files(pinned.settings))
    encoder = pinned.settings.model_dump() | {"name": ENCODER}

    def settings(**values):
        (work / "settings.yaml").write_text(json.dumps(values))
        return "--settings", str(work / "settings.yaml")

    (work / "corpus").mkdir()
    chosen = settings(
        encoder=encoder, adapter_rank=4, tagger_epochs=12, tagger_learning_rate=0.01, lstm_size=8, folds=2
    )
    run("train-miner", str(samples.write_corpus(work / "corpus")), "-o", "miner", *chosen)

    rows = [["essay_id", "prompt", "essay", "score", "Use of Facts", "Style"]]
    for number in range(120):
        reasons = 1 + number // 2 % 4
        essay, wobble = varied(number, reasons), random.Random(-number).choice([-1, 0, 0, 0, 1])
        level, style = min(max(reasons + wobble, 1), 4), min(essay.count("However") + number % 2, 3)
        marks = (level, 5 - reasons, style) if number % 2 else (10 + level / 2, "", style)
        rows.append([f"{number:03}", "Town" if number % 2 else "School", essay, *marks])
    scored = str(samples.write_table(work / "scored.csv", rows))
    (work / "source.txt").write_text(SOURCE)
    traits = [f"--score-column={name}" for name in rows[0][3:]]
    chosen = settings(adapter_rank=2, epochs=3, learning_rate=0.01, ngram_bits=10)
    run("train", scored, "-o", "trained", "--miner=miner", f"--prompt-text=School={work}/source.txt", *traits, *chosen)
    shutil.copytree(work / "mlflow", work / "stored")

    paper = {"base": ENCODER, "structure": ENCODER, "window": 128, "learning_rate": 0.001}
    easy = [["Town", samples.made_up_essay(at, 1 + at % 4)[0], 1 + at % 4] for at in range(60)]
    town = str(samples.write_table(work / "town.csv", [["prompt", "essay", "score"], *easy]))
    chosen = settings(paper=paper, epochs=12, patience=12, batch_size=4, learning_rate=0.02, dropout=0)
    run("train", town, "-o", "paper", "--miner=miner", "--preset=paper", *chosen)

    marked = [["Town", samples.made_up_essay(600 + at, 1 + at % 4)[0], 8 + at % 4 * 3] for at in range(40)]
    samples.write_table(Path("marked.csv"), [["prompt", "essay", "mark"], *marked])
    run("calibrate", "marked.csv", "-o", "calibrated", "--model=trained")


def make_store(work):
    """As SQL, which is a fraction of the database's size and can be given a new place."""
    folder, uri = work / "stored", f"sqlite:///{work}/stored/mlflow.db"
    mlflow.set_tracking_uri(uri)
    client = mlflow.MlflowClient()
    runs = client.search_runs([client.get_experiment_by_name("raysys").experiment_id])
    (trained,) = [each for each in runs if each.info.run_name == "train"]
    version = mlflow.register_model(f"runs:/{trained.info.run_id}/model", "exam").version
    client.set_registered_model_alias("exam", "live", version)
    shutil.copytree(folder / "artifacts", "mlflow/artifacts")
    with closing(sqlite3.connect(folder / "mlflow.db")) as database:
        dump = "\n".join(database.iterdump()) + "\n"
    for place in (work / "mlflow", Path.cwd()):
        dump = dump.replace(place.as_uri(), "{STORE}").replace(str(place), "{STORE}")
    private = (re.escape(str(work)), f"'{getpass.getuser()}'", rf"\b{re.escape(socket.gethostname())}\b")
    assert not (leaks := [line for line in dump.splitlines() if re.search("|".join(private), line)]), leaks
    Path("mlflow/mlflow.sql").write_text(dump)
    facts = {"run_id": trained.info.run_id, "params": trained.data.params, "metrics": trained.data.metrics}
    return facts | {"runs": sorted(each.info.run_name for each in runs)}


def probes():
    plain = [samples.made_up_essay(500 + at, 1 + at % 4)[0] for at in range(6)]
    return {f"plain-{at}": essay for at, essay in enumerate(plain)} | {
        "007": samples.made_up_essay(507, 2)[0].replace("I believe", "Café owners don’t believe"),
        "copy": plain[3] + " Goodbye.",
        "html": "".join(f"<p>{line}</p>" for line in plain[1].splitlines() if line),
        "repeated": "\n".join([plain[0]] * 3),
        "source": SOURCE,
        "short": "I believe that we should pay for parks.",
        "foreign": "Die Stadt sollte mehr Geld für öffentliche Bibliotheken ausgeben, weil Kinder dort lernen.",
        "empty": "",
        "mixed": varied(701, 3),
        **{f"example-{at + 1}": EXAMPLES[at] for at in (0, 2, 5, 8)},
    }


def plain_result(result):
    """The graph is the miner's, so it is stored once."""
    return {name: value for name, value in vars(result).items() if name != "graph"}


def exact_part(value):
    if isinstance(value, dict):
        return {k: exact_part(v) for k, v in value.items() if k not in ("raw_score", "review_priority", "probability")}
    return [exact_part(item) for item in value] if isinstance(value, list) else value


def make_results():
    essays = {name: (text, "School" if at % 2 == 0 else "Town") for at, (name, text) in enumerate(probes().items())}
    samples.write_table(Path("essays.csv"), [["essay_id", "essay", "prompt"], *([k, *v] for k, v in essays.items())])
    results = {}
    for name in ("miner", *SCORERS):
        for backend in BACKENDS:
            model = raysys.load(name, backend=backend)
            own = results.setdefault(name, {"hash": model.hash, "prompts": model.prompts}).setdefault(backend, {})
            for key, (text, prompt) in essays.items():
                if name != "miner":
                    (result,) = model.score([text], prompt if prompt in model.prompts else model.prompts[0])
                    assert (result.graph and result.graph.to_dict()) == results["miner"][backend].get(key)
                    own[key] = plain_result(result)
                elif text:
                    own[key] = model.mine(text).to_dict()
    # What int8 rounding tips over here may fall the other way on another CPU, so it is held on torch alone.
    for name in SCORERS:
        for key in essays:
            torch, onnx = (exact_part([results[part][b].get(key) for part in ("miner", name)]) for b in BACKENDS)
            if torch != onnx:
                del results[name]["onnx"][key]
        raws = [result["raw_score"] for result in results[name]["torch"].values() if result["raw_score"]]
        assert max(raws) - min(raws) > 1, f"{name} scores all essays alike, and would guard nothing"
    graphs = results["miner"]
    graphs["onnx"] = {k: v for k, v in graphs["onnx"].items() if exact_part(v) == exact_part(graphs["torch"][k])}
    return results


def make_review():
    options = ["--model=trained", "--backend=torch", "--review-fraction=0.8", "--audit-fraction=0.05"]
    run("score", "essays.csv", "-o", "scores.csv", *options)
    sheet = samples.read_table(Path("scores.review.csv"))
    for at, row in enumerate(sheet):
        row["human_score"] = "" if at % 4 == 3 else {"Town": "3", "School": "11.5"}[row["prompt"]]
    samples.write_table(Path("scores.review.csv"), [list(sheet[0]), *(row.values() for row in sheet)])
    run("merge", "scores.csv", "scores.review.csv", "-o", "merged.csv")


def outputs(work):
    columns = {}
    for name, *options in (("score", "--graphs"), ("mine",)):
        run(name, "essays.csv", "-o", f"{work}/{name}.parquet", "--model=trained", *options)
        columns[name] = parquet.read_schema(work / f"{name}.parquet").names
    for name, file in (("review", "scores.review.csv"), ("merge", "merged.csv")):
        columns[name] = list(samples.read_table(Path(file))[0])
    frame = pandas.DataFrame({"essay": [SOURCE], "prompt": "Town"})
    columns["pyfunc"] = list(mlflow.pyfunc.load_model("models:/exam@live").predict(frame))
    columns["run record"] = list(json.loads(Path("scores.csv.run.json").read_text()))
    run("evaluate", "marked.csv", "-o", f"{work}/report.html", "--model=calibrated")
    report = json.loads((work / "report.json").read_text())
    columns["report"], columns["report prompt"] = list(report), list(report["prompts"]["Town"])
    columns["crossval"] = ["essay_id", "fold", "raw_score", "score"]  # from write_predictions; the command needs Ray
    columns["/v1/score"], columns["/v1/mine"] = (
        list(schemas.ScoredRow.model_fields),
        list(schemas.MinedRow.model_fields),
    )
    columns["/v1/model"] = list(schemas.ModelFacts.model_fields)
    return columns


def pack(*folders):
    """The folders repeat each other's weights, so one archive takes a sixth of their size."""

    def anonymous(member):
        return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)

    with tarfile.open("models.tar.xz", "w:xz") as archive:
        for folder in folders:
            archive.add(folder, filter=anonymous)
            shutil.rmtree(folder)


if __name__ == "__main__":
    subprocess.run(["git", "diff", "--exit-code", "bd216df", "--", "raysys"], cwd=samples.ROOT, check=True)
    assert Path(raysys.__file__).parent == samples.ROOT.resolve() / "raysys"
    Path(sys.argv[1], ENCODER).mkdir(parents=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary, chdir(sys.argv[1]):
        work = Path(temporary).resolve()
        (work / "mlflow").mkdir()
        os.environ.pop("RAY_ADDRESS", None)
        os.environ.update(RAYSYS_CACHE=f"{work}/cache", MLFLOW_TRACKING_URI=f"sqlite:///{work}/mlflow/mlflow.db")
        make_bundles(work)
        write_json("results.json", make_results() | {"mlflow": make_store(work)})
        make_review()
        write_json("columns.json", outputs(work))
        pack("encoder", "miner", *SCORERS, "mlflow")
