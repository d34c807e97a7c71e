"""All that the shipped weights learn from, in the folder that `make pretrained` fills."""

import json
from pathlib import Path
from random import Random

from data_prep import Example, Screen
from data_prep.commands.apps import apps
from data_prep.dataset import PreparedDataset
from data_prep.readers.screen_json import from_json
from data_prep.splits import hash_position
from grounding.training.pretraining import examples, meanings

PAGES = {"made_up": 36, "real": 64, "desktop": 10}
"""The files of screens with structure, and how many commands each of their screens gets."""

_DEV_SHARE = 0.02
_APP_PASSES = 6
_LEXICON_PASSES = 4


def annotated_screens(
    annotated: PreparedDataset, refexp: PreparedDataset, split: str
) -> list[Screen]:
    """A split of Screen Annotation, less every screen that RefExp has too."""
    taken = set(refexp.examples("all").screen_ids)
    return [screen for screen, _ in annotated.examples(split).screens() if screen.id not in taken]


class Material:
    """Holds `annotated` and `refexp` as data sets, `node_modules`, `help.jsonl`, and `PAGES`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.annotated = PreparedDataset(folder / "annotated")
        self.refexp = PreparedDataset(folder / "refexp")

    def phones(self, split: str) -> list[Screen]:
        return annotated_screens(self.annotated, self.refexp, split)

    def pages(self, name: str, split: str) -> list[Screen]:
        """A few of each file's screens are `dev`, which serves only to calibrate."""
        lines = (self.folder / f"{name}.jsonl").read_bytes().splitlines()
        screens = (from_json(json.loads(line)) for line in lines)
        return [s for s in screens if (hash_position(s.id) < _DEV_SHARE) == (split == "dev")]

    def generated(self, split: str) -> list[Example]:
        found = list(examples.phone_examples(self.phones(split))) if split == "train" else []
        for name, count in PAGES.items():
            found += examples.page_examples(self.pages(name, split), count)
        return found

    def meanings(self, rng: Random) -> list[meanings.Group]:
        """For the text encoder, with each group as often as it is to be learned."""
        taught = [app for kind, app in apps().items() if kind not in meanings.HELD_OUT]
        return [
            *list(meanings.app_groups(taught)) * _APP_PASSES,
            *meanings.lexicon_groups(rng) * _LEXICON_PASSES,
            *meanings.help_groups(self.folder / "help.jsonl"),
            *meanings.icon_groups(self.folder / "node_modules"),
        ]

    def texts(self) -> list[str]:
        """What real screens say."""
        screens = [*self.phones("train"), *self.pages("real", "train")]
        return sorted({e.text[:200].lower() for screen in screens for e in screen.elements} - {""})
