"""How this folder was made. It runs only in a checkout of 3bbbf1a:

    PYTHONPATH=. python tests/compat/3bbbf1a/make.py EMPTY_FOLDER

The stored files stand for what users hold, so never make them again to get a test to pass.
The essays are generated or model-written, and their marks are made up.

models.tar.xz    the bundles of MINERS and SCORERS, their `encoder`, and an `mlflow` store
results.json     what the bundles gave for essays.csv, and what the store holds
scores.csv       what `fast` gave for batch.csv, with its run record and its review sheet, partly filled in
merged.csv       their merger, with its adjudication sheet, filled in; final.csv is the merger of all three
"""

# isort: skip_file
import dataclasses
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
from click.testing import CliRunner

from raysys.cli import main
from raysys.encoder.files import EncoderSettings, encoder_files, keep_encoder, locate
from tests import samples

ENCODER = "./encoder"  # no valid name on the hub, so a missing folder causes no request
MINERS, SCORERS, BACKENDS = ("reader", "paper_a"), ("fast", "default", "paper", "german"), ("torch", "onnx")
EXAMPLES = [row["essay"] for row in samples.read_table(samples.EXAMPLES)]
SOURCE = samples.made_up_essay(900, 2)[0]
GERMAN_SUBJECTS = ["Die Bücherei", "Der Park", "Ein Schulgarten", "Das Museum", "Die Straßenbahn"]
GERMAN_GOODS = ["hilft Kindern beim Lernen", "spart Familien Geld", "hält ältere Menschen gesund", "ist schön"]


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def varied(seed, reasons):
    """With some natural sentences, since a feature that never varies gets no weight to guard."""
    pick = random.Random(seed)
    sentences = re.split(r"(?<=[.?!])\s+", pick.choice(EXAMPLES))
    extra = pick.sample(sentences, min(len(sentences), pick.randint(0, 2 * reasons)))
    return f"{samples.made_up_essay(seed, reasons)[0]}\n{' '.join(extra)}".strip()


def german_essay(seed, reasons):
    pick = random.Random(seed)
    lines = [f"Ich meine, dass Stadt {seed} mehr ausgeben sollte."]
    for number in range(2 * reasons):
        lines.append(f"{pick.choice(GERMAN_SUBJECTS)} {pick.choice(GERMAN_GOODS)}, wie Bezirk {number} zeigt.")
    return "\n".join(lines)


def make_bundles(work):
    folder = samples.write_encoder(Path(ENCODER))
    pinned = locate(EncoderSettings(name=str(folder), trunk_layers=1, window=64))[0]
    # With its files in the cache, the release stores an encoder's name as given, and not as an absolute path.
    keep_encoder(pinned, lambda: encoder_files(pinned))
    encoder = pinned.model_dump() | {"name": ENCODER}

    def settings(**values):
        (work / "settings.yaml").write_text(json.dumps(values))
        return "--settings", work / "settings.yaml"

    (work / "corpus").mkdir()
    corpus, spans = samples.write_corpus(work / "corpus"), samples.write_spans(work / "spans.csv")
    tagger = {"adapter_rank": 4, "tagger_epochs": 12, "tagger_learning_rate": 0.01, "lstm_size": 8, "folds": 2}
    run("train-miner", corpus, "-o", "paper_a", *settings(encoder=encoder, **tagger))
    reader = {"word_vectors": encoder, "lstm_size": 16, "epochs": 8, "batch_size": 4, "learning_rate": 0.01}
    run("train-miner", spans, "-o", "reader", *settings(encoder=encoder, **reader))
    run("train-miner", spans, "-o", work / "fast_reader", *settings(preset="fast", **reader))

    rows = [["essay_id", "prompt", "essay", "first", "second", "style_1", "style_2"]]
    for number in range(120):
        reasons = 1 + number // 2 % 4
        essay, wobble = varied(number, reasons), random.Random(-number).choice([-1, 0, 0, 0, 1])
        style = min(essay.count("However") + number % 2, 3)
        marks = reasons, min(max(reasons + wobble, 1), 4), style, min(max(style - wobble, 0), 3)
        rows.append([f"{number:03}", "Town" if number % 2 else "School", essay, *marks])
    scored = samples.write_table(work / "scored.csv", rows)
    (work / "source.txt").write_text(SOURCE)
    small = {"epochs": 3, "learning_rate": 0.003, "ngram_bits": 10, "batch_size": 8}
    raters = ["--rater-columns=first,second", "--resolve=sum", "--trait=style=style_1,style_2", "--codes=OT"]
    options = [f"--miner={work}/fast_reader", f"--prompt-text=School={work}/source.txt", *raters]
    run("train", scored, "-o", "fast", "--preset=fast", *options, *settings(**small))
    shutil.copytree(work / "mlflow", work / "stored")
    run("train", scored, "-o", "default", "--miner=reader", "--score-column=first", *settings(**small))

    paper = {"base": ENCODER, "structure": ENCODER, "window": 128, "learning_rate": 0.001}
    easy = [["Town", samples.made_up_essay(at, 1 + at % 4)[0], 1 + at % 4] for at in range(60)]
    town = samples.write_table(work / "town.csv", [["prompt", "essay", "score"], *easy])
    chosen = settings(paper=paper, epochs=12, patience=12, batch_size=4, learning_rate=0.02, dropout=0)
    run("train", town, "-o", "paper", "--miner=paper_a", "--preset=paper", *chosen)

    marked = [[german_essay(at, 1 + at % 4), 1 + at % 4] for at in range(60)]
    german = samples.write_table(work / "german.csv", [["essay", "score"], *marked])
    run("train", german, "-o", "german", "--preset=fast", "--language=de", *settings(**small))


