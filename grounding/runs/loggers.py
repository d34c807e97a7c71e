"""Where a job's curves and results go."""

import json
import logging
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from data_prep.io.files import write_text

log = logging.getLogger(__name__)


class Logger:
    """A dashboard. This one shows nothing: it is `logger=none`."""

    def curves(self, values: Mapping[str, float], step: int) -> None:
        """Add a point to each named curve."""

    def summary(self, values: Mapping[str, float]) -> None:
        """Record final figures."""

    def table(self, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        """Record rows that share their keys."""

    def image(self, name: str, path: Path) -> None:
        """Record a PNG file."""

    def close(self, failed: bool) -> None:
        """Send what is left. `recorded_run` calls this."""


class Loggers(Logger):
    """Several loggers as one, in which a logger's failure is a warning and the job goes on."""

    def __init__(self, openers: Mapping[str, Callable[[], Logger]]) -> None:
        self._loggers: dict[str, Logger] = {}
        self._warned: set[str] = set()
        for name, opener in openers.items():
            with self._guard(name):
                self._loggers[name] = opener()

    def curves(self, values: Mapping[str, float], step: int) -> None:
        self._each(lambda logger: logger.curves(values, step))

    def summary(self, values: Mapping[str, float]) -> None:
        self._each(lambda logger: logger.summary(values))

    def table(self, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        self._each(lambda logger: logger.table(name, rows))

    def image(self, name: str, path: Path) -> None:
        self._each(lambda logger: logger.image(name, path))

    def close(self, failed: bool) -> None:
        self._each(lambda logger: logger.close(failed))

    def _each(self, call: Callable[[Logger], None]) -> None:
        for name, logger in self._loggers.items():
            with self._guard(name):
                call(logger)

    @contextmanager
    def _guard(self, name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if name not in self._warned:
                self._warned.add(name)
                log.warning("logging to %s failed, and the job goes on: %s", name, error)


class CurveFile(Logger):
    """Keeps the curves in the run folder, a line of JSON per call, whichever dashboard is used."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._earlier = read_curves(path)

    def curves(self, values: Mapping[str, float], step: int) -> None:
        if self._earlier:
            # A resumed run repeats the steps between its checkpoint and where it stopped.
            kept = [row for row in self._earlier if row["step"] <= step]
            write_text(self._path, "".join(json.dumps(row) + "\n" for row in kept))
            self._earlier = []
        finite = {name: float(value) for name, value in values.items() if math.isfinite(value)}
        with self._path.open("a", encoding="utf-8") as stream:
            stream.write(json.dumps({"step": int(step)} | finite) + "\n")

    def close(self, failed: bool) -> None:
        if rows := read_curves(self._path):
            write_text(self._path, "".join(json.dumps(row) + "\n" for row in rows))


def read_curves(path: Path) -> list[dict[str, float]]:
    """A row per step, in order, with each curve's last value at that step."""
    rows: dict[int, dict[str, float]] = {}
    for line in path.read_bytes().splitlines() if path.is_file() else []:
        try:
            row = json.loads(line)
            rows.setdefault(int(row["step"]), {}).update(row)
        except (ValueError, KeyError, TypeError):
            log.warning("%s has a line that was cut short, which is left out", path)
    return [rows[step] for step in sorted(rows)]
