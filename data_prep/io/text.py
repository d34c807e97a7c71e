"""Bytes to text and JSON, however the file was saved.

Only the functions that take a path name it in their errors; `naming` does so for the rest.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from data_prep.errors import UigroundError
from data_prep.io.encoding import detect_encoding

MAX_BYTES = 32 * 2**20
MAX_DEPTH = 300
MAX_NODES = 50_000


@contextmanager
def naming(source: str | Path) -> Iterator[None]:
    """Put the name of the file in front of what goes wrong with it."""
    try:
        yield
    except UigroundError as error:
        raise UigroundError(f"{source}: {error}") from error
    except OSError as error:
        raise UigroundError(f"{source}: {(error.strerror or str(error)).lower()}") from error


def read_limited(stream: IO[bytes]) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UigroundError(f"larger than the limit of {MAX_BYTES // 2**20} MiB")
    return data


def read_text(path: Path) -> str:
    """The text of a file of at most `MAX_BYTES`."""
    with naming(path), path.open("rb") as stream:
        return decode(read_limited(stream), path)


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any size, streamed, each with its line end as a newline."""
    with naming(path):
        with path.open("rb") as stream:
            encoding = detect_encoding(stream.read(MAX_BYTES), path)
        with path.open(encoding=encoding, errors="replace") as lines:
            while line := lines.readline(MAX_BYTES + 1):
                if len(line) > MAX_BYTES:
                    raise UigroundError(f"a line is over the limit of {MAX_BYTES // 2**20} MiB")
                yield line.lstrip("\ufeff")


def decode(data: bytes, name: str | Path = "the text") -> str:
    encoding = detect_encoding(data, name)
    text = data.decode(encoding, errors="replace").lstrip("\ufeff")
    if encoding == "utf-16" and not text.isascii():
        # PowerShell's `>` reads adb's UTF-8 in the console's code page, then saves that as UTF-16.
        for code_page in ("cp437", "cp850"):
            with suppress(UnicodeError):
                return text.encode(code_page).decode("utf-8")
    return text


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UigroundError(f"not valid JSON ({error.msg}: {place})") from error
    except RecursionError as error:
        raise UigroundError(f"nested deeper than the limit of {MAX_DEPTH} levels") from error
    except ValueError as error:
        raise UigroundError("not valid JSON (a number is too long)") from error


def number(value: Any, what: str) -> float:
    """A number, also when it was saved as a string such as "48", "48.5" or "48px"."""
    if isinstance(value, str):
        value = re.sub("px$", "", value.strip())
    try:
        if not isinstance(value, bool):
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise UigroundError(f"{what} is not a number: {str(value)[:40]!r}")
