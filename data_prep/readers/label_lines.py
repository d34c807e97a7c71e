"""JSON Lines of screens with their commands."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.text import check_line, naming, number, parse_json, read_lines, read_text
from data_prep.readers.clean import clean_screen
from data_prep.readers.screen_json import fields, from_json, string
from data_prep.screen import REASONING_TYPES, SPLITS, Command, Screen

_SYNONYMS = {"ext": "extractive", "abs": "absolute", "rel": "relative"} | dict.fromkeys(
    ("val", "valid", "validation"), "dev"
)


class Labelled(NamedTuple):
    screen: Screen
    commands: list[Command]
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


def from_line(line: str, default_id: str, counts: Counter[str]) -> Labelled:
    """Targets count in the elements as written, and follow them when unsound ones are dropped."""
    check_line(line)
    value = parse_json(line)
    written = from_json(value, default_id)
    keys = fields(value, "the screen", "commands")
    if not isinstance(keys["commands"], list):
        raise UigroundError('"commands" is not a list')
    screen, kept = clean_screen(written, counts)
    if not screen.elements:
        raise UigroundError("no element lies on the screen")
    commands = []
    for place, entry in enumerate(keys["commands"]):
        command = _command(entry, f"command {place}", len(written.elements))
        targets = tuple(kept[target] for target in command.targets if target in kept)
        commands.append(Command(command.text, targets, command.reasoning))
    return Labelled(screen, commands, choice(keys.get("split"), '"split"', SPLITS))


def choice(value: Any, what: str, valid: Sequence[str]) -> str | None:
    """One of the `valid` words in any case, or None for an empty value."""
    word = string(value, what).lower()
    word = _SYNONYMS.get(word, word)
    if word and word not in valid:
        raise UigroundError(f"{what} is {word[:40]!r}, not one of {', '.join(valid)}")
    return word or None


def _command(value: Any, what: str, elements: int) -> Command:
    keys = fields(value, what, "text")
    text = string(keys["text"], f'the "text" of {what}')
    if not text:
        raise UigroundError(f'the "text" of {what} is empty')
    given = keys.get("targets", keys.get("target"))
    if given is None or given == []:
        raise UigroundError(f'{what} has no "targets"')
    targets = [
        number(t, f"a target of {what}") for t in (given if isinstance(given, list) else [given])
    ]
    for target in targets:
        if not (target.is_integer() and 0 <= target < elements):
            raise UigroundError(
                f"the target {target:g} of {what} is not an index from 0 to {elements - 1}"
            )
    reasoning = choice(keys.get("reasoning"), f'the "reasoning" of {what}', REASONING_TYPES)
    return Command(text, tuple(sorted(set(map(int, targets)))), reasoning)
