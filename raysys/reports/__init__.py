"""HTML from templates. Everything put into one is escaped, so users' text stays text."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("raysys.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["figure"] = lambda value, form=".3f": "n/a" if value is None else format(value, form)
    environment.globals["script_of"] = script_of
    return environment


def render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(values)


def render_in_parts(template: str, **values: Any) -> Iterator[str]:
    """Yield a page piece by piece, so that a long one need not be held in memory."""
    return _templates().get_template(template).generate(values)


@cache
def script_of(*names: str) -> Markup:
    """Join files of `scripts/`, named without their suffix, into one script for a page to hold."""
    folder = files("raysys.reports") / "scripts"
    sources = [(folder / f"{name}.js").read_text("utf-8") for name in names]
    return Markup("\n".join(['"use strict";', *sources]))
