"""What reports say to teachers and students. `wording.yaml` has ours, and a school's file overrides it."""

import os
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, Self

from pydantic import Field

from raysys.support.errors import InputError
from raysys.support.settings import Settings

DEFAULT_FILE = Path(__file__).with_name("wording.yaml")


class PromptWording(Settings):
    narrative: bool = False
    rubric: dict[float, str] = Field(default_factory=dict)


class Wording(Settings):
    rubric: dict[float, str] = Field(default_factory=dict)
    prompts: dict[str | int, PromptWording] = Field(default_factory=dict)
    notes: dict[str, str]
    needs: dict[str, str]
    parts: dict[str, str]
    flags: dict[str, str]
    roles: dict[str, str]
    labels: dict[str, str]
    desk: dict[str, str]

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None) -> Self:
        """Return our wording, with whatever the file at `path` says in its place."""
        merged = dict(_defaults())
        given = {} if path is None else cls.read_yaml(Path(path))
        for section, words in given.items():
            ours = merged.get(section)
            if ours and isinstance(words, dict):
                for key, text in words.items():
                    _check(f"{path}: {section}.{key}", ours.get(key), str(text))
                words = ours | words
            merged[section] = words
        return cls.checked(merged)

    def of(self, prompt: str | None) -> PromptWording:
        """Return the wording for one prompt. Names match as they do everywhere, whatever their case and spacing."""
        wanted = (prompt or "").casefold().split()
        for name, wording in self.prompts.items():
            if str(name).casefold().split() == wanted:
                return wording
        return PromptWording()

    def descriptor(self, prompt: str | None, score: float) -> str | None:
        """Return the rubric's text for a score, if there is one."""
        return (self.of(prompt).rubric or self.rubric).get(score)

    def note(self, kind: str, **values: object) -> str:
        """Return a note's sentence with the values filled in."""
        return Template(self.notes[kind]).safe_substitute(values)

    def say(self, label: str, **values: object) -> str:
        """Return a label with the values filled in."""
        shown = {name: f"{value:g}" if isinstance(value, float) else value for name, value in values.items()}
        return Template(self.labels[label]).safe_substitute(shown)


@cache
def _defaults() -> dict[str, Any]:
    return Settings.read_yaml(DEFAULT_FILE)


def _check(place: str, ours: str | None, theirs: str) -> None:
    """Refuse a text that replaces none of ours, or that uses a $name which ours has not."""
    if ours is None:
        raise InputError(f"{place} is unknown. Take the names from {DEFAULT_FILE}.")
    unknown = set(Template(theirs).get_identifiers()) - set(Template(ours).get_identifiers())
    if unknown:
        raise InputError(f"{place} uses ${min(unknown)}, which has no value there. Ours reads: {ours}")
