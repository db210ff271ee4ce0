"""From essays and their arguments to the arrays that `ScorerNetwork` takes."""

from collections.abc import Sequence

import numpy as np

from raysys.encoder.clauses import LENGTH_PLACES
from raysys.encoder.inputs import clause_inputs
from raysys.mining.reader.elements import NO_ROLE
from raysys.mining.reading import Reading, attacks
from raysys.scoring.analysis import Analysis
from raysys.scoring.parts import LENGTH, ORGANISATION, ROLE_TO_PART, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Ints, Weights, run_bounds

HIDDEN, SAME, SUPPORTS, SUPPORTED_BY, ATTACKS, ATTACKED_BY = SIGHTS = range(6)
ARGUMENT_FEATURES = 22


def visible_matrix(reading: Reading) -> Ints:
    """[clauses, clauses]: how the row's clause sees the column's, as one of SIGHTS. As in Yamaura, Fukuda and Uto,
    it sees its own element and those linked to it; here it is also told the link's stance and direction."""
    between = np.zeros((len(reading.roles) + 1,) * 2, np.int64)  # the last stands for no element
    np.fill_diagonal(between[:-1, :-1], SAME)
    for source, (target, _) in reading.links.items():
        sights = (ATTACKS, ATTACKED_BY) if attacks(reading.roles[source]) else (SUPPORTS, SUPPORTED_BY)
        between[source, target], between[target, source] = sights
    owner = reading.element_of_clause
    return between[owner[:, None], owner]


def scorer_inputs(
    essays: Sequence[Analysis], vocabulary: Ints, meaning_width: int, settings: ScorerSettings
) -> Weights:
    inputs = clause_inputs([essay.clauses for essay in essays], vocabulary)
    inputs["meanings"] = inputs["meanings"][:, inputs["meanings"].shape[1] - meaning_width :]
    inputs["places"][:, LENGTH_PLACES] = 0  # length is to count only through clauses that say something
    rows, unpad = inputs["rows"], inputs["unpad"]
    own, essay_of_clause = np.arange(len(unpad)), unpad // rows.shape[1]
    everything, visible = np.zeros((2, *rows.shape, rows.shape[1]), np.int64)
    for at, essay in enumerate(essays):
        count = len(essay.clauses)
        everything[at, :, :count] = SAME
        visible[at, :count, :count] = visible_matrix(essay.reading)
    visible[:, *np.diag_indices(rows.shape[1])] = SAME  # or a clause outside every element would see nothing
    argument, shares, openings = map(np.concatenate, zip(*map(_described, essays), strict=True))
    return inputs | {
        "around": np.clip(own[:, None] + [-1, 0, 1], rows[essay_of_clause, :1], rows[essay_of_clause, -1:]),
        "real": everything[:, 0, :, None].astype(np.float32),
        "visible": visible if settings.elements and settings.mask != "open" else everything,
        "argument": argument,
        "shares": shares,
        "openings": openings,
    }


def _described(essay: Analysis) -> tuple[Floats, Floats, Floats]:
    """For each clause: what the miner says of it; its share in each part; and for each part, how far it opens one of
    the things which that part counts, be they elements, paragraphs or sentences."""
    reading, owner = essay.reading, essay.reading.element_of_clause
    role = np.eye(NO_ROLE + 1)[np.append(reading.roles, NO_ROLE)[owner]]
    chance, opens = np.append(reading.chances, 0)[owner], np.zeros(len(owner))
    opens[run_bounds(owner)[:-1]] = 1
    ratings = reading.clause_ratings
    argument = np.column_stack(
        [2 * reading.clause_roles, 3 * (ratings - ratings.mean(axis=1)[:, None]), role, chance, opens, opens * chance]
    )
    shares, openings = reading.clause_roles @ ROLE_TO_PART, role @ ROLE_TO_PART * (opens * chance)[:, None]
    shares[:, [WORDING, LENGTH]], openings[:, ORGANISATION] = 1, 0
    openings[run_bounds(essay.clauses.paragraph)[:-1], ORGANISATION] = 1
    openings[run_bounds(essay.clauses.sentence)[:-1], LENGTH] = 1
    return argument.astype(np.float32), shares, openings.astype(np.float32)
