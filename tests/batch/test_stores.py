"""Input, output, model and unfinished work, all on a local S3 server."""

import json

import mlflow
import pytest
from click.testing import CliRunner
from pyarrow import parquet
from s3fs import S3FileSystem

import raysys
from raysys.batch.job import Job
from raysys.batch.journal import Journal
from raysys.cli import main
from raysys.support.locations import location, names_in
from tests.batch.stores import local_s3
from tests.samples import read_table, scored_rows, write_table


@pytest.fixture(scope="module")
def store(model_folder, tmp_path_factory):
    with local_s3():
        s3 = S3FileSystem(use_listings_cache=False)
        s3.put(f"{model_folder}/", "exam/model", recursive=True)
        header, *rows = scored_rows()[:41]
        for name, part in {"part-2.csv": rows[:25], "part-10.csv": rows[25:]}.items():
            s3.put_file(write_table(tmp_path_factory.mktemp("shard") / name, [header, *part]), f"exam/in/{name}")
        yield s3


def score(source, output, *options):
    return CliRunner().invoke(main, ["score", source, "-o", output, "--model", "s3://exam/model", *options])


def test_a_glob_to_a_file_and_a_resume_from_the_store(store, model, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Job, "rows", lambda *_: 1 / 0)
        assert score("s3://exam/in/*.csv", "s3://exam/out.csv").exit_code == 1
    assert not store.exists("exam/out.csv")
    store.pipe("exam/out.csv.work/rows-000000026.json", store.cat("exam/out.csv.work/rows-000000026.json")[:-1])
    assert score("s3://exam/in/*.csv", "s3://exam/out.csv").exit_code == 0
    store.get_file("exam/out.csv", tmp_path / "out.csv")
    ids, prompts, texts, _ = zip(*scored_rows()[1:41], strict=True)
    written = [(row["essay_id"], float(row["raw_score"])) for row in read_table(tmp_path / "out.csv")]
    assert written == [(id_, result.raw_score) for id_, result in zip(ids, model.score(texts, prompts), strict=True)]
    assert json.loads(store.cat("exam/out.csv.run.json"))["rows_resumed"] == 25
    assert not store.exists("exam/out.csv.work")
    assert "--overwrite" in score("s3://exam/in/*.csv", "s3://exam/out.csv").stderr


def test_a_folder_to_parquet_parts_and_on_to_a_merge(store, tmp_path):
    sheet = str(tmp_path / "review.csv")
    for size in ("5", "30"):
        options = "--rows-per-file", size, "--overwrite", "--review-output", sheet
        assert score("s3://exam/in", "s3://exam/out.parquet", *options).exit_code == 0
    assert len(store.ls("exam/out.parquet")) == 3
    assert parquet.read_table("exam/out.parquet", filesystem=store).num_rows == 40
    merged = CliRunner().invoke(main, ["merge", "s3://exam/out.parquet", sheet, "-o", str(tmp_path / "final.csv")])
    assert merged.stdout.startswith("40 rows")


def test_a_name_with_brackets_is_no_pattern(store):
    store.pipe("exam/may1.csv.work/rows-1.json", b"another run's")
    assert score("s3://exam/in", "s3://exam/may[1].csv").exit_code == 0
    assert store.exists("exam/may[1].csv") and not store.exists("exam/may[1].csv.work")
    assert store.exists("exam/may1.csv.work/rows-1.json")


def test_parts_that_others_wrote_are_found_though_the_folder_was_listed_before(store):
    store.pipe("exam/parts/batch.json", b"{}")
    journal = Journal(location("s3://exam/parts"))
    part = range(1, 2)
    assert names_in(journal.folder) == {"batch.json"}
    store.pipe(f"exam/parts/{journal.path(part).name}", b'[[{"status": "scored"}, null]]')
    assert journal.read(part)[1].row == {"status": "scored"}


def test_models_and_reports_go_to_the_store(store, scored_file, miner_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (settings := tmp_path / "settings.yaml").write_text("{epochs: 1, ngram_bits: 10, altered_copies: 0}")
    for command in (
        f"train {scored_file} -o s3://exam/trained --miner {miner_folder} --settings {settings}",
        f"calibrate {scored_file} -o s3://exam/calibrated --model s3://exam/trained",
        f"calibrate {scored_file} -o s3://exam/calibrated --model s3://exam/trained --overwrite",
        f"evaluate {scored_file} -o s3://exam/report.html --model s3://exam/calibrated",
    ):
        result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
        assert result.exit_code == 0 and "s3://exam/" in result.stdout, result.output
    assert json.loads(store.cat("exam/report.json"))["essays"] == 120
    assert list(tmp_path.iterdir()) == [settings]
    trained = json.loads(store.cat("exam/trained/manifest.json"))["hash"]
    (run,) = mlflow.search_runs(None, f"params.model_hash = '{trained}'", search_all_experiments=True).run_id
    assert raysys.load(f"runs:/{run}/model").hash == trained


@pytest.mark.parametrize(
    ("source", "output", "message"),
    [
        ("s3://exam/none.csv", "s3://exam/a.csv", "does not exist"),
        ("s3://exam/in/*.jsonl", "s3://exam/a.csv", "holds no essays"),
        ("s3://exam/in/*.csv", "s3://exam/in/a.csv", "would overwrite or join"),
        ("s3://exam/in", "s3://no-bucket/a.csv", "Cannot write"),
        ("nostore://exam/in", "s3://exam/a.csv", "Cannot reach"),
    ],
)
def test_refusals(store, source, output, message):
    result = score(source, output)
    assert result.exit_code == 1 and message in result.stderr and result.output.count("\n") == 1
