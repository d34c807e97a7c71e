"""Containers and table columns."""

import pytest

from data_prep import read_screen


def path_of(screen, text):
    (element,) = (e for e in screen.elements if e.text == text)
    return " > ".join(f"{part.role} {part.name}".strip() for part in screen.path(element))


GO = "<button>Go</button>"


@pytest.mark.parametrize(
    ("html", "path"),
    [
        (f"<p>Words {GO}", ""),
        (
            f"<form aria-label=Pay><fieldset><legend>Card</legend>{GO}</fieldset></form>",
            "form Pay > section Card",
        ),
        (f"<div><h2>Billing</h2><p>Words</p>{GO}</div>", "section Billing"),
        (f"<dialog open><h2>Sure?</h2>{GO}</dialog>", "dialog Sure?"),
        (
            "<nav aria-label=Site><ul><li><a href=x>Go</a></ul></nav>",
            "navigation Site > list > item Go",
        ),
        ("<ul role=menu><li role=none><b role=menuitem>Go</b></ul>", "menu"),
        (f"<div role=toolbar aria-label=Edit>{GO}</div>", "toolbar Edit"),
        (f"<div style='width: 200px; box-shadow: 0 0 4px'><p>Basic</p>{GO}</div>", "card Basic"),
        (
            f"<div style='width: 200px; background: #eee'><div><h3>Pro</h3>{GO}</div></div>",
            "card Pro",
        ),
        (f"<div style='width: 300px; border: 1px solid'>Find <input size=3> {GO}</div>", ""),
        (
            "<div style='display: flex'><div><p>Basic</p><button>Buy</button></div>"
            f"<div><p>Pro</p>{GO}</div></div>",
            "card Pro",
        ),
        (
            f"<div><div><b>Ann</b> <button>Stop</button></div><div><b>Bob</b> {GO}</div></div>",
            "list > item Bob",
        ),
        (f"<table role=presentation><tr><td>{GO}</table>", ""),
        (
            f"<table><caption>Staff</caption><tr><td>7<th scope=row>Ann<td>{GO}</table>",
            "table Staff > row Ann",
        ),
        (
            f"<section aria-label=Map><iframe srcdoc='<form>{GO}'></iframe></section>",
            "section Map > form",
        ),
    ],
)
def test_where_an_element_lies(show, html, path):
    assert path_of(read_screen(show(html)), "Go") == path


def columns(page):
    screen = read_screen(page)
    data = (e for e in screen.elements if screen.path(e)[-1].role == "row")
    return {e.text: (e.column, e.column_header) for e in data}


def test_columns_follow_spans(show):
    page = show("""<table>
        <thead><tr><th rowspan=2>Team<th colspan=2>Sales<th hidden>Gone<th rowspan=2>Note
        <tr><th>May<th>June
        <tbody><tr><td rowspan=2>a<td>b<td>c<td hidden><td>d
        <tr><td colspan=2>e<td>f
        <tr><td>g<td><table><tr><th>Inner<tr><td>h</table><td>i</table>""")
    assert columns(page) == {
        "a": (0, "Team"),
        "b": (1, "Sales May"),
        "c": (2, "Sales June"),
        "d": (3, "Note"),
        "e": (1, "Sales May"),
        "f": (3, "Note"),
        "g": (0, "Team"),
        "h": (0, "Inner"),
        "i": (2, "Sales June"),
    }


@pytest.mark.parametrize(
    "html",
    [
        "<table><tr><td><th>Age<tr><th>a<td>b</table>",
        "<table><tr><td><b>#</b><td><b>Age</b><tr><td>a<td>b</table>",
        "<table><tr><th><th>Age</table><table><tr><td>a<td>b</table>",
        "<div role=grid><div role=row><b role=columnheader></b> <b role=columnheader>Age</b></div>"
        "<div role=row><p role=gridcell aria-colindex=2>b<p role=gridcell aria-colindex=1>a</div>",
    ],
)
def test_header_rows_of_other_builds(show, html):
    assert columns(show(html)) == {"a": (0, ""), "b": (1, "Age")}


LINK = "<a href=x class='entry {0}' style='display: block'>{0}</a>"


@pytest.mark.parametrize(
    ("around", "block", "path"),
    [
        ("<div>{}</div>", LINK, "list > item Go"),
        ("<div><h2>Mail</h2>{}<p>End</div>", LINK, "section Mail > list > item Go"),
        ("{}", "<div style='display: flex'><b>{}</b><i>Hello</i></div>", "list > item Go"),
        ("{}", "<div onclick=1>{}</div>", "list > item Go"),
        ("{}", "<div style='border-bottom: 1px solid'>{}</div>", "list > item Go"),
        ("<div style='display: flex'>{}</div>", LINK, ""),
        ("<div class=dropdown-menu>{}</div>", LINK, "menu"),
        ("{}", "<div>{}</div>", ""),
        ("{}", "<p>See <a href=x>{}</a> for more</p>", ""),
        ("{}", "<div>Your <input placeholder={}></div>", ""),
    ],
)
def test_a_run_of_alike_blocks_is_a_list(show, around, block, path):
    html = around.format("".join(map(block.format, ["One", "Go", "Three"])))
    screen = read_screen(show(html))
    (found,) = (e for e in screen.elements if "Go" in (e.text, e.hint))
    assert " > ".join(f"{c.role} {c.name}".strip() for c in screen.path(found)) == path
