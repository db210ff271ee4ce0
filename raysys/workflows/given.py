"""From what a caller gives, such as a path or a data frame, to what the code below takes."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from raysys.essays.columns import Columns
from raysys.essays.frames import is_frame
from raysys.essays.readers import Source
from raysys.model.pipeline import Model
from raysys.model.store import Bundle, load_bundle
from raysys.scoring.prompts import find_prompt, prompt_key
from raysys.support.errors import InputError
from raysys.support.locations import location
from raysys.support.settings import Settings

Place: TypeAlias = str | os.PathLike[str]
Data: TypeAlias = Any  # a Place, a pandas DataFrame or an Arrow table
Names: TypeAlias = str | Iterable[str] | None  # for an option that may be repeated
Values: TypeAlias = Place | Mapping[str, Any] | None  # settings, or their YAML file
PromptText: TypeAlias = str | Mapping[str, str] | None  # one text for all, or by prompt, where "" is every prompt


def path_of(place: Place) -> Path:
    """A path or a URI as an object that acts as a `Path`."""
    return location(str(place))


def listed(names: Names) -> tuple[str, ...]:
    """No name, one name or several, as a tuple."""
    if names is None:
        return ()
    return (names,) if isinstance(names, str) else tuple(map(str, names))


def source_of(data: Data, encoding: str = "utf-8", sheet: str | None = None, keep: Names = (), **named: Any) -> Source:
    """The source of the essays at a path or in a data frame. `named` has the columns that the caller named, by role."""
    columns = Columns(named, listed(keep))
    if is_frame(data):
        return Source(Path("the table"), columns, frame=data)
    if not isinstance(data, str) and not hasattr(data, "parts"):
        raise TypeError(f"give a path, a pandas DataFrame or an Arrow table, not a {type(data).__name__}")
    return Source(path_of(data), columns, encoding, sheet)


def bundle_of(model: Model | Place | None) -> Bundle:
    """The bundle of a loaded model, or that at a place. With None, it is that of the built-in starter model."""
    return model._bundle if isinstance(model, Model) else load_bundle(model)


def values_of(settings: Values) -> dict[str, Any]:
    """The settings in a mapping or a YAML file, not yet checked."""
    if isinstance(settings, Mapping):
        return dict(settings)
    return Settings.read_yaml(None if settings is None else Path(settings))


def origin(language: str | None, from_scratch: bool) -> dict[str, Any]:
    """The settings `language` and `from_scratch` as a dict, without either that the caller did not set."""
    return {name: value for name, value in {"language": language, "from_scratch": from_scratch}.items() if value}


def texts_by_prompt(given: PromptText, names: Sequence[str]) -> dict[str, str]:
    """The prompt's text for each of these `names` that was given one. A text with no name is added to them all."""
    texts: dict[str, str] = {}
    by_name = {"": given} if isinstance(given, str) else given or {}
    for name, text in by_name.items():
        prompts = [names[find_prompt(names, name)]] if name else names
        for prompt in prompts:
            texts[prompt] = f"{texts.get(prompt, '')}\n{text}"
    return texts


def check_counts(**counts: int | None) -> None:
    """Raise `InputError` if one of these arguments is below 1."""
    for name, count in counts.items():
        if count is not None and count < 1:
            raise InputError(f"{name} must be 1 or more.")


def check_once_each(option: str, names: Sequence[str]) -> None:
    """Raise `InputError` if a repeated option names one prompt twice, since the last would silently win."""
    keys = list(map(prompt_key, names))
    twice = [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]
    if twice:
        what = f" for {twice[0]!r}" if twice[0] else ""
        raise InputError(f"{option} is given more than once{what}. Keep one.")
