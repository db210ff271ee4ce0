"""How well a miner finds the arguments that people have labelled."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from raysys.essays.brat import AnnotatedEssay
from raysys.graph import EFFECTIVENESS, ROLES, Element, Graph, Relation
from raysys.metrics.elements import effectiveness_figures, element_figures
from raysys.metrics.graphs import graph_f1, per_class_f1
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.miner import GraphFinder, TrainedMiner
from raysys.mining.reader.miner import Reader, TrainedReader
from raysys.mining.reading import TYPE_OF_ROLE, attacks, roles_of
from raysys.model.preprocessor import Preprocessor
from raysys.scoring.analysis import Analysis
from raysys.support.arrays import Floats, Ints
from raysys.support.progress import Progress
from raysys.text.doc import Doc, make_doc
from raysys.text.layout import Layout, lay_out

Figures = dict[str, dict[str, float]]  # by view


def evaluate_miner(
    trained: TrainedReader | TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Figures:
    """The figures of either kind of miner, on essays that are labelled with elements or with components and links."""
    if any(essay.graph.elements for essay in essays):
        return _on_elements(trained, essays, progress)
    return _on_components(trained, essays, progress)


class _Rated(NamedTuple):
    """An element whose effectiveness people have rated, and the reader's chances for each rating."""

    role: int
    effectiveness: int
    chances: Floats


def _on_elements(
    trained: TrainedReader | TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Figures:
    """How well the miner finds the labelled elements, and if it is a reader, how well it rates them."""
    preprocessor = Preprocessor(trained, None, "onnx")
    reader = Reader(trained) if isinstance(trained, TrainedReader) else None
    mined: list[Sequence[Element]] = []
    rated: list[_Rated] = []
    for essay in essays:
        doc = make_doc(essay.text, preprocessor.english)
        analysis = preprocessor.analyse(doc.layout)
        graph = doc.restore(analysis.graph)
        if reader:
            mined.append(graph.elements)
            rated += _rate_labelled(reader, doc, analysis, essay.graph)
        else:
            mined.append(_components_as_elements(graph))
        progress.advance("Essays", len(mined), len(essays))
    texts = [essay.text for essay in essays]
    labelled = [essay.graph.elements for essay in essays]
    figures = {"elements": element_figures(texts, labelled, mined)}
    if rated:
        roles, ratings, chances = map(np.array, zip(*rated, strict=True))
        figures["effectiveness"] = effectiveness_figures(roles, ratings, chances)
    return figures


def _components_as_elements(graph: Graph) -> list[Element]:
    """Each component as an element, with the role that its type and its link imply."""
    components = zip(graph.components, roles_of(graph), strict=True)
    return [Element(component.start, component.end, ROLES[role]) for component, role in components]


def _rate_labelled(reader: Reader, doc: Doc, analysis: Analysis, labelled: Graph) -> list[_Rated]:
    """The reader's rating of each element that people have rated, given its span and its role."""
    elements = [element for element in labelled.elements if element.effectiveness]
    if not elements:
        return []
    spans = doc.word_ranges([(element.start, element.end) for element in elements])
    roles = np.array([ROLES.index(element.role) for element in elements])
    states = reader.run_network([analysis.clauses])[0].ratings
    chances = reader.rate(analysis.clauses, states, spans, roles)
    ratings = [EFFECTIVENESS.index(element.effectiveness) for element in elements]
    return list(map(_Rated, roles, ratings, chances))


def _on_components(
    trained: TrainedReader | TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Figures:
    """How well the miner finds the labelled graphs: from the bare text, and when it is given the components' spans."""
    mine = _mining_by_reader(trained) if isinstance(trained, TrainedReader) else _mining_by_paper_a(trained)
    from_text = []
    from_spans = []
    for essay in essays:
        layout = lay_out(essay.text)
        word_ranges = [layout.words_in(component.start, component.end) for component in essay.graph.components]
        unaided, aided = mine(layout, np.array(word_ranges, int).reshape(-1, 2), essay.graph)
        from_text.append(unaided)
        from_spans.append(aided)
        progress.advance("Essays", len(from_text), len(essays))
    labelled = [essay.graph for essay in essays]
    return {
        "exact": graph_f1(labelled, from_text),
        "half_overlap": graph_f1(labelled, from_text, overlap=0.5),
        "given_spans": per_class_f1(labelled, from_spans),
    }


# From an essay, its labelled spans and its labelled graph, to the graphs mined without those spans and with them.
_Mining = Callable[[Layout, Ints, Graph], tuple[Graph, Graph]]


def _mining_by_reader(trained: TrainedReader) -> _Mining:
    """Return a function that mines an essay with a reader, both unaided and over its labelled spans."""
    preprocessor = Preprocessor(trained, None, "onnx")
    reader = Reader(trained)

    def mine(layout: Layout, spans: Ints, labelled: Graph) -> tuple[Graph, Graph]:
        analysis = preprocessor.analyse(layout)
        return analysis.graph, _graph_over_spans(reader, analysis, spans, labelled)

    return mine


def _mining_by_paper_a(trained: TrainedMiner) -> _Mining:
    """Return a function that mines an essay with a `GraphFinder`, both unaided and over its labelled spans."""
    encoder = Encoder(open_checkpoint(trained.settings.encoder))
    miner = GraphFinder(trained, encoder.runtime)

    def mine(layout: Layout, spans: Ints, labelled: Graph) -> tuple[Graph, Graph]:
        encoded = encoder.encode(layout)
        return miner(encoded), miner(encoded, spans)

    return mine


def _graph_over_spans(reader: Reader, essay: Analysis, spans: Ints, labelled: Graph) -> Graph:
    """The reader's graph over the labelled components. Each takes the likeliest of the roles that make a component."""
    if not len(spans):
        return Graph()
    possible = np.array(list(TYPE_OF_ROLE))
    evidence = essay.clauses.overlaps(spans) @ essay.reading.clause_roles[:, possible]
    roles = possible[evidence.argmax(axis=1)]
    links = reader.link(essay.clauses, spans, roles, np.ones(len(roles)))
    components = [replace(part, type=TYPE_OF_ROLE[role]) for part, role in zip(labelled.components, roles, strict=True)]
    relations = [
        Relation(source, target, "attack" if attacks(roles[source]) else "support")
        for source, (target, _) in links.items()
    ]
    return Graph(tuple(components), tuple(relations))
