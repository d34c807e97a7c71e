"""An application played back from its graph."""

from collections import Counter, defaultdict
from dataclasses import replace

from data_prep import UigroundError
from grounding.mapper.envs import places
from grounding.mapper.envs.contract import (
    Effect,
    Environment,
    KeyedCommand,
    State,
    Transition,
    Verb,
    Widget,
)
from grounding.mapper.envs.graph import Graph
from grounding.mapper.envs.routes import Move, Routes, outcome


class RecordedEnvironment(Environment):
    """A command that the graph lacks does nothing, and has the status "unrecorded".

    A place looks as it did when the crawler first saw it, but for what has been typed, ticked and
    chosen there, and the controls which that enables.
    """

    def __init__(self, graph: Graph) -> None:
        super().__init__()
        self.graph = graph
        self.statuses: Counter[str] = Counter()
        """How many valid commands had each status, over all episodes."""
        self._routes = Routes(graph)
        self._unlockers: dict[str, set[str]] = defaultdict(set)
        for target, keys in graph.unlocks.items():
            for key in keys:
                self._unlockers[key].add(target)
        self._edits: dict[str, Effect] = {}

    def moves(self, place: str) -> list[Move]:
        return self._routes.moves(place)

    def route(self, start: str, end: str) -> tuple[KeyedCommand, ...] | None:
        """A shortest way by commands without effects, or None if there is none."""
        return self._routes.starting_at(start).get(end)

    def distance(self, start: str, end: str) -> int | None:
        route = self.route(start, end)
        return None if route is None else len(route)

    def _start(self, start: str | None) -> State:
        if start is not None and start not in self.graph.places:
            raise UigroundError(f"the graph has no place called {start}")
        self._edits = {}
        return self.graph.places[start or self.graph.start]

    def _perform(self, verb: Verb, widget: Widget, text: str) -> Transition:
        edge = outcome(self.graph, self.state, verb, widget, text)
        self.statuses[edge.status] += 1
        if edge.status != "done" and edge.place is None:
            return Transition(self.state, status=edge.status, ended=edge.status == "crashed")
        place = edge.place or self.state.id
        for effect in edge.effects:
            self._note(effect, widget)
        if not edge.effects and len(places.dialogs(place)) < len(places.dialogs(self.state.id)):
            dialog = widget.key.rpartition(places.LEVEL)[0]
            self._edits = {key: e for key, e in self._edits.items() if not key.startswith(dialog)}
        return Transition(self._dressed(self.graph.places[place]), edge.effects, edge.status)

    def _note(self, effect: Effect, widget: Widget) -> None:
        if effect.kind == "tick" and effect.target in self._edits:
            del self._edits[effect.target]
        elif effect.kind in ("type", "tick", "choose"):
            if widget.role == "radio":
                group = _holder(widget.key)
                rivals = (w for w in self.state.elements if w.role == "radio")
                for rival in (w for w in rivals if _holder(w.key) == group):
                    self._edits[rival.key] = Effect("tick", rival.key, "off")
            self._edits[effect.target] = effect

    def _dressed(self, state: State) -> State:
        if not self._edits:
            return state
        keys = {key for widget in state.elements for key in (widget.key, _holder(widget.key))}
        edits = {key: edit for key, edit in self._edits.items() if key in keys}
        if not edits:
            return state
        chose = any(edit.kind == "choose" for edit in edits.values())
        return replace(state, elements=tuple(self._edited(w, chose) for w in state.elements))

    def _edited(self, widget: Widget, chose: bool) -> Widget:
        if not widget.enabled and "menu" not in widget.kind:
            # The crawler tries no options, so any choice is taken to enable what nothing else did.
            unlockers = self._unlockers.get(widget.key)
            if not unlockers.isdisjoint(self._edits) if unlockers else chose:
                widget = replace(widget, enabled=True)
        if widget.kind in ("row", "branch", "option"):
            chosen = self._edits.get(_holder(widget.key))
            if chosen and widget.checked != (chosen.value == places.tidy(widget.text)):
                return replace(widget, checked=not widget.checked)
        elif edit := self._edits.get(widget.key):
            if widget.role in ("checkbox", "radio"):
                return replace(widget, checked=edit.value != "off")
            return replace(widget, value=edit.value)
        return widget


def _holder(key: str) -> str:
    """The list or frame that holds a widget."""
    return key.rpartition(places.LEVEL)[0]
