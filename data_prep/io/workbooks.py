"""The cells of an .xlsx file as text, through openpyxl."""

import warnings
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from data_prep.errors import UigroundError

_MAX_UNPACKED = 2**28


def read_sheets(path: Path) -> dict[str, list[list[str]]]:
    """Every sheet's rows by its name. A formula gives the value that was last saved for it."""
    from openpyxl import load_workbook

    try:
        # openpyxl warns of the features that it would not write back.
        with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in ZipFile(stream).infolist()) > _MAX_UNPACKED:
                raise UigroundError(f"unpacks to over {_MAX_UNPACKED // 2**20} MiB; save it as CSV")
            book = load_workbook(stream, read_only=True, data_only=True)
            return {sheet.title: _rows(sheet) for sheet in book.worksheets}
    except UigroundError:
        raise
    except Exception as error:  # openpyxl lets its parsers' errors through, of a dozen kinds
        raise UigroundError("is damaged, or is not a workbook") from error


def _rows(sheet: Any) -> list[list[str]]:
    # Some programs state too small a size, which would cut the sheet short.
    sheet.reset_dimensions()
    return [[_text(cell) for cell in row] for row in sheet.rows]


def _text(cell: Any) -> str:
    if isinstance(cell.value, int | float) and cell.number_format.endswith("%"):
        return f"{100 * cell.value:g}%"  # typed as 100%, and stored as 1
    return "" if cell.value is None else str(cell.value)
