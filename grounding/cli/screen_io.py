"""What `show` and `predict` share: their arguments, their table and their picture."""

import json
import logging
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from data_prep import Element, Screen, UigroundError, read_screen
from data_prep.io.files import user_path

if TYPE_CHECKING:
    from data_prep.drawing import Mark

log = logging.getLogger(__name__)

_STEPS, _LETTERS = 4, 24


def screen_parser(verb: str, description: str, examples: str) -> ArgumentParser:
    parser = ArgumentParser(
        prog=f"uiground {verb}",
        description=description,
        epilog=f"Examples:\n{examples}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "screen",
        metavar="SCREEN",
        help="a dump from uiautomator, Appium, Maestro, WebDriverAgent or DroidBot, "
        "Rico or screen JSON, or HTML; - reads standard input",
    )
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")
    parser.add_argument(
        "--draw",
        metavar="FILE",
        type=user_path,
        help="also write a .png or .svg picture, over the screenshot if one lies beside SCREEN",
    )
    return parser


def read(arguments: Namespace) -> Screen:
    if arguments.draw:
        from data_prep.drawing import check_destination

        check_destination(arguments.draw, _file(arguments))
    if arguments.screen == "-" and sys.stdin.isatty():
        raise UigroundError("- reads the screen from standard input, but nothing is piped in")
    return read_screen(arguments.screen)


def draw(arguments: Namespace, screen: Screen, marks: Sequence["Mark"]) -> None:
    if arguments.draw:
        from data_prep.drawing import save
        from data_prep.screenshots import load_screenshot

        source = _file(arguments)
        save(arguments.draw, screen, marks, load_screenshot(source, screen) if source else None)
        log.info("wrote %s", arguments.draw)


def print_json(value: Any) -> None:
    """Escapes what is not ASCII only where standard output could not carry it."""
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    print(json.dumps(value, ensure_ascii=not is_unicode))


def print_table(rows: Sequence[Mapping[str, Any]]) -> None:
    """Numbers go to the right of their column. The last column is free text, and not padded."""
    lines = [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    pads = [str.rjust if name in ("index", "probability") else str.ljust for name in lines[0]]
    for *cells, last in lines:
        padded = (pad(cell, width) for cell, pad, width in zip(cells, pads, widths, strict=False))
        print("  ".join([*padded, last]).rstrip())


def state_words(element: Element) -> str:
    """An element's state for a table. Being enabled and not focused go without saying."""
    state = element.state
    said = [
        "disabled" if state.enabled is False else "",
        {True: "checked", False: "unchecked", None: ""}[state.checked],
        {True: "expanded", False: "collapsed", None: ""}[state.expanded],
        "focused" if state.focused else "",
        "" if state.value is None else f"value={_short(state.value)!r}",
    ]
    return ", ".join(filter(None, said))


def path_words(screen: Screen, element: Element) -> str:
    """Where an element lies, such as `table Hours > row Design > column Monday`."""
    steps = [f"{c.role} {_short(c.name)}".strip() for c in screen.path(element)]
    if element.column is not None:
        steps.append(f"column {_short(element.column_header) or element.column}")
    return " > ".join(steps if len(steps) <= _STEPS else ["...", *steps[-_STEPS:]])


def _short(text: str) -> str:
    return text if len(text) <= _LETTERS else f"{text[: _LETTERS - 3]}..."


def numbers(values: Sequence[float]) -> str:
    return ",".join(f"{value:g}" for value in values)


def _file(arguments: Namespace) -> Path | None:
    return None if arguments.screen == "-" else user_path(arguments.screen)
