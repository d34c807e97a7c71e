"""Tables and lists with a row per Rico screen: annotations, apps, and the screens to keep."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.tables import Row, read_table
from data_prep.io.text import read_text

_RICO_ID = re.compile(r"(\d{1,9})(?:[.,]0+)?", re.ASCII)


class RicoRow(NamedTuple):
    line: int
    rico_id: int
    value: str
    problem: str = ""


def rico_id(text: str) -> int | None:
    """The number in `123`, `123.0` or `123.json`."""
    match = _RICO_ID.fullmatch(text.strip().removesuffix(".json"))
    return int(match[1]) if match else None


def read_annotations(path: Path) -> Iterator[RicoRow]:
    return _read_rows(path, "screen_id", "screen_annotation")


def read_apps(path: Path) -> dict[int, str]:
    apps = {}
    for row in _read_rows(path, "UI Number", "App Package Name"):
        if row.problem:
            raise UigroundError(f"{path}, line {row.line}: {row.problem}")
        apps[row.rico_id] = row.value
    return apps


def read_screen_list(path: Path) -> set[int]:
    listed = set()
    for line, text in enumerate(read_text(path).splitlines(), 1):
        entry = text.partition("#")[0].strip().strip('",;')
        if (number := rico_id(entry)) is not None:
            listed.add(number)
        elif entry:
            raise UigroundError(f"{path}, line {line}: {entry[:40]!r} is not a Rico id")
    if not listed:
        raise UigroundError(f"{path}: lists no screen")
    return listed


def _read_rows(path: Path, key: str, value: str) -> Iterator[RicoRow]:
    """Two columns, by name. A file without a header must start with a Rico id."""
    wanted = _plain([key, value])
    header, rows, _ = read_table(path, lambda cells: set(wanted) <= set(_plain(cells)))
    columns = [_plain(header.cells).index(name) for name in wanted] if header else [0, 1]
    if not header:
        first = next(rows, Row(0, []))
        if len(first.cells) < 2 or rico_id(first.cells[0]) is None:
            found = ", ".join(repr(cell[:40]) for cell in first.cells[:12]) or "nothing"
            raise UigroundError(f"{path}: has no header with {key!r} and {value!r}; found {found}")
        rows = chain([first], rows)
    for line, cells, problem in rows:
        name, text = (cells[i] if i < len(cells) else "" for i in columns)
        if not problem and (number := rico_id(name)) is not None:
            yield RicoRow(line, number, text)
        elif problem or ((name or text) and _plain([name, text]) != wanted):
            yield RicoRow(line, -1, "", problem or f"the {key} {name[:40]!r} is not a Rico id")


def _plain(names: list[str]) -> list[str]:
    return [re.sub("[^a-z]", "", name[:100].lower()) for name in names]
