"""Write mined graphs as a brat collection, which a team can correct and `train-miner` reads back."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import pyarrow as pa

from raysys.essays.writers import Row, write_rows
from raysys.graph import Graph
from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing

_INDEX = "index.csv"
_NAMES = {"major_claim": "MajorClaim", "claim": "Claim", "premise": "Premise"}
_CONFIGURATION = """[entities]
MajorClaim
Claim
Premise

[relations]
supports\tArg1:Premise, Arg2:MajorClaim|Claim|Premise
attacks\tArg1:Premise, Arg2:MajorClaim|Claim|Premise

[events]

[attributes]
Stance\tArg:Claim, Value:For|Against
"""


def check_collection(folder: Path) -> None:
    if folder.exists() and not (folder / _INDEX).exists():
        raise InputError(
            f"{folder} is not a collection that we wrote, so it will not be replaced. Choose another name."
        )


def write_collection(folder: Path, schema: pa.Schema, essays: Iterable[tuple[Row, str]], overwrite: bool) -> None:
    """`index.csv` has every row, with the name of its files if it was mined."""
    check_collection(folder)
    with whole_or_nothing(folder, overwrite) as draft:
        draft.mkdir()
        (draft / "annotation.conf").write_text(_CONFIGURATION)

        def rows() -> Iterator[Row]:
            for number, (row, text) in enumerate(essays, 1):
                name = f"{number:06}_{re.sub(r'[^A-Za-z0-9-]+', '_', row['essay_id'])[:60]}"
                if row["graph"]:
                    # A reader would drop a leading byte-order mark, and so shift every offset.
                    (draft / f"{name}.txt").write_bytes(text.replace("\ufeff", " ").encode())
                    (draft / f"{name}.ann").write_bytes("".join(_lines(text, Graph.from_dict(row["graph"]))).encode())
                yield row | {"graph": row["graph"] and f"{name}.ann"}

        write_rows(draft / _INDEX, schema, rows())


def _lines(text: str, graph: Graph) -> Iterator[str]:
    for index, component in enumerate(graph.components, 1):
        # In brat, a span over several lines is written as one fragment a line.
        parts = list(
            re.compile(r"\S([^\r\n]*\S)?").finditer(text.replace("\ufeff", " "), component.start, component.end)
        )
        offsets = ";".join(f"{part.start()} {part.end()}" for part in parts)
        yield f"T{index}\t{_NAMES[component.type]} {offsets}\t{' '.join(part[0] for part in parts)}\n"
    for index, relation in enumerate(graph.relations, 1):
        source, target = relation.source + 1, relation.target + 1
        if graph.components[relation.source].type == "claim":
            yield f"A{index}\tStance T{source} {'For' if relation.stance == 'support' else 'Against'}\n"
        else:
            yield f"R{index}\t{relation.stance}s Arg1:T{source} Arg2:T{target}\t\n"
