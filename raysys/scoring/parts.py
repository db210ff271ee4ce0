"""A score is a baseline plus these parts, in the network and in the lexical model alike."""

import numpy as np

from raysys.mining.reader import elements

PARTS = ("position", "claims", "evidence", "opposing_views", "organisation", "wording", "length")
POSITION, CLAIMS, EVIDENCE, OPPOSING_VIEWS, ORGANISATION, WORDING, LENGTH = range(len(PARTS))
PART_OF_ROLE = {
    elements.LEAD: ORGANISATION,
    elements.POSITION: POSITION,
    elements.CLAIM: CLAIMS,
    elements.COUNTERCLAIM: OPPOSING_VIEWS,
    elements.REBUTTAL: OPPOSING_VIEWS,
    elements.EVIDENCE: EVIDENCE,
    elements.CONCLUSION: ORGANISATION,
    elements.NO_ROLE: ORGANISATION,
}
ROLE_TO_PART = np.eye(len(PARTS), dtype=np.float32)[[PART_OF_ROLE[role] for role in sorted(PART_OF_ROLE)]]
