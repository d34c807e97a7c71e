"""CSV that a spreadsheet opens with its text intact."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from data_prep.io.files import write_text


def write_csv(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    """Write rows that share their keys. Text that would run as a formula gets a leading '."""
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(rows[0])
    writer.writerows(map(_inert, row.values()) for row in rows)
    # Without the byte-order mark, Excel misreads everything beyond ASCII.
    write_text(path, ("" if stream.getvalue().isascii() else "\ufeff") + stream.getvalue())


def _inert(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
