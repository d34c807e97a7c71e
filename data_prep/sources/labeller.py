"""Gives an unlabelled screen its split and its generated commands. Runs in the workers."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from random import Random
from typing import Any

from data_prep.commands.sample import sample_screen
from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.readers import read_screen, seq2act
from data_prep.readers.clean import clean_text
from data_prep.readers.screen_annotation import from_annotation
from data_prep.readers.subtokens import read_vocabulary
from data_prep.screen import Command, Screen
from data_prep.sources.rico_tables import rico_id
from data_prep.sources.source import Settings

Generate = Callable[[Screen, Random, int], list[Command]]


@dataclass(frozen=True)
class Labeller:
    """A method that ends in `counts` is the `run` of a `Job`, once the rest is given."""

    settings: Settings
    generate: Generate
    keeps_commands: bool = False
    """Whether screens that come with commands keep them."""

    def sample(self, index: int, counts: Counter[str]) -> list[Record]:
        return self.label(sample_screen(index))

    def annotation(
        self, text: str, screen_id: int, block: int, app: str, counts: Counter[str]
    ) -> list[Record]:
        screen = replace(from_annotation(text, str(screen_id), counts), app=app)
        return self.label(screen, None if app else self.settings.splits.of_block(block))

    def rico(
        self, path: PurePath, content: bytes | None, app: str, counts: Counter[str]
    ) -> list[Record]:
        """A file in one of Rico's layouts; `content` is given for the member of an archive."""
        screen = read_screen(Path(path) if content is None else content, counts)
        number = rico_id_of(path)
        screen_id = path.stem if number is None else str(number)
        app = app or screen.app
        if is_in_trace(path):
            folder, trace = path.parts[-4:-2]
            screen_id, app = f"{folder}/{trace}/{path.stem}", app or folder
        split = None if app or number is None else self.settings.splits.of_block(number)
        return self.label(replace(screen, id=clean_text(screen_id), app=app), split)

    def ready_made(
        self, split: str | None, record: dict[str, Any], counts: Counter[str]
    ) -> list[Record]:
        if "image/ref_exp/text" in record:
            raise UigroundError("is a RefExp record; use data=refexp")
        vocabulary = read_vocabulary(self.settings.vocab) if self.settings.vocab else None
        screen, commands = seq2act.from_record(record, vocabulary, counts)
        if self.keeps_commands:
            return [Record(split or self.settings.splits.of(screen), screen, commands)]
        return self.label(screen, split)

    def label(self, screen: Screen, split: str | None = None) -> list[Record]:
        # Seeded by the screen, so that its commands do not depend on what else is prepared.
        rng = Random(f"{self.settings.seed} {screen.id}")
        count = self.settings.commands_per_screen
        commands = self.generate(screen, rng, count) if screen.elements else []
        return [Record(split or self.settings.splits.of(screen), screen, commands)]


def rico_id_of(path: PurePath) -> int | None:
    """The id in a name such as `combined/123.json`. A trace numbers its own screens."""
    return rico_id(path.stem) if path.suffix.lower() == ".json" and not is_in_trace(path) else None


def is_in_trace(path: PurePath) -> bool:
    """Whether it is `APP/TRACE/view_hierarchies/N.json`."""
    return path.parent.name == "view_hierarchies" and len(path.parts) >= 4
