"""A small editor for the mapper to learn in, with documents about it."""

from data_prep import Box
from grounding.mapper.documents import Annotated, Document
from grounding.mapper.envs.contract import (
    Effect,
    Environment,
    KeyedCommand,
    State,
    Transition,
    Verb,
    Widget,
)

# Menu → dialog → tab → check boxes. Every tab has a field too.
MENUS = {
    "Format": {
        "Character": {"Font": ["Bold", "Italic"], "Position": ["Raised", "Lowered"]},
        "Paragraph": {"Indents": ["Automatic"], "Borders": ["Shadow", "Merge"]},
        "Page Style": {"Header": ["Header on"], "Borders": ["Shadow", "Mirror"]},
    },
    "Insert": {
        "Table": {"Size": ["Heading"], "Look": ["Striped"]},
        "Bookmark": {"Names": ["Hidden"], "Order": ["Sorted"]},
    },
    "Tools": {
        "Spelling": {"Words": ["Grammar"], "Hyphenation": ["Hyphenate"]},
        "Word Count": {"Totals": ["Spaces"], "Range": ["Selection"]},
    },
}
DENIED = "Print"


def _widget(key, role, kind, window, **flags):
    text = key.rpartition("/")[2]
    return Widget(text, Box(0, 0, 1, 1), role, key=key, kind=kind, window=window, **flags)


class ToyEditor(Environment):
    """Places are "", "Format" and "Character/Font". Only left clicks and typing do anything."""

    def __init__(self):
        super().__init__()
        self.dialogs = {name: tabs for items in MENUS.values() for name, tabs in items.items()}
        self.commands = 0

    def _start(self, start):
        self._ticked = set()
        return self._state("")

    def _state(self, place):
        dialog, _, tab = place.partition("/")
        if not tab:
            widgets = [_widget(menu, "item", "menu", "Editor") for menu in MENUS]
            items = [*MENUS[place], *[DENIED] * (place == "Tools")] if place else []
            widgets += [_widget(f"{place}/{item}", "item", "menu item", place) for item in items]
            return State(place, 1, 1, tuple(widgets), "toy", "Editor")
        tabs = self.dialogs[dialog]
        widgets = [_widget(f"{dialog}/{t}", "tab", "tab", dialog, checked=t == tab) for t in tabs]
        for key in (f"{place}/{box}" for box in tabs[tab]):
            widgets.append(_widget(key, "checkbox", "check", dialog, checked=key in self._ticked))
        widgets.append(_widget(f"{place}/Width", "input", "entry", dialog, editable=True))
        widgets += [_widget(f"{dialog}/{b}", "button", "button", dialog) for b in ("OK", "Cancel")]
        return State(place, 1, 1, tuple(widgets), "toy", dialog)

    def _perform(self, verb, widget, text):
        self.commands += 1
        if verb == Verb.TYPE_INTO:
            return Transition(self.state, (Effect("type", widget.key, text),))
        if widget.text == DENIED:
            return Transition(self.state, status="denied")
        if verb != Verb.LEFT_CLICK or widget.kind == "entry":
            return Transition(self.state)
        if widget.kind == "check":
            self._ticked ^= {widget.key}
            effect = Effect("tick", widget.key, "off" if widget.checked else "on")
            return Transition(self._state(self.state.id), (effect,))
        if widget.kind == "menu item":
            return Transition(self._state(f"{widget.text}/{next(iter(self.dialogs[widget.text]))}"))
        if widget.kind == "button":
            effects = (Effect("confirm", widget.window),) if widget.text == "OK" else ()
            return Transition(self._state(""), effects)
        return Transition(self._state(widget.key))


def annotated(text, keys, kind="low_level", high_level=0):
    """`keys` are widgets to click, or "key=text" to type."""
    steps = tuple(
        KeyedCommand(Verb.TYPE_INTO, *key.split("="))
        if "=" in key
        else KeyedCommand(Verb.LEFT_CLICK, key)
        for key in keys
    )
    return Annotated(Document(text, "toy", text), kind, "train", steps, high_level)


def toy_documents(menus):
    """Low-level and named documents about the dialogs of these menus."""
    found = []
    for menu in menus:
        for dialog, tabs in MENUS[menu].items():
            (first, boxes), (second, others) = tabs.items()
            way, tab, ok = [menu, f"{menu}/{dialog}"], f"{dialog}/{second}", f"{dialog}/OK"
            path, box, other = f"Choose {menu} - {dialog}", boxes[0], others[0]
            found += [
                annotated(f"{path}.", way),
                annotated(f"{path} and click the {second} tab.", [*way, tab]),
                annotated(
                    f"{path}.\nSelect {box}.\nClick OK.", [*way, f"{dialog}/{first}/{box}", ok]
                ),
                annotated(
                    f"{path}. This changes the look of the text.\nIn the Width box, type 12.",
                    [*way, f"{dialog}/{first}/Width=12"],
                ),
                annotated(
                    f"{path}.\nSelect {other} on the {second} tab.", [*way, tab, f"{tab}/{other}"]
                ),
                annotated(f"Open the {dialog} dialog.", way, "named", 2),
                annotated(
                    f"Go to the {second} tab of the {dialog} dialog.\nSelect {other}.",
                    [*way, tab, f"{tab}/{other}"],
                    "named",
                    3,
                ),
            ]
    return found
