"""Runs a source's jobs on all cores, and streams their records into a prepared data set."""

import logging
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from data_prep.dataset import INSTRUCTIONS, MANIFEST, PreparedDataset, Record, write_dataset
from data_prep.errors import UigroundError
from data_prep.instruction_dataset import write_instructions
from data_prep.io.files import user_path
from data_prep.prepare_pool import ordered_map
from data_prep.readers.clean import describe_counts
from data_prep.screen import REASONING_TYPES, SPLITS
from data_prep.sources.source import PREPARED_AS, Job, Settings
from data_prep.splits import Splits

SOURCES = ("sample", "ricosca", "natural", "pixelhelp", "refexp", "howto", "custom")

_FIXED_SPLITS = ("pixelhelp", "refexp")
_NAMED_SCREENS = 20
_UNREADABLE = "unreadable files or records skipped"

log = logging.getLogger(__name__)


class _Outcome(NamedTuple):
    records: list[Any]
    counts: Counter[str]
    problem: str = ""


def prepare(settings: Settings, folder: Path, workers: int = 1) -> dict[str, Any]:
    """Write the data set that `settings` describes, and return its manifest.

    The result does not depend on the number of workers.
    """
    module = "own" if settings.calls else settings.name
    if module in PREPARED_AS:
        instead = PREPARED_AS[settings.name]
        raise UigroundError(f"data={settings.name} is a download; prepare it with data={instead}")
    if module not in SOURCES and not settings.calls:
        raise UigroundError(
            f"data={settings.name} is not one of {', '.join(SOURCES)}; "
            "the config file of your own source needs _target_: my_module.my_function"
        )
    counts: Counter[str] = Counter()
    problems: list[str] = []
    about = {"data": settings.name, "seed": settings.seed, "dropped": counts, "problems": problems}
    jobs = _noting_lacking(import_module(f"data_prep.sources.{module}").jobs(settings), about)
    if module == "howto":
        instructions = _usable(map(_run, jobs), counts, problems, "record", lambda _: True)
        return write_instructions(instructions, folder, about)
    # Each worker would need a copy of the extractor.
    with closing(ordered_map(_run, jobs, 1 if settings.extractor else workers)) as outcomes:
        records = _usable(outcomes, counts, problems, "screen", partial(_is_new, set(), counts))
        manifest = write_dataset(records, folder, about)
    if module not in _FIXED_SPLITS and settings.splits.train and not manifest["screens"]["train"]:
        log.warning(
            "no screen fell into the train split; add more screens, or train on all of these "
            "with data.splits.dev=0 data.splits.test=0"
        )
    return manifest


def prepare_from(
    screens: Iterable[Any],
    out: str | Path,
    *,
    splits: tuple[float, float, float] = (Splits.train, Splits.dev, Splits.test),
    seed: int = 0,
    commands_per_screen: int = Settings.commands_per_screen,
) -> PreparedDataset:
    """Write a data set of screens, of examples, or of the rows of a `datasets.Dataset`.

    `splits` are the shares of train, dev and test. Screens that come without commands get
    generated ones, which `seed` and `commands_per_screen` are for.
    """
    settings = Settings(
        "screens", (), seed, Splits(*splits), commands_per_screen, calls=(lambda: screens,)
    )
    if dropped := prepare(settings, user_path(out))["dropped"]:
        log.warning("%s: %s", out, describe_counts(dropped))
    return PreparedDataset(out)


def summary(manifest: Mapping[str, Any]) -> str:
    """A table of screens and commands by split and type, then what was dropped and why."""
    columns = _columns(manifest)
    rows = {split: [column.get(split, 0) for column in columns.values()] for split in SPLITS}
    rows["all"] = [sum(values) for values in zip(*rows.values(), strict=True)]
    width = max(12, *(len(title) + 2 for title in columns))
    lines = ["split" + "".join(f"{title:>{width}}" for title in columns)]
    lines += [f"{name:<5}" + "".join(f"{n:>{width},}" for n in row) for name, row in rows.items()]
    lines += [f"{reason}: {count:,}" for reason, count in sorted(manifest["dropped"].items())]
    return "\n".join(lines)


def _columns(manifest: Mapping[str, Any]) -> dict[str, Mapping[str, int]]:
    """Each title of the summary, with its count by split."""
    if manifest.get("kind") == INSTRUCTIONS:
        return {title: manifest[title] for title in ("instructions", "steps")}
    commands = manifest["commands"]
    totals = {split: sum(counts.values()) for split, counts in commands.items()}
    columns = {"screens": manifest["screens"], "commands": totals}
    for kind in (*REASONING_TYPES, "untyped"):
        if found := {split: counts[kind] for split, counts in commands.items() if kind in counts}:
            columns[kind] = found
    return columns


def _noting_lacking(jobs: Iterable[Job], about: dict[str, Any]) -> Iterator[Job]:
    for job in jobs:
        if job.lacking:
            about["lacking"] = job.lacking
            rest = len(job.lacking) - _NAMED_SCREENS
            log.warning(
                "the source lacks these screens of data.screen_list: %s%s",
                ", ".join(map(str, job.lacking[:_NAMED_SCREENS])),
                f" and {rest:,} more, which {MANIFEST} lists" if rest > 0 else "",
            )
        yield job


def _run(job: Job) -> _Outcome:
    counts: Counter[str] = Counter()
    try:
        return _Outcome(list(job.run(counts)), counts)
    except UigroundError as error:
        named = job.name in str(error)
        return _Outcome([], Counter([_UNREADABLE]), str(error) if named else f"{job.name}: {error}")


def _is_new(seen: set[int], counts: Counter[str], record: Record) -> bool:
    key = hash((record.screen, *record.commands))
    if not record.commands:
        counts["screens without a command dropped"] += 1
        return False
    if key in seen:
        counts["repeated screens dropped"] += 1
        return False
    seen.add(key)
    if lost := sum(not command.targets for command in record.commands):
        counts["commands kept without a target (always wrong)"] += lost
    return True


def _usable(
    outcomes: Iterable[_Outcome],
    counts: Counter[str],
    problems: list[str],
    unit: str,
    keep: Callable[[Any], bool],
) -> Iterator[Any]:
    found = False
    # Held back until something is usable, so that a single bad file makes a single message.
    reported = 0
    interval = 0.2 if sys.stderr.isatty() else 2
    with tqdm(
        desc="prepare", unit=f" {unit}s", delay=2, mininterval=interval, leave=False
    ) as progress:
        for outcome in outcomes:
            counts.update(+outcome.counts)
            if outcome.problem:
                problems.append(outcome.problem)
            for record in filter(keep, outcome.records):
                found = True
                progress.update()
                yield record
            if (found or len(problems) > 1) and reported < len(problems):
                for problem in problems[reported:]:
                    log.warning("skipped %s", problem)
                reported = len(problems)
    if not found:
        cause = (
            problems[0] if problems else describe_counts(counts) or f"the source holds no {unit}"
        )
        more = f" (and {len(problems) - 1:,} more, above)" if len(problems) > 1 else ""
        raise UigroundError(f"nothing usable was found: {cause}{more}")
