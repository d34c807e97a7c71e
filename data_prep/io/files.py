"""Writing files so that a reader sees the old one or the new one, never a part."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from data_prep.errors import UigroundError


def user_path(name: str | Path) -> Path:
    """With `~` expanded. `Path.expanduser` raises on a file that is called `~copy.xml`."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or folder, which becomes `path` if the block ends well."""
    partial = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield partial
        for file in partial.rglob("*") if partial.is_dir() else [partial]:
            if file.is_file():
                with file.open("r+b") as stream:
                    os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise UigroundError(f"cannot write {path}: {error.strerror or error}") from error
    finally:
        if partial.is_dir():
            shutil.rmtree(partial, ignore_errors=True)
        elif partial.exists():
            partial.unlink()


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        # A file name that is not UTF-8 reaches a message as lone surrogates.
        partial.write_text(text, encoding="utf-8", errors="backslashreplace")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def write_lines(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    with atomic(path) as partial, partial.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def require_unused(path: Path) -> None:
    """Refuse an output folder that already holds something."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise UigroundError(f"{path} already exists; choose another out=, or remove it")
