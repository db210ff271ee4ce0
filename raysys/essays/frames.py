"""A pandas DataFrame or an Arrow table, as a header and rows."""

from typing import Any

from raysys.essays.columns import cell_text
from raysys.essays.tables import Rows


def is_frame(data: object) -> bool:
    return hasattr(data, "itertuples") or hasattr(data, "to_batches")


def read_frame(frame: Any) -> Rows:
    """No row is left out, not even a blank one, so that results line up with the frame. A named index is a column."""
    if hasattr(frame, "to_batches"):
        yield frame.column_names
        for batch in frame.to_batches(256):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
        return
    if named := [name for name in frame.index.names if name is not None and name not in frame.columns]:
        frame = frame.reset_index(named)
    yield list(map(cell_text, frame.columns))
    for row in frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None):
        yield list(map(_plain, row))


def _plain(cell: Any) -> Any:
    """pandas reads a Parquet list, such as the flags, as a NumPy array."""
    if isinstance(cell, dict):
        return {key: _plain(value) for key, value in cell.items()}
    return list(map(_plain, cell.tolist())) if getattr(cell, "ndim", 0) else cell
