"""What one of our sources is: a function `jobs(settings)` that cuts its input into small jobs.

`jobs` runs in the main process and should only read; the jobs run on all cores, and their
records are written in the order of the jobs.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.splits import Splits
from data_prep.steps import Step

PREPARED_AS = {"rico": "ricosca", "screen_annotation": "ricosca"}
"""Downloads that hold screens alone, and the source that gives them commands."""


@dataclass(frozen=True)
class Settings:
    """The options of `uiground prepare`. Each `conf/data/*.yaml` offers those that it uses."""

    name: str
    sources: tuple[Path, ...] = ()
    seed: int = 0
    splits: Splits = field(default_factory=Splits)
    commands_per_screen: int = 20
    screens: int = 1000
    screen_list: Path | None = None
    apps: Path | None = None
    vocab: Path | None = None
    extractor: Callable[[str], Sequence[Step]] | None = None
    """Cuts PixelHelp's instructions into steps."""
    calls: tuple[Callable[[], Any], ...] = ()
    """A source of the user's own, with its arguments filled in."""

    def __post_init__(self) -> None:
        for option in ("commands_per_screen", "screens"):
            if getattr(self, option) < 1:
                raise UigroundError(f"data.{option} must be at least 1")

    def required_sources(self) -> tuple[Path, ...]:
        if not self.sources:
            raise UigroundError(f"data={self.name} needs source=PATH")
        return self.sources


class Job(NamedTuple):
    """About one screen's worth of work."""

    name: str
    """The file, line or record, for the message if `run` raises a `UigroundError`."""
    run: Callable[[Counter[str]], Iterable[Any]]
    """Picklable. It adds one to its argument, under the reason, for all it drops or repairs."""
    lacking: Sequence[int] = ()
    """The screens of `data.screen_list` that turned out not to be in the source."""


def guarded(jobs: Iterable[Job]) -> Iterator[Job]:
    """One file's jobs. If the file breaks part way, that is reported and the other files go on."""
    try:
        yield from jobs
    except UigroundError as error:
        yield failure(str(error))


def failure(message: str) -> Job:
    """A job that reports unreadable input, which `message` names."""
    return Job("", partial(_fail, message))


def skipped(reason: str) -> Job:
    """A job that only counts something as left out."""
    return Job("", partial(_count, reason))


def lacking(rico_ids: Sequence[int]) -> Job:
    """A job that reports the listed screens that the source does not hold."""
    reason = "screens on data.screen_list that the source lacks"
    return Job("", partial(_count, reason, times=len(rico_ids)), rico_ids)


def _fail(message: str, counts: Counter[str]) -> list[Record]:
    raise UigroundError(message)


def _count(reason: str, counts: Counter[str], times: int = 1) -> list[Record]:
    counts[reason] += times
    return []
