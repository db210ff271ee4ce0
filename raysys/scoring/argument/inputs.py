"""From essays and their arguments to the arrays that `ScorerNetwork` takes."""

from collections.abc import Sequence

import numpy as np

from raysys.encoder.batch import ClauseBatch
from raysys.encoder.inputs import clause_inputs
from raysys.encoder.places import LENGTH_PLACES
from raysys.mining.reader.elements import NO_ROLE
from raysys.mining.reading import Reading, attacks
from raysys.scoring.analysis import Analysis
from raysys.scoring.parts import LENGTH, ORGANISATION, PART_OF_ROLE, PARTS, ROLE_TO_PART, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Ints, Weights, run_bounds

# The ways in which one clause may see another.
HIDDEN, SAME, SUPPORTS, SUPPORTED_BY, ATTACKS, ATTACKED_BY = SIGHTS = range(6)
ARGUMENT_FEATURES = 22
# These bring the miner's probabilities to about the range of the other inputs.
_ROLE_GAIN = 2
_RATING_GAIN = 3
_ONE_HOT_ROLES = np.eye(NO_ROLE + 1)


def visible_matrix(reading: Reading) -> Ints:
    """How each row's clause sees each column's, as one of SIGHTS: [clauses, clauses].

    As in Yamaura, Fukuda and Uto, a clause sees its own element and those linked to it. Here it is also told the link's
    stance and direction."""
    roles = reading.roles.tolist()
    between_elements = SAME * np.eye(len(roles) + 1, dtype=np.int64)
    between_elements[-1, -1] = HIDDEN  # the last stands for no element
    for source, (target, _) in reading.links.items():
        is_attack = attacks(roles[source])
        between_elements[source, target] = ATTACKS if is_attack else SUPPORTS
        between_elements[target, source] = ATTACKED_BY if is_attack else SUPPORTED_BY
    elements = reading.element_of_clause
    return between_elements.take(elements, axis=0).take(elements, axis=1)


def scorer_inputs(
    essays: Sequence[Analysis],
    vocabulary: Ints,
    meaning_width: int,
    settings: ScorerSettings,
    length: int | None = None,
) -> Weights:
    """The scorer's inputs, by name. For attention, essays are padded to `length` clauses, or else to the longest."""
    batch = ClauseBatch([essay.clauses for essay in essays])
    inputs = clause_inputs(batch, vocabulary)
    inputs["meanings"] = inputs["meanings"][:, inputs["meanings"].shape[1] - meaning_width :]  # the scorer's come last
    inputs["places"][:, LENGTH_PLACES] = 0  # length is to count only through clauses that say something

    length = length or int(batch.clause_counts.max())
    rows, unpad = batch.padded_rows(length)
    is_real = np.arange(length) < batch.clause_counts[:, None]
    neighbours = np.arange(len(unpad))[:, None] + [-1, 0, 1]
    essay_ends = rows[:, [0, -1]][batch.essay_of_clause]
    return (
        inputs
        | _argument_inputs(batch, Reading.joined([essay.reading for essay in essays]))
        | {
            "rows": rows,
            "unpad": unpad,
            "sentences": batch.sentence[:, None],
            "real": is_real[..., None].astype(np.float32),
            "around": neighbours.clip(essay_ends[:, :1], essay_ends[:, 1:]),
            "visible": _visible(essays, length, is_open=not settings.elements or settings.mask == "open"),
        }
    )


def _visible(essays: Sequence[Analysis], length: int, is_open: bool) -> Ints:
    """Each essay's `visible_matrix`, padded: [essays, length, length]. Under an open mask all its clauses see all."""
    visible = np.full((len(essays), length, length), HIDDEN)
    for matrix, essay in zip(visible, essays, strict=True):
        count = len(essay.clauses)
        if is_open:
            matrix[:, :count] = SAME
        else:
            matrix[:count, :count] = visible_matrix(essay.reading)
    if not is_open:
        diagonal = np.arange(length)
        visible[:, diagonal, diagonal] = SAME  # or a clause outside every element would see nothing
    return visible


def _argument_inputs(batch: ClauseBatch, reading: Reading) -> Weights:
    """The inputs that come from the miner, each with a row for each clause.

    `argument` has its roles and ratings, and `shares` its share in each part of the score. `openings` has, for each
    part, how far it opens one of the things which that part counts: elements, paragraphs or sentences."""
    elements = reading.element_of_clause
    role = np.append(reading.roles, NO_ROLE)[elements]
    chance = np.append(reading.chances, 0)[elements]
    opens = np.zeros(len(elements))
    opens[run_bounds(elements)[:-1]] = 1
    opens[batch.clause_bounds[:-1]] = 1
    ratings = reading.clause_ratings - reading.clause_ratings.mean(axis=1)[:, None]
    argument = np.column_stack(
        [_ROLE_GAIN * reading.clause_roles, _RATING_GAIN * ratings, _ONE_HOT_ROLES[role], chance, opens, opens * chance]
    )

    openings = ROLE_TO_PART[role] * (opens * chance)[:, None]
    openings[:, ORGANISATION] = 0
    openings[batch.paragraph_bounds[:-1], ORGANISATION] = 1
    openings[batch.sentence_bounds[:-1], LENGTH] = 1
    return {
        "argument": argument.astype(np.float32),
        "shares": _shares(reading.clause_roles),
        "openings": openings.astype(np.float32),
    }


def _shares(clause_roles: Floats) -> Floats:
    """How far each clause belongs to each part of the score: [clauses, PARTS]. Wording and length take all."""
    shares = np.zeros((len(clause_roles), len(PARTS)), np.float32)
    for role, part in PART_OF_ROLE.items():
        shares[:, part] += clause_roles[:, role]
    shares[:, [WORDING, LENGTH]] = 1
    return shares
