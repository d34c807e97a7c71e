"""Writing files so that a reader sees the old one or the new one, never a part."""

import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.work_folders import PREFIX, remove_leftovers, work_folder

_PAUSES_SECONDS = (0.05, 0.2, 0.5, 1.0, 2.0)


def user_path(name: str | Path) -> Path:
    """With `~` expanded. `Path.expanduser` raises on a file that is called `~copy.xml`."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or folder, which becomes `path` if the block ends well.

    A file replaces a file. A folder replaces only an empty folder.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with work_folder(path.parent) as work:
            partial = work / f"new{path.suffix}"
            yield partial
            for file in partial.rglob("*") if partial.is_dir() else [partial]:
                if file.is_file():
                    with file.open("r+b") as stream:
                        os.fsync(stream.fileno())
            (_place_folder if partial.is_dir() else _rename)(partial, path)
    except OSError as error:
        raise UigroundError(f"cannot write {path}: {error.strerror or error}") from error


def _place_folder(partial: Path, path: Path) -> None:
    """A folder may have taken hours, so one that cannot take its place is kept beside it."""
    try:
        # Windows renames no folder onto another, not even onto an empty one.
        if path.is_dir():
            remove_leftovers(path)
            path.rmdir()
        _rename(partial, path)
    except OSError as error:
        kept = path.with_name(f"{path.name}-{partial.parent.name.removeprefix(PREFIX)}")
        shutil.move(partial, kept)
        cause = error.strerror or error
        raise UigroundError(f"cannot write {path}: {cause}; the result is in {kept}") from error


def _rename(partial: Path, path: Path) -> None:
    """Windows refuses while a reader or a virus scanner has either one open, so wait a little."""
    for pause in _PAUSES_SECONDS:
        with suppress(PermissionError):
            partial.replace(path)
            return
        time.sleep(pause)
    partial.replace(path)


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
    """Refuse an output folder that holds anything but what a killed process left unfinished."""
    remove_leftovers(path)
    names = [entry.name for entry in path.iterdir()] if path.is_dir() else []
    if names and all(name.startswith(PREFIX) for name in names):
        raise UigroundError(
            f"{path / names[0]} is the unfinished work of a process that may still be running; "
            "choose another out=, or remove it if that process has ended"
        )
    if names or (path.exists() and not path.is_dir()):
        raise UigroundError(f"{path} already exists; choose another out=, or remove it")
