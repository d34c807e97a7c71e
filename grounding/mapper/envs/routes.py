"""Where each command leads in a graph, and the shortest ways that change nothing."""

from collections import deque

from grounding.mapper.envs import effects, places
from grounding.mapper.envs.contract import Effect, KeyedCommand, State, Verb, Widget
from grounding.mapper.envs.graph import Edge, Graph

Move = tuple[KeyedCommand, str, tuple[Effect, ...]]
UNRECORDED = Edge(None, status="unrecorded")


def outcome(graph: Graph, state: State, verb: Verb, widget: Widget, text: str = "") -> Edge:
    if verb != Verb.TYPE_INTO and effects.closes_popup(state, widget):
        return Edge(places.under_popup(state.id))
    if effect := effects.edit(verb, widget, text):
        return Edge(places.under_popup(state.id) if widget.kind == "option" else None, (effect,))
    if verb == Verb.DOUBLE_CLICK and not effects.takes_double_click(widget):
        verb = Verb.LEFT_CLICK
    if (widget.role == "input" or widget.kind == "expander") and verb != Verb.RIGHT_CLICK:
        return Edge(None)
    return graph.edges.get((verb, widget.key), UNRECORDED)


def moves(graph: Graph, place: str, unlockable: set[str]) -> list[Move]:
    state, found = graph.places[place], []
    for widget in state.elements:
        if widget.enabled or widget.key in unlockable:
            for verb in (Verb.LEFT_CLICK, Verb.RIGHT_CLICK):
                edge = outcome(graph, state, verb, widget)
                if edge.status == "done" and (edge.place or place) in graph.places:
                    found.append(
                        (KeyedCommand(verb, widget.key), edge.place or place, edge.effects)
                    )
    return found


class Routes:
    """Remembers its answers, so it is for a graph that no longer changes."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._unlockable = {key for keys in graph.unlocks.values() for key in keys}
        self._moves: dict[str, list[Move]] = {}
        self._routes: dict[str, dict[str, tuple[KeyedCommand, ...]]] = {}

    def moves(self, place: str) -> list[Move]:
        """Every recorded left or right click, those that an edit must first enable included."""
        if place not in self._moves:
            known = place in self._graph.places
            self._moves[place] = moves(self._graph, place, self._unlockable) if known else []
        return self._moves[place]

    def starting_at(self, place: str) -> dict[str, tuple[KeyedCommand, ...]]:
        """A shortest way to each place that commands without effects can reach."""
        if place not in self._routes:
            found: dict[str, tuple[KeyedCommand, ...]] = {place: ()}
            queue = deque([place])
            while queue:
                here = queue.popleft()
                for step, there, done in self.moves(here):
                    if not done and there not in found:
                        found[there] = (*found[here], step)
                        queue.append(there)
            self._routes[place] = found
        return self._routes[place]
