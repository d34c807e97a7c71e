"""Rows of results, as `metrics.json` holds them."""

from collections.abc import Iterable, Sequence
from typing import Any

Row = dict[str, Any]


def group(rows: Iterable[Row], *keys: str) -> dict[tuple[Any, ...], list[Row]]:
    """Rows by their values of `keys`, in sorted order."""
    groups: dict[tuple[Any, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row[key] for key in keys), []).append(row)
    return dict(sorted(groups.items()))


def score_name(row: Row) -> str:
    """The key of a row's main measure, which depends on its kind of task."""
    return "accuracy" if "accuracy" in row else "r2"


def dev_score(row: Row) -> float:
    return row[f"dev_{score_name(row)}"]


def best_on_dev(rows: Iterable[Row]) -> Row:
    """The first, and so the simplest, of the probes with the highest dev score."""
    return max(rows, key=dev_score)


def filled(rows: Sequence[Row]) -> list[Row]:
    """The rows of a table: each has every key, with None where its task has no such measure."""
    blank = dict.fromkeys(key for row in rows for key in row)
    return [blank | row for row in rows]
