"""Run folders: where a job leaves its config, provenance and results."""

import json
import platform
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from itertools import count
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

import yaml

from data_prep import UigroundError
from data_prep.io.files import require_unused, user_path, write_json, write_text
from data_prep.io.work_folders import remove_leftovers

FORMAT_VERSION = 1
CONFIG = "config.yaml"
RUN = "run.json"
METRICS = "metrics.json"
CURVES = "curves.jsonl"
MISTAKES = "mistakes.jsonl"
REPORT = "report.html"
_BOOKKEEPING = {CONFIG, RUN, REPORT, "wandb", "tensorboard"}
_BUDGET = ("epochs", "max_steps", "max_minutes")
_PACKAGES = ("uiground", "torch", "transformers", "accelerate", "datasets")

T = TypeVar("T")

_made: ContextVar[list[Path]] = ContextVar("made")


def new_folder(out: str | Path | None, verb: str) -> Path:
    """Make the empty folder `out`, or a fresh one under `outputs/`.

    A run that failed before it had any result gives way to its retry.
    """
    try:
        target = Path("outputs") if out is None else user_path(out)
        made = [path for path in (target, *target.parents) if not path.exists()]
        if out is None:
            folder = _fresh_folder(verb)
            made.insert(0, folder)
        else:
            folder = target
            _clear_false_start(folder)
            require_unused(folder)
            folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise UigroundError(f"cannot make {out or 'outputs'}: {cause}") from error
    _made.get([]).extend(made)
    return folder


@contextmanager
def leaving_no_empty_folder() -> Iterator[None]:
    """After the block, remove the folders that `new_folder` made and nothing was put in."""
    made: list[Path] = []
    token = _made.set(made)
    try:
        yield
    finally:
        _made.reset(token)
        for folder in made:
            with suppress(OSError):
                folder.rmdir()


def describe_run(
    folder: Path, verb: str, config: Mapping[str, Any], fingerprint: str
) -> dict[str, Any]:
    """Record what is needed to repeat the run: resolved config, seed, versions and data.

    A resumed run keeps its first record, and adds when and with what it went on.
    """
    now = {"started": datetime.now(UTC).isoformat(timespec="seconds"), "versions": _versions()}
    if (folder / RUN).exists():
        if not config.get("resume"):
            raise UigroundError(f"{folder} already holds a run; choose another out=")
        record = read_record(folder)
        record.pop("error", None)
        record.setdefault("resumed", []).append(now | {"config": dict(config)})
    else:
        text = yaml.safe_dump(dict(config), sort_keys=False, allow_unicode=True)
        write_text(folder / CONFIG, text)
        record = {
            "format_version": FORMAT_VERSION,
            "id": uuid4().hex[:12],
            "verb": verb,
            "seed": config.get("seed"),
            "data_fingerprint": fingerprint,
            **now,
        }
        if trained := _training_config(config.get("checkpoint")):
            record["trained_with"] = trained
    record["status"] = "running"
    write_json(folder / RUN, record)
    return record


def read_record(folder: Path) -> dict[str, Any]:
    """The contents of a run's `run.json`."""
    try:
        record = json.loads((folder / RUN).read_text(encoding="utf-8-sig"))
        newer = record["format_version"] > FORMAT_VERSION
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UigroundError(f"{folder / RUN} is missing or damaged") from error
    if newer:
        raise UigroundError(f"{folder} was written by a newer uiground; upgrade to read it")
    return record


def find_runs(paths: Iterable[str | Path]) -> list[Path]:
    """The run folders that `paths` are or hold, such as a sweep's, each once."""
    runs: dict[Path, Path] = {}
    for path in (user_path(path) for path in paths):
        if not path.exists():
            raise UigroundError(f"{path} does not exist")
        records = [path / RUN] if (path / RUN).is_file() else list(path.rglob(RUN))
        if not records:
            raise UigroundError(f"{path} is not a run folder, and holds none")
        # Numbered jobs in their order: 2 before 10.
        for record in sorted(records, key=lambda r: [part.zfill(8) for part in r.parts]):
            runs.setdefault(record.parent.resolve(), record.parent)
    return list(runs.values())


def end_run(folder: Path, record: Mapping[str, Any], error: BaseException | None) -> None:
    """Record how the run ended."""
    if error is None:
        ending = {"status": "finished"}
    elif isinstance(error, Exception):
        ending = {"status": "failed", "error": str(error) or type(error).__name__}
    else:
        ending = {"status": "interrupted"}
    write_json(folder / RUN, {**record, **ending})


def read_config(folder: Path) -> dict[str, Any]:
    """The resolved config of a run, with the training budget that it was last resumed with."""
    try:
        config = dict(yaml.safe_load((folder / CONFIG).read_bytes()))
    except (OSError, yaml.YAMLError, TypeError, ValueError) as error:
        raise UigroundError(f"{folder / CONFIG} is missing or damaged") from error
    if "trainer" in config and (resumed := read_record(folder).get("resumed")):
        latest = resumed[-1]["config"]["trainer"]
        config["trainer"] |= {name: latest[name] for name in _BUDGET if name in latest}
    return config


def _training_config(checkpoint: Any) -> dict[str, Any] | None:
    """Lets a report tell seeds of one recipe from different recipes, wherever the runs move."""
    try:
        return read_config(user_path(checkpoint)) if isinstance(checkpoint, str) else None
    except UigroundError:
        return None


def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in _PACKAGES:
        with suppress(PackageNotFoundError):
            versions[name] = version(name)
    return versions


def _clear_false_start(folder: Path) -> None:
    remove_leftovers(folder)
    if not (folder / RUN).is_file() or any(p.name not in _BOOKKEEPING for p in folder.iterdir()):
        return
    with suppress(UigroundError):
        if read_record(folder).get("status") in ("failed", "interrupted"):
            for path in folder.iterdir():
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _fresh_folder(verb: str) -> Path:
    stem = f"{verb}-{datetime.now():%Y%m%d-%H%M%S}"
    for attempt in count(1):
        folder = Path("outputs", stem if attempt == 1 else f"{stem}-{attempt}")
        try:
            # mkdir is the lock: of runs that start in the same second, one gets each name.
            folder.mkdir(parents=True)
        except FileExistsError:
            if not folder.parent.is_dir():
                raise
        else:
            break
    return folder


def read_rows(path: Path, convert: Callable[[Any], T]) -> Iterator[T]:
    """The lines of a run's JSON Lines file, if it has that file."""
    for number, line in enumerate(path.read_bytes().splitlines() if path.is_file() else [], 1):
        try:
            if line.strip():
                yield convert(json.loads(line))
        except (ValueError, KeyError, TypeError, IndexError, UigroundError) as error:
            raise UigroundError(f"{path}, line {number}, is damaged") from error
