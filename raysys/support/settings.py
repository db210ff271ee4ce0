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
    def from_yaml(cls, path: Path | None) -> Self:
        """The defaults, overridden by the file if there is one."""
        return cls.checked(cls.read_yaml(path))

    @classmethod
    def checked(cls, values: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise InputError(f"In the settings, {first_problem(error)}. Correct or remove it.") from error

    @staticmethod
    def read_yaml(path: Path | None) -> dict[str, Any]:
        try:
            values = (path and yaml.safe_load(path.read_bytes())) or {}
        except (OSError, yaml.YAMLError) as error:
            raise InputError(f"Cannot read settings from {path}: {' '.join(str(error).split())}") from error
        if not isinstance(values, dict):
            raise InputError(f"{path} does not hold settings. Write one `name: value` on each line.")
        return values


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    key = ".".join(map(str, problem["loc"]))
    return f"unknown key '{key}'" if problem["type"] == "extra_forbidden" else f"{key}: {problem['msg']}".lstrip(": ")
