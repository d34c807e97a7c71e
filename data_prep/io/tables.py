"""Tables as spreadsheets save them and people type them: CSV with any separator, and .xlsx."""

import csv
import io
import logging
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.files import write_text
from data_prep.io.sniffing import sniff_file
from data_prep.io.text import MAX_BYTES, check_line, naming, read_lines
from data_prep.io.workbooks import read_sheets

MAX_CELL = 100_000

_SEPARATORS = "\t;,|"
_HEADER_WITHIN = 50

log = logging.getLogger(__name__)


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Without the space around each, and without the empty ones at the end."""
    problem: str = ""
    """Why the row cannot be used. The rows after it are sound."""


class Table(NamedTuple):
    header: Row | None
    rows: Iterator[Row]
    """Those under the header, or all if there is none; never blank ones."""
    separator: str


def read_table(path: Path, is_header: Callable[[list[str]], bool] | None = None) -> Table:
    """The header is the first early row that `is_header` accepts. What lies above it is a title."""
    start = sniff_file(path)
    if start.format == "xlsx":
        return _workbook_table(path, is_header)
    if start.binary:
        raise UigroundError(f"{path}: is {start.binary}; save the table as CSV or .xlsx")
    csv.field_size_limit(MAX_BYTES)
    lines = enumerate(read_lines(path), 1)
    head = list(islice((pair for pair in lines if pair[1].strip()), _HEADER_WITHIN))
    for separator in _SEPARATORS:
        if header := _header(_text_rows(head, separator), is_header):
            break
    else:
        separator = _usual_separator([line for _, line in head])
    return _table(header, _text_rows(enumerate(read_lines(path), 1), separator), separator)


def write_csv(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    """Write rows that share their keys. Text that would run as a formula gets a leading '."""
    stream = io.StringIO()
    lines = chain([rows[0]], (row.values() for row in rows))
    csv.writer(stream, lineterminator="\n").writerows(map(_inert, line) for line in lines)
    # Without the byte-order mark, Excel misreads everything beyond ASCII.
    write_text(path, ("" if stream.getvalue().isascii() else "\ufeff") + stream.getvalue())


def _inert(value: Any) -> Any:
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def _workbook_table(path: Path, is_header: Callable[[list[str]], bool] | None) -> Table:
    """The first sheet that has the header, or else the first that holds anything."""
    with naming(path):
        sheets = {
            name: [_row(line, cells) for line, cells in enumerate(rows, 1) if any(cells)]
            for name, rows in read_sheets(path).items()
            if any(map(any, rows))
        }
    headers = {name: _header(rows[:_HEADER_WITHIN], is_header) for name, rows in sheets.items()}
    chosen = next(chain(filter(headers.get, sheets), sheets), "")
    if others := [repr(name) for name in sheets if name != chosen]:
        log.warning("%s: the sheet %r is read, and not %s", path, chosen, ", ".join(others))
    return _table(headers.get(chosen), sheets.get(chosen, []), "\t")


def _table(header: Row | None, rows: Iterable[Row], separator: str) -> Table:
    below = header.line if header else 0
    return Table(header, (r for r in rows if r.line > below and (r.cells or r.problem)), separator)


def _header(rows: Iterable[Row], is_header: Callable[[list[str]], bool] | None) -> Row | None:
    return next((row for row in rows if is_header(row.cells)), None) if is_header else None


def _usual_separator(lines: list[str]) -> str:
    """The first that most lines have, outside quotes and comments; or else spaces."""
    bare = [re.sub('"[^"]*"', "", line) for line in lines if not line.startswith("# ")]
    return next((s for s in _SEPARATORS if sum(s in line for line in bare) > len(bare) / 2), " ")


def _text_rows(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    """A quote that is never closed costs its own line, and not those that it would swallow."""
    lines, again = iter(lines), deque[tuple[int, str]]()
    taken: list[tuple[int, str]] = []

    def following() -> Iterator[str]:
        while pair := (again.popleft() if again else next(lines, None)):
            taken.append(pair)
            yield pair[1]

    for first in following():
        number, _ = taken.pop()
        try:
            check_line(first)
        except UigroundError as error:
            yield Row(number, [], str(error))
            continue
        cells = _split(first, separator)
        if not (cells and cells[-1].endswith("\n")):
            yield _row(number, cells)
        elif whole := _across_lines(chain([first], following()), separator):
            yield _row(number, whole)
        else:
            yield Row(number, cells, "a quote is not closed")
            again.extendleft(reversed(taken))
        taken.clear()


def _split(line: str, separator: str) -> list[str]:
    """The last cell ends in a newline if its quote is still open."""
    ended = line.strip(" \n") + "\n"
    if separator == " ":
        ended = ended.replace("\t", " ")
    return next(csv.reader([ended], delimiter=separator, skipinitialspace=True))


def _across_lines(lines: Iterable[str], separator: str) -> list[str] | None:
    """The row that has a line break in a cell; None if its lines are rather rows of their own."""
    lines, copy = tee(lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    first, *rest = (line.count(separator) + 1 for line in islice(copy, reader.line_num))
    return None if first >= len(cells) and len(cells) in rest else cells


def _row(line: int, cells: Sequence[str]) -> Row:
    if (longest := max(map(len, cells), default=0)) > MAX_CELL:
        return Row(line, [], f"a cell has {longest:,} characters, over the limit of {MAX_CELL:,}")
    # Control-Z ends a file that DOS programs wrote.
    stripped = [cell.strip().rstrip("\x1a") for cell in cells]
    while stripped and not stripped[-1]:
        stripped.pop()
    return Row(line, stripped)
