"""`uiground show`: list the elements of a screen."""

from collections.abc import Sequence

from data_prep import Element, Screen
from data_prep.drawing import BLUE, Mark
from data_prep.readers.screen_json import to_json
from grounding.cli import screen_io
from grounding.cli.console import console

EXAMPLES = """\
  uiground show window_dump.xml --draw numbered.png
  adb exec-out uiautomator dump /dev/tty | uiground show - --json"""


def main(argv: Sequence[str] | None = None) -> None:
    parser = screen_io.screen_parser("show", "List the elements of a screen.", EXAMPLES)
    arguments = parser.parse_args(argv)
    with console():
        screen = screen_io.read(arguments)
        numbered = list(enumerate(screen.elements))
        screen_io.draw(arguments, screen, [Mark(i, str(i), BLUE) for i, _ in numbered])
        if arguments.json:
            screen_io.print_json(to_json(screen))
            return
        count = f"{len(numbered)} element{'' if len(numbered) == 1 else 's'}"
        print(f"{screen.id}: {screen.width:g} x {screen.height:g}, {count}")
        rows = [_row(screen, i, element) for i, element in numbered]
        blank = [key for key in ("state", "in") if not any(row[key] for row in rows)]
        screen_io.print_table([{k: v for k, v in row.items() if k not in blank} for row in rows])


def _row(screen: Screen, index: int, element: Element) -> dict[str, int | str]:
    label = "" if element.label in ("", element.text) else f"[label: {element.label}]"
    hint = element.hint and f"({element.hint})"
    return {
        "index": index,
        "role": element.role,
        "box": screen_io.numbers(element.box),
        "state": screen_io.state_words(element),
        "in": screen_io.path_words(screen, element),
        "text": "  ".join(filter(None, (element.text, hint, label))),
    }


if __name__ == "__main__":
    main()
