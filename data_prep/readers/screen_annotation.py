"""Screen Annotation: `TYPE text left right top bottom (children), ...` for a Rico screen."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_DEPTH
from data_prep.readers.clean import MAX_ELEMENTS, check_count, clean_screen, clean_text
from data_prep.readers.containers import with_named_containers
from data_prep.readers.rico import HEIGHT, WIDTH
from data_prep.roles import canonical_role
from data_prep.screen import Box, Container, Element, Screen

_SCALE = 999
_NAVIGATION_KEYS_TOP = 935
_CAPTION_WORDS = 3

_CONTAINERS = {"TOOLBAR": "toolbar", "NAVIGATION_BAR": "navigation", "LIST_ITEM": "item"}
_TAPPABLE_CONTAINERS = {"NAVIGATION_BAR", "LIST_ITEM"}
_TEXTS = {"TEXT", "LABEL"}
_ABSORBING = _TEXTS | {"BUTTON", "TEXT_INPUT"}
_CAPTIONED = {"PICTOGRAM", "IMAGE"}

# Text may hold commas, parentheses and numbers, so a node ends only at four numbers that are
# followed by the next node's type or by the end.
_NODE_END = re.compile(
    r" (-?\d{1,4}) (-?\d{1,4}) (-?\d{1,4}) (-?\d{1,4})"
    r"(?:( \()(?=[A-Z_]{3,} )|(\)*)(?:, (?=[A-Z_]{3,} )|\Z))"
)


@dataclass
class _Node:
    kind: str
    text: str
    box: Box
    children: list["_Node"] = field(default_factory=list)


def from_annotation(annotation: str, screen_id: str, counts: Counter[str] | None = None) -> Screen:
    """The screen that one row describes, in Rico's units."""
    nodes = _parse(" ".join(annotation.split()))
    containers: list[Container] = []
    elements = tuple(_candidates(nodes, containers))
    screen = Screen(screen_id, WIDTH, HEIGHT, elements, containers=tuple(containers))
    return with_named_containers(clean_screen(screen, counts).screen)


def _parse(annotation: str) -> list[_Node]:
    levels: list[list[_Node]] = [[]]
    start = 0
    for count, end in enumerate(_NODE_END.finditer(annotation)):
        # Nested texts repeat their parent, so there are more nodes than elements.
        check_count(count - 2 * MAX_ELEMENTS)
        kind, _, text = annotation[start : end.start()].partition(" ")
        if not re.fullmatch("[A-Z_]+", kind):
            break
        left, right, top, bottom = map(int, end.group(1, 2, 3, 4))
        node = _Node(kind, clean_text(text), Box(left, top, right, bottom))
        levels[-1].append(node)
        if end[5]:
            levels.append(node.children)
        elif end[6]:
            del levels[-len(end[6]) :]
        if not 0 < len(levels) <= MAX_DEPTH:
            raise UigroundError("the annotation's parentheses do not match")
        start = end.end()
    if start < len(annotation) or len(levels) > 1:
        raise UigroundError(f"the annotation is cut off or malformed at character {start + 1}")
    return levels[0]


def _candidates(
    nodes: list[_Node],
    containers: list[Container],
    around: int | None = None,
    tappable: bool = False,
    absorbed: bool = False,
) -> Iterator[Element]:
    """The elements of sibling nodes. The containers that they make are added to `containers`."""
    last_item, last_list = None, None
    for node in nodes:
        if node.kind == "PICTOGRAM" and node.box.top >= _NAVIGATION_KEYS_TOP:
            continue
        container = around
        if node.kind == "LIST_ITEM":
            # Lists are not annotated, so a list is a run of items that follow closely.
            if not (last_item and _follows(node.box, last_item)):
                last_list = len(containers)
                containers.append(Container("list", parent=around))
            container, last_item = last_list, node.box
        if node.kind in _CONTAINERS:
            containers.append(Container(_CONTAINERS[node.kind], parent=container))
            container = len(containers) - 1
        skipped = node.children if node.kind in _CONTAINERS else absorbed and node.kind in _TEXTS
        if not skipped:
            yield replace(_element(node, tappable), container=container)
        passes_taps = tappable or node.kind in _TAPPABLE_CONTAINERS
        yield from _candidates(
            node.children, containers, container, passes_taps, node.kind in _ABSORBING
        )


def _follows(item: Box, last: Box) -> bool:
    return item.top - last.bottom < min(item.height, last.height) / 2


def _element(node: _Node, tappable: bool) -> Element:
    text = _text(node) if node.kind in _ABSORBING else node.text
    if node.kind in _CAPTIONED:
        # Long captions are machine-written, and mostly nonsense.
        text = text.removesuffix(" .")
        text = text if len(text.split()) <= _CAPTION_WORDS else ""
    left, top, right, bottom = node.box
    sides = (left * WIDTH, top * HEIGHT, right * WIDTH, bottom * HEIGHT)
    return Element(
        text=text,
        box=Box(*(round(side / _SCALE) for side in sides)),
        role=canonical_role(node.kind),
        clickable=tappable or node.kind not in _TEXTS,
        described=bool(text) and node.kind in _CAPTIONED,
    )


def _text(node: _Node) -> str:
    nested = (_text(child) for child in node.children if child.kind in _TEXTS)
    return node.text or " ".join(dict.fromkeys(filter(None, nested)))
