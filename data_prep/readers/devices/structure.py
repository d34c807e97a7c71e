"""Where each element of a dump lies: its containers, and its column in a table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from data_prep.readers.clean import clean_text
from data_prep.readers.containers import COUNTED_ONCE, with_named_containers
from data_prep.readers.devices.views import View, walk
from data_prep.roles import CONTROLS
from data_prep.screen import Container, Element, Screen


class _Place(NamedTuple):
    container: int | None = None
    column: int | None = None
    header: str = ""


def with_structure(
    blank: Screen, elements: list[tuple[View, Element]], dialogs: list[list[View]]
) -> Screen:
    """`blank` with the elements, each of which comes with its view in the tree.

    Each of `dialogs` is a set of sibling views that make up a dialog without a view of its own.
    """
    outline = _Outline(dialogs)
    placed = []
    for view, element in elements:
        container, column, header = outline.place(view)
        placed.append(replace(element, container=container, column=column, column_header=header))
    containers = tuple(outline.containers)
    return with_named_containers(replace(blank, elements=tuple(placed), containers=containers))


class _Outline:
    """Makes containers as elements ask for them, so that none is empty."""

    def __init__(self, dialogs: list[list[View]]) -> None:
        self.containers: list[Container] = []
        self._places: dict[View, _Place] = {}
        self._dialog_of = {view: number for number, views in enumerate(dialogs) for view in views}
        self._dialogs: dict[int, int | None] = {}
        self._cells: dict[View, tuple[int, str]] = {}

    def place(self, view: View | None) -> _Place:
        if view is None:
            return _Place()
        if view not in self._places:
            self._places[view] = self._enter(view, self.place(view.parent))
        return self._places[view]

    def _enter(self, view: View, place: _Place) -> _Place:
        container = place.container
        if (dialog := self._dialog_of.get(view)) is not None:
            if dialog not in self._dialogs:
                self._dialogs[dialog] = self._open("dialog", "", container)
            container = self._dialogs[dialog]
        if view.container == "table" or (view.container == "list" and _is_grid(view)):
            self._lay_out_table(view)
        if view.parent and view.parent.container == "list" and view.container != "item":
            container = self._open("item", view.description, container)
        if view.container:
            container = self._open(view.container, view.title or view.description, container)
        return _Place(container, *self._cells.get(view, place[1:]))

    def _open(self, role: str, name: str, parent: int | None) -> int | None:
        if parent is not None and role in COUNTED_ONCE:
            outer = self.containers[parent]
            if outer.role == role:
                self.containers[parent] = replace(outer, name=outer.name or clean_text(name))
                return parent
        self.containers.append(Container(role, clean_text(name), parent))
        return len(self.containers) - 1

    def _lay_out_table(self, table: View) -> None:
        rows = [v for v in table.children if v.container == "row" or table.container == "list"]
        table.container = "table"
        headers = [_first_text(cell) for cell in rows[0].children] if _has_header(rows) else []
        for row in rows:
            row.container = "header" if headers and row is rows[0] else "row"
            for column, cell in enumerate(row.children):
                self._cells[cell] = column, headers[column] if column < len(headers) else ""


def _is_grid(view: View) -> bool:
    """A web view reports a table as a `GridView` of rows, each with as many cells side by side."""
    sizes = {len(row.children) for row in view.children}
    if not view.kind.endswith("GridView") or len(view.children) < 2 or len(sizes) > 1:
        return False
    first, second = (row.box for row in view.children[:2])
    cells = [cell.box for cell in view.children[0].children[:2] if cell.box]
    stacked = first and second and second.top >= first.centre[1] and not view.children[0].clickable
    return bool(stacked) and len(cells) == 2 and cells[1].left > cells[0].centre[0]


def _has_header(rows: list[View]) -> bool:
    """No dump marks a header. It is a first row of plain words, above numbers or controls."""
    if len(rows) < 2 or len(rows) + len(rows[0].children) < 5:
        return False
    first, *others = (list(_kinds(row)) for row in rows)
    if "control" in first or "number" in first:
        return False
    return any(
        kind == "words"
        and all(row[column : column + 1] in (["control"], ["number"]) for row in others)
        for column, kind in enumerate(first)
    )


def _kinds(row: View) -> Iterator[str]:
    for cell in row.children:
        text = _first_text(cell)
        if any(view.role in CONTROLS for view in walk([cell])):
            yield "control"
        elif sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)):
            yield "number"
        else:
            yield "words" if text else "blank"


def _first_text(cell: View) -> str:
    return next((view.name for view in walk([cell]) if view.name), "")
