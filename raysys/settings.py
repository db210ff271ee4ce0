"""The base of all settings: typed, frozen, loadable from YAML, and strict about unknown keys."""

from pathlib import Path
from typing import Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from raysys.errors import RaysysError


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def from_yaml(cls, path: Path | None) -> Self:
        """The defaults, overridden by the file if there is one."""
        if path is None:
            return cls()
        try:
            return cls.model_validate(yaml.safe_load(path.read_bytes()) or {})
        except (OSError, yaml.YAMLError) as error:
            raise RaysysError(f"Cannot read settings from {path}: {' '.join(str(error).split())}") from error
        except ValidationError as error:
            raise RaysysError(f"{path}: {first_problem(error)}. Correct or remove that setting.") from error


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    key = ".".join(map(str, problem["loc"]))
    return f"unknown key '{key}'" if problem["type"] == "extra_forbidden" else f"{key}: {problem['msg']}"
