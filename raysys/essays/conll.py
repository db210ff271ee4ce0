"""Read arguments in the CoNLL form of Eger, Daxenberger and Gurevych (2017).

A line holds a token, perhaps after its number, and ends with its label. A blank line ends a text. A label is `O`,
or `B-` or `I-` before `MajorClaim`, `Claim:For` or `Premise:-1:Support`, where -1 counts components to the target.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from raysys.essays.brat import STANCES, TYPES, AnnotatedEssay, fault, read_utf8
from raysys.graph import Component, Graph, Relation, find_cycle, nearest_major_claim

_LABEL = re.compile(r"(?P<tag>[BI])-(?P<type>MajorClaim|Claim|Premise)(:(?P<step>-?\d+))?(:(?P<stance>\w+))*", re.I)


def read_conll(path: Path) -> Iterator[AnnotatedEssay]:
    lines = enumerate((line.split() for line in read_utf8(path).split("\n")), 1)
    for filled, block in groupby(lines, key=lambda line: bool(line[1])):
        if filled:
            yield _essay(path, list(block))


def _essay(path: Path, lines: list[tuple[int, list[str]]]) -> AnnotatedEssay:
    """The text is the tokens with a space between them, in one paragraph."""
    text, labels = "", []
    components: list[Component] = []
    for number, cells in lines:
        label = _LABEL.fullmatch(cells[-1])
        if len(cells) < 2 or not (label or cells[-1] == "O"):
            raise fault(path, number, "this is not a token and its label")
        start, text = len(text), f"{text}{cells[len(cells) > 2 and cells[0].isdigit()]} "
        if label and label["tag"].upper() == "B":
            labels.append((number, label))
        elif label and components and components[-1].end == start - 1:
            start = components.pop().start
        elif label:
            raise fault(path, number, "this I- label follows no B- label")
        if label:
            components.append(Component(start, len(text) - 1, TYPES[labels[-1][1]["type"].lower()], 0))
    if not any(map(str.isalpha, text)):
        raise fault(path, lines[0][0], "this text has no words")

    relations: list[Relation] = []
    for source, (number, label) in enumerate(labels):
        kind, stance = components[source].type, STANCES.get((label["stance"] or "for").lower())
        target = nearest_major_claim(tuple(components), source) if kind == "claim" else None
        target = source + int(label["step"]) if label["step"] else target
        if stance is None or (target is not None and not 0 <= target < len(components)):
            raise fault(path, number, "this stance or target does not exist")
        if target is not None:
            relations.append(Relation(source, target, stance))
            if find_cycle({relation.source: relation.target for relation in relations}):
                raise fault(path, number, "this link closes a cycle")
    return AnnotatedEssay(f"{path.stem}-{lines[0][0]}", text.rstrip(), Graph(tuple(components), tuple(relations)))
