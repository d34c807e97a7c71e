"""A table of vectors: which columns are dimensions, which is the label, and which the screen."""

import logging
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from data_prep import UigroundError
from data_prep.io.tables import Row, read_table
from data_prep.io.text import naming

log = logging.getLogger(__name__)

# Each is matched against a heading's words, in lower case.
_NUMBERED = "(id|idx|index|no|num|number|name|code)s?"
_LABEL = re.compile("labels?")
_GROUP = re.compile(f"(screen|group)s?( ?{_NUMBERED})?")
_ROW_NUMBER = re.compile(
    rf"|unnamed.*|level \d|id|idx|index|(row|line|sample|example|item)( ?{_NUMBERED})?"
)
_ABOUT_THE_ROW = re.compile(f".* {_NUMBERED}|(label|class|target|split|fold)(s|es| ?{_NUMBERED})?")


def is_group(heading: str) -> bool:
    return _is(_GROUP, heading)


def number_in(cell: str) -> float | None:
    if "_" in cell:  # Python reads 0_1 as 1
        return None
    try:
        return float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None


def float32(values: np.ndarray) -> np.ndarray:
    # What overflows becomes infinite, which the callers report with its place.
    with np.errstate(over="ignore"):
        return values.astype(np.float32)


def read_rows(path: Path, columns: dict[str, list[str]]) -> Iterator[np.ndarray]:
    """Yield each row as (1, size), and add its label, and its screen if named, to `columns`."""
    header, rows = _header_and_rows(path)
    if header is None:
        return
    named, dimensions = _sort_columns(header.cells, path)
    whole, varies, first = np.ones(len(dimensions), bool), np.zeros(len(dimensions), bool), None
    for line, cells, problem in rows:
        with naming(f"{path}, line {line}"):
            if problem or len(cells) != len(header.cells):
                width = f"{len(cells)} column(s), but line {header.line} has {len(header.cells)}"
                raise UigroundError(problem or width)
            row = _parse_row(cells, dimensions, header.cells)
        for column, name in named.items():
            columns.setdefault(name, []).append(cells[column])
        first = row if first is None else first
        whole &= row == np.trunc(row)
        varies |= row != first
        yield row[None]
    if (whole & varies).any() and not whole.all():
        log.warning(
            "%s: taken for dimensions, though they alone hold whole numbers as ids and labels do: "
            "%s. If they are not dimensions, remove them",
            path,
            _listed([_title(dimensions[i], header.cells) for i in np.flatnonzero(whole & varies)]),
        )


def _header_and_rows(path: Path) -> tuple[Row | None, Iterator[Row]]:
    """Without comments and titles. A table that has no header is given one, of numbers."""
    _, found, separator = read_table(path)
    comments = []
    for first in found:
        if (text := separator.join(first.cells)).startswith("# "):
            comments.append(first._replace(cells=[text[2:]]))
        elif first.problem:
            raise UigroundError(f"{path}, line {first.line}: {first.problem}")
        elif len(first.cells) > 1:
            break
        else:
            log.info("%s: line %d is taken for a title, and left out", path, first.line)
    else:
        return None, found
    rows: Iterator[Row] = (r for r in found if not separator.join(r.cells[:2]).startswith("# "))
    if _is_header(first.cells):
        return first, rows
    rows = chain([first], rows)
    # np.savetxt writes its header as a comment, with whatever separator it was typed with.
    for comment in reversed(comments):
        for pattern in (re.escape(separator), r"[\s,;|]+"):
            names = [name.strip() for name in re.split(pattern, comment.cells[0].strip())]
            if len(names) == len(first.cells) and any(map(_is_reserved, filter(None, names))):
                return comment._replace(cells=names), rows
    if comments:
        log.info("%s: no comment names the columns, so the last one is the label", path)
    return first._replace(cells=[*map(str, range(len(first.cells) - 1)), "label"]), rows


def _is_header(cells: list[str]) -> bool:
    """Whether the dimensions have words for names, or pandas' 0, 1, 2 and so on."""
    if any(_is(_LABEL, cell) for cell in cells):
        return True
    names = [cell for cell in cells[:-1] if not _is_reserved(cell)]
    if names == [str(i) for i in range(len(names))]:
        return len(names) > 2
    return all(number_in(name) is None for name in names)


def _sort_columns(names: list[str], path: Path) -> tuple[dict[int, str], list[int]]:
    """The screens' and the label's columns with their names, and the dimensions' columns."""
    named = {i: name for i, name in enumerate(names) if is_group(name)}
    labels = [i for i, name in enumerate(names) if _is(_LABEL, name)]
    if len(labels) > 1 or len(set(named.values())) < len(named):
        alike = _listed([_title(i, names) for i in (labels if len(labels) > 1 else named)])
        raise UigroundError(f"{path}: {alike} have one meaning; remove all but one")
    others = [i for i, name in enumerate(names) if i not in named and not _is(_ROW_NUMBER, name)]
    label = (labels or others or [0])[-1]
    named[label] = names[label] if number_in(names[label]) is None else "label"
    # As a dimension, a column of ids or row numbers would give the labels away.
    left_out = [i for i, name in enumerate(names) if i not in named and _is_reserved(name)]
    dimensions = sorted({*range(len(names))} - {*named, *left_out})
    if not dimensions:
        raise UigroundError(f"{path}: it has no columns of numbers beside the label")
    if left_out:
        titles = _listed([_title(i, names) for i in left_out])
        log.info("%s: not taken for dimensions, and left out: %s", path, titles)
    if not labels:
        log.info("%s: the label is %s, as none is headed label", path, _title(label, names))
    return named, dimensions


def _parse_row(cells: list[str], dimensions: list[int], names: list[str]) -> np.ndarray:
    try:
        values = np.array([cells[i] for i in dimensions], dtype=np.float64)
    except ValueError:
        values = np.array([number_in(cells[i]) for i in dimensions], dtype=np.float64)
    row = float32(values)
    if not np.isfinite(row).all():
        bad = dimensions[int(np.isfinite(row).argmin())]
        raise UigroundError(f"{_title(bad, names)} is {cells[bad][:40]!r}, not a finite number")
    return row


def _is_reserved(heading: str) -> bool:
    return any(_is(kind, heading) for kind in (_GROUP, _ROW_NUMBER, _ABOUT_THE_ROW))


def _is(kind: re.Pattern[str], heading: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", heading[:100])
    return bool(kind.fullmatch(words.lower().strip()))


def _title(column: int, names: list[str]) -> str:
    has_name = names[column] and number_in(names[column]) is None
    return f"column {column + 1}" + (f" ({names[column][:40]!r})" if has_name else "")


def _listed(titles: list[str]) -> str:
    return ", ".join(titles[:8]) + (f" and {len(titles) - 8} more" if len(titles) > 8 else "")
