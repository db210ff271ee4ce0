"""From essays to the arrays that `ReaderNetwork` takes."""

from collections.abc import Sequence

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.inputs import clause_inputs
from raysys.support.arrays import Ints, Weights


def reader_inputs(essays: Sequence[Clauses], vocabulary: Ints, context: int | str) -> Weights:
    """Each direction of the LSTM gets rows of its own whose padding comes last, so no clause ever sees any.
    With the whole essay as `context` a row is an essay. Otherwise it is the few clauses that lead up to one."""
    inputs: Weights = clause_inputs(essays, vocabulary) | {"blur": np.ones((1, 1), np.float32)}
    rows, unpad = inputs.pop("rows"), inputs.pop("unpad")
    mirror = rows[:, :1] + rows[:, -1:]
    if isinstance(context, str):
        return inputs | {
            "ahead": rows,
            "behind": mirror - rows,
            "from_ahead": unpad,
            "from_behind": unpad[(mirror - rows).ravel()[unpad]],
        }
    essay, own, steps = unpad // rows.shape[1], np.arange(len(unpad))[:, None], np.arange(context, -1, -1)
    last = own[:, 0] * (context + 1) + context
    return inputs | {
        "ahead": np.maximum(own - steps, rows[essay, :1]),
        "behind": np.minimum(own + steps, rows[essay, -1:]),
        "from_ahead": last,
        "from_behind": last,
    }
