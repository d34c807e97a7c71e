"""Jobs for a user's own unlabelled screens, which are named and split as `data=custom` does it."""

import hashlib
from collections import Counter, namedtuple
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.readers import read_screen
from data_prep.readers.clean import clean_text
from data_prep.screen import Screen
from data_prep.sources.files import kind_of
from data_prep.sources.labeller import Labeller, rico_id_of
from data_prep.sources.own_splits import OwnSplits, own_splits
from data_prep.sources.source import Job

_SAMPLED = 200

_Named = namedtuple("Element", "text box role clickable described hint")  # type: ignore[name-match]
_Read = tuple[Screen, Counter[str]]


def dump_jobs(paths: Sequence[Path], labeller: Labeller) -> Iterator[Job]:
    """A sample is read first, to see whether there are enough apps to split by."""
    sample: dict[Path, _Read] = {}
    spaced = paths[:: len(paths) // _SAMPLED + 1]
    for path in tqdm(spaced, "reading", unit=" screens", delay=2, leave=False):
        # What is unreadable is reported when its job runs.
        with suppress(UigroundError):
            sample[path] = read_dump(path)
    splits = own_splits([screen for screen, _ in sample.values()], labeller.settings.splits)
    for path in paths:
        yield Job(str(path), partial(_convert, path, sample.get(path), labeller, splits))


def read_dump(path: Path) -> _Read:
    """The screen and its repairs. Without an id of its own, it is named after its content."""
    repairs: Counter[str] = Counter()
    screen = read_screen(path, repairs)
    has_rico_id = rico_id_of(path) is not None and kind_of(path) == "rico"
    if screen.id == clean_text(path.stem) and not has_rico_id:
        screen = named_by_content(screen)
    return screen, repairs


def named_by_content(screen: Screen) -> Screen:
    """Files in different folders share names, and copies of one screen must share a split."""
    # Splits follow this name, so it leaves out state and whatever else an element may gain.
    elements = tuple(_Named(*(getattr(e, key) for key in _Named._fields)) for e in screen.elements)
    content = hashlib.sha256(repr(elements).encode()).hexdigest()
    return replace(screen, id=f"dump-{content[:12]}")


def _convert(
    path: Path, read: _Read | None, labeller: Labeller, splits: OwnSplits, counts: Counter[str]
) -> list[Record]:
    screen, repairs = read or read_dump(path)
    counts.update(repairs)
    return labeller.label(screen, splits.of(screen))
