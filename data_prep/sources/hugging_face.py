"""A `datasets.Dataset` or `DatasetDict` whose rows are screen JSON, in memory or saved."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from data_prep.errors import UigroundError
from data_prep.sources.entries import Entry

# Other columns are not decoded, since they may hold a screenshot for every row.
_COLUMNS = ("id", "width", "height", "app", "containers", "elements", "commands", "split")


def dataset_entries(data: Any, name: str) -> Iterator[Entry]:
    """The keys of a `DatasetDict` are its rows' splits, unless it has only one."""
    parts = data if isinstance(data, dict) else {"": data}
    for split, part in parts.items():
        if columns := part.column_names:
            if "elements" not in map(str.lower, columns):
                raise UigroundError(f'{name}: has no column "elements", only {", ".join(columns)}')
            part = part.select_columns([c for c in columns if c.lower() in _COLUMNS])
        given = {"split": str(split)} if len(parts) > 1 else {}
        for number, row in enumerate(part.with_format(None)):
            yield Entry(f"{name}, {f'{split} row'.strip()} {number}", row | given)


def saved_entries(folder: Path) -> Iterator[Entry]:
    """The rows that `save_to_disk` wrote."""
    from datasets import load_from_disk

    try:
        data = load_from_disk(str(folder.absolute()))
    except (OSError, ValueError, KeyError, TypeError, IndexError) as error:
        raise UigroundError(f"{folder}: is a damaged data set ({error})") from error
    yield from dataset_entries(data, str(folder))
