"""CSV files with a row per Rico screen, also after a spreadsheet has saved them."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_BYTES, read_lines

_TITLE_LINES = 20
_RICO_ID = re.compile(r"(\d{1,9})(?:[.,]0+)?", re.ASCII)


class Row(NamedTuple):
    line: int
    key: str
    value: str


def read_rows(path: Path, key: str, value: str) -> Iterator[Row]:
    """Two columns, by name. A file without a header must start with a Rico id."""
    csv.field_size_limit(MAX_BYTES)
    lines = read_lines(path)
    head = list(islice(lines, _TITLE_LINES))
    skip, delimiter, columns = _layout(head, key, value, path)
    reader = csv.reader(chain(head[skip:], lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            first, second = (cells[i].strip() if i < len(cells) else "" for i in columns)
            if (first or second) and _plain(first) != _plain(key):
                yield Row(skip + reader.line_num, first, second)
    except csv.Error as error:
        raise UigroundError(f"{path}, line {skip + reader.line_num}: {error}") from error


def rico_id(text: str) -> int | None:
    """The number in `123`, `123.0` or `123.json`."""
    match = _RICO_ID.fullmatch(text.strip().removesuffix(".json"))
    return int(match[1]) if match else None


def _layout(head: list[str], key: str, value: str, path: Path) -> tuple[int, str, tuple[int, int]]:
    """How many lines precede the data, its delimiter, and the places of the two columns."""
    for number, line in enumerate(head, 1):
        for delimiter in ",;\t|":
            names = [_plain(cell) for cell in line.split(delimiter)]
            if _plain(key) in names and _plain(value) in names:
                return number, delimiter, (names.index(_plain(key)), names.index(_plain(value)))
    if first_row := re.match(r'\s*"?\d+"?([,;\t])', "".join(head)):
        return 0, first_row[1], (0, 1)
    raise UigroundError(f'{path}: has no header with the columns "{key}" and "{value}"')


def _plain(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())
