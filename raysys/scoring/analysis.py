"""What a scorer's networks read of an essay. Training keeps these, and makes up more, in place of whole docs."""

from dataclasses import dataclass, field, replace

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.graph import Graph
from raysys.mining.reading import Reading
from raysys.scoring.settings import ScorerSettings
from raysys.text.doc import Doc


@dataclass(frozen=True)
class Analysis:
    """An essay's clauses, and what the miner made of them. Only paper B's towers read the text and the graph."""

    clauses: Clauses
    reading: Reading
    text: str = ""
    graph: Graph = field(default_factory=Graph)

    @classmethod
    def of(cls, doc: Doc) -> "Analysis":
        """Take it from a mined doc, with the doc's graph if that has been built."""
        return cls(doc.clauses, doc.reading, doc.layout.text, doc.graph or Graph())

    def ablated(self, settings: ScorerSettings) -> "Analysis":
        """The same essay, without the parts of its argument that the settings hide from the scorer."""
        if not settings.elements:
            blank = Reading.empty(len(self.clauses))
            even_chances = np.full_like(blank.clause_roles, 1 / blank.clause_roles.shape[1])
            return replace(self, reading=replace(blank, clause_roles=even_chances))
        if settings.mask == "open":
            return replace(self, reading=replace(self.reading, links={}))
        if settings.mask == "shuffled":
            return replace(self, reading=self._with_shuffled_links())
        return self

    def _with_shuffled_links(self) -> Reading:
        """The reading with the same forest laid over its elements at random."""
        random = np.random.default_rng(len(self.clauses.words))
        place = random.permutation(len(self.reading.roles)).tolist()
        links = {place[source]: (place[target], chance) for source, (target, chance) in self.reading.links.items()}
        return replace(self.reading, links=links)
