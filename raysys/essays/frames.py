"""A pandas DataFrame or an Arrow table, as a header and rows."""

from typing import Any

from raysys.essays.columns import cell_text
from raysys.essays.tables import ROWS_AT_A_TIME, Rows


def is_frame(data: object) -> bool:
    return hasattr(data, "itertuples") or hasattr(data, "to_batches")


def read_frame(frame: Any) -> Rows:
    """The header, then every row, even a blank one, so that results line up with it. A named index is a column."""
    if hasattr(frame, "to_batches"):
        yield frame.column_names
        for batch in frame.to_batches(ROWS_AT_A_TIME):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
        return
    index_names = [name for name in frame.index.names if name is not None and name not in frame.columns]
    if index_names:
        frame = frame.reset_index(index_names)
    yield list(map(cell_text, frame.columns))
    with_none_for_missing = frame.astype(object).where(frame.notna(), None)
    for row in with_none_for_missing.itertuples(index=False, name=None):
        yield list(map(_plain, row))


def _plain(cell: Any) -> Any:
    """The cell with a list for each NumPy array, which is how pandas reads a Parquet list such as the flags."""
    if isinstance(cell, dict):
        return {key: _plain(value) for key, value in cell.items()}
    return list(map(_plain, cell.tolist())) if getattr(cell, "ndim", 0) else cell
