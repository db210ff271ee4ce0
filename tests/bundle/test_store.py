import json
import os
import shutil
from dataclasses import replace

import pytest

import raysys
from raysys import RaysysError
from raysys.model.store import STARTERS, check_destination, is_starter, load_bundle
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


def test_the_starters_are_small_and_say_what_they_are_for():
    assert sum(path.stat().st_size for folder in STARTERS.values() for path in folder.iterdir()) < 35_000_000
    for name, folder in STARTERS.items():
        card = (folder / "README.md").read_text()
        assert all(own in card for own in ("PERSUADE", "Argument Annotated Essays", "non-commercial", "raysys train"))
        assert is_starter(load_bundle(name))
    assert load_bundle("starter-fast").encoders == []


def test_a_users_model_keeps_its_name_though_a_starter_has_it(copy, model, monkeypatch):
    monkeypatch.chdir(copy.rename(copy.with_name("starter-fast")).parent)
    assert load_bundle("starter-fast").manifest.hash == model.hash != load_bundle().manifest.hash


def test_a_stores_own_exception_is_a_model_error_and_no_metadata_address_is_asked(monkeypatch):
    def outage(*arguments):
        raise RuntimeError(f"outage, with the guard {os.environ['AWS_EC2_METADATA_DISABLED']}")

    monkeypatch.delenv("AWS_EC2_METADATA_DISABLED", raising=False)
    monkeypatch.setattr("fsspec.open", outage)
    with pytest.raises(raysys.ModelError, match="outage, with the guard true"):
        raysys.load("s3://exam/model")


def test_a_copy_of_an_earlier_releases_starter_is_still_a_starter(model_folder):
    bundle = load_bundle(model_folder)
    earlier = replace(bundle, manifest=bundle.manifest.model_copy(update={"hash": "bc8c35f8ec2db86a"}))
    assert is_starter(earlier) and not is_starter(bundle)
