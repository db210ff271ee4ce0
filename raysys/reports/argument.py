"""The picture of an argument: the marked text beside its tree, and what it shows in plain words.

It is drawn here and needs no script, so the served page, a saved file and a notebook all show the
same thing, and no browser has to count characters.
"""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from markupsafe import Markup

from raysys.reports import render

if TYPE_CHECKING:
    from raysys.graph import Graph

_NAMES = {"major_claim": "Major claim", "claim": "Claim", "premise": "Premise"}


@dataclass
class Node:
    number: int
    type: str
    label: str  # such as C2
    before: str  # the unmarked text since the last component
    text: str
    stance: str | None = None
    target: str | None = None
    children: list["Node"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return _NAMES[self.type]

    @property
    def is_supported(self) -> bool:
        return any(child.stance == "support" for child in self.children)


def picture(text: str, graph: "Graph", prefix: str) -> Markup:
    """`prefix` keeps the anchors of several pictures on one page apart."""
    nodes, counts, done = [], dict.fromkeys(_NAMES, 0), 0
    for number, component in enumerate(graph.components):
        counts[component.type] += 1
        label = f"{component.type[0].upper()}{counts[component.type]}"
        nodes.append(
            Node(number, component.type, label, text[done : component.start], text[component.start : component.end])
        )
        done = component.end
    for relation in graph.relations:
        source, target = nodes[relation.source], nodes[relation.target]
        source.stance, source.target = relation.stance, target.label
        target.children.append(source)
    roots = [node for node in nodes if node.target is None]
    findings = list(_findings(nodes))
    return Markup(render("argument.html", prefix=prefix, nodes=nodes, rest=text[done:], roots=roots, findings=findings))


def standalone_picture(text: str, graph: "Graph") -> str:
    return f"<style>{render('argument.css')}</style>{picture(text, graph, f'g{secrets.token_hex(4)}')}"


def _findings(nodes: list[Node]) -> Iterator[str]:
    if not nodes:
        yield "No claim or premise was found in this text."
        return
    majors, claims, premises = ([node for node in nodes if node.type == kind] for kind in _NAMES)
    if majors:
        yield f"The essay states its position in {_listed(majors)}."
    else:
        yield "No statement of the essay's overall position was found."
    yield f"It makes {_count(claims, 'claim')} and gives {_count(premises, 'premise')}."
    if bare := [claim for claim in claims if not claim.is_supported]:
        yield f"Nothing supports {'claim' if len(bare) == 1 else 'claims'} {_listed(bare)}."
    elif claims:
        yield "Every claim has at least one premise that supports it."
    if against := [node for node in nodes if node.stance == "attack"]:
        yield f"{_listed(against)} {'raises an objection' if len(against) == 1 else 'raise objections'}."
    else:
        yield "No opposing view was found."


def _count(nodes: list[Node], noun: str) -> str:
    return f"{len(nodes) or 'no'} {noun}{'' if len(nodes) == 1 else 's'}"


def _listed(nodes: list[Node]) -> str:
    *most, last = (node.label for node in nodes)
    return f"{', '.join(most)} and {last}" if most else last