def make_store(work):
    """As SQL, which is a fraction of the database's size and can be given a new place."""
    folder = work / "stored"
    mlflow.set_tracking_uri(f"sqlite:///{folder}/mlflow.db")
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
        "short": "I believe that we should pay for parks.",
        "german-1": german_essay(501, 1),
        "german-4": german_essay(504, 4),
        "empty": "",
        **{f"mixed-{at}": varied(700 + at, 1 + at % 4) for at in range(6)},
        **{f"example-{at + 1}": EXAMPLES[at] for at in (2, 5)},
    }


def stored_result(result):
    own = dataclasses.asdict(dataclasses.replace(result, graph=None))
    return json.loads(json.dumps(own | {"graph": result.graph and result.graph.to_dict()}))


def exact_part(value):
    if isinstance(value, dict):
        return {k: exact_part(v) for k, v in value.items() if k not in ("raw_score", "review_priority", "probability")}
    return [exact_part(item) for item in value] if isinstance(value, list) else value


def make_results():
    essays = {name: (text, "School" if at % 2 == 0 else "Town") for at, (name, text) in enumerate(probes().items())}
    samples.write_table(Path("essays.csv"), [["essay_id", "essay", "prompt"], *([k, *v] for k, v in essays.items())])
    results = {}
    for name in (*MINERS, *SCORERS):
        found = {backend: {} for backend in BACKENDS}
        for backend in BACKENDS:
            model = raysys.load(name, backend=backend)
            for key, (text, prompt) in essays.items():
                if name in SCORERS:
                    (result,) = model.score([text], prompt if prompt in model.prompts else model.prompts[0])
                    found[backend][key] = stored_result(result)
                elif text:
                    found[backend][key] = model.mine(text).to_dict()
        # What int8 rounding tips over here may fall the other way on another CPU, so it is held on torch alone.
        torch, onnx = found["torch"], found["onnx"]
        agreed = [key for key in onnx if exact_part(onnx[key]) == exact_part(torch[key])]
        results[name] = {"hash": model.hash, "prompts": model.prompts, "torch": torch}
        results[name]["onnx"] = {key: onnx[key] for key in agreed[:6]}
        if name in SCORERS:
            raws = [result["raw_score"] for result in torch.values() if result["raw_score"]]
            assert max(raws) - min(raws) > 1, f"{name} scores all essays alike, and would guard nothing"
    return results


def fill(name, marks_of):
    sheet = samples.read_table(Path(name))
    rows = [row | marks_of(at, row) for at, row in enumerate(sheet)]
    samples.write_table(Path(name), [list(rows[0]), *(row.values() for row in rows)])


def make_batch(work):
    """Mostly essays with no flag, so that the sheet has doubtful ones and the merger has the machine's."""
    header = ["essay_id", "essay", "prompt"]
    rows = [[f"{at:03}", varied(800 + at, 1 + at % 4), "Town"] for at in range(80)]
    run("score", samples.write_table(work / "many.csv", [header, *rows]), "-o", work / "all.csv", "--model=fast")
    scored = samples.read_table(work / "all.csv")
    sound = [row for row, result in zip(rows, scored, strict=True) if not result["flags"]]
    others = [["empty", "", "Town"], ["short", "I believe that we should pay for parks.", "School"]]
    samples.write_table(Path("batch.csv"), [header, *sound[:16], *others])


def make_review():
    options = ["--model=fast", "--backend=torch", "--review-fraction=0.5", "--audit-fraction=0.1"]
    run("score", "batch.csv", "-o", "scores.csv", *options)
    machine = {row["essay_id"]: float(row["score"] or 2) for row in samples.read_table(Path("scores.csv"))}

    def marks_of(at, row):
        near = min(max(round(machine[row["essay_id"]] / 2), 1), 4)
        pair = [(near, near), (near, ""), (1, 4), ("", ""), ("OT", "OT")][at % 5]
        return {"human_score": pair[0], "human_score_2": pair[1], "human_trait_style": 2 if at % 5 == 0 else ""}

    fill("scores.review.csv", marks_of)
    run("merge", "scores.csv", "scores.review.csv", "-o", "merged.csv")
    fill("merged.adjudication.csv", lambda at, row: {"adjudicated_score": 2 + at % 2})
    run("merge", "scores.csv", "scores.review.csv", "merged.adjudication.csv", "-o", "final.csv")


def pack(*folders):
    """The folders repeat each other's weights, so one archive takes far less room."""

    def anonymous(member):
        return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)

    with tarfile.open("models.tar.xz", "w:xz", preset=9) as archive:
        for folder in folders:
            archive.add(folder, filter=anonymous)
            shutil.rmtree(folder)


if __name__ == "__main__":
    subprocess.run(["git", "diff", "--exit-code", "3bbbf1a", "--", "raysys"], cwd=samples.ROOT, check=True)
    assert Path(raysys.__file__).parent == samples.ROOT.resolve() / "raysys"
    Path(sys.argv[1], ENCODER).mkdir(parents=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary, chdir(sys.argv[1]):
        work = Path(temporary).resolve()
        (work / "mlflow").mkdir()
        os.environ.pop("RAY_ADDRESS", None)
        os.environ.update(RAYSYS_CACHE=f"{work}/cache", MLFLOW_TRACKING_URI=f"sqlite:///{work}/mlflow/mlflow.db")
        make_bundles(work)
        Path("results.json").write_text(json.dumps(make_results() | {"mlflow": make_store(work)}) + "\n")
        make_batch(work)
        make_review()
        pack("encoder", *MINERS, *SCORERS, "mlflow")
