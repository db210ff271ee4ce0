import pytest

from tests.compat.release import STORED, move_among, unpack


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    return unpack(STORED, tmp_path_factory.mktemp("release"))


@pytest.fixture(autouse=True)
def among_the_releases_files(unpacked, monkeypatch):
    move_among(unpacked, monkeypatch)
