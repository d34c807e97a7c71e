"""Android dumps: uiautomator XML, Appium's two drivers and DroidBot's state JSON."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.io.xml_tree import Node
from data_prep.readers.clean import clean_text
from data_prep.readers.containers import android_container
from data_prep.readers.devices.screen_size import screen_size
from data_prep.readers.devices.screens import to_screen
from data_prep.readers.devices.views import TOGGLES, View, check_tree, flag, walk
from data_prep.roles import canonical_role
from data_prep.screen import Box, ElementState, Screen

_NUMBER = re.compile(r"-?[0-9]{1,12}(?:\.[0-9]+)?")
_VISIBILITY = ("visible", "displayed", "visible-to-user")
_SCROLLERS = ("ListView", "GridView", "RecyclerView", "ScrollView", "WebView", "ScrollAxisRange")
_DROIDBOT_KEYS = {
    "content_description": "content-desc",
    "resource_id": "resource-id",
    "long_clickable": "long-clickable",
    "is_password": "password",
}


def from_xml(root: Node, screen_id: str, counts: Counter[str]) -> Screen:
    if root.tag == "displays":  # `uiautomator dump --windows`
        if len(root.children) > 1:
            counts["further displays dropped"] += len(root.children) - 1
        windows = list(_window_roots(root.children[:1], ""))
    else:
        windows = [root] if "bounds" in root.attributes else root.children
    return from_windows(windows, root.attributes, screen_id, counts)


def from_droidbot(state: Mapping[str, Any], screen_id: str, counts: Counter[str]) -> Screen:
    """DroidBot lists the views flat, each after its `parent`."""
    entries = state["views"]
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise UigroundError('"views" is not a list of DroidBot views')
    windows: list[Node] = []
    known: dict[str, tuple[list[Node], int]] = {}
    for index, entry in enumerate(entries):
        keys = {_DROIDBOT_KEYS.get(k, k): str(v) for k, v in entry.items() if v is not None}
        siblings, depth = known.get(keys.get("parent", ""), (windows, 0))
        check_tree(len(entries), depth + 1)
        siblings.append(node := Node("", keys, []))
        known[keys.get("temp_id", str(index))] = node.children, depth + 1
    return from_windows(windows, state, screen_id, counts)


def from_windows(
    nodes: list[Node], header: Mapping[str, Any], screen_id: str, counts: Counter[str]
) -> Screen:
    """The screen of nodes with uiautomator's attributes. `header` may give its size."""
    if not nodes:
        raise UigroundError("the dump holds no views")
    tells_hints = any(map(_tells_hints, nodes))
    windows = [_tree(node, tells_hints) for node in nodes]
    boxes = _outer_boxes(windows)
    if not boxes:
        raise UigroundError("no view in the dump has bounds, so nothing can be placed")
    stated = None
    if header.get("width") and header.get("height"):
        stated = number(header["width"], "the width"), number(header["height"], "the height")
    width, height = screen_size(boxes, stated, str(header.get("rotation")) in ("1", "3"))
    areas = [window.box.area if window.box else 0 for window in windows]
    packages = [node.attributes.get("package", "") for node in nodes]
    app = packages[areas.index(max(areas))]
    for window, node, area, package in zip(windows, nodes, areas, packages, strict=True):
        floats = area < 0.85 * max(areas)
        # Only `--windows` gives layers. Elsewhere a smaller window is taken to be in front.
        window.layer = _whole(node.attributes.get("layer", ""), default=floats)
        _mark_window(window, width, floats, own=package == app)
    return to_screen(windows, Screen(screen_id, width, height, (), clean_text(app)), counts)


def parse_bounds(bounds: str) -> Box | None:
    sides = _NUMBER.findall(bounds)
    return Box(*map(float, sides)) if len(sides) == 4 else None


def _window_roots(nodes: list[Node], layer: str) -> Iterator[Node]:
    for node in nodes:
        if node.tag == "node":
            yield node._replace(attributes=node.attributes | {"layer": layer})
        else:
            yield from _window_roots(node.children, node.attributes.get("layer", layer))


