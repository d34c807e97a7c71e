"""Anyone's vectors: Probe-Ably's TSV, or NumPy's .npz. Both are streamed to a temporary file."""

import csv
import hashlib
import logging
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from unicodedata import normalize

import numpy as np
from tqdm import tqdm

from data_prep import UigroundError
from data_prep.io.files import user_path
from data_prep.io.text import naming, read_lines
from probing.material import Labels, Material, number_screens

log = logging.getLogger(__name__)

_GROUP_NAMES = ("screen", "screens", "group", "groups")
_INDEX_NAMES = ("", "unnamed: 0", "index", "id")
_LINES_SNIFFED = 20
_ROWS_AT_ONCE = 1024

_Columns = dict[str, list[str]]


def read_vectors(path: str | Path) -> Material:
    """A file of labelled vectors, whose format is told by its content."""
    path = user_path(path)
    with naming(path), path.open("rb") as stream:
        start = stream.read(6)
        stream.seek(0)
        fingerprint = hashlib.file_digest(stream, "sha256").hexdigest()[:20]
        if start == b"\x93NUMPY":
            raise UigroundError("a .npy file has no labels; use np.savez(file, vectors=, labels=)")
    columns: _Columns = {}
    read = _read_npz if start.startswith(b"PK\x03\x04") else _read_table
    vectors = _spool(read(path, columns), path)
    with naming(path):
        groups = [columns.pop(name) for name in list(columns) if name.lower() in _GROUP_NAMES]
        if not columns:
            raise UigroundError("it has no labels")
        tasks = {name: _labels(name, values) for name, values in columns.items()}
        screens = number_screens(groups[0] if groups else np.arange(len(vectors)), "it")
    if not groups:
        log.info("%s names no screens, so its rows are split one by one", path)
    return Material(path.stem, fingerprint, {0: vectors}, tasks, screens)


def _spool(blocks: Iterable[np.ndarray], path: Path) -> np.ndarray:
    rows = size = 0
    try:
        with TemporaryFile() as file, tqdm(desc="reading", unit=" rows", delay=2) as progress:
            for block in blocks:
                file.write(block.tobytes())
                rows, size = rows + len(block), block.shape[1]
                progress.update(len(block))
            if not rows:
                raise UigroundError(f"{path}: it has no rows of numbers")
            file.flush()
            return np.asarray(np.memmap(file, np.float32, "r", shape=(rows, size)))
    except OSError as error:
        raise UigroundError(f"cannot copy {path} to a temporary file: {error.strerror}") from error


def _float32(values: np.ndarray) -> np.ndarray:
    # What overflows becomes infinite, which the callers report with its place.
    with np.errstate(over="ignore"):
        return values.astype(np.float32)


def _labels(task: str, values: list[str]) -> Labels:
    """Labels that differ only in case or Unicode form, or as 1 does from 1.0, are one class."""
    spellings: dict[str | float, str] = {}
    names = {}
    for value in dict.fromkeys(values):
        number = _number(value)
        if value.lower() in ("", "nan"):
            raise UigroundError(f"row {values.index(value) + 1} of {task} is empty or NaN")
        plain = str(int(number)) if number is not None and number.is_integer() else value
        key = normalize("NFKC", value).casefold() if number is None else number
        names[value] = spellings.setdefault(key, plain)
    labels = Labels.encode([names[value] for value in values], f"task {task}")
    if lone := [labels.classes[i] for i in np.flatnonzero(np.bincount(labels.values) == 1)]:
        log.warning("%d label(s) of %s occur once, such as %r: a typo?", len(lone), task, lone[0])
    return labels


