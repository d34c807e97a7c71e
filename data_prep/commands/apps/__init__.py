"""Model-written controls and tables of many kinds of application, a YAML file per kind."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml


class Control(NamedTuple):
    names: list[str]
    """Labels that products use for it."""
    role: str
    purposes: list[str]
    """Commands that ask for it without its label."""
    icon: str = ""
    opposite: str = ""
    """The first name of the control that does the reverse."""


class Thing(NamedTuple):
    """What a table or list holds."""

    noun: str
    actions: list[str]
    columns: dict[str, list[str]]
    """Values by header. The first column names the row."""


class App(NamedTuple):
    groups: dict[str, list[Control]]
    """Controls that stand together, by the title of their menu, form or toolbar."""
    things: list[Thing]

    @property
    def controls(self) -> list[Control]:
        return [control for group in self.groups.values() for control in group]


GENERAL = ("common", "account")
"""The kinds whose controls any application may have."""


@cache
def apps() -> dict[str, App]:
    found = {}
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        stored = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        groups = {title: [Control(**c) for c in own] for title, own in stored["groups"].items()}
        found[path.stem] = App(groups, [Thing(**thing) for thing in stored["things"]])
    return found
