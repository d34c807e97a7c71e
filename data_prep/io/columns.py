"""Checked access to records that hold one flat list per feature, from TFRecords or JSON."""

from collections.abc import Mapping
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import number


def column(record: Mapping[str, Any], key: str, length: int | None = None) -> list[Any]:
    if record.get(key) is None:
        raise UigroundError(f'has no "{key}"')
    values = record[key] if isinstance(record[key], list) else [record[key]]
    if length is not None and len(values) != length:
        raise UigroundError(f'"{key}" has {len(values)} values where {length} are needed')
    return values


def strings(record: Mapping[str, Any], key: str, length: int | None = None) -> list[str]:
    return ["" if value is None else str(value) for value in column(record, key, length)]


def numbers(record: Mapping[str, Any], key: str, length: int | None = None) -> list[float]:
    return [number(value, f'a value of "{key}"') for value in column(record, key, length)]


def integers(
    record: Mapping[str, Any], key: str, length: int | None = None, default: int | None = None
) -> list[int]:
    """Whole numbers; with a `default`, the feature may be absent."""
    if default is not None and record.get(key) is None:
        return [default] * (length or 0)
    values = numbers(record, key, length)
    if not all(value.is_integer() for value in values):
        raise UigroundError(f'"{key}" holds a value that is not a whole number')
    return [int(value) for value in values]
