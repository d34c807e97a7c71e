"""`uiground predict`: find the element that a command means."""

import logging
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from data_prep import Screen, UigroundError
from data_prep.readers.clean import clean_text
from grounding.cli import screen_io
from grounding.cli.console import console
from grounding.cli.predict_lines import answer_lines, as_json, check_options, select

if TYPE_CHECKING:
    from grounding import Grounder, Match

log = logging.getLogger(__name__)

NO_MATCH = 3
"""The exit status, as against 1 for bad input and 2 for a mistaken command line."""

EXAMPLES = """\
  uiground predict window_dump.xml "tap the switch next to Wi-Fi" --draw match.png
  adb exec-out uiautomator dump /dev/tty | uiground predict - "go back" --top 1 --json
  echo '{"command": "go back", "screen": "window_dump.xml"}' | uiground predict --jsonl"""


def main(argv: Sequence[str] | None = None) -> None:
    given = sys.argv[1:] if argv is None else argv
    arguments = _parser(lines="--jsonl" in given).parse_args(given)
    with console():
        check_options(arguments.top, arguments.min_probability, ("--top", "--min-probability"))
        if arguments.jsonl:
            _predict_many(arguments)
        elif not _predict_one(arguments):
            sys.stdout.flush()
            sys.exit(NO_MATCH)


def _parser(lines: bool) -> ArgumentParser:
    parser = screen_io.screen_parser("predict", "Find the element that a command means.", EXAMPLES)
    command = parser.add_argument("command", metavar="COMMAND", help="a sentence, in quotes")
    if lines:
        (screen,) = (action for action in parser._actions if action.dest == "screen")
        screen.required = command.required = False
    parser.add_argument(
        "--jsonl",
        action="store_true",
        help='answer each line of standard input, such as {"command": "go back", "screen": '
        '"dump.xml"}, with a line of JSON; give no COMMAND, and SCREEN only as a default',
    )
    parser.add_argument(
        "--checkpoint",
        metavar="RUN",
        default="pretrained",
        help="the folder that uiground train wrote (default: the shipped model)",
    )
    parser.add_argument(
        "--allow-import", action="store_true", help="import the class that the checkpoint names"
    )
    parser.add_argument("--device", default="cpu", help="cpu (default), cuda, cuda:N, mps or auto")
    parser.add_argument("--top", metavar="K", type=int, default=5, help="matches to list (5)")
    parser.add_argument(
        "--min-probability",
        metavar="P",
        type=float,
        default=0.0,
        help=f"list only matches at least this likely; with none, the exit status is {NO_MATCH}",
    )
    return parser


def _load(arguments: Namespace) -> "Grounder":
    from grounding import Grounder
    from grounding.models.devices import find_device

    device = find_device(arguments.device, "--device")
    return Grounder.load(arguments.checkpoint, device=device, allow_import=arguments.allow_import)


def _predict_many(arguments: Namespace) -> None:
    if arguments.command is not None or arguments.draw or arguments.screen == "-":
        raise UigroundError(
            "--jsonl reads its commands from standard input, so it takes no COMMAND, no --draw "
            "and no - for SCREEN"
        )
    screen = None if arguments.screen is None else screen_io.read(arguments)
    grounder, top, least = _load(arguments), arguments.top, arguments.min_probability
    for reply in answer_lines(sys.stdin.buffer, grounder, screen, top, least):
        screen_io.print_json(reply)
        sys.stdout.flush()


def _predict_one(arguments: Namespace) -> bool:
    """Whether there was a match to list."""
    if arguments.command is None or not clean_text(arguments.command):
        raise UigroundError("the command is empty")
    screen = screen_io.read(arguments)
    everything = _load(arguments).rank(arguments.command, screen)
    matches = select(everything, arguments.top, arguments.min_probability)
    if arguments.draw:
        _draw(arguments, screen, matches)
    best, nothing = everything[0], 1 - sum(match.probability for match in everything)
    verdict = f"Most likely nothing on this screen matches (probability {nothing:.3f})."
    if not matches:
        log.info(
            "no match: the nearest is the %s %r, at %.3f, under --min-probability %g",
            *(best.role, best.text, best.probability, arguments.min_probability),
        )
    elif nothing > best.probability and arguments.json:
        log.info(verdict)
    elif nothing > best.probability:
        print(f"{verdict} The nearest:")
    if arguments.json:
        screen_io.print_json(list(map(as_json, matches)))
    elif matches:
        rows = [_as_row(match, screen) for match in matches]
        unused = [key for key in ("state", "in", "label") if not any(row[key] for row in rows)]
        screen_io.print_table([{key: row[key] for key in row if key not in unused} for row in rows])
    return bool(matches)


def _draw(arguments: Namespace, screen: Screen, matches: list["Match"]) -> None:
    from data_prep.drawing import BLUE, RED, Mark

    marks = [
        Mark(match.index, f"{place}: {match.probability:.0%}", RED if place == 1 else BLUE)
        for place, match in enumerate(matches, 1)
    ]
    screen_io.draw(arguments, screen, marks)


def _as_row(match: "Match", screen: Screen) -> dict[str, Any]:
    element = screen.elements[match.index]
    return {
        "probability": f"{match.probability:.3f}",
        "index": match.index,
        "role": match.role,
        "point": screen_io.numbers(match.point),
        "box": screen_io.numbers(match.box),
        "state": screen_io.state_words(element),
        "in": screen_io.path_words(screen, element),
        "label": "" if match.label == match.text else match.label,
        "text": match.text,
    }


if __name__ == "__main__":
    main()
