"""Raw Rico view hierarchies. The candidates are the visible leaves, as in RicoSCA."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.readers.clean import (
    PASSWORD,
    check_count,
    clean_screen,
    clean_text,
    id_words,
    is_password,
)
from data_prep.readers.containers import COUNTED_ONCE, android_container, with_named_containers
from data_prep.readers.devices.views import TOGGLES, check_tree, flag
from data_prep.roles import canonical_role
from data_prep.screen import Box, Container, Element, ElementState, Screen

# Rico's coordinates are in these units, whatever the size of the root or the screenshot.
WIDTH, HEIGHT = 1440.0, 2560.0

_Node = dict[str, Any]


class _Leaf(NamedTuple):
    node: _Node
    clickable: bool
    """Whether a tap on it does anything."""
    container: int | None


def from_json(
    value: _Node, screen_id: str, counts: Counter[str] | None = None, *, name_by_typed: bool = True
) -> Screen:
    """The screen in a parsed Rico file, or in its bare root node.

    RicoSCA names a filled field by what was typed in it, and so does `name_by_typed`.
    """
    counts = Counter() if counts is None else counts
    activity = value.get("activity", {"root": value})
    root = activity.get("root") if isinstance(activity, dict) else None
    if not isinstance(root, dict):
        raise UigroundError("holds no view hierarchy")
    elements = []
    containers: list[Container] = []
    for leaf in _leaves(root, containers):
        if not _flag(leaf.node.get("visible-to-user", True)):
            counts["invisible views dropped"] += 1
            continue
        box = _box(leaf.node)
        # Android clips a view that was scrolled away until its sides cross.
        if box.width <= 0 or box.height <= 0:
            counts["empty boxes dropped"] += 1
            continue
        elements.append(_element(leaf, box, name_by_typed))
        check_count(len(elements))
    app = _string(value.get("activity_name")).partition("/")[0] or _string(root.get("package"))
    screen = Screen(screen_id, WIDTH, HEIGHT, tuple(elements), app, containers=tuple(containers))
    return with_named_containers(clean_screen(screen, counts).screen)


def named_element(
    shown: str,
    description: str,
    resource_id: str,
    box: Box,
    role: str,
    clickable: bool,
    placeholder: str = "",
) -> Element:
    """An Android view under its best name, with its other names as the hint."""
    drawn = [clean_text(shown), clean_text(placeholder)]
    names: dict[str, str] = {}
    for name in filter(None, [*drawn, clean_text(description), id_words(resource_id)]):
        names.setdefault(name.lower(), name)
    text, *others = names.values() or [""]
    return Element(text, box, role, clickable, bool(text) and not any(drawn), " ".join(others))


def _element(leaf: _Leaf, box: Box, name_by_typed: bool) -> Element:
    node, role, value = leaf.node, _role(leaf.node), None
    text, description, resource_id, hint = (
        _string(node.get(key)) for key in ("text", "content-desc", "resource-id", "text-hint")
    )
    secret = _flag(node.get("password"))
    if secret or (role == "input" and "text" in node):
        # Rico has no flag for passwords, and holds some in plain text.
        secret = secret or is_password(text, hint, description, id_words(resource_id))
        value = None if secret else clean_text(text)
        text = text if name_by_typed and not secret else ""
    element = named_element(text, description, resource_id, box, role, leaf.clickable, hint)
    if secret and not element.text:
        element = replace(element, text=PASSWORD, described=True)
    enabled, focused = (flag(_string(node.get(key))) for key in ("enabled", "focused"))
    state = ElementState(enabled, _checked(leaf, role), focused=focused, value=value)
    return replace(element, container=leaf.container, state=state)


def _checked(leaf: _Leaf, role: str) -> bool | None:
    """Rico itself records only `selected`, which a plain text also is to scroll sideways."""
    if role in TOGGLES or _flag(leaf.node.get("checkable")):
        return flag(_string(leaf.node.get("checked")))
    return True if leaf.clickable and _flag(leaf.node.get("selected")) else None


def _leaves(root: _Node, containers: list[Container]) -> Iterator[_Leaf]:
    """Leaves in document order. The containers around them are added to `containers`."""

    def open_in(parent: int | None, role: str, node: _Node) -> int | None:
        if parent is not None and role in COUNTED_ONCE and containers[parent].role == role:
            return parent
        containers.append(Container(role, clean_text(_string(node.get("content-desc"))), parent))
        return len(containers) - 1

    stack, count = [(_Leaf(root, False, None), "", 1)], 0
    while stack:
        (node, inherited, container), around, depth = stack.pop()
        check_tree(count := count + 1, depth)
        clickable = inherited or _flag(node.get("clickable")) or _flag(node.get("checkable"))
        listed = node.get("children") or []
        if not isinstance(listed, list):
            raise UigroundError('"children" is not a list')
        children = [child for child in listed if isinstance(child, dict)]
        if around == "list":
            container = open_in(container, "item", node)
        if not children:
            yield _Leaf(node, clickable, container)
            continue
        classes = _classes(node)
        roles = (android_container(name) for name in classes)
        role = next(filter(None, roles), android_container("", _string(node.get("resource-id"))))
        if role:
            container = open_in(container, role, node)
        clickable = clickable or "android.widget.ListView" in classes
        stack += ((_Leaf(c, clickable, container), role, depth + 1) for c in reversed(children))


def _box(node: _Node) -> Box:
    bounds = node.get("bounds")
    if bounds is None:
        return Box(0, 0, 0, 0)
    if not isinstance(bounds, list) or len(bounds) != 4:
        raise UigroundError('"bounds" is not [left, top, right, bottom]')
    return Box(*(number(side, 'a side of "bounds"') for side in bounds))


def _classes(node: _Node) -> list[str]:
    """The view's class, then the classes that it inherits from."""
    ancestors = node.get("ancestors")
    return [_string(node.get("class")), *map(str, ancestors if isinstance(ancestors, list) else [])]


def _role(node: _Node) -> str:
    # An app's own class may be called anything; the platform class behind it says what it is.
    classes = _classes(node)
    platform = [name for name in classes if name.startswith("android.")]
    roles = map(canonical_role, [*platform, *classes])
    return next((role for role in roles if role != "other"), "other")


def _string(value: Any) -> str:
    if isinstance(value, list):
        value = value[0] if value else None
    return "" if value is None else str(value)


def _flag(value: Any) -> bool:
    return str(value).lower() in ("true", "1")
