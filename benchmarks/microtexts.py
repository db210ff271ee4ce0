"""The argumentative microtexts of Peldszus and Stede (2015), in our terms.

The central claim is a claim, and every other unit a premise. An undercut attacks the source of the link
that it undercuts, and a unit that joins another's link gets that link too.
"""

from xml.etree import ElementTree

from raysys.essays.brat import AnnotatedEssay
from raysys.graph import Component, Graph, Relation


def read_microtext(path):
    """Read one XML file as an annotated essay of one paragraph."""
    root = ElementTree.parse(path).getroot()
    text = ""
    edges = {edge.get("id"): edge.attrib for edge in root.iter("edge")}
    unit_of = {edge["src"]: edge["trg"] for edge in edges.values() if edge["type"] == "seg"}
    spans = {}
    for piece in root.iter("edu"):
        spans[unit_of[piece.get("id")]] = len(text), len(text) + len(piece.text)
        text += piece.text + " "

    def link(edge):
        """The index of an edge's target component, and its stance."""
        if edge["type"] == "add":
            return link(edges[edge["trg"]])
        target = edges[edge["trg"]]["src"] if edge["type"] == "und" else edge["trg"]
        return list(spans).index(target), "attack" if edge["type"] in ("reb", "und") else "support"

    links = {edge["src"]: link(edge) for edge in edges.values() if edge["type"] != "seg"}
    components = tuple(Component(*span, "premise" if unit in links else "claim", 0) for unit, span in spans.items())
    relations = tuple(Relation(source, *links[unit]) for source, unit in enumerate(spans) if unit in links)
    return AnnotatedEssay(path.stem, text, Graph(components, relations))


def read_microtexts(folder):
    return [read_microtext(path) for path in sorted(folder.glob("*.xml"))]
