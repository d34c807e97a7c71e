"""A table of labels: which column is which, and what each row says."""

import logging
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.tables import Row, read_table
from data_prep.io.text import naming

SIDES = ("left", "top", "right", "bottom")
_TARGETS = {"target", "index", "text", "box", *SIDES}
_NEEDED = "the columns screen, command, target"
_HEADINGS = {
    "screen": "(screen|dump)s?(file|path|filename)?|file(name|path)?|path",
    "command": "(command|instruction|sentence|query|utterance)s?(text)?",
    "target": "targets?(element)?|element|answer",
    "index": "(target|element)?(index|indices)",
    "text": "(target|element)?text",
    "box": "(target|element)?(b?box|bounds|boundingbox)",
    "reasoning": "reasoning(type)?",
    "split": "split",
    **{side: side for side in SIDES},
}

log = logging.getLogger(__name__)


class Label(NamedTuple):
    line: int
    cells: dict[str, str]
    """The cells that are not empty, under the keys of `_HEADINGS`."""
    problem: str = ""


def read_labels(path: Path) -> list[Label]:
    header, found, separator = read_table(path, _is_header)
    rows = [row for row in found if row.problem or any(cell.strip("-: ") for cell in row.cells)]
    with naming(path):
        if not rows:
            raise UigroundError("has no rows under its header" if header else "is empty")
        keys = _keys(header.cells) if header else _keys_without_header(rows)
        rows = [row for row in rows if _keys(row.cells) != keys]
        if header:
            _check_columns(header.cells, keys, rows)
    if header and (unused := _unused(header.cells, keys)):
        log.info("%s: columns that are not used: %s", path, _quoted(unused))
    return [Label(row.line, *_cells(row, keys, separator)) for row in rows]


def _cells(row: Row, keys: list[str], separator: str) -> tuple[dict[str, str], str]:
    cells = row.cells
    if len(cells) == len(keys) + 3 and keys[-1] in ("target", "box"):
        box = ",".join(cells[-4:])  # typed without quotes
        cells = [*cells[:-4], box] if re.fullmatch(r"(box:)?[-0-9.,\s()\[\]]+", box) else cells
    if row.problem or len(cells) > len(keys):
        return {}, row.problem or f"more cells than the header; quote one that holds {separator!r}"
    return {key: cell for key, cell in zip(keys, cells, strict=False) if key and cell}, ""


def _is_header(cells: list[str]) -> bool:
    return {"screen", "command"} <= set(_keys(cells))


def _keys(cells: list[str]) -> list[str]:
    """The meaning of each heading; empty where it has none."""
    words = list(map(_word, cells))
    keys = [next((k for k, v in _HEADINGS.items() if re.fullmatch(v, w)), "") for w in words]
    if "command" not in keys and "text" in words:
        keys[words.index("text")] = "command"
    if "target" in keys and "index" in words:
        keys[words.index("index")] = ""  # the row numbers that pandas writes
    return keys


def _keys_without_header(rows: list[Row]) -> list[str]:
    first = next((row.cells for row in rows if not row.problem), [])
    if len(first) == 3 and re.search(r"\.(xml|json|html?)$", first[0], re.IGNORECASE):
        return ["screen", "command", "target"]
    widest = max((row.cells for row in rows[:5]), key=len)
    raise UigroundError(f"expected JSON Lines, or a table with {_NEEDED}; found {_quoted(widest)}")


def _check_columns(headings: list[str], keys: list[str], rows: list[Row]) -> None:
    for key in filter(None, keys):
        if len(alike := [h for h, k in zip(headings, keys, strict=True) if k == key]) > 1:
            raise UigroundError(f"the columns {_quoted(alike)} each mean the {key}; rename one")
    targets = [place for place, key in enumerate(keys) if key in _TARGETS]
    if not targets:
        raise UigroundError(f"has no target: it needs {_NEEDED}, and has {_quoted(headings)}")
    if len(targets) == 1 and _word(headings[targets[0]]) == "index":
        _check_index(targets[0], headings, keys, rows)


def _check_index(place: int, headings: list[str], keys: list[str], rows: list[Row]) -> None:
    """A column headed only "index" may hold row numbers, which would pass for targets."""
    cells = (row.cells[place] for row in rows if len(row.cells) > place)
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    rises = [after == before + 1 for before, after in pairwise(numbers)]
    unused = _unused(headings, keys)
    signs = (place < keys.index("command"), sum(rises) > len(rises) / 2, bool(unused))
    if sum(signs) >= 2:
        which = f"the one of {_quoted(unused)} that" if unused else "a column that"
        raise UigroundError(
            f"the column {headings[place]!r} may hold row numbers. If it holds the targets, "
            f"head it 'target index'; if not, put the heading 'target' on {which} does"
        )


def _unused(headings: list[str], keys: list[str]) -> list[str]:
    return [heading for heading, key in zip(headings, keys, strict=True) if heading and not key]


def _word(heading: str) -> str:
    return re.sub(r"\(.*\)|[^a-z]", "", heading[:100].lower())


def _quoted(cells: list[str]) -> str:
    return ", ".join(repr(cell[:40]) for cell in cells[:12])
