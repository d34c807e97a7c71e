"""Prepared data sets: an Arrow file per split, memory-mapped, with each screen stored once."""

import hashlib
import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, fields
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, overload

import pyarrow as pa

from data_prep.errors import UigroundError
from data_prep.io.files import atomic, require_unused, user_path, write_json
from data_prep.screen import SPLITS, Box, Command, Container, Element, ElementState, Example, Screen

FORMAT_VERSION = 2
"""Format 1 lacks the columns of structure and state, which are the keyword-only fields."""
MANIFEST = "dataset.json"
SCREENS, INSTRUCTIONS = "screens", "instructions"
"""The kinds of data set. `instruction_dataset` reads and writes the second."""
_ROWS_PER_WRITE = 256
_CACHED_SCREENS = 8192

_CONTAINER = pa.struct({"role": pa.string(), "name": pa.string(), "parent": pa.int32()})
_STATE = pa.struct(
    {
        "enabled": pa.bool_(),
        "checked": pa.bool_(),
        "expanded": pa.bool_(),
        "focused": pa.bool_(),
        "value": pa.string(),
    }
)
_ELEMENT = pa.struct(
    {
        "text": pa.string(),
        "box": pa.list_(pa.float64()),
        "role": pa.string(),
        "clickable": pa.bool_(),
        "described": pa.bool_(),
        "hint": pa.string(),
        "label": pa.string(),
        "container": pa.int32(),
        "column": pa.int32(),
        "column_header": pa.string(),
        "state": _STATE,
    }
)
_COMMAND = pa.struct(
    {
        "text": pa.string(),
        "targets": pa.list_(pa.int32()),
        "reasoning": pa.string(),
        "action": pa.string(),
        "anchor": pa.int32(),
        "phrase": pa.string(),
    }
)
_SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "width": pa.float64(),
        "height": pa.float64(),
        "app": pa.string(),
        "elements": pa.list_(_ELEMENT),
        "commands": pa.list_(_COMMAND),
        "containers": pa.list_(_CONTAINER),
    }
)


class Record(NamedTuple):
    """A screen with all its commands, and the split that it belongs to."""

    split: str
    screen: Screen
    commands: Sequence[Command]


class Examples(Sequence[Example]):
    """The commands of Arrow files, in order, decoded when they are asked for."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files = list(files)
        # The tables stay apart, since each may be of another format.
        self._tables = [_read_table(file) for file in files]
        self._first_rows = [0, *accumulate(table.num_rows for table in self._tables)]
        counts = (chunk for table in self._tables for chunk in table["commands"].chunks)
        self._starts = [0, *accumulate(n for c in counts for n in c.value_lengths().to_pylist())]
        self._rows: dict[int, tuple[Screen, list[Command]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # Loader workers map the files again rather than receive a copy.
        return Examples, (self._files,)

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, index: int) -> Example: ...
    @overload
    def __getitem__(self, index: slice) -> list[Example]: ...
    def __getitem__(self, index: int | slice) -> Example | list[Example]:
        position = range(len(self))[index]
        if isinstance(position, range):
            return [self[i] for i in position]
        row = bisect_right(self._starts, position) - 1
        screen, commands = self._row(row)
        return Example(screen, commands[position - self._starts[row]])

    @property
    def screen_ids(self) -> list[str]:
        return [name for table in self._tables for name in table["id"].to_pylist()]

    def screens(self) -> Iterator[tuple[Screen, list[Command]]]:
        """Each screen once, with its commands."""
        return map(self._row, range(self._first_rows[-1]))

    def _row(self, row: int) -> tuple[Screen, list[Command]]:
        if row not in self._rows:
            if len(self._rows) >= _CACHED_SCREENS:
                del self._rows[next(iter(self._rows))]
            file = bisect_right(self._first_rows, row) - 1
            stored = self._tables[file].slice(row - self._first_rows[file], 1)
            self._rows[row] = _decode(stored.to_pylist()[0])
        return self._rows[row]


class PreparedDataset:
    """One folder that `uiground prepare` wrote, or several read as one."""

    def __init__(self, *folders: str | Path) -> None:
        self.folders = [user_path(folder) for folder in folders]
        self.manifests = [read_manifest(folder, SCREENS) for folder in self.folders]

    @property
    def fingerprint(self) -> str:
        """A hash of every screen and command, which does not depend on where they are stored."""
        return "+".join(manifest["fingerprint"] for manifest in self.manifests)

    def records(self) -> Iterator[Record]:
        """Every screen once, split by split."""
        for split in SPLITS:
            for screen, commands in self.examples(split).screens():
                yield Record(split, screen, commands)

    def examples(self, split: str) -> Examples:
        """The commands of `train`, `dev`, `test` or `all`; there may be none."""
        return Examples(
            [
                folder / f"{name}.arrow"
                for folder, manifest in zip(self.folders, self.manifests, strict=True)
                for name in split_names(split)
                if name in manifest["screens"]
            ]
        )


def split_names(split: str) -> tuple[str, ...]:
    if split not in (*SPLITS, "all"):
        raise UigroundError(f"split={split} is not one of {', '.join(SPLITS)}, all")
    return SPLITS if split == "all" else (split,)


@contextmanager
def new_dataset(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which becomes `folder` if the block ends well."""
    require_unused(folder)
    # The finished data set takes the folder's place, which these two cannot give up.
    if folder.is_dir() and (folder.resolve().is_mount() or folder.samefile(".")):
        raise UigroundError(f"cannot fill {folder} itself; name a folder in it: {folder / 'data'}")
    with atomic(folder.resolve() if folder.is_symlink() else folder) as partial:
        partial.mkdir()
        yield partial


