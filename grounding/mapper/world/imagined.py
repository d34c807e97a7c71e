"""The learned model as an environment, to plan in without the application."""

import numpy as np

from data_prep import UigroundError
from grounding.mapper.envs.contract import Environment, State, Transition, Verb, Widget
from grounding.mapper.world.atlas import Atlas
from grounding.mapper.world.model import NOTHING


class ImaginedEnvironment(Environment):
    """A command that was never tried stays in place."""

    def __init__(self, atlas: Atlas, app: str) -> None:
        super().__init__()
        self._atlas, self._app, self._ids = atlas, app, list(atlas.places)

    def _start(self, start: str | None) -> State:
        if (start or "") not in self._atlas.starts:
            raise UigroundError(f"the mapper has learned no model of {self._app} to plan in")
        return self._state(self._atlas.starts[start or ""])

    def _perform(self, verb: Verb, widget: Widget, text: str) -> Transition:
        atlas = self._atlas
        number = np.array([atlas.widget_numbers[widget.key]])
        outcome = int(atlas.expected(atlas.place(self.state.id), number)[verb, 0])
        if widget.key in atlas.denied:
            return Transition(self.state, status="denied")
        if outcome == NOTHING:
            return Transition(self.state, status="done" if widget.role == "tab" else "unrecorded")
        return Transition(self._state(outcome) if outcome >= 0 else self.state)

    def _state(self, place: int) -> State:
        atlas = self._atlas
        widgets = tuple(atlas.widgets[n] for n in atlas.slot_widget[atlas.slots_in(place)])
        return State(self._ids[place], 1, 1, widgets, self._app, atlas.titles[place])
