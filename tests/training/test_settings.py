import json

import pytest

from raysys import InputError
from raysys.model.manifest import ScorerEntry
from raysys.model.store import STARTERS, read_manifest
from raysys.scoring.settings import ScorerSettings

STORED = json.loads((STARTERS["starter-fast"] / "manifest.json").read_bytes())


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"adapter_rank": 16}, "unknown key 'adapter_rank'"),
        ({"mixed_precision": True}, "`mixed_precision` needs `preset: paper`"),
        ({"preset": "fast", "mixed_precision": False}, "`mixed_precision` needs `preset: paper`"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(values, message):
    with pytest.raises(InputError, match=message):
        ScorerSettings.checked(values)


@pytest.mark.parametrize("preset", ["default", "fast", "large", "paper"])
def test_a_presets_own_dump_is_accepted(preset):
    settings = ScorerSettings(preset=preset)
    assert ScorerSettings.checked(settings.model_dump()) == settings
    assert settings.mixed_precision is (True if preset == "paper" else None)


@pytest.mark.parametrize(("preset", "kept"), [("fast", None), ("paper", False)])
def test_a_manifest_with_retired_settings_opens(preset, kept):
    settings = STORED["scorer"]["settings"] | {"preset": preset, "adapter_rank": 4, "mixed_precision": False}
    assert ScorerEntry.model_validate(STORED["scorer"] | {"settings": settings}).settings.mixed_precision is kept
    assert read_manifest("starter-fast").hash == STORED["hash"]
