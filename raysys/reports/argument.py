"""The picture of an argument: the marked text beside its tree, and what it shows in plain words.

It is drawn here and needs no script, so the served page, a saved file and a notebook all show the
same thing, and no browser has to count characters.
"""

import secrets
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from raysys.reports import render

if TYPE_CHECKING:
    from raysys.graph import Graph

_NAMES = {"major_claim": "Major claim", "claim": "Claim", "premise": "Premise"}


@dataclass
class Node:
    number: int
    type: str
    name: str
    label: str  # such as C2
    before: Markup  # the text since the last component
    text: Markup
    is_doubtful: bool
    may_preview: bool  # beside the position, a claim often only announces a later paragraph
    stance: str | None = None
    target: str | None = None
    children: list["Node"] = field(default_factory=list)

    @property
    def is_supported(self) -> bool:
        return any(child.stance == "support" for child in self.children)

    @property
    def is_bare(self) -> bool:
        """An opposing view is there to be answered, and needs no support."""
        return self.type == "claim" and not (self.is_supported or self.may_preview or self.name == "Counterclaim")


def picture(text: str, graph: "Graph", prefix: str) -> Markup:
    """`prefix` keeps the anchors of several pictures on one page apart."""
    nodes, counts, done = [], dict.fromkeys(_NAMES, 0), 0
    starts = [element.start for element in graph.elements]
    asides: list[tuple[int, int, str]] = [
        (own.start, own.end, own.role) for own in graph.elements if own.role in ("lead", "conclusion")
    ]
    asides += [(span.start, span.end, "padding") for span in graph.padding]
    opening = {own.paragraph for own in graph.components if own.type == "major_claim" and graph.elements}
    for number, component in enumerate(graph.components):
        counts[component.type] += 1
        label = f"{component.type[0].upper()}{counts[component.type]}"
        role = graph.elements[bisect_right(starts, component.start) - 1].role if starts else None
        pieces = _marked(text, done, component.start, asides), _marked(text, component.start, component.end, asides)
        name, is_doubtful = role.title() if role else _NAMES[component.type], bool(role) and component.probability < 0.5
        nodes.append(Node(number, component.type, name, label, *pieces, is_doubtful, component.paragraph in opening))
        done = component.end
    for relation in graph.relations:
        source, target = nodes[relation.source], nodes[relation.target]
        source.stance, source.target = relation.stance, target.label
        target.children.append(source)
    roots = [node for node in nodes if node.target is None]
    shown = {"nodes": nodes, "rest": _marked(text, done, len(text), asides), "findings": list(_findings(nodes))}
    kinds = {kind for _, _, kind in asides}
    return Markup(render("argument.html", prefix=prefix, roots=roots, has_roles=bool(starts), asides=kinds, **shown))


def _marked(text: str, start: int, end: int, asides: list[tuple[int, int, str]]) -> Markup:
    """This stretch of the text, with what of it is lead, conclusion or padding marked as that."""
    inside = [aside for aside in asides if aside[0] < end and aside[1] > start]
    cuts = sorted({start, end, *(at for first, last, _ in inside for at in (first, last) if start < at < end)})
    pieces = (
        (text[a:b], " ".join(kind for first, last, kind in inside if first <= a < last)) for a, b in pairwise(cuts)
    )
    span = Markup('<span class="{0}" title="{0}">{1}</span>')
    return Markup().join(span.format(kinds, words) if kinds else escape(words) for words, kinds in pieces)


def standalone_picture(text: str, graph: "Graph") -> str:
    return f"<style>{render('argument.css')}</style>{picture(text, graph, f'g{secrets.token_hex(4)}')}"


def _findings(nodes: list[Node]) -> Iterator[str]:
    if not nodes:
        yield "No claim or premise was found in this text."
        return
    majors, claims, premises = ([node for node in nodes if node.type == kind] for kind in _NAMES)
    if majors:
        yield f"The essay {'may state' if majors[0].is_doubtful else 'states'} its position in {_listed(majors)}."
    else:
        yield "No statement of the essay's overall position was found."
    yield f"It makes {_count(claims, 'claim')} and gives {_count(premises, 'premise')}."
    if bare := [claim for claim in claims if claim.is_bare]:
        yield f"Nothing supports {'claim' if len(bare) == 1 else 'claims'} {_listed(bare)}."
    elif claims and all(claim.is_supported for claim in claims):
        yield "Every claim has at least one premise that supports it."
    if against := [
        node for node in nodes if node.name == "Counterclaim" or (node.stance == "attack" and node.name != "Rebuttal")
    ]:
        verb = "may raise" if any(node.is_doubtful for node in against) else "raises" if len(against) == 1 else "raise"
        yield f"{_listed(against)} {verb} {'an objection' if len(against) == 1 else 'objections'}."
    else:
        yield "No opposing view was found."


def _count(nodes: list[Node], noun: str) -> str:
    return f"{len(nodes) or 'no'} {noun}{'' if len(nodes) == 1 else 's'}"


def _listed(nodes: list[Node]) -> str:
    *most, last = (node.label for node in nodes)
    return f"{', '.join(most)} and {last}" if most else last
