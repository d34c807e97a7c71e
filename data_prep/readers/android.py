"""Android dumps: uiautomator XML, Appium's page source and DroidBot's state JSON."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_DEPTH, MAX_NODES, number
from data_prep.io.xml_tree import Node
from data_prep.readers.clean import clean_text
from data_prep.readers.screen_size import screen_size
from data_prep.readers.views import View, to_screen
from data_prep.roles import canonical_role
from data_prep.screen import Box, Screen

_NUMBER = re.compile(r"-?[0-9]{1,12}(?:\.[0-9]+)?")
_VISIBILITY = ("visible", "displayed", "visible-to-user")
_DROIDBOT_KEYS = {"content_description": "content-desc", "resource_id": "resource-id"}


def from_xml(root: Node, screen_id: str, counts: Counter[str]) -> Screen:
    if root.tag == "displays":  # `uiautomator dump --windows`
        if len(root.children) > 1:
            counts["further displays dropped"] += len(root.children) - 1
        windows = _window_roots(root.children[:1])
    else:
        windows = [root] if "bounds" in root.attributes else root.children
    views = [_tree(window) for window in windows]
    packages = [window.attributes.get("package", "") for window in windows]
    return _screen(views, packages, root.attributes, screen_id, counts)


def from_droidbot(state: Mapping[str, Any], screen_id: str, counts: Counter[str]) -> Screen:
    """DroidBot lists the views flat, each after its `parent`."""
    entries = state["views"]
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise UigroundError('"views" is not a list of DroidBot views')
    if len(entries) > MAX_NODES:
        raise UigroundError(f"more views than the limit of {MAX_NODES:,}")
    windows, packages = [], []
    known: dict[str, tuple[View, int]] = {}
    for index, entry in enumerate(entries):
        keys = {_DROIDBOT_KEYS.get(k, k): str(v) for k, v in entry.items() if v is not None}
        view = _view(keys, "")
        parent, depth = known.get(keys.get("parent", ""), (None, 0))
        if depth >= MAX_DEPTH:
            raise UigroundError(f"nested deeper than the limit of {MAX_DEPTH} levels")
        known[keys.get("temp_id", str(index))] = view, depth + 1
        if parent:
            parent.children.append(view)
        else:
            windows.append(view)
            packages.append(keys.get("package", ""))
    return _screen(windows, packages, state, screen_id, counts)


def _window_roots(nodes: list[Node]) -> list[Node]:
    roots = []
    for node in nodes:
        roots += [node] if node.tag == "node" else _window_roots(node.children)
    return roots


def _screen(
    windows: list[View],
    packages: list[str],
    header: Mapping[str, Any],
    screen_id: str,
    counts: Counter[str],
) -> Screen:
    if not windows:
        raise UigroundError("the dump holds no views")
    boxes = _outer_boxes(windows)
    if not boxes:
        raise UigroundError("no view in the dump has bounds, so nothing can be placed")
    stated = None
    if header.get("width") and header.get("height"):
        stated = number(header["width"], "the width"), number(header["height"], "the height")
    width, height = screen_size(boxes, stated, str(header.get("rotation")) in ("1", "3"))
    areas = [window.box.area if window.box else 0 for window in windows]
    app = clean_text(packages[areas.index(max(areas))])
    return to_screen(windows, Screen(screen_id, width, height, (), app), counts)


def _outer_boxes(views: list[View]) -> list[Box]:
    boxes = []
    for view in views:
        if view.box and view.box.width > 0 and view.box.height > 0:
            boxes.append(view.box)
        else:
            boxes += _outer_boxes(view.children)
    return boxes


def _tree(node: Node) -> View:
    view = _view(node.attributes, node.tag)
    view.children = list(map(_tree, node.children))
    return view


def _view(keys: Mapping[str, str], tag: str) -> View:
    def flag(key: str, default: str = "false") -> bool:
        return keys.get(key, default).strip().lower() == "true"

    name = keys.get("class") or tag
    role = canonical_role(name)
    if flag("editable"):
        role = "input"
    elif name.endswith(("ListView", "GridView")):
        role = "list"
    sides = _NUMBER.findall(keys.get("bounds", ""))
    text, description = keys.get("text", ""), keys.get("content-desc", "")
    if name.endswith("WebView"):
        text = description = ""  # the page's title, which is not on the screen
    clickable = flag("clickable") or flag("long-clickable") or flag("long_clickable")
    return View(
        role=role,
        box=Box(*map(float, sides)) if len(sides) == 4 else None,
        text=text,
        description=description,
        placeholder=keys.get("hint", ""),
        identifier=keys.get("resource-id", ""),
        clickable=clickable or flag("checkable") or role in ("input", "slider"),
        visible=all(flag(key, "true") for key in _VISIBILITY),
        is_marker=role == "button" and not (clickable or text or description),
    )
