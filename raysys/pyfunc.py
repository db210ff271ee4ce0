"""What `mlflow.pyfunc.load_model` makes of a stored bundle."""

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


class _Scorer:
    def __init__(self, folder: str) -> None:
        serve_csv_as_text()
        self._bundle = load_bundle(folder)
        self._model, self._task = Model(self._bundle), ScoreTask.of(self._bundle)

    def predict(self, model_input: Any, params: Any = None) -> Any:
        """From a data frame with the usual columns, or a list of essays, to a frame of scored rows."""
        import pandas

        frame = _as_frame(model_input)
        header, essays = list(map(str, frame.columns)), []
        text, identifier, prompt = (Columns().find(role, header, role == "text") for role in ("text", "id", "prompt"))
        for number, values in enumerate(frame.itertuples(index=False), 1):
            cells: dict[int | None, Any] = dict(enumerate(values))
            name, problem = cell_text(cells.get(identifier, number)), problem_with(cells[text])
            essay = Essay(number, name, "" if problem else cells[text], problem, cell_text(cells.get(prompt)) or None)
            essays.append(self._task.admit(self._bundle, essay))
        rows = rows_of(self._task, self._model, essays)
        scored = pandas.DataFrame(rows, frame.index, list(self._task.columns()))
        # With these types an empty cell is null in MLflow's JSON, which has no NaN.
        kinds = output_types(self._bundle).items()
        return scored.astype({name: _NULLABLE[kind] for name, kind in kinds if kind in _NULLABLE})


def _as_frame(given: Any) -> Any:
    """MLflow's server hands over `inputs` with each string wrapped in a NumPy array, and one essay unlisted."""
    import pandas

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: plain(own) for name, own in value.items()}
        if isinstance(value, list):
            return list(map(plain, value))
        return value.tolist() if isinstance(value, np.ndarray) else value

    table = plain(given)
    is_one_record = isinstance(table, dict) and not any(map(pandas.api.types.is_list_like, table.values()))
    is_one_essay = is_one_record or isinstance(table, str)
    return pandas.DataFrame([table] if is_one_essay else table).rename(columns={0: "text"})


def output_types(bundle: Bundle) -> dict[str, str]:
    """For the signature. A count is a double, since pandas has NaN where an essay was not scored."""
    columns = ScoreTask.of(bundle).columns()
    return {
        name: "list" if pa.types.is_list(kind) else "string" if kind == pa.string() else "double"
        for name, kind in columns.items()
    }


_load_pyfunc = _Scorer
