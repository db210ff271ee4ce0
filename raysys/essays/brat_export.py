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
_LONGEST_NAME = 60  # characters of an essay's id
_WITHIN_A_LINE = re.compile(r"\S([^\r\n]*\S)?")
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
    """Raise `InputError` if the folder exists and is not one that `write_collection` made."""
    if folder.exists() and not (folder / _INDEX).exists():
        raise InputError(
            f"{folder} is not a collection that we wrote, so it will not be replaced. Choose another name."
        )


def write_collection(folder: Path, schema: pa.Schema, essays: Iterable[tuple[Row, str]], overwrite: bool) -> None:
    """Write a `.txt` and an `.ann` file for each mined essay, and `index.csv` with every row and its file's name."""
    check_collection(folder)
    with whole_or_nothing(folder, overwrite) as draft:
        draft.mkdir()
        (draft / "annotation.conf").write_text(_CONFIGURATION)
        write_rows(draft / _INDEX, schema, _write_essays(draft, essays))


def _write_essays(folder: Path, essays: Iterable[tuple[Row, str]]) -> Iterator[Row]:
    """Write each essay's two files, and yield its row with the name of its `.ann` file in place of its graph."""
    for number, (row, text) in enumerate(essays, 1):
        if not row["graph"]:
            yield row
            continue
        safe_id = re.sub(r"[^A-Za-z0-9-]+", "_", row["essay_id"])[:_LONGEST_NAME]
        name = f"{number:06}_{safe_id}"
        text = text.replace("\ufeff", " ")  # a reader would drop a leading byte-order mark, and so shift every offset
        annotations = "".join(_annotation_lines(text, Graph.from_dict(row["graph"])))
        (folder / f"{name}.txt").write_bytes(text.encode())
        (folder / f"{name}.ann").write_bytes(annotations.encode())
        yield row | {"graph": f"{name}.ann"}


def _annotation_lines(text: str, graph: Graph) -> Iterator[str]:
    """The lines of an `.ann` file: the components, and then their stances and relations."""
    for number, component in enumerate(graph.components, 1):
        # In brat, a span over several lines is written as one fragment a line.
        fragments = list(_WITHIN_A_LINE.finditer(text, component.start, component.end))
        offsets = ";".join(f"{fragment.start()} {fragment.end()}" for fragment in fragments)
        quoted = " ".join(fragment[0] for fragment in fragments)
        yield f"T{number}\t{_NAMES[component.type]} {offsets}\t{quoted}\n"
    for number, relation in enumerate(graph.relations, 1):
        source = f"T{relation.source + 1}"
        target = f"T{relation.target + 1}"
        if graph.components[relation.source].type == "claim":
            yield f"A{number}\tStance {source} {'For' if relation.stance == 'support' else 'Against'}\n"
        else:
            yield f"R{number}\t{relation.stance}s Arg1:{source} Arg2:{target}\t\n"
