import json
import shutil

import pytest

import raysys
from raysys import RaysysError
from raysys.model.store import STARTER, check_destination, load_bundle
from tests.samples import FACTS, GOODS


@pytest.fixture
def copy(model_folder, tmp_path):
    return shutil.copytree(model_folder, tmp_path / "copy")


def test_a_bundle_holds_no_pickle_and_no_essay_text(model_folder):
    files = {path.name: path.read_bytes() for path in model_folder.iterdir()}
    assert set(files) == {
        "README.md",
        "manifest.json",
        "report.html",
        "report.json",
        "miner.safetensors",
        "scorer.safetensors",
    }
    assert not any(phrase.encode() in content for phrase in FACTS + GOODS for content in files.values())


def test_a_bundle_loads_from_a_uri_and_survives_new_line_ends(copy, model):
    manifest = copy / "manifest.json"
    manifest.write_text(manifest.read_text(), newline="\r\n")
    assert raysys.load(copy.as_uri()).hash == model.hash


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("scorer.safetensors", lambda data: data[:-1] + bytes([data[-1] ^ 1]), "does not match its hash"),
        ("miner.safetensors", lambda data: data[:100], "does not match its hash"),
        ("manifest.json", lambda data: data.replace(b'"high": 4.0', b'"high": 5.0'), "was changed"),
        ("manifest.json", lambda data: data[:100], "not a raysys manifest"),
        ("manifest.json", lambda data: b"[]", "not a raysys manifest"),
        ("manifest.json", lambda data: json.dumps({"format_version": 99}).encode(), "Upgrade raysys"),
    ],
)
def test_damage_is_named(copy, name, damage, message):
    (copy / name).write_bytes(damage((copy / name).read_bytes()))
    with pytest.raises(RaysysError, match=message):
        load_bundle(copy)


def test_overwrite_replaces_a_bundle_but_never_other_files(copy):
    check_destination(copy, overwrite=True)
    (copy / "marks.csv").touch()
    with pytest.raises(RaysysError, match="will not be replaced"):
        check_destination(copy, overwrite=True)


def test_the_starter_is_small_and_says_what_it_is_for():
    assert sum(path.stat().st_size for path in STARTER.iterdir()) < 15_000_000
    card = (STARTER / "README.md").read_text()
    assert all(words in card for words in ("PERSUADE", "Argument Annotated Essays", "non-commercial", "raysys train"))
