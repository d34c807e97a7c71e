"""A page with a table of three rows, and Save as a heading, a disabled button and a working one."""

from data_prep import Box, Container, Element, ElementState, Screen

ROWS = (("Zinc", "Lima"), ("Iron", "Oslo"), ("Gold", "Bern"))
HEADERS = ("Metal", "City", "")


def _line(texts, roles, container):
    top = 100 + 50 * container
    return [
        Element(
            text,
            Box(40 + 300 * n, top, 140 + 300 * n, top + 24),
            role,
            container=container,
            column=n,
            column_header=HEADERS[n] if container > 1 else "",
        )
        for n, (text, role) in enumerate(zip(texts, roles, strict=False))
    ]


PAGE = Screen(
    "table",
    1280,
    720,
    (
        Element("Save", Box(40, 20, 140, 50), "text", clickable=False),
        *_line(HEADERS[:2], ("text", "text"), 1),
        *(
            element
            for number, row in enumerate(ROWS, 2)
            for element in _line((*row, "Delete"), ("link", "text", "button"), number)
        ),
        Element("Save", Box(40, 500, 140, 530), "button", state=ElementState(enabled=False)),
        Element("Save", Box(640, 600, 740, 630), "button", state=ElementState(enabled=True)),
    ),
    containers=(
        Container("table", "Metals"),
        Container("header", parent=0),
        *(Container("row", name, 0) for name, _ in ROWS),
    ),
)


def index(text, nth=0):
    return [i for i, element in enumerate(PAGE.elements) if element.text == text][nth]
