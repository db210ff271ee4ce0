"""The picture of an argument: its outline of cards beside the marked text.

It is drawn here, with plain links between cards and passages. So the served page, a saved file and a notebook all show
the same thing, and no browser has to count characters. Where scripts run, `scripts/argument.js` lights what is chosen.
"""

import secrets
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from raysys.reports import render
from raysys.reports.wording import Wording

if TYPE_CHECKING:
    from raysys.graph import Graph

_EVIDENCE = ("evidence", "premise")
_SURE = 0.5  # a less likely role gets a question mark
_STRUCK_KINDS = ("padding", "repeat", "left_out")


@dataclass(frozen=True)
class Tag:
    """The label before a passage, which links to the passage's card or note."""

    label: str
    anchor: str
    target: str  # the anchor of the card or note
    description: str  # for a screen reader


@dataclass(frozen=True)
class Passage:
    """A stretch of the text, with its CSS classes."""

    start: int
    end: int
    classes: str
    tag: Tag | None = None


@dataclass
class Card:
    """One part of the argument in the outline."""

    number: int
    role: str
    label: str
    start: int
    end: int
    against: bool = False  # where its role does not say so already
    evidence: list["Card"] = field(default_factory=list)
    children: list["Card"] = field(default_factory=list)


def picture(
    text: str, graph: "Graph", prefix: str, wording: Wording, marked: Sequence[Passage] = (), outline: bool = True
) -> Markup:
    """Draw a text with its argument, and with any further `marked` passages.
    `prefix` keeps the anchors of several pictures on one page apart."""
    cards = _cards(graph, wording) if outline else []
    passages = list(marked)
    for card in cards:
        description = wording.say("to_card", role=card.label)
        tag = Tag(card.label, f"{prefix}-text{card.number}", f"{prefix}-card{card.number}", description)
        passages.append(Passage(card.start, card.end, f"part {card.role} n{card.number}", tag))
    passages += [Passage(span.start, span.end, "padding") for span in graph.padding]
    passages += [Passage(span.start, span.end, "left_out") for span in graph.left_out]
    html = render(
        "argument.html",
        text=text,
        marked_text=_marked_text(text, passages),
        roots=_linked(cards, graph) if outline else [],
        legend=[kind for kind in _STRUCK_KINDS if any(passage.classes == kind for passage in passages)],
        prefix=prefix,
        outline=outline,
        wording=wording,
    )
    return Markup(html)


def standalone_picture(text: str, graph: "Graph") -> str:
    """Draw a picture that brings its own styles and needs no script, as a notebook wants it."""
    prefix = f"g{secrets.token_hex(4)}"
    styles = render("standalone.css", prefix=prefix, cards=len(graph.elements or graph.components))
    return f"<style>{styles}</style>{picture(text, graph, prefix, Wording.load())}"


def _cards(graph: "Graph", wording: Wording) -> list[Card]:
    """Return a card for each element, or for each component if the miner has no roles."""
    if not graph.elements:
        return [
            Card(number, component.type, wording.roles[component.type], component.start, component.end)
            for number, component in enumerate(graph.components)
        ]
    cards = []
    for number, element in enumerate(graph.elements):
        doubt = "?" if element.probability < _SURE else ""
        cards.append(Card(number, element.role, wording.roles[element.role] + doubt, element.start, element.end))
    return cards


def _linked(cards: Sequence[Card], graph: "Graph") -> list[Card]:
    """Hang each card under the one that it supports or attacks, and return those that hang from none."""
    starts = [card.start for card in cards]

    def card_of(component: int) -> Card:
        return cards[bisect_right(starts, graph.components[component].start) - 1]

    hung = set()
    for link in sorted(graph.relations, key=lambda link: link.source):
        source = card_of(link.source)
        target = card_of(link.target)
        if source.number not in hung and source is not target:
            hung.add(source.number)
            source.against = link.stance == "attack" and not graph.elements
            siblings = target.evidence if source.role in _EVIDENCE else target.children
            siblings.append(source)
    return [card for card in cards if card.number not in hung]


def _marked_text(text: str, passages: Sequence[Passage]) -> Markup:
    """Return the text as HTML with its passages marked. They may overlap, so it is cut wherever one starts or ends."""
    starting = defaultdict(list)
    for passage in passages:
        starting[passage.start].append(passage)
    cuts = sorted({0, len(text), *starting, *(passage.end for passage in passages)})

    pieces = []
    covering: list[Passage] = []
    for start, end in pairwise(cuts):
        pieces += [_tag_html(passage.tag, passage.classes) for passage in starting[start] if passage.tag]
        covering = [passage for passage in covering + starting[start] if passage.end > start]
        classes = " ".join(passage.classes for passage in covering)
        words = text[start:end]
        pieces.append(Markup('<span class="{}">{}</span>').format(classes, words) if classes else escape(words))
    return Markup().join(pieces)


def _tag_html(tag: Tag, classes: str) -> Markup:
    """Return a tag as an empty link. CSS writes its label, which so stays out of any text that is copied."""
    link = Markup('<a class="tag {}" id="{}" href="#{}" data-label="{}" aria-label="{}"></a>')
    return link.format(classes, tag.anchor, tag.target, tag.label, tag.description)
