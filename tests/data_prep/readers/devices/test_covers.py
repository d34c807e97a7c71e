import json
from collections import Counter

import pytest

from data_prep import read_screen
from tests.screen_files import hierarchy, ios_app, ios_node, node

FULL, SHEET = (0, 0, 1440, 2560), (0, 1800, 1440, 2560)


def button(text, box, **keys):
    return node("Button", box, text=text, clickable="true", **keys)


def order(number):
    return {"drawing-order": number}


def boxes(xml, counts=None):
    return {e.text: tuple(e.box) for e in read_screen(xml, counts).elements if e.text}


def page(**keys):
    buttons = button("Edit", (40, 300, 400, 420)), button("Pay", (40, 2300, 1400, 2450))
    return node("ViewGroup", FULL, *buttons, **keys)


def sheet(title, answer, box=SHEET, **keys):
    heading = node("TextView", (box[0] + 40, box[1] + 20, box[2] - 40, box[1] + 120), text=title)
    control = button(answer, (box[0] + 40, box[3] - 200, box[2] - 40, box[3] - 60))
    return node("ViewGroup", box, heading, control, **keys)


def scrim(*children, box=FULL, **keys):
    return node("View", box, *children, clickable="true", **keys)


def rows(**keys):
    items = (button(f"Row {i}", (0, 200 * i, 1440, 200 * i + 200)) for i in range(13))
    return node("RecyclerView", FULL, *items, **keys)


@pytest.mark.parametrize(
    "views",
    [
        (page(), scrim(), sheet("Sure?", "Yes")),
        (page(), node("FrameLayout", FULL, scrim(desc="Dismiss"), sheet("Sure?", "Yes"))),
        (page(), scrim(sheet("Sure?", "Yes", (200, 900, 1240, 1500)))),
        (page(), scrim(box=(0, 0, 1440, 1800)), sheet("Sure?", "Yes")),
        (page(), node("View", FULL, id="a:id/touch_outside"), sheet("Sure?", "Yes")),
        (sheet("Sure?", "Yes", **order(3)), scrim(**order(2)), page(**order(1))),
        (page(), scrim(), sheet("First", "No"), scrim(), sheet("Sure?", "Yes", (9, 9, 900, 600))),
        (page(), node("View", FULL, scrim()), sheet("Sure?", "Yes")),
    ],
    ids=[
        "flat",
        "wrapped",
        "parent",
        "upper part",
        "by id",
        "drawing order",
        "two modals",
        "inner",
    ],
)
def test_only_the_top_modal_counts(views):
    screen = read_screen(hierarchy(*views), counts := Counter())
    named = [e for e in screen.elements if e.text not in ("", "Dismiss", "touch outside")]
    assert [element.text for element in named] == ["Sure?", "Yes"]
    assert [(c.role, c.name) for c in screen.path(named[1])] == [("dialog", "Sure?")]
    assert counts["covered views dropped"] >= 2


def test_a_sheet_without_a_scrim_hides_only_what_is_under_it():
    xml = hierarchy(page(), sheet("Player", "Pause", clickable="true"))
    assert list(boxes(xml)) == ["Edit", "Player", "Pause"]


def test_a_page_over_a_page_hides_it_and_its_bar_and_is_no_dialog():
    bar = node("Toolbar", (0, 0, 1440, 200), button("Back", (0, 0, 200, 200)))
    screen = read_screen(hierarchy(page(), bar, scrim(rows())))
    assert [element.text for element in screen.elements] == [f"Row {i}" for i in range(13)]
    assert "dialog" not in {container.role for container in screen.containers}


@pytest.mark.parametrize(
    "views",
    [
        (scrim(), page()),
        (page(), scrim()),
        (page(), node("FrameLayout", FULL, button("Add", (1200, 1900, 1380, 2080)))),
        (page(), scrim(displayed="false"), button("Add", (1200, 1900, 1380, 2080))),
        (page(), node("View", (20, 280, 420, 440), clickable="true")),
        (
            page(),
            node("android.app.Dialog", (0, 1000, 1440, 1400), button("OK", (9, 1100, 400, 1300))),
        ),
    ],
    ids=["background", "blank layer", "see-through layer", "hidden scrim", "ripple", "banner"],
)
def test_what_only_looks_like_a_modal_hides_nothing(views):
    found = boxes(hierarchy(*views))
    assert (found["Edit"], found["Pay"]) == ((40, 300, 400, 420), (40, 2300, 1400, 2450))


@pytest.mark.parametrize("dialog_first", [True, False])
def test_a_dialogs_window_hides_the_apps_other_window(dialog_first):
    windows = [page(package="a"), sheet("Sure?", "Yes", (120, 900, 1320, 1500), package="a")]
    listed = "".join(reversed(windows) if dialog_first else windows)
    assert list(boxes(f"<hierarchy>{listed}</hierarchy>")) == ["Sure?", "Yes"]