def _mark_window(window: View, width: float, floats: bool, own: bool) -> None:
    """A window that is set in from the sides is a dialog if it is centred, and else a menu."""
    box, inside = window.box, list(walk([window]))
    if box and own and not window.container and any(view.clickable for view in inside):
        inset = box.left > 0 and box.top > 0
        centred = inset and abs(box.left + box.right - width) <= 2
        if centred or (floats and any(view.container == "dialog" for view in inside[:8])):
            window.container = "dialog"
        elif inset and box.width < 0.8 * width:
            window.container = "menu"
    if floats:
        window.blocks = "screen" if window.container == "dialog" else "box"


def _mark_drawers(views: list[View], layout: Box) -> None:
    """The scrim of an open drawer is painted by its layout, and is no view."""
    for view in views:
        tall = view.box and view.box.height > 0.85 * layout.height
        if tall and view.box and 0.4 * layout.area < view.box.overlap(layout) < 0.95 * layout.area:
            view.container, view.blocks = "navigation", "screen"


def _outer_boxes(views: list[View]) -> list[Box]:
    boxes = []
    for view in views:
        if view.box and view.box.width > 0 and view.box.height > 0:
            boxes.append(view.box)
        else:
            boxes += _outer_boxes(view.children)
    return boxes


def _tells_hints(node: Node) -> bool:
    """Older tools have no `hint`, and give an empty field's hint as its text."""
    return "hint" in node.attributes or any(map(_tells_hints, node.children))


def _tree(node: Node, tells_hints: bool, shown: bool = True) -> View:
    view = _view(node.attributes, node.tag, tells_hints)
    view.visible &= shown
    # Espresso gives each view's own visibility, whatever its parent's.
    shown = view.visible or "viewIndex" not in node.attributes
    for child in node.children:
        view.children.append(_tree(child, tells_hints, shown))
    if view.children:
        view.container = android_container(view.kind, view.identifier)
    if view.kind.endswith("DrawerLayout") and view.box:
        _mark_drawers(view.children[1:], view.box)
    return view


def _view(keys: Mapping[str, str], tag: str, tells_hints: bool) -> View:
    def true(key: str) -> bool:
        return bool(flag(keys.get(key)))

    kind = keys.get("class") or tag
    role = shape = canonical_role(kind)
    if true("editable") or (true("password") and role == "other"):
        role = "input"
    elif kind.endswith(("ListView", "GridView")):
        role = "list"
    text, description, hint = (keys.get(key, "") for key in ("text", "content-desc", "hint"))
    if kind.endswith("WebView"):
        text = description = ""  # the page's title, which is not on the screen
    if hint in ("true", "false"):  # Espresso says whether the text is the hint
        hint = text if hint == "true" else ""
    elif true("showing-hint"):
        hint = text
    identifier = keys.get("resource-id", "")
    value = text if role in ("slider", "dropdown") else keys.get("state-value", "")
    clickable = true("clickable") or true("long-clickable")
    # Every view has `checked`; Compose and Maestro leave out `checkable`.
    checkable = (
        true("checkable") or true("checked") or ("checkable" not in keys and role in TOGGLES)
    )
    view = View(
        role=role,
        box=parse_bounds(keys.get("bounds", "")),
        kind=kind,
        text=text,
        description=description,
        placeholder=hint,
        # Compose numbers its nodes, and keeps the developer's name in a tag.
        identifier=keys.get("view-tag", "") if identifier.isdigit() else identifier,
        secret=true("password"),
        clickable=clickable or true("checkable") or role in ("input", "slider"),
        visible=all(flag(keys.get(key)) is not False for key in _VISIBILITY),
        selected=true("selected"),
        state=ElementState(
            enabled=flag(keys.get("enabled")),
            checked=flag(keys.get("checked")) if checkable else None,
            focused=flag(keys.get("focused")),
            value=clean_text(value) or None,
        ),
        is_marker=role == "button" and not (clickable or text or description),
        scrolls=true("scrollable") or kind.endswith(_SCROLLERS),
        layer=_whole(keys.get("drawing-order", "")),
    )
    # DroidBot also calls some plain texts editable.
    if view.secret or (role == "input" and shape != "text"):
        view.text, view.typed = "", text
        view.may_be_hint = not tells_hints and kind != "EditableText"
    return view


def _whole(text: str, default: int = 0) -> int:
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else default
