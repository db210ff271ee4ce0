"""raysys imports only what it declares, and nothing that Ray or torch keep private."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

import raysys
from raysys.support.versions import check_versions, scoring_versions
from tests.samples import ROOT

SOURCES = [path.read_text("utf-8") for path in (ROOT / "raysys").rglob("*.py")]


def imported():
    for node in (node for source in SOURCES for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def plain(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


def test_every_import_is_declared():
    declared = set(map(plain, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))
    packages = {name.partition(".")[0] for name in imported()} - {"raysys", *sys.stdlib_module_names}
    owners = packages_distributions()
    assert not [name for name in packages if declared.isdisjoint(map(plain, owners[name]))]


def test_no_private_name_of_ray_or_torch_is_used():
    assert not re.findall(r"\b(?:ray|torch)(?:\.\w+)*\._[a-z]\w*", "\n".join(SOURCES))


def test_a_worker_with_another_onnx_runtime_is_refused():
    check_versions(scoring_versions())
    with pytest.raises(raysys.ClusterError, match=r"A worker has onnxruntime .* Install 1\.0 on every node"):
        check_versions(scoring_versions() | {"onnxruntime": "1.0"})
