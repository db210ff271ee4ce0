"""Read arguments in the CoNLL form of Eger, Daxenberger and Gurevych (2017).

A line holds a token, perhaps after its number, and ends with its label. A blank line ends a text. A label is `O`,
or `B-` or `I-` before `MajorClaim`, `Claim:For` or `Premise:-1:Support`, where -1 counts components to the target.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from raysys.essays.brat import STANCES, TYPES, AnnotatedEssay, fault, read_lines
from raysys.graph import Component, Graph, Relation, find_cycle, nearest_major_claim

_LABEL = re.compile(r"(?P<tag>[BI])-(?P<type>MajorClaim|Claim|Premise)(:(?P<step>-?\d+))?(:(?P<stance>\w+))*", re.I)
_Label = tuple[int, re.Match[str]]  # a line's number, and its label, which begins a component


def read_conll(path: Path) -> Iterator[AnnotatedEssay]:
    lines = enumerate((line.split() for line in read_lines(path)), 1)
    for is_filled, block in groupby(lines, key=lambda line: bool(line[1])):
        if is_filled:
            yield _essay(path, list(block))


def _essay(path: Path, lines: list[tuple[int, list[str]]]) -> AnnotatedEssay:
    """The essay on these numbered lines. Its text is their tokens with a space between them, in one paragraph."""
    text = ""
    labels: list[_Label] = []
    components: list[Component] = []
    for number, cells in lines:
        label = _LABEL.fullmatch(cells[-1])
        if len(cells) < 2 or not (label or cells[-1] == "O"):
            raise fault(path, number, "this is not a token and its label")
        is_numbered = len(cells) > 2 and cells[0].isdigit()
        token = cells[1] if is_numbered else cells[0]
        start = len(text)
        end = start + len(token)
        text += f"{token} "
        if not label:
            continue
        if label["tag"].upper() == "B":
            labels.append((number, label))
            components.append(Component(start, end, TYPES[label["type"].lower()], paragraph=0))
        elif components and components[-1].end == start - 1:
            components[-1] = replace(components[-1], end=end)
        else:
            raise fault(path, number, "this I- label follows no B- label")
    first_line, _ = lines[0]
    if not any(map(str.isalpha, text)):
        raise fault(path, first_line, "this text has no words")
    return AnnotatedEssay(f"{path.stem}-{first_line}", text.rstrip(), _linked(path, tuple(components), labels))


def _linked(path: Path, components: tuple[Component, ...], labels: list[_Label]) -> Graph:
    """The graph of these components, with the relations that their labels give."""
    relations: list[Relation] = []
    for source, (number, label) in enumerate(labels):
        stance = STANCES.get((label["stance"] or "for").lower())
        target = None
        if label["step"]:
            target = source + int(label["step"])
        elif components[source].type == "claim":
            target = nearest_major_claim(components, source)
        if stance is None or (target is not None and target not in range(len(components))):
            raise fault(path, number, "this stance or target does not exist")
        if target is not None:
            relations.append(Relation(source, target, stance))
            if find_cycle({relation.source: relation.target for relation in relations}):
                raise fault(path, number, "this link closes a cycle")
    return Graph(components, tuple(relations))
