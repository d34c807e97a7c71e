"""`data=custom`: the user's own commands, as JSON Lines or as a table beside their dumps."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.io.files import user_path
from data_prep.io.text import naming, read_text
from data_prep.readers.clean import clean_text
from data_prep.readers.label_lines import Labelled, choice, from_line, read_entries
from data_prep.readers.label_table import Row, read_rows
from data_prep.readers.label_targets import find_targets
from data_prep.screen import REASONING_TYPES, SPLITS, Command, Screen
from data_prep.sources.dumps import named_by_content, read_dump
from data_prep.sources.files import file_jobs
from data_prep.sources.own_splits import OwnSplits, own_splits
from data_prep.sources.source import Job, Settings, failure, guarded

_SUFFIXES = (".jsonl", ".ndjson", ".csv", ".tsv")
_SAMPLED_SCREENS = 2000
_NAMELESS = "(no id)"
_JSON = re.compile(r'\A\s*(\{|\[\s*[{\]])|^\{ ?"', re.MULTILINE)


def jobs(settings: Settings) -> Iterator[Job]:
    """Tables are small, and are read here. JSON Lines stream, after a look at their start."""
    streams: list[Path] = []
    tables: list[tuple[Labelled, Counter[str]]] = []
    yield from file_jobs(
        settings.required_sources(), _SUFFIXES, partial(_sort_file, streams, tables)
    )
    known = [labelled for labelled, _ in tables]
    for path in streams:
        known += _sample(path, _SAMPLED_SCREENS - len(known))
    splits = own_splits([each.screen for each in known if not each.split], settings.splits)
    # Several tables may label one dump.
    stated = {each.screen.id: each.split for each, _ in reversed(tables) if each.split}
    for labelled, counts in tables:
        split = stated.get(labelled.screen.id)
        if labelled.split not in (None, split):
            counts["screens moved to the split that an earlier table gave them"] += 1
        record = _record(labelled._replace(split=split), splits)
        yield Job(labelled.screen.id, partial(_hand_over, record, counts))
    for path in streams:
        yield from guarded(
            Job(f"{path}, {place}", partial(_convert, entry, splits))
            for place, entry in read_entries(path)
        )


def _sort_file(
    streams: list[Path], tables: list[tuple[Labelled, Counter[str]]], path: Path
) -> Iterator[Job]:
    with naming(path):
        if path.exists() and not path.is_file():
            raise UigroundError("is not a regular file")
        with path.open("rb") as stream:
            start = stream.read(4096)
        if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise UigroundError("is a workbook; save the sheet as CSV")
    if _JSON.search(start.replace(b"\0", b"").decode("ascii", "ignore")):
        streams.append(path)
    else:
        yield from _read_table(path, tables)


def _sample(path: Path, count: int) -> list[Labelled]:
    found = []
    # What is unreadable is reported when its job runs.
    with suppress(UigroundError):
        for _, entry in islice(read_entries(path), max(count, 0)):
            with suppress(UigroundError):
                found.append(_read_line(entry, Counter()))
    return found


def _read_line(entry: str, counts: Counter[str]) -> Labelled:
    labelled = from_line(entry, _NAMELESS, counts)
    named = labelled.screen.id != _NAMELESS
    return labelled if named else labelled._replace(screen=named_by_content(labelled.screen))


def _read_table(path: Path, tables: list[tuple[Labelled, Counter[str]]]) -> Iterator[Job]:
    """Add the table's screens to `tables`, and yield a failure for each row that is unusable."""
    text = read_text(path)
    with naming(path):
        rows = list(read_rows(text))
        if not rows:
            raise UigroundError("has no rows under its header")
    by_file: dict[Path, list[Row]] = {}
    for row in rows:
        missing = next((key for key in ("screen", "command") if key not in row.cells), None)
        if row.problem or missing:
            yield failure(f"{path}, line {row.line}: {row.problem or f'the {missing} is empty'}")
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


def _label(screen: Screen, rows: list[Row], counts: Counter[str]) -> tuple[Labelled, list[str]]:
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


def _record(labelled: Labelled, splits: OwnSplits) -> Record:
    return Record(labelled.split or splits.of(labelled.screen), labelled.screen, labelled.commands)


def _hand_over(record: Record, found: Counter[str], counts: Counter[str]) -> list[Record]:
    counts.update(found)
    return [record]


def _convert(entry: str, splits: OwnSplits, counts: Counter[str]) -> list[Record]:
    return [_record(_read_line(entry, counts), splits)]
