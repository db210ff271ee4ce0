"""What `mlflow.pyfunc.load_model` makes of a stored bundle."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from raysys.batch.tasks import ScoreTask, rows_of
from raysys.essays.columns import Columns, cell_text
from raysys.essays.record import Essay, problem_with
from raysys.model.pipeline import Model
from raysys.model.store import Bundle, load_bundle
from raysys.tracking.store import serve_csv_as_text

_NULLABLE = {"double": "Float64", "string": "string"}


class _PyfuncModel:
    def __init__(self, folder: str) -> None:
        serve_csv_as_text()
        self._bundle = load_bundle(folder)
        self._model = Model(self._bundle)
        self._task = ScoreTask.of(self._bundle)

    def predict(self, model_input: Any, params: Any = None) -> Any:
        """From a data frame with the usual columns, or a list of essays, to a frame of scored rows."""
        import pandas

        frame = _as_frame(model_input)
        essays = [self._task.admit(self._bundle, essay) for essay in _essays_in(frame)]
        rows = rows_of(self._task, self._model, essays)
        scored = pandas.DataFrame(rows, frame.index, list(self._task.columns()))
        # With these types an empty cell is null in MLflow's JSON, which has no NaN.
        kinds = output_types(self._bundle).items()
        return scored.astype({name: _NULLABLE[kind] for name, kind in kinds if kind in _NULLABLE})


def _essays_in(frame: Any) -> Iterator[Essay]:
    """An essay for each row of the frame, whose columns are found by their usual names."""
    header = list(map(str, frame.columns))
    text_column = Columns().find("text", header, required=True)
    id_column = Columns().find("id", header)
    prompt_column = Columns().find("prompt", header)
    for number, values in enumerate(frame.itertuples(index=False), 1):
        cells: dict[int | None, Any] = dict(enumerate(values))
        problem = problem_with(cells[text_column])
        yield Essay(
            row=number,
            id=cell_text(cells.get(id_column, number)),
            text="" if problem else cells[text_column],
            problem=problem,
            prompt=cell_text(cells.get(prompt_column)) or None,
        )


def _as_frame(given: Any) -> Any:
    """Make a data frame of whatever MLflow hands over. Its server wraps each string in a NumPy array, and does not put
    a single essay in a list."""
    import pandas

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: plain(inner) for name, inner in value.items()}
        if isinstance(value, list):
            return list(map(plain, value))
        return value.tolist() if isinstance(value, np.ndarray) else value

    table = plain(given)
    is_one_record = isinstance(table, dict) and not any(map(pandas.api.types.is_list_like, table.values()))
    is_one_essay = is_one_record or isinstance(table, str)
    return pandas.DataFrame([table] if is_one_essay else table).rename(columns={0: "text"})


def output_types(bundle: Bundle) -> dict[str, str]:
    """Each column's type, for MLflow's signature. A count is a double, since pandas has NaN for an unscored essay."""
    columns = ScoreTask.of(bundle).columns()
    return {
        name: "list" if pa.types.is_list(kind) else "string" if kind == pa.string() else "double"
        for name, kind in columns.items()
    }


_load_pyfunc = _PyfuncModel  # the name by which MLflow calls it
