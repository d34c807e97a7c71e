"""`uiground follow`: carry out written instructions in LibreOffice."""

import logging
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from data_prep import UigroundError
from data_prep.io.files import user_path
from data_prep.io.text import decode, read_limited
from grounding.cli.console import console
from grounding.cli.hydra.options import parse_flags
from grounding.runs.folder import leaving_no_empty_folder, new_folder

if TYPE_CHECKING:
    from grounding.mapper.mapper import Action

log = logging.getLogger(__name__)

EXAMPLES = """\
Examples:
  uiground follow "Open the Word Count dialog." --app writer
  uiground follow "Choose Format - Cells. Click the Borders tab." --app calc --dry-run
  uiground follow - --app writer --screenshot after.png < steps.txt"""
_COLUMN = 44


def main() -> None:
    with console(), leaving_no_empty_folder():
        arguments = parse_flags(_parser())
        text = _instructions(arguments.instructions)
        if arguments.screenshot:
            _check_screenshot(arguments)
        _follow(text, arguments)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="uiground follow",
        description="Carry out written instructions in a fresh LibreOffice, on a private display.",
        epilog=EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "instructions", metavar="INSTRUCTIONS", help="text, in quotes; - reads standard input"
    )
    parser.add_argument("--app", required=True, type=str.lower, choices=("writer", "calc"))
    parser.add_argument(
        "--checkpoint",
        metavar="RUN",
        default="pretrained",
        help="the folder that uiground learn wrote (default: the shipped policy)",
    )
    parser.add_argument(
        "--dry-run",
        action="store_true",
        help="print the plan from what the policy has learned of the app, and start nothing",
    )
    parser.add_argument(
        "--screenshot",
        metavar="FILE",
        type=user_path,
        help="a new .png file for the last screen (default: in a fresh folder under outputs/)",
    )
    parser.add_argument(
        "--device", default="cpu", help="for the encoder: cpu (default), cuda, cuda:N, mps or auto"
    )
    parser.add_argument(
        "--allow-import",
        action="store_true",
        help="let a mapper whose encoder is your own model import its class, which runs that code",
    )
    return parser


def _instructions(text: str) -> str:
    if text == "-":
        if sys.stdin.isatty():
            raise UigroundError(
                "- reads the instructions from standard input, but none are piped in"
            )
        text = decode(read_limited(sys.stdin.buffer), "standard input")
    if not text.strip():
        raise UigroundError("the instructions are empty")
    return "\n".join(text.splitlines())


def _check_screenshot(arguments: Namespace) -> None:
    path = arguments.screenshot
    if arguments.dry_run:
        raise UigroundError("--dry-run starts no application, so it takes no --screenshot")
    if path.suffix.lower() != ".png":
        raise UigroundError(f"--screenshot {path}: the name must end in .png")
    if path.exists():
        raise UigroundError(
            f"--screenshot {path} already exists; choose another name, or remove it"
        )
    if not (parent := next(p for p in path.absolute().parents if p.exists())).is_dir():
        raise UigroundError(f"--screenshot {path}: {parent} is not a folder")


def _follow(text: str, arguments: Namespace) -> None:
    from grounding.mapper.documents import Document
    from grounding.mapper.envs.desktop import LiveEnvironment, load_app
    from grounding.mapper.mapper import CannotFollow, Mapper
    from grounding.models.devices import find_device

    document = Document("instructions", arguments.app, text)
    device = str(find_device(arguments.device, "--device"))
    load = partial(
        Mapper.load, arguments.checkpoint, allow_import=arguments.allow_import, device=device
    )
    if arguments.dry_run:
        _print(load().plan(document), text)
        return
    with LiveEnvironment(load_app(arguments.app)) as environment:
        mapper = load()
        if arguments.app not in mapper.apps:
            raise UigroundError(f"{arguments.checkpoint} has learned nothing of {arguments.app}")
        picture: Path = arguments.screenshot or new_folder(None, "follow") / "screenshot.png"
        log.info("starting %s", environment.app.name)
        stuck = None
        try:
            _print(mapper.follow(document, environment), text)
        except CannotFollow as error:
            stuck = error
        environment.screenshot(picture)
        print(f"screenshot: {picture}", flush=True)
        if stuck:
            raise stuck


def _print(actions: Iterable["Action"], text: str) -> None:
    """A line for each command as it is done, with the words behind it."""
    from grounding.mapper.rules.text import read_sentences
    from grounding.mapper.scoring.transcripts import describe, quoted

    unused = dict(enumerate(read_sentences(text)))
    for number, action in enumerate(actions, 1):
        unused.pop(action.sentence, None)
        words = quoted(action.words) if action.words else "(on the way)"
        status = "" if action.status == "done" else f"  [{action.status}]"
        command = describe(action.step, action.label)
        print(f"{number:>2}. {command:<{_COLUMN}}  {words}{status}", flush=True)
    for index, sentence in unused.items():
        log.warning("sentence %d led to no command: %s", index + 1, quoted(sentence.text))


if __name__ == "__main__":
    main()
