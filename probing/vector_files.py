"""Anyone's vectors: Probe-Ably's TSV, or NumPy's .npz. Both are streamed to a temporary file."""

import hashlib
import logging
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from unicodedata import normalize

import numpy as np
from tqdm import tqdm

from data_prep import UigroundError
from data_prep.io.files import user_path
from data_prep.io.sniffing import sniff_file
from data_prep.io.text import naming
from probing.material import Labels, Material, number_screens
from probing.vector_tables import float32, is_group, number_in, read_rows

log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 1024

_Columns = dict[str, list[str]]


def read_vectors(path: str | Path) -> Material:
    """A file of labelled vectors, whose format is told by its content."""
    path = user_path(path)
    kind = sniff_file(path).format
    with naming(path), path.open("rb") as stream:
        fingerprint = hashlib.file_digest(stream, "sha256").hexdigest()[:20]
        if kind == "npy":
            raise UigroundError("a .npy file has no labels; use np.savez(file, vectors=, labels=)")
    columns: _Columns = {}
    read = _read_npz if kind == "zip" else read_rows
    vectors = _spool(read(path, columns), path)
    with naming(path):
        names = list(filter(is_group, columns))
        groups = [columns.pop(name) for name in names]
        if not columns:
            raise UigroundError("it has no labels")
        tasks = {name: _labels(name, values) for name, values in columns.items()}
        screens = number_screens(groups[0] if groups else np.arange(len(vectors)), "it")
    if len(groups) > 1:
        log.warning("%s: the rows are grouped by %r, and not by %s", path, names[0], names[1:])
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


def _labels(task: str, values: list[str]) -> Labels:
    """Labels that differ only in case or Unicode form, or as 1 does from 1.0, are one class."""
    spellings: dict[str | float, str] = {}
    names = {}
    for value in dict.fromkeys(values):
        number = number_in(value)
        if value.lower() in ("", "nan"):
            raise UigroundError(f"row {values.index(value) + 1} of {task} is empty or NaN")
        plain = str(int(number)) if number is not None and number.is_integer() else value
        key = normalize("NFKC", value).casefold() if number is None else number
        names[value] = spellings.setdefault(key, plain)
    labels = Labels.encode([names[value] for value in values], f"task {task}")
    if lone := [labels.classes[i] for i in np.flatnonzero(np.bincount(labels.values) == 1)]:
        log.warning("%d label(s) of %s occur once, such as %r: a typo?", len(lone), task, lone[0])
    return labels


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
            block = float32(vectors[start : start + _ROWS_AT_ONCE])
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
