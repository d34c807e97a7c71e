"""The partial model of an application, q(E' | E, c), made from the learner's own steps alone."""

from typing import Any, Self

from data_prep import Box
from grounding.mapper.envs.contract import (
    Environment,
    GuiCommand,
    State,
    Transition,
    Widget,
)

NOTHING = -1
"""The outcome of a command that was refused, ended the episode, or changed nothing."""

_BOX = Box(0, 0, 1, 1)
_STORED = ("key", "text", "role", "kind", "window", "editable", "checked", "hint", "focused")


def usable(widget: Widget) -> bool:
    return widget.enabled and (widget.clickable or widget.editable)


def responded(before: State, done: Transition) -> bool:
    changed = bool(done.effects) or done.state.id != before.id
    return done.status == "done" and not done.ended and changed


class EnvironmentModel:
    """Places and widgets are numbered in the order in which they were first seen."""

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.widget_numbers: dict[str, int] = {}
        self.places: dict[str, int] = {}
        self.titles: list[str] = []
        self.shown: list[dict[int, bool]] = []
        """Per place, the widgets that could be used there, and whether each always could."""
        self.starts: dict[str, int] = {}
        self.edges: dict[tuple[int, int, int], int] = {}
        """(place, verb, widget) → the next place, or `NOTHING`."""
        self.denied: set[int] = set()
        self.rewards: list[list[float]] = []
        """Per place: histories that passed it, those with a positive reward, and their total."""
        self._last_seen: dict[int, State] = {}

    def see(self, state: State) -> int:
        place = self.places.setdefault(state.id, len(self.places))
        if first := place == len(self.titles):
            self.titles.append(state.window)
            self.shown.append({})
            self.rewards.append([0, 0, 0.0])
        if self._last_seen.get(place) is not state:
            self._last_seen[place] = state
            now = dict.fromkeys(self._number(w) for w in state.elements if usable(w))
            shown = self.shown[place]
            if shown.keys() != now.keys():
                for number in shown | now:
                    shown[number] = number in now and shown.get(number, first)
        return place

    def reset(self, env: Environment, start: str | None) -> State:
        state, _ = env.reset(options={"start": start})
        self.starts[start or ""] = self.see(state)
        return state

    def act(self, env: Environment, command: GuiCommand) -> Transition:
        """Give `env` a command for a usable widget, and remember what came of it."""
        before = env.state
        done = env.act(command)
        widget = self.widget_numbers[before.elements[command.widget].key]
        after = self.see(done.state)
        outcome = after if responded(before, done) else NOTHING
        if done.status == "denied":
            self.denied.add(widget)
        self.edges[self.places[before.id], int(command.verb), widget] = outcome
        return done

    def credit(self, places: set[str], reward: float) -> None:
        """Note the reward of a history at each place that it passed."""
        for place in places:
            tally = self.rewards[self.places[place]]
            tally[:] = tally[0] + 1, tally[1] + (reward > 0), tally[2] + reward

    def to_json(self) -> dict[str, Any]:
        return {
            "widgets": [[getattr(widget, name) for name in _STORED] for widget in self.widgets],
            "places": list(self.places),
            "titles": self.titles,
            "shown": [list(shown) for shown in self.shown],
            "at_times": [[n for n, always in shown.items() if not always] for shown in self.shown],
            "starts": self.starts,
            "edges": [[*command, outcome] for command, outcome in self.edges.items()],
            "denied": sorted(self.denied),
            "rewards": self.rewards,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        model = cls()
        for fields in stored["widgets"]:
            model._add(_widget(fields))
        model.places = {place: number for number, place in enumerate(stored["places"])}
        model.titles, model.rewards = list(stored["titles"]), list(stored["rewards"])
        model.shown = [
            dict.fromkeys(shown, True) | dict.fromkeys(at_times, False)
            for shown, at_times in zip(stored["shown"], stored["at_times"], strict=True)
        ]
        model.starts, model.denied = dict(stored["starts"]), set(stored["denied"])
        model.edges = {(p, verb, widget): outcome for p, verb, widget, outcome in stored["edges"]}
        return model

    def _number(self, widget: Widget) -> int:
        if widget.key not in self.widget_numbers:
            self._add(_widget([getattr(widget, name) for name in _STORED]))
        return self.widget_numbers[widget.key]

    def _add(self, widget: Widget) -> None:
        self.widget_numbers[widget.key] = len(self.widgets)
        self.widgets.append(widget)


def _widget(fields: list[Any]) -> Widget:
    return Widget(box=_BOX, **dict(zip(_STORED, fields, strict=True)))
