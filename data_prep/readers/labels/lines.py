"""Screens with their commands as JSON: a line of a file, or a row of a Hugging Face data set."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.text import naming, number, parse_json, read_lines, read_text
from data_prep.readers.clean import clean_screen
from data_prep.readers.screen_json import fields, from_json, string
from data_prep.screen import REASONING_TYPES, SPLITS, Command, Screen

_SYNONYMS = {"ext": "extractive", "abs": "absolute", "rel": "relative"} | dict.fromkeys(
    ("val", "valid", "validation"), "dev"
)
# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


class Labelled(NamedTuple):
    screen: Screen
    commands: list[Command] | None
    """None for a screen that comes without any."""
    split: str | None
    """Where the user chose it."""


def read_entries(path: Path) -> Iterator[tuple[str, str]]:
    """The place and the text of each screen; also when the file is one JSON list, or indented."""
    lines = ((n, line.strip()) for n, line in enumerate(read_lines(path), 1) if line.strip())
    start, first = next(lines, (1, ""))
    if first.startswith("[") or first == "{":
        text = read_text(path)
        with naming(path):
            value = parse_json(text)
        for place, screen in enumerate(value if isinstance(value, list) else [value], 1):
            yield f"screen {place}", json.dumps(screen)
    else:
        for line, text in chain([(start, first)], lines):
            yield f"line {line}", text.removesuffix(",")


def from_value(value: Any, counts: Counter[str]) -> Labelled:
    """Targets count in the elements as written, and follow them when unsound ones are dropped."""
    written, keys = from_json(value), fields(value, "the screen")
    screen, kept = clean_screen(written, counts)
    if not screen.elements:
        raise UigroundError("no element lies on the screen")
    split = choice(keys.get("split"), '"split"', SPLITS)
    if keys.get("commands") is None:
        return Labelled(screen, None, split)
    if not isinstance(keys["commands"], list):
        raise UigroundError('"commands" is not a list')
    commands = []
    for place, entry in enumerate(keys["commands"]):
        command = _command(entry, f"command {place}", len(written.elements))
        if is_blank(command.text):
            counts["empty commands dropped"] += 1
            continue
        targets = tuple(kept[target] for target in command.targets if target in kept)
        anchor = None if command.anchor is None else kept.get(command.anchor)
        commands.append(replace(command, targets=targets, anchor=anchor))
    return Labelled(screen, commands, split)


def is_blank(text: str) -> bool:
    """Whether it has only spaces, marks and other characters that nobody sees."""
    return all(unicodedata.category(c)[0] in "CMZ" or c in _FILLERS for c in text)


def choice(value: Any, what: str, valid: Sequence[str]) -> str | None:
    """One of the `valid` words in any case, or None for an empty value."""
    word = string(value, what).lower()
    word = _SYNONYMS.get(word, word)
    if word and word not in valid:
        raise UigroundError(f"{what} is {word[:40]!r}, not one of {', '.join(valid)}")
    return word or None


def _command(value: Any, what: str, elements: int) -> Command:
    def index(given: Any, name: str) -> int:
        found = number(given, f"the {name} of {what}")
        if not (found.is_integer() and 0 <= found < elements):
            raise UigroundError(
                f"the {name} {found:g} of {what} is not an index from 0 to {elements - 1}"
            )
        return int(found)

    keys = fields(value, what, "text")
    text, action, phrase = (
        string(keys.get(key), f'the "{key}" of {what}') for key in ("text", "action", "phrase")
    )
    given = keys.get("target") if keys.get("targets") is None else keys["targets"]
    if given is None:
        raise UigroundError(f'{what} has no "targets"')
    targets = [index(t, "target") for t in (given if isinstance(given, list | tuple) else [given])]
    return Command(
        text,
        tuple(dict.fromkeys(targets)),
        choice(keys.get("reasoning"), f'the "reasoning" of {what}', REASONING_TYPES),
        action or "click",
        None if keys.get("anchor") is None else index(keys["anchor"], "anchor"),
        phrase or None,
    )
