"""A data source of the user's own: a function that yields screens or examples."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from data_prep.commands.natural import natural_commands
from data_prep.errors import UigroundError
from data_prep.io.importing import import_named
from data_prep.io.text import naming
from data_prep.readers.screen_json import to_json
from data_prep.screen import Command, Example, Screen
from data_prep.sources.entries import Entry, entry_jobs, read_entry
from data_prep.sources.hugging_face import dataset_entries
from data_prep.sources.labeller import Labeller
from data_prep.sources.source import Job, Settings

Item = Screen | Example | Mapping[str, Any]
"""A screen alone gets generated commands. A mapping is screen JSON, as in a line of labels."""


def jobs(settings: Settings) -> Iterator[Job]:
    # The workers get the labeller, and the user's function may not be picklable.
    labeller = Labeller(replace(settings, calls=()), natural_commands, keeps_commands=True)
    entries = (entry for call in settings.calls for entry in _entries(call, settings.name))
    return entry_jobs(entries, labeller)


def calls_of(
    target: str, options: Mapping[str, Any], sources: Iterable[Path]
) -> tuple[Callable[[], Any], ...]:
    """The function that `data._target_` names, ready to call: once, or once for each `source=`."""
    function = import_named(target, "data._target_")
    calls = [{**options, "source": source} for source in sources] or [{**options}]
    try:
        inspect.signature(function).bind(**calls[0])
    except TypeError as error:
        raise UigroundError(
            f"data._target_: {target} does not fit data's other keys and source= ({error})"
        ) from error
    return tuple(partial(function, **arguments) for arguments in calls)


def check_source(source: Callable[..., Iterable[Item]], **options: Any) -> None:
    """For your own tests: raises an `AssertionError` unless `source(**options)` is sound.

    It yields at least one screen, and the same ones each time. Every item can be read, every
    command keeps a target, and one id means one screen, in one split.
    """
    screens: dict[str, tuple[Screen, str | None]] = {}
    counts: Counter[str] = Counter()
    try:
        entries = list(_entries(partial(source, **options), "the source"))
        _require(bool(entries), "the source yields nothing")
        again = list(_entries(partial(source, **options), "the source"))
        _require(repr(entries) == repr(again), "the source yields something else the second time")
        for entry in entries:
            with naming(entry.place):
                screen, commands, split = read_entry(entry, counts)
            _require(not counts["empty commands dropped"], f"{entry.place}: a command is empty")
            for command in commands or []:
                lost = f"{entry.place}: {command.text!r} has no target on the screen"
                _require(bool(command.targets), lost)
            same = screens.setdefault(screen.id, (screen, split)) == (screen, split)
            _require(same, f"{entry.place}: the id {screen.id!r} has two screens or two splits")
    except UigroundError as error:
        raise AssertionError(str(error)) from error


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise AssertionError(message)


def _entries(function: Callable[[], Any], name: str) -> Iterator[Entry]:
    """Examples that follow each other on one screen make one entry."""
    try:
        items = function()
        if _is_dataset(items):
            yield from dataset_entries(items, name)
            return
        if not isinstance(items, Iterable) or isinstance(items, str | Mapping | Example):
            raise UigroundError(f"{name} gives one {type(items).__name__}; it must yield screens")
        for _, group in groupby(enumerate(items), _screen_or_place):
            numbers, its_items = zip(*group, strict=True)
            place = f"{name}, item {numbers[0]}"
            with naming(place):
                value = _as_json(its_items)
            yield Entry(place, value)
    except OSError as error:
        # Or it would pass for a failure to write the data set.
        raise UigroundError(f"{name}: {error}") from error


def _is_dataset(items: Any) -> bool:
    return any(base.__module__.startswith("datasets.") for base in type(items).__mro__)


def _screen_or_place(pair: tuple[int, Any]) -> Any:
    number, item = pair
    return item[0] if isinstance(item, tuple) and len(item) == 2 else number


def _as_json(items: tuple[Any, ...]) -> dict[str, Any]:
    try:
        match items[0]:
            case Mapping() as keys:
                return dict(keys)
            case Screen() as screen:
                return to_json(screen)
            case (Screen() as screen, Command()):
                return to_json(screen) | {"commands": [asdict(command) for _, command in items]}
    except (AttributeError, TypeError, ValueError) as error:
        raise UigroundError(f"a field has the wrong type ({error})") from error
    raise UigroundError(f"is a {type(items[0]).__name__}, not a Screen, an Example or a dict")
