import json
from collections import Counter

from data_prep import read_screen
from data_prep.readers import rico
from data_prep.readers.screen_annotation import from_annotation
from tests.screen_files import agent_node, hierarchy, node

FULL = (0, 0, 1440, 2560)


def line(number, left=0, right=1440):
    return left, 200 * number, right, 200 * number + 180


def paths(screen):
    return {
        element.text: " > ".join(f"{c.role} {c.name}".strip() for c in screen.path(element))
        for element in screen.elements
    }


def text(words, box):
    return node("TextView", box, text=words)


def table(kind, row_kind, *rows):
    def cells(number, row):
        for column, words in enumerate(row):
            box = line(number, 400 * column, 400 * column + 380)
            yield text(words, box) if words else node("EditText", box)

    listed = (node(row_kind, line(n), *cells(n, row)) for n, row in enumerate(rows))
    return read_screen(hierarchy(node(kind, FULL, *listed)))


def test_android_containers_by_class_and_by_id():
    bar = node("Toolbar", line(0), text("Orders", line(0)))
    card = node("CardView", line(1), text("Lamp", line(1, 0, 700)), text("£9", line(1, 700)))
    xml = hierarchy(
        node("LinearLayout", line(0), bar, id="a:id/app_bar"),
        node("RecyclerView", (0, 200, 1440, 600), card, text("Desk", line(2))),
        node("RadioGroup", line(4), node("RadioButton", line(4), text="Post"), desc="Delivery"),
        node("FrameLayout", line(11), text("Home", line(11)), id="a:id/bottom_navigation"),
        text("Loose", line(6)),
    )
    assert paths(read_screen(xml)) == {
        "Orders": "toolbar Orders",
        "Lamp": "list > item Lamp > card Lamp",
        "£9": "list > item Lamp > card Lamp",
        "Desk": "list > item Desk",
        "Delivery": "section Delivery",
        "Post": "section Delivery",
        "Home": "navigation",
        "Loose": "",
    }


def test_a_window_set_in_from_the_sides_is_a_dialog_or_a_menu():
    def path(box):
        choice = node("TextView", box, text="Copy", clickable="true")
        return paths(read_screen(hierarchy(choice, window=box)))["Copy"]

    assert path((28, 706, 1052, 1694)) == "dialog Copy"
    assert path((555, 73, 1070, 577)) == "menu"
    assert path((120, 0, 2400, 1080)) == ""  # a whole app, beside the camera's cut-out


def test_tables_give_rows_columns_and_headers():
    rows = ("Task", "Monday", "Friday"), ("Design", "", ""), ("Review", "", "")
    for kinds in (("TableLayout", "TableRow"), ("android.widget.GridView", "View")):
        screen = table(*kinds, *rows)
        last = screen.elements[-1]
        assert (last.column, last.column_header) == (2, "Friday")
        assert [(c.role, c.name) for c in screen.path(last)] == [("table", ""), ("row", "Review")]
        assert paths(screen)["Monday"] == "table > header"


def test_a_table_of_names_and_values_has_no_header():
    screen = table("TableLayout", "TableRow", ("Name", "Ann"), ("Town", "Oslo"), ("Age", "31"))
    assert [e.column for e in screen.elements] == [0, 1] * 3
    assert not any(element.column_header for element in screen.elements)


def test_ios_containers():
    cell = agent_node("Cell", line(2), agent_node("StaticText", line(2), label="Wi-Fi"))
    bar = agent_node(
        "NavigationBar", line(0), agent_node("Button", line(0), label="Back"), name="Settings"
    )
    app = agent_node("Application", FULL, bar, agent_node("Table", FULL, cell))
    assert paths(read_screen(json.dumps(app).encode())) == {
        "Back": "toolbar Settings",
        "Wi-Fi": "list > item Wi-Fi",
    }


def test_rico_has_containers_and_state_and_counts_what_is_invisible():
    def view(kind, number, *children, **keys):
        return {"class": kind, "bounds": list(line(number)), "children": list(children)} | keys

    row = view("Row", 1, view("TextView", 1, text="Lamp", enabled=False, focused=False))
    city = view("android.widget.EditText", 3, text="Oslo", **{"text-hint": "City"})
    hidden = view("TextView", 4, text="Gone", **{"visible-to-user": False})
    own_list = view("com.shop.Goods", 1, row, ancestors=["android.widget.ListView"])
    root = view("FrameLayout", 0, own_list, city, hidden)
    screen = read_screen(json.dumps(root).encode(), counts := Counter())
    assert paths(screen) == {"Lamp": "list > item Lamp", "City": ""}
    lamp, field = (element.state for element in screen.elements)
    assert (lamp.enabled, lamp.focused, lamp.checked, field.value) == (False, False, None, "Oslo")
    assert counts == {"invisible views dropped": 1}
    assert rico.from_json(root, "7").elements[1].text == "Oslo"


def test_screen_annotations_items_make_a_list_while_they_follow_closely():
    items = (
        f"LIST_ITEM 0 999 {y} {y + 90} (TEXT At {y} 9 99 {y} {y + 50})" for y in (100, 195, 600)
    )
    screen = from_annotation(f"TOOLBAR 0 999 0 90 (TEXT Shop 9 99 9 80), {', '.join(items)}", "1")
    assert paths(screen)["Shop"] == "toolbar Shop"
    assert paths(screen)["At 195"] == "list > item At 195"
    lists = [screen.containers[element.container].parent for element in screen.elements[1:]]
    assert lists[0] == lists[1] != lists[2]
