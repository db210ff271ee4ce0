"""Every name, option, setting, route and column of the release is still there."""

import dataclasses
import inspect
import json
from functools import reduce

import click
import pytest

import raysys
from tests.compat.internals import COMMAND_LINE, SETTINGS_READERS, crossval_in_this_process, find_column
from tests.compat.release import ESSAYS, SURFACE, assert_in_order, client_of, read_rows, run

COLUMNS = SURFACE["output columns"]
ESSAY = {"text": ESSAYS["plain-0"], "prompt": "Town"}


@pytest.mark.parametrize("name", SURFACE["python"])
def test_a_python_name_takes_the_calls_that_it_took(name):
    then, thing = SURFACE["python"][name], reduce(getattr, name.split("."), raysys)
    assert name.split(".")[0] in raysys.__all__
    if "fields" in then:
        assert_in_order([field.name for field in dataclasses.fields(thing)], then["fields"])
    if "parameters" not in then:
        return
    signature = inspect.signature(thing)
    for at, old in enumerate(then["parameters"]):
        now = signature.parameters[old["name"]]
        assert now.kind.name in (old["kind"], "POSITIONAL_OR_KEYWORD"), now
        assert old["kind"] == "KEYWORD_ONLY" or list(signature.parameters).index(now.name) == at, now
        assert "default" not in old or repr(now.default) == old["default"], now
    signature.bind(**{old["name"]: None for old in then["parameters"] if "default" not in old})  # nothing new is needed


@pytest.mark.parametrize("path", SURFACE["commands"])
def test_a_command_takes_the_options_that_it_took(path):
    then, context = SURFACE["commands"][path], click.Context(COMMAND_LINE, **COMMAND_LINE.context_settings)
    for word in path.split()[1:]:
        command = context.command.get_command(context, word)
        assert command, word
        context = click.Context(command, context)
    parameters = context.command.get_params(context)
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    assert sum(each.required for each in arguments) <= len(then["arguments"]) <= len(arguments)
    options = [each for each in parameters if isinstance(each, click.Option)]
    spellings = {name: option for option in options for name in (*option.opts, *option.secondary_opts)}
    assert not then["options"].keys() - spellings.keys()
    for name, old in then["options"].items():
        option = spellings[name]
        assert option.is_flag == old.get("flag", False), name
        assert option.multiple or not old.get("multiple"), name
        assert "envvar" not in old or old["envvar"] == option.envvar, name
        for choice in old.get("choices", ()):
            option.type.convert(choice, option, context)
    required = {spellings[name] for name, old in then["options"].items() if old.get("required")}
    assert {option for option in options if option.required} <= required


@pytest.mark.parametrize("kind", SURFACE["settings"])
def test_every_setting_and_choice_is_accepted(kind, tmp_path):
    refused = []
    for values in SURFACE["settings"][kind]:
        (tmp_path / "settings.yaml").write_text(json.dumps(values))
        try:
            SETTINGS_READERS[kind](tmp_path / "settings.yaml")
        except raysys.RaysysError as error:
            refused.append((values, str(error)))
    assert not refused


def test_every_route_answers_with_its_columns():
    client = client_of("trained")
    for method, path in map(str.split, SURFACE["routes"]):
        response = client.request(method, path, json=ESSAY if method == "POST" else None)
        assert response.status_code == 200, path
        assert path not in COLUMNS or response.json().keys() >= set(COLUMNS[path]), path
    body = {"prompt": "Town", "essays": [{"text": ESSAY["text"], "essay_id": 7}]}
    (row,) = client.post("/v1/score", json=body).json()["results"]
    assert (row["essay_id"], row["prompt"], row["status"]) == ("7", "Town", "scored")


@pytest.mark.parametrize("role", SURFACE["input columns"])
def test_input_columns_are_found_by_their_usual_names(role):
    assert not [name for name in SURFACE["input columns"][role] if find_column(role, ["other", name]) != 1]


def test_batches_keep_their_columns(tmp_path):
    run("score", "essays.csv", "-o", tmp_path / "score.csv", "--model=trained", "--graphs", "--review-fraction=1")
    run("mine", "essays.csv", "-o", tmp_path / "mine.csv", "--model=miner")
    for name, file in (("score", "score.csv"), ("review", "score.review.csv"), ("mine", "mine.csv")):
        assert_in_order(read_rows(tmp_path / file)[0], COLUMNS[name])
    assert json.loads((tmp_path / "score.csv.run.json").read_bytes()).keys() >= set(COLUMNS["run record"])


def test_the_report_keeps_its_figures(tmp_path):
    run("evaluate", "marked.csv", "-o", tmp_path / "report.html", "--model=calibrated")
    report = json.loads((tmp_path / "report.json").read_bytes())
    assert report.keys() >= set(COLUMNS["report"]) and report["prompts"]["Town"].keys() >= set(COLUMNS["report prompt"])


def test_cross_validation_keeps_its_columns(tmp_path):
    (tmp_path / "lexical.yaml").write_text("{preset: fast, towers: none, ngram_bits: 10}")
    options = "--miner=miner", "--folds=3", "--preset", tmp_path / "lexical.yaml"
    with crossval_in_this_process():
        run("crossval", "marked.csv", "-o", tmp_path, *options)
    rows = read_rows(tmp_path / "lexical.csv")
    marked = read_rows("marked.csv")
    assert_in_order(rows[0], COLUMNS["crossval"])
    assert len({row["essay_id"] for row in rows}) == len(rows) == len(marked)
    assert {row["fold"] for row in rows} == {"0", "1", "2"}
    assert {row["score"] for row in rows} == {row["mark"] for row in marked}
    assert all(abs(float(row["score"]) - float(row["raw_score"])) <= 1.5 for row in rows)  # marks go in steps of 3