def test_of_two_dialog_windows_the_higher_layer_counts():
    def window(layer, view):
        return f'<window layer="{layer}"><hierarchy>{view}</hierarchy></window>'

    top = window(2, sheet("Top", "Yes", (120, 600, 1320, 1900)))
    under = window(1, sheet("Under", "No", (320, 200, 1120, 800))) + window(0, page())
    assert list(boxes(f"<displays><display>{top}{under}</display></displays>")) == ["Top", "Yes"]


def test_a_keyboards_window_hides_only_what_is_under_it():
    keys = node("FrameLayout", SHEET, button("q", (0, 1900, 140, 2050)), package="keyboard")
    assert list(boxes(f"<hierarchy>{keys}{page(package='a')}</hierarchy>")) == ["q", "Edit"]


def test_an_open_drawer_hides_the_page():
    drawer = node("ListView", (0, 0, 1100, 2560), button("Inbox", (0, 600, 1100, 760)))
    assert list(boxes(hierarchy(node("a.DrawerLayout", FULL, page(), drawer)))) == ["Inbox"]


@pytest.mark.parametrize("bar_first", [True, False])
def test_rows_under_bars_are_cut_or_dropped_and_the_bars_stay(bar_first):
    top = node("ViewGroup", (0, 0, 1440, 330), button("Up", (0, 99, 200, 300)), id="a:id/toolbar")
    bottom = node("LinearLayout", (0, 2280, 1440, 2560), button("Home", (0, 2280, 300, 2560)))
    counts = Counter()
    found = boxes(hierarchy(*((top, rows()) if bar_first else (rows(), top)), bottom), counts)
    assert "Row 0" not in found
    assert (found["Row 1"], found["Row 2"]) == ((0, 330, 1440, 400), (0, 400, 1440, 600))
    assert found["Row 11"] == (0, 2200, 1440, 2280)
    assert (found["Up"], found["Home"]) == ((0, 99, 200, 300), (0, 2280, 300, 2560))
    assert counts["boxes cut to their uncovered part"] == 2


def test_a_wide_button_hides_what_scrolls_under_it_and_a_wide_field_not_its_icon():
    icon, field = button("Find", (20, 40, 120, 140)), node("EditText", (0, 20, 1440, 160), hint="Q")
    found = boxes(hierarchy(rows(), icon, field, button("Buy", (0, 2400, 1440, 2560))))
    assert ("Find" in found, "Row 11" in found, "Row 12" in found) == (True, True, False)


def test_a_floating_button_moves_the_point_of_the_row_beneath():
    found = boxes(hierarchy(rows(), button("Add", (600, 1420, 800, 1620))))
    assert (found["Row 7"], found["Row 8"]) == ((800, 1400, 1440, 1600), (0, 1600, 1440, 1800))


def test_what_has_scrolled_out_of_its_list_is_dropped():
    inside, outside = button("In", (0, 500, 900, 700)), button("Out", (0, 100, 900, 300))
    assert list(boxes(hierarchy(node("ScrollView", (0, 400, 1440, 900), outside, inside)))) == [
        "In"
    ]


@pytest.mark.parametrize("box", [(40, 900, 900, 902), (1438, 900, 1440, 999), (9, 2559, 900, 2700)])
def test_a_sliver_is_no_element(box):
    counts = Counter()
    assert list(boxes(hierarchy(page(), button("Accept", box)), counts)) == ["Edit", "Pay"]
    assert counts["slivers dropped"] == 1


def test_ios_bars_keyboards_and_alerts():
    def view(kind, box, *children, **attributes):
        return ios_node(f"XCUIElementType{kind}", box, *children, **attributes)

    cells = (view("Cell", (0, y, 1440, y + 200), label=f"At {y}") for y in (150, 900, 2000))
    bar = view("NavigationBar", (0, 0, 1440, 300), view("Button", (0, 99, 200, 290), label="Back"))
    keyboard = view("Keyboard", SHEET, view("Key", (0, 1900, 140, 2050), label="q"))
    views = bar, view("Table", FULL, *cells), keyboard
    found = boxes(ios_app(*views))
    assert list(found) == ["Back", "At 150", "At 900", "q"]
    assert found["At 150"] == (0, 300, 1440, 350)
    alerts = (
        view("Alert", (300, 1000, 1100, 1400), view("Button", (300, y, 1100, y + 99), label=name))
        for name, y in (("Later", 1100), ("Allow", 1300))
    )
    assert list(boxes(ios_app(*views, *alerts))) == ["Allow"]


def test_the_shared_cases_keep_their_targets_and_lose_what_cannot_be_reached(real_data):
    folder = real_data.parent / "cases/screens"
    cases = map(json.loads, (folder / "cases.jsonl").read_text().splitlines())
    dumps = [case for case in cases if not case["file"].endswith(".html")]
    assert dumps
    for case in dumps:
        elements = read_screen(folder / case["file"], Counter()).elements
        if case["expect"]:
            assert case["expect"] in [list(element.box) for element in elements], case
        else:
            assert case["command"].split()[-1] not in [element.text for element in elements], case
