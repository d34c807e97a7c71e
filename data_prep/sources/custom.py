"""`data=custom`: the user's own commands, as a table beside their dumps or with their screens."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.io.files import user_path
from data_prep.io.sniffing import sniff_file
from data_prep.readers.clean import clean_text
from data_prep.readers.labels.lines import Labelled, choice, is_blank, read_entries
from data_prep.readers.labels.table import Label, read_labels
from data_prep.readers.labels.targets import find_targets
from data_prep.screen import REASONING_TYPES, SPLITS, Command, Screen
from data_prep.sources.dumps import read_dump
from data_prep.sources.entries import SAMPLED, Entry, convert_entry, unsplit_screens
from data_prep.sources.files import file_jobs, is_saved_dataset
from data_prep.sources.hugging_face import saved_entries
from data_prep.sources.own_splits import own_splits
from data_prep.sources.source import Job, Settings, failure, guarded

_SUFFIXES = (".jsonl", ".ndjson", ".csv", ".tsv", ".xlsx")
_JSON_LINE = re.compile(r'^\{ ?"', re.MULTILINE)

_Tables = list[tuple[Labelled, Counter[str]]]


def jobs(settings: Settings) -> Iterator[Job]:
    """Tables are small, and are read here. The rest streams, after a look at its start."""
    streams: list[Path] = []
    tables: _Tables = []
    yield from file_jobs(
        settings.required_sources(), _SUFFIXES, partial(_sort_file, streams, tables)
    )
    known = [labelled.screen for labelled, _ in tables if not labelled.split]
    for path in streams:
        known += unsplit_screens(islice(_entries(path), max(SAMPLED - len(known), 0)))
    splits = own_splits(known, settings.splits)
    # Several tables may label one dump.
    stated = {each.screen.id: each.split for each, _ in reversed(tables) if each.split}
    for labelled, counts in tables:
        split = stated.get(labelled.screen.id)
        if labelled.split not in (None, split):
            counts["screens moved to the split that an earlier table gave them"] += 1
        screen, commands, _ = labelled
        record = Record(split or splits.of(screen), screen, commands or [])
        yield Job(screen.id, partial(_hand_over, record, counts))
    for path in streams:
        yield from guarded(
            Job(entry.place, partial(convert_entry, entry, splits, None))
            for entry in _entries(path)
        )


def _sort_file(streams: list[Path], tables: _Tables, path: Path) -> Iterator[Job]:
    start = None if is_saved_dataset(path) else sniff_file(path)
    if start is None or start.format == "json" or _JSON_LINE.search(start.text):
        streams.append(path)
    else:
        yield from _read_table(path, tables)


def _entries(path: Path) -> Iterator[Entry]:
    if is_saved_dataset(path):
        return saved_entries(path)
    return (Entry(f"{path}, {place}", text) for place, text in read_entries(path))


def _read_table(path: Path, tables: _Tables) -> Iterator[Job]:
    """Add the table's screens to `tables`, and yield a failure for each row that is unusable."""
    by_file: dict[Path, list[Label]] = {}
    for row in read_labels(path):
        empty = next((k for k in ("screen", "command") if is_blank(row.cells.get(k, ""))), None)
        if row.problem or empty:
            yield failure(f"{path}, line {row.line}: {row.problem or f'the {empty} is empty'}")
        else:
            by_file.setdefault(_screen_file(row.cells["screen"], path.parent), []).append(row)
    for file, its_rows in tqdm(
        by_file.items(), "reading", unit=" screens", disable=None, leave=False
    ):
        try:
            screen, counts = read_dump(file)
        except UigroundError as error:
            yield from (failure(f"{path}, line {row.line}: {error}") for row in its_rows)
            continue
        labelled, problems = _label(screen, its_rows, counts)
        yield from (failure(f"{path}, {problem}") for problem in problems)
        if labelled.commands:
            tables.append((labelled, counts))


def _label(screen: Screen, rows: list[Label], counts: Counter[str]) -> tuple[Labelled, list[str]]:
    """Rows that repeat a command add to its right answers."""
    commands: dict[str, Command] = {}
    split, problems = None, []
    for line, cells, _ in rows:
        try:
            targets = find_targets(cells, screen)
            reasoning = choice(cells.get("reasoning"), "reasoning", REASONING_TYPES)
            stated = choice(cells.get("split"), "split", SPLITS)
            if stated and split and stated != split:
                raise UigroundError(f"an earlier row puts this screen in {split}, not {stated}")
        except UigroundError as error:
            problems.append(f"line {line}: {error}")
            continue
        if len(targets) > 1:
            counts["rows whose target fits several elements (each counts as right)"] += 1
        text, split = clean_text(cells["command"]), split or stated
        old = commands.get(text, Command(text, ()))
        merged = tuple(sorted({*old.targets, *targets}))
        commands[text] = Command(text, merged, old.reasoning or reasoning)
    return Labelled(screen, list(commands.values()), split), problems


def _screen_file(name: str, folder: Path) -> Path:
    """Beside the table, else from the working folder; also as Windows writes it, or bare."""
    names = [user_path(n.replace("\0", "")) for n in (name, name.replace("\\", "/"))]
    suffixes = ("", ".xml", ".json", ".html")
    places = [base / f"{n}{s}" for s in suffixes for base in (folder, Path()) for n in names]
    return Path(os.path.normpath(next(filter(os.path.isfile, places), places[0])))


def _hand_over(record: Record, found: Counter[str], counts: Counter[str]) -> list[Record]:
    counts.update(found)
    return [record]
