"""A device's tree of views, in terms that every platform shares."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_DEPTH, MAX_NODES
from data_prep.io.xml_tree import Node
from data_prep.readers.clean import clean_text
from data_prep.screen import Box, ElementState

TOGGLES = ("checkbox", "radio", "switch")


@dataclass(slots=True, eq=False)
class View:
    """A node of a dump."""

    role: str
    """One of `ROLES`, or "list" for a view that takes the taps on its rows."""
    box: Box | None
    text: str = ""
    description: str = ""
    placeholder: str = ""
    identifier: str = ""
    clickable: bool = False
    kind: str = ""
    """The platform's own name for its class."""
    label: str = ""
    typed: str | None = None
    """What a field shows, even if that is a password; `fields.settle` decides what is kept."""
    may_be_hint: bool = False
    """Whether the dump writes an empty field's hint in the place of `typed`, and does not say."""
    secret: bool = False
    visible: bool = True
    selected: bool = False
    state: ElementState = field(default_factory=ElementState)
    is_marker: bool = False
    """Whether it only states its parent's role, as Compose's nameless `Button` does."""
    container: str = ""
    """One of `CONTAINER_ROLES`, if it is one."""
    title: str = ""
    """Its name as a container, where that is not its description."""
    scrolls: bool = False
    blocks: str = ""
    """What it shuts off behind it, where its kind tells: "screen" or "box"."""
    layer: int = 0
    """Its place in the order of drawing among its siblings, higher in front. 0 is unknown."""
    children: list["View"] = field(default_factory=list)
    parent: "View | None" = field(default=None, repr=False)
    origin: "View | None" = field(default=None, repr=False)
    """For a view that was chosen as an element, the one in the tree that it is a copy of."""

    @property
    def name(self) -> str:
        return clean_text(self.text) or clean_text(self.placeholder) or clean_text(self.description)


def walk(views: Iterable[View]) -> Iterator[View]:
    """The views and all that they hold, parents first."""
    stack = list(views)[::-1]
    while stack:
        yield (view := stack.pop())
        stack += reversed(view.children)


def flag(value: str | None) -> bool | None:
    """None where the dump does not say."""
    return {"true": True, "1": True, "false": False, "0": False}.get((value or "").strip().lower())


def json_tree(root: Any, attributes: Callable[[dict[str, Any]], dict[str, Any]]) -> Node:
    """Nested JSON objects with `children` as the tree that XML would give, within its limits."""
    top, count = Node("", {}, []), 0
    stack = [(root, top, 1)]
    while stack:
        value, parent, depth = stack.pop()
        if not isinstance(value, dict):
            raise UigroundError("a view is not a JSON object")
        if not isinstance(children := value.get("children") or [], list):
            raise UigroundError('"children" is not a list')
        check_tree(count := count + 1, depth)
        keys = {k: str(v) for k, v in attributes(value).items() if isinstance(v, str | int | float)}
        parent.children.append(node := Node("", keys, []))
        stack += ((child, node, depth + 1) for child in reversed(children) if child is not None)
    return top.children[0]


def check_tree(views: int, depth: int) -> None:
    if views > MAX_NODES:
        raise UigroundError(f"more views than the limit of {MAX_NODES:,}")
    if depth > MAX_DEPTH:
        raise UigroundError(f"nested deeper than the limit of {MAX_DEPTH} levels")