def _number(cell: str) -> float | None:
    if "_" in cell:  # Python reads 0_1 as 1
        return None
    try:
        return float(cell.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None


def _read_table(path: Path, columns: _Columns) -> Iterator[np.ndarray]:
    """Yield each row as (1, size), and add its label, and its screen if named, to `columns`."""
    lines = _cells(path)
    first = next(lines, None)
    if first is None:
        return
    first_line, names = first
    if not _is_header(names):
        lines = chain([first], lines)
        names = [*map(str, range(len(names) - 1)), "label"]
    # As a dimension, a column of row numbers would give away sorted labels.
    skipped = int(names[0].lower() in _INDEX_NAMES)
    named = {i: name for i, name in enumerate(names) if name.lower() in _GROUP_NAMES}
    last = max((i for i in range(len(names)) if i not in named), default=0)
    label = next((i for i, name in enumerate(names) if name.lower() == "label"), last)
    named[label] = names[label] if _number(names[label]) is None else "label"
    dimensions = [i for i in range(skipped, len(names)) if i not in named]
    if skipped:
        log.info("%s: the first column is taken for row numbers, and left out", path)
    if not dimensions:
        raise UigroundError(f"{path}: it has no columns of numbers beside the label")
    for line, cells in lines:
        with naming(f"{path}, line {line}"):
            if len(cells) != len(names):
                raise UigroundError(
                    f"{len(cells)} column(s), but line {first_line} has {len(names)}"
                )
            row = _parse_row(cells, dimensions)
        for column, name in named.items():
            columns.setdefault(name, []).append(cells[column])
        yield row[None]


def _cells(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Line numbers and cells, without blank lines, comments, or titles above the table."""
    lines = (
        (number, text)
        for number, text in enumerate(read_lines(path), 1)
        if text.strip("\t;, \r\n\x1a") and not text.startswith("# ")
    )
    sample = list(islice(lines, _LINES_SNIFFED))
    delimiter = next((d for d in "\t;," if sum(d in t for _, t in sample) > len(sample) / 2), None)
    started = False
    for number, text in chain(sample, lines):
        try:
            cells = next(csv.reader([text], delimiter=delimiter)) if delimiter else text.split()
        except csv.Error as error:
            raise UigroundError(f"{path}, line {number}: not a row of a table ({error})") from error
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        started = started or len(cells) > 1
        if started:
            yield number, cells
        else:
            log.info("%s: line %d is taken for a title, and left out", path, number)


def _is_header(cells: list[str]) -> bool:
    """Whether the dimensions have words for names, or pandas' 0, 1, 2 and so on."""
    if any(cell.lower() == "label" for cell in cells):
        return True
    names = [cell for cell in cells[:-1] if cell.lower() not in (*_INDEX_NAMES, *_GROUP_NAMES)]
    if names == [str(i) for i in range(len(names))]:
        return len(names) > 2
    return all(_number(name) is None for name in names)


def _parse_row(cells: list[str], dimensions: list[int]) -> np.ndarray:
    try:
        values = np.array([cells[i] for i in dimensions], dtype=np.float64)
    except ValueError:
        values = np.array([_number(cells[i]) for i in dimensions], dtype=np.float64)
    row = _float32(values)
    if not np.isfinite(row).all():
        column = dimensions[int(np.isfinite(row).argmin())]
        raise UigroundError(f"column {column + 1} is {cells[column][:40]!r}, not a finite number")
    return row


def _read_npz(path: Path, columns: _Columns) -> Iterator[np.ndarray]:
    """Yield the one matrix in blocks, and add each other array to `columns`."""
    with naming(path), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        arrays = _unpack(path, Path(folder))
        matrices = [name for name, array in arrays.items() if array.size > array.shape[0]]
        if "vectors" not in arrays and len(matrices) != 1:
            raise UigroundError("it needs an array named vectors, of shape (rows, dimensions)")
        vectors = arrays.pop("vectors" if "vectors" in arrays else matrices[0])
        if vectors.ndim != 2 or vectors.dtype.kind not in "biuf" or not vectors.size:
            raise UigroundError(
                f"the vectors are {vectors.dtype} {vectors.shape}, not numbers (rows, dimensions)"
            )
        for name, array in arrays.items():
            if array.shape not in ((len(vectors),), (len(vectors), 1)):
                raise UigroundError(
                    f"{name} has shape {array.shape}, not one value for each of {len(vectors)} rows"
                )
            values = array.ravel().tolist()
            texts = (v.decode(errors="replace") if isinstance(v, bytes) else str(v) for v in values)
            columns[name] = [text.strip() for text in texts]
        for start in range(0, len(vectors), _ROWS_AT_ONCE):
            block = _float32(vectors[start : start + _ROWS_AT_ONCE])
            finite = np.isfinite(block).all(1)
            if not finite.all():
                raise UigroundError(f"row {start + finite.argmin() + 1} holds NaN or infinity")
            yield block


def _unpack(path: Path, folder: Path) -> dict[str, np.ndarray]:
    """NumPy cannot memory-map an array inside an archive, so each is copied out."""
    arrays = {}
    try:
        with zipfile.ZipFile(path) as archive:
            for number, member in enumerate(archive.namelist()):
                name, copy = member.removesuffix(".npy"), folder / str(number)
                with archive.open(member) as source, copy.open("wb") as target:
                    shutil.copyfileobj(source, target)
                arrays[name] = np.atleast_1d(np.lib.format.open_memmap(copy, mode="r"))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UigroundError(f"the archive is damaged ({error})") from error
    except ValueError as error:
        raise UigroundError(
            f"{name} is not a plain NumPy array; Python objects are never unpickled, "
            "so save text with dtype=str"
        ) from error
    return arrays
