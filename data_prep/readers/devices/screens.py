"""From a device's tree of views to a screen."""

from collections import Counter
from dataclasses import replace

from data_prep.errors import UigroundError
from data_prep.readers.devices import fields
from data_prep.readers.devices.elements import choose, to_element
from data_prep.readers.devices.structure import with_structure
from data_prep.readers.devices.views import View, walk
from data_prep.screen import Screen


def to_screen(windows: list[View], blank: Screen, counts: Counter[str]) -> Screen:
    """Fill the screen `blank` with the elements of its windows, in the order of the dump."""
    from data_prep.readers.devices.covers import Covers  # NumPy is slow to import

    for view in walk(windows):
        for child in view.children:
            child.parent = view
    _read_selection(windows)
    fields.drop_echoes(windows)
    chosen = choose(windows, blank.width, blank.height, counts)
    covers = Covers(sorted(windows, key=lambda window: window.layer), blank.width, blank.height)
    views = covers.in_front(chosen, counts)
    if not views:
        raise UigroundError(
            "no visible element: the dump holds only empty containers or hidden views, as "
            "when an app draws its own pixels or is still loading"
        )
    fields.settle(views)
    elements = [(v.origin, to_element(v, v.box)) for v in views if v.origin and v.box]
    return with_structure(blank, elements, covers.dialogs())


def _read_selection(windows: list[View]) -> None:
    """Dumps call every view unselected, which means something only beside one that is selected."""
    for parent in walk(windows):
        # Android also selects a plain text to make it scroll sideways.
        selected = {
            view
            for view in parent.children
            if view.selected and (view.role != "text" or view.clickable or parent.selected)
        }
        shapes = set(map(_shape, selected))
        for view in parent.children:
            is_choice = view.clickable and _shape(view) in shapes and view.role != "input"
            if view.state.checked is None and (view in selected or is_choice):
                view.state = replace(view.state, checked=view in selected)


def _shape(view: View) -> tuple[str, float]:
    return view.kind, view.box.height if view.box else 0