def write_dataset(
    records: Iterable[Record], folder: Path, about: Mapping[str, Any]
) -> dict[str, Any]:
    """Stream records into a new data set, and return its manifest.

    `about` says how the data was made. It is read after the last record, so it may hold
    counters that fill while the records stream.
    """
    screens: Counter[str] = Counter()
    commands: dict[str, Counter[str]] = {}
    digest = hashlib.sha256()
    with new_dataset(folder) as partial:
        with ExitStack() as stack:
            writers: dict[str, _Writer] = {}
            for record in records:
                if record.split not in writers:
                    writers[record.split] = _Writer(partial / f"{record.split}.arrow")
                    stack.callback(writers[record.split].close)
                row = _encode(record)
                writers[record.split].add(row)
                digest.update(json.dumps([record.split, row]).encode())
                screens[record.split] += 1
                counts = commands.setdefault(record.split, Counter())
                counts.update(command.reasoning or "untyped" for command in record.commands)
        if not any(commands.values()):
            raise UigroundError(f"no usable command was found, so {folder} was not written")
        manifest = {
            "format_version": FORMAT_VERSION,
            "fingerprint": digest.hexdigest()[:16],
            "screens": screens,
            "commands": commands,
            **about,
        }
        write_json(partial / MANIFEST, manifest)
    return manifest


class _Writer:
    def __init__(self, path: Path) -> None:
        # A stream leaves a file that it opened itself open, and Windows then cannot move it.
        self._file = pa.OSFile(str(path), "wb")
        self._stream = pa.ipc.new_stream(self._file, _SCHEMA)
        self._rows: list[dict[str, Any]] = []

    def add(self, row: dict[str, Any]) -> None:
        self._rows.append(row)
        if len(self._rows) == _ROWS_PER_WRITE:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._stream.close()
        self._file.close()

    def _flush(self) -> None:
        self._stream.write_table(pa.Table.from_pylist(self._rows, _SCHEMA))
        self._rows = []


def _as_dict(value: Screen | Element | Command) -> dict[str, Any]:
    """Structure and state are left out where unset, so fingerprints are those of format 1."""
    values = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: v for field, v in values if not field.kw_only or v != field.default}


def _encode(record: Record) -> dict[str, Any]:
    elements = [_encode_element(element) for element in record.screen.elements]
    commands = [_as_dict(command) for command in record.commands]
    row = _as_dict(record.screen) | {"elements": elements, "commands": commands}
    if record.screen.containers:
        row["containers"] = [asdict(container) for container in record.screen.containers]
    return row


def _encode_element(element: Element) -> dict[str, Any]:
    row = _as_dict(element) | {"box": [float(x) for x in element.box]}
    if "state" in row:
        row["state"] = {name: getattr(element.state, name) for name in _STATE.names}
    return row


def _decode(row: dict[str, Any]) -> tuple[Screen, list[Command]]:
    commands = [Command(**c | {"targets": tuple(c["targets"])}) for c in row.pop("commands")]
    elements = tuple(map(_decode_element, row.pop("elements")))
    containers = tuple(Container(**c) for c in row.pop("containers", None) or ())
    return Screen(**row, elements=elements, containers=containers), commands


def _decode_element(row: dict[str, Any]) -> Element:
    known = {name: value for name, value in row.items() if value is not None}
    if "state" in known:
        known["state"] = ElementState(**known["state"])
    known["box"] = Box(*known["box"])
    return Element(**known)


def _read_table(path: Path) -> pa.Table:
    from datasets.table import MemoryMappedTable

    try:
        return MemoryMappedTable.from_file(str(path)).table
    except (OSError, pa.ArrowException) as error:
        raise UigroundError(f"{path} is missing or damaged; prepare the data again") from error


def read_manifest(folder: Path, kind: str | None = None) -> dict[str, Any]:
    """The contents of `dataset.json`, which must be of `kind` if that is given."""
    path = folder / MANIFEST
    if not folder.exists():
        raise UigroundError(f"the data set {folder} does not exist")
    if not path.is_file():
        raise UigroundError(f"{folder} is not a prepared data set; make one with uiground prepare")
    try:
        manifest = json.loads(path.read_text(encoding="utf-8"))
        newer = manifest["format_version"] > FORMAT_VERSION
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UigroundError(f"{path} is damaged; prepare the data again") from error
    if newer:
        raise UigroundError(f"{folder} was written by a newer uiground; upgrade to read it")
    if manifest.setdefault("kind", SCREENS) != kind and kind:
        raise UigroundError(
            f"{folder} holds instructions without screens, which serve only model=steps"
            if kind == SCREENS
            else f"{folder} holds screens; model=steps needs instructions, from prepare data=howto"
        )
    return manifest
