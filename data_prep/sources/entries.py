"""Jobs for screens that come one by one as JSON: from a file, a data set or the user's code."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.io.text import check_line, parse_json
from data_prep.readers.labels.lines import Labelled, from_value
from data_prep.screen import Screen
from data_prep.sources.dumps import named_by_content
from data_prep.sources.labeller import Labeller
from data_prep.sources.own_splits import OwnSplits, own_splits
from data_prep.sources.source import Job

SAMPLED = 2000
"""How many screens are looked at to choose between splitting by app and by screen."""


class Entry(NamedTuple):
    place: str
    value: str | dict[str, Any]
    """Screen JSON with its commands, as text or parsed."""


def read_entry(entry: Entry, counts: Counter[str]) -> Labelled:
    if isinstance(value := entry.value, str):
        check_line(value)
        value = parse_json(value)
    labelled = from_value(value, counts)
    if labelled.screen.id:
        return labelled
    return labelled._replace(screen=named_by_content(labelled.screen))


def unsplit_screens(entries: Iterable[Entry]) -> Iterator[Screen]:
    """Those that were given no split. What is unreadable is reported when its job runs."""
    with suppress(UigroundError):
        for entry in entries:
            with suppress(UigroundError):
                if not (labelled := read_entry(entry, Counter())).split:
                    yield labelled.screen


def entry_jobs(entries: Iterator[Entry], labeller: Labeller) -> Iterator[Job]:
    """Screens without commands get the labeller's."""
    sample = list(islice(entries, SAMPLED))
    splits = own_splits(list(unsplit_screens(sample)), labeller.settings.splits)
    for entry in chain(sample, entries):
        yield Job(entry.place, partial(convert_entry, entry, splits, labeller))


def convert_entry(
    entry: Entry, splits: OwnSplits, labeller: Labeller | None, counts: Counter[str]
) -> list[Record]:
    screen, commands, split = read_entry(entry, counts)
    split = split or splits.of(screen)
    if commands is not None and (labeller is None or labeller.keeps_commands):
        return [Record(split, screen, commands)]
    if labeller is None:
        raise UigroundError('the screen has no "commands"; data=natural writes some')
    return labeller.label(screen, split)
