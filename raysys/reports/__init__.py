"""HTML from templates. Everything put into one is escaped, so users' text stays text."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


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
    return environment


def render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(values)


def render_in_parts(template: str, **values: Any) -> Iterator[str]:
    return _templates().get_template(template).generate(values)
