"""How well a miner finds the arguments that people have labelled."""

from collections.abc import Sequence
from dataclasses import replace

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
from raysys.text.doc import make_doc
from raysys.text.layout import lay_out

Figures = dict[str, dict[str, float]]  # by view


def evaluate_miner(
    trained: TrainedReader | TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Figures:
    """Either kind of miner, on essays with either kind of label."""
    has_elements = any(essay.graph.elements for essay in essays)
    return (_on_elements if has_elements else _on_components)(trained, essays, progress)


def _on_elements(
    trained: TrainedReader | TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Figures:
    preprocessor, found, rated = Preprocessor(trained, None, "onnx"), [], list[tuple[int, int, Floats]]()
    reader = Reader(trained) if isinstance(trained, TrainedReader) else None
    for essay in essays:
        doc = make_doc(essay.text, preprocessor.english)
        analysis = preprocessor.analyse(doc.layout)
        graph = doc.restore(analysis.graph)
        parts = zip(graph.components, roles_of(graph), strict=True)
        found.append(graph.elements if reader else [Element(part.start, part.end, ROLES[role]) for part, role in parts])
        marked = [element for element in essay.graph.elements if element.effectiveness]
        if reader and marked:
            spans = doc.word_ranges([(element.start, element.end) for element in marked])
            roles = np.array([ROLES.index(element.role) for element in marked])
            chances = reader.rate(analysis.clauses, reader.outputs(analysis.clauses)[2], spans, roles)
            rated += zip(roles, (EFFECTIVENESS.index(e.effectiveness) for e in marked), chances, strict=True)
        progress.advance("Essays", len(found), len(essays))
    figures = {"elements": element_figures([e.text for e in essays], [e.graph.elements for e in essays], found)}
    return figures | (
        {"effectiveness": effectiveness_figures(*map(np.array, zip(*rated, strict=True)))} if rated else {}
    )


def _on_components(
    trained: TrainedReader | TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Figures:
    from_text, from_spans = [], []
    if isinstance(trained, TrainedReader):
        preprocessor, reader = Preprocessor(trained, None, "onnx"), Reader(trained)
    else:
        encoder = Encoder(open_checkpoint(trained.settings.encoder))
        miner = GraphFinder(trained, encoder.runtime)
    for essay in essays:
        layout = lay_out(essay.text)
        spans = np.array([layout.words_in(part.start, part.end) for part in essay.graph.components], int).reshape(-1, 2)
        if isinstance(trained, TrainedReader):
            from_text.append((analysis := preprocessor.analyse(layout)).graph)
            from_spans.append(_over_spans(reader, analysis, spans, essay.graph))
        else:
            from_text.append(miner(encoded := encoder.encode(layout)))
            from_spans.append(miner(encoded, spans))
        progress.advance("Essays", len(from_text), len(essays))
    gold = [essay.graph for essay in essays]
    return {
        "exact": graph_f1(gold, from_text),
        "half_overlap": graph_f1(gold, from_text, overlap=0.5),
        "given_spans": per_class_f1(gold, from_spans),
    }


def _over_spans(reader: Reader, essay: Analysis, spans: Ints, labelled: Graph) -> Graph:
    """Each span takes the likeliest of the roles that make a component."""
    if not len(spans):
        return Graph()
    possible = np.array(list(TYPE_OF_ROLE))
    roles = possible[(essay.clauses.overlaps(spans) @ essay.reading.clause_roles[:, possible]).argmax(axis=1)]
    links = reader.link(essay.clauses, spans, roles, np.ones(len(roles)))
    return Graph(
        tuple(replace(part, type=TYPE_OF_ROLE[role]) for part, role in zip(labelled.components, roles, strict=True)),
        tuple(Relation(own, to, "attack" if attacks(roles[own]) else "support") for own, (to, _) in links.items()),
    )
