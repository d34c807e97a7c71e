"""Screens, their elements, and the commands that refer to them."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

REASONING_TYPES = ("extractive", "absolute", "relative")
SPLITS = ("train", "dev", "test")
# Checkpoints index this tuple, so new roles go at the end.
CONTAINER_ROLES = (
    "dialog",
    "form",
    "section",
    "menu",
    "toolbar",
    "navigation",
    "list",
    "item",
    "table",
    "header",
    "row",
    "card",
)
ENTRY_ROLES = ("row", "item", "card")
"""The containers that come in runs, which people count."""


class Box(NamedTuple):
    """A rectangle in the units of its screen, with the origin at the top left."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlap(self, other: "Box") -> float:
        """The area that both boxes cover."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)

    def iou(self, other: "Box") -> float:
        shared = self.overlap(other)
        return shared / (self.area + other.area - shared) if shared else 0.0


@dataclass(frozen=True, slots=True)
class Container:
    """A part of a screen that holds elements, such as a dialog or a table's row."""

    role: str
    """One of `CONTAINER_ROLES`. A `header` is a row of column headers, and no `row` of data."""
    name: str = ""
    parent: int | None = None
    """The container that holds this one, which comes earlier in `Screen.containers`."""


@dataclass(frozen=True, slots=True)
class ElementState:
    """What a control is like just now. None is "unknown", which is not the same as False."""

    enabled: bool | None = None
    checked: bool | None = None
    """Ticked, switched on, or the selected one of its tabs, options or rows."""
    expanded: bool | None = None
    focused: bool | None = None
    value: str | None = None
    """What a field, drop-down or slider holds. Never a password."""


@dataclass(frozen=True, slots=True)
class Element:
    """Something on a screen that a command can mean."""

    text: str
    """Its best name: the text it shows, else its description, else its resource id."""
    box: Box
    role: str = "other"
    """Readers give one of `roles.ROLES`; users' own words go through `roles.canonical_role`."""
    clickable: bool = True
    described: bool = False
    """Whether `text` describes the element (an icon's caption) and is not drawn on the screen."""
    hint: str = ""
    """Further words for it that are not in `text`: description, placeholder, resource id."""
    _: KW_ONLY
    label: str = ""
    """For a field, the text of the label that belongs to it."""
    container: int | None = None
    """The innermost of `Screen.containers` that it lies in."""
    column: int | None = None
    """In a table, the number of its column, from 0."""
    column_header: str = ""
    state: ElementState = ElementState()


@dataclass(frozen=True, slots=True)
class Screen:
    """The elements of one window or page. A Rico screen's `id` is its Rico id in every format."""

    id: str
    width: float
    height: float
    elements: tuple[Element, ...]
    app: str = ""
    _: KW_ONLY
    containers: tuple[Container, ...] = ()

    def path(self, element: Element) -> tuple[Container, ...]:
        """The containers that `element` lies in, outermost first."""
        path, index = [], element.container
        while index is not None:
            path.append(self.containers[index])
            index = path[-1].parent
        return tuple(reversed(path))


@dataclass(frozen=True, slots=True)
class Command:
    """A sentence that refers to an element."""

    text: str
    targets: tuple[int, ...]
    """Every element that is a right answer. Empty when the target was lost: always wrong."""
    reasoning: str | None = None
    """One of `REASONING_TYPES`, where known."""
    action: str = "click"
    anchor: int | None = None
    """The element that a relative command starts from: "Wi-Fi" in "the switch next to Wi-Fi"."""
    phrase: str | None = None
    """The part of `text` that names the object."""


@dataclass(frozen=True, slots=True)
class Unanswerable(Command):
    """A command for something that is not there. Training rewards "nothing here matches" for it."""


class Example(NamedTuple):
    """A command on its screen."""

    screen: Screen
    command: Command
