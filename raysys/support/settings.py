"""The base of all settings: typed, frozen, loadable from YAML, and strict about unknown keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from raysys.support.errors import InputError


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def checked(cls, values: Mapping[str, Any]) -> Self:
        """Make settings from a user's values, or raise an `InputError` that names the first wrong one."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise InputError(f"In the settings, {first_problem(error)}. Correct or remove it.") from error

    @staticmethod
    def read_yaml(path: Path | None) -> dict[str, Any]:
        """Return the values in a YAML file, unchecked. There are none if it is empty, or if there is no `path`."""
        if path is None:
            return {}
        try:
            values = yaml.safe_load(path.read_bytes()) or {}
        except (OSError, yaml.YAMLError) as error:
            raise InputError(f"Cannot read settings from {path}: {' '.join(str(error).split())}") from error
        if not isinstance(values, dict):
            raise InputError(f"{path} does not hold settings. Write one `name: value` on each line.")
        return values


def first_problem(error: ValidationError) -> str:
    """Describe the first of pydantic's complaints in a few words, after the key that it is about."""
    problem = error.errors()[0]
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return f"unknown key '{key}'"
    return f"{key}: {problem['msg']}" if key else problem["msg"]
