"""Prepared data sets: an Arrow file per split, memory-mapped, with each screen stored once."""

import hashlib
import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, overload

import pyarrow as pa

from data_prep.errors import UigroundError
from data_prep.io.files import atomic, require_unused, user_path, write_json
from data_prep.screen import SPLITS, Box, Command, Element, Example, Screen

FORMAT_VERSION = 1
MANIFEST = "dataset.json"
SCREENS, INSTRUCTIONS = "screens", "instructions"
"""The kinds of data set. `instruction_dataset` reads and writes the second."""
_ROWS_PER_WRITE = 256
_CACHED_SCREENS = 8192

_ELEMENT = pa.struct(
    {
        "text": pa.string(),
        "box": pa.list_(pa.float64()),
        "role": pa.string(),
        "clickable": pa.bool_(),
        "described": pa.bool_(),
        "hint": pa.string(),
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
        self._table = pa.concat_tables([_SCHEMA.empty_table(), *map(_read_table, files)])
        counts = self._table["commands"].chunks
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
        return self._table["id"].to_pylist()

    def screens(self) -> Iterator[tuple[Screen, list[Command]]]:
        """Each screen once, with its commands."""
        return map(self._row, range(self._table.num_rows))

    def _row(self, row: int) -> tuple[Screen, list[Command]]:
        if row not in self._rows:
            if len(self._rows) >= _CACHED_SCREENS:
                del self._rows[next(iter(self._rows))]
            self._rows[row] = _decode(self._table.slice(row, 1).to_pylist()[0])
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
        self._stream = pa.ipc.new_stream(str(path), _SCHEMA)
        self._rows: list[dict[str, Any]] = []

    def add(self, row: dict[str, Any]) -> None:
        self._rows.append(row)
        if len(self._rows) == _ROWS_PER_WRITE:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._stream.close()

    def _flush(self) -> None:
        self._stream.write_table(pa.Table.from_pylist(self._rows, _SCHEMA))
        self._rows = []


def _as_dict(value: Screen | Element | Command) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value) if not field.kw_only}


def _encode(record: Record) -> dict[str, Any]:
    elements = [_as_dict(e) | {"box": [float(x) for x in e.box]} for e in record.screen.elements]
    commands = [_as_dict(command) for command in record.commands]
    return _as_dict(record.screen) | {"elements": elements, "commands": commands}


def _decode(row: dict[str, Any]) -> tuple[Screen, list[Command]]:
    commands = [Command(**c | {"targets": tuple(c["targets"])}) for c in row.pop("commands")]
    elements = tuple(Element(**e | {"box": Box(*e["box"])}) for e in row.pop("elements"))
    return Screen(**row, elements=elements), commands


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
