from pathlib import Path

import pytest

from raysys.support.files import whole_or_nothing


def test_a_folder_stays_if_what_replaces_it_cannot_take_its_name(tmp_path, monkeypatch):
    folder = tmp_path / "model"
    folder.mkdir()
    (folder / "weights").write_text("old")

    def interrupted(self, target):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt), whole_or_nothing(folder, overwrite=True) as draft:
        draft.mkdir()
    assert (folder / "weights").read_text() == "old" and list(tmp_path.iterdir()) == [folder]
