"""A result's columns as Arrow types them, and a stored table of results read back with those types."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass, replace
from itertools import chain, islice
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import pyarrow as pa

from raysys.batch.second_opinion import SECOND_SCORE
from raysys.essays.columns import Columns, cell_text, is_blank
from raysys.essays.readers import Source
from raysys.essays.writers import Row
from raysys.graph import Graph
from raysys.model.results import ADVISED, READABLE, SCORED
from raysys.scoring.parts import PARTS
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_HIGH, TRAIT_LOW
from raysys.scoring.scale import parse_score

_PLAIN_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64()}
FINAL = {"final_score": pa.float64(), "score_source": pa.string()}  # what merging adds


def arrow_types(python_types: Mapping[str, Any]) -> dict[str, pa.DataType]:
    """Translate the Python type of each column or field to Arrow's."""
    return {name: _arrow_type(python_type) for name, python_type in python_types.items()}


def _arrow_type(python_type: Any) -> pa.DataType:
    """The Arrow type for one annotation. A tuple is a list, a dataclass a struct, and `X | None` is as `X`."""
    origin = get_origin(python_type)
    arguments = get_args(python_type)
    if origin is Literal:
        return pa.string()
    if origin is tuple:
        return pa.list_(_arrow_type(arguments[0]))
    if origin is Mapping:  # the parts of an explanation
        return pa.struct(dict.fromkeys(PARTS, pa.float64()))
    if NoneType in arguments:
        return _arrow_type(arguments[0])
    if is_dataclass(python_type):
        hints = get_type_hints(python_type)
        stored_fields = Graph().to_dict() if python_type is Graph else hints
        return pa.struct({name: _arrow_type(hints[name]) for name in stored_fields})
    return _PLAIN_TYPES[python_type]


def traits_in(columns: Iterable[str]) -> list[str]:
    """The names of the traits that have a column among these."""
    return [name.removeprefix(TRAIT) for name in columns if name.startswith(TRAIT)]


def read_results(source: Source, expected: tuple[str, ...] = ()) -> tuple[dict[str, pa.DataType], Iterator[Row]]:
    """Read a stored table's columns and rows, in any format. The `expected` names tell the header from a title."""
    table = replace(source, columns=Columns(keep=expected, needs_text=False)).table()
    header = list(next(table))
    first_rows = list(islice(table, 1))
    types = _types_of(header, first_rows[0] if first_rows else ())

    def rows() -> Iterator[Row]:
        for number, cells in enumerate(chain(first_rows, table), 1):
            by_name = dict(zip(header, cells, strict=False))
            yield {name: _typed(by_name.get(name), kind, number) for name, kind in types.items()}

    return types, rows()


def _types_of(header: list[str], first_row: Sequence[Any]) -> dict[str, pa.DataType]:
    """The type of each column of a stored table. Those that are not ours are text."""
    ours = arrow_types(SCORED) | FINAL | {SECOND_SCORE: pa.float64()}
    # A user's own column may be called `feedback` or `baseline`, so ours are told by their form and their company.
    if isinstance(dict(zip(header, first_row, strict=False)).get("feedback"), list):
        ours |= arrow_types(ADVISED)
    elif READABLE.keys() <= set(header):
        ours |= arrow_types(READABLE)
    for trait in traits_in(header):
        ours |= {prefix + trait: pa.float64() for prefix in (TRAIT, TRAIT_LOW, TRAIT_HIGH, FINAL_TRAIT)}
    return {name: ours.get(name, pa.string()) for name in header}


def _typed(cell: Any, kind: pa.DataType, row: int) -> Any:
    """Turn a cell of any format back into the value that `raysys score` had before it was written."""
    if kind == pa.string():
        return cell_text(cell) or None
    if pa.types.is_list(kind):
        return cell if isinstance(cell, list) else [flag for flag in cell_text(cell).split(";") if flag]
    if is_blank(cell):
        return None
    if pa.types.is_struct(kind):
        return json.loads(cell) if isinstance(cell, str) else cell
    number = parse_score(cell_text(cell), row)
    return int(number) if pa.types.is_integer(kind) else number
