"""From essays to the arrays that `ReaderNetwork` takes."""

from collections.abc import Sequence

import numpy as np

from raysys.encoder.batch import ClauseBatch
from raysys.encoder.clauses import Clauses
from raysys.encoder.inputs import clause_inputs
from raysys.support.arrays import Ints, Weights


def reader_inputs(essays: Sequence[Clauses], vocabulary: Ints, context: int | str) -> Weights:
    """The reader's inputs, by name.

    Each direction of the LSTM gets rows of clauses of its own, `ahead` and `behind`, whose padding comes last, so that
    no clause ever sees any. `from_ahead` and `from_behind` say where each clause's state lies in the flattened rows."""
    batch = ClauseBatch(essays)
    rows = _whole_essays(batch) if isinstance(context, str) else _windows(batch, context)
    return clause_inputs(batch, vocabulary) | rows | {"blur": np.ones((1, 1), np.float32)}


def _whole_essays(batch: ClauseBatch) -> Weights:
    """The LSTM's rows of clauses, as `reader_inputs` names them, with one row for each essay."""
    ahead, from_ahead = batch.padded_rows(batch.clause_counts.max())
    behind = ahead[:, :1] + ahead[:, -1:] - ahead
    mirrored_clauses = behind.ravel()[from_ahead]
    return {"ahead": ahead, "behind": behind, "from_ahead": from_ahead, "from_behind": from_ahead[mirrored_clauses]}


def _windows(batch: ClauseBatch, context: int) -> Weights:
    """The LSTM's rows of clauses, one for each clause: the `context` clauses that lead up to it, and itself."""
    clauses = np.arange(len(batch.sizes))
    distances = np.arange(context, -1, -1)
    first_of_essay = batch.clause_bounds[batch.essay_of_clause]
    last_of_essay = batch.clause_bounds[batch.essay_of_clause + 1] - 1
    row_ends = clauses * (context + 1) + context
    return {
        "ahead": np.maximum(clauses[:, None] - distances, first_of_essay[:, None]),
        "behind": np.minimum(clauses[:, None] + distances, last_of_essay[:, None]),
        "from_ahead": row_ends,
        "from_behind": row_ends,
    }
