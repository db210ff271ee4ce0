"""A result's columns as Arrow types them, and a stored table of results read back with those types."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import is_dataclass, replace
from itertools import chain, islice
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import pyarrow as pa

from raysys.essays.columns import Columns, cell_text, is_blank
from raysys.essays.readers import Source
from raysys.essays.writers import Row
from raysys.graph import Graph
from raysys.model.results import ADVISED, READABLE, SCORED
from raysys.scoring.parts import PARTS
from raysys.scoring.prompts import FINAL_TRAIT, TRAIT, TRAIT_HIGH, TRAIT_LOW
from raysys.scoring.scale import parse_score

_PLAIN = {str: pa.string(), int: pa.int64(), float: pa.float64()}
FINAL = {"final_score": pa.float64(), "score_source": pa.string()}  # what merging adds


def arrow_type(kind: Any) -> pa.DataType:
    if get_origin(kind) is Literal:
        return pa.string()
    if get_origin(kind) is tuple:
        return pa.list_(arrow_type(get_args(kind)[0]))
    if get_origin(kind) is Mapping:  # the parts of an explanation
        return pa.struct(dict.fromkeys(PARTS, pa.float64()))
    if NoneType in get_args(kind):
        return arrow_type(get_args(kind)[0])
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        return pa.struct({name: arrow_type(hints[name]) for name in (Graph().to_dict() if kind is Graph else hints)})
    return _PLAIN[kind]


def traits_in(columns: Iterable[str]) -> list[str]:
    return [name.removeprefix(TRAIT) for name in columns if name.startswith(TRAIT)]


def read_results(source: Source, expected: tuple[str, ...] = ()) -> tuple[dict[str, pa.DataType], Iterator[Row]]:
    """The columns and the rows, whatever the format. The `expected` names tell the header from a title."""
    table = replace(source, columns=Columns(keep=expected, needs_text=False)).table()
    header, first = list(next(table)), list(islice(table, 1))
    # A user's own column may be called `feedback` or `baseline`, so ours are told by their form and their company.
    is_advised = any(isinstance(dict(zip(header, cells, strict=False)).get("feedback"), list) for cells in first)
    ours = SCORED | (ADVISED if is_advised else READABLE if READABLE.keys() <= set(header) else {})
    known = {name: arrow_type(kind) for name, kind in ours.items()} | FINAL
    kinds = TRAIT, TRAIT_LOW, TRAIT_HIGH, FINAL_TRAIT
    known |= {kind + trait: pa.float64() for trait in traits_in(header) for kind in kinds}
    types = {name: known.get(name, pa.string()) for name in header}

    def rows() -> Iterator[Row]:
        for number, cells in enumerate(chain(first, table), 1):
            given = dict(zip(header, cells, strict=False))
            yield {name: _typed(given.get(name), kind, number) for name, kind in types.items()}

    return types, rows()


def _typed(cell: Any, kind: pa.DataType, row: int) -> Any:
    """A cell of any format, as `raysys score` had it before it was written."""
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
