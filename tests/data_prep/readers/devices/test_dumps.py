import json
from collections import Counter

import pytest

from data_prep import UigroundError, read_screen
from tests.screen_files import hierarchy, ios_app, ios_node, node, uiautomator

ROW, LEFT, RIGHT = (0, 300, 1440, 460), (40, 320, 700, 440), (1280, 320, 1400, 440)


def named(xml):
    return [(element.text, element.role) for element in read_screen(xml).elements]


def test_a_row_gives_its_parts_and_makes_them_clickable():
    parts = node("TextView", LEFT, text="Wi-Fi"), node("android.widget.Switch", RIGHT)
    divider, spacer = node("ImageView", (0, 460, 1440, 462)), node("View", (0, 500, 1440, 900))
    title = node("TextView", (0, 0, 700, 100), text="Network")
    xml = hierarchy(title, node("LinearLayout", ROW, *parts, clickable="true"), divider, spacer)
    assert [(e.text, e.role, e.clickable) for e in read_screen(xml).elements] == [
        ("Network", "text", False),
        ("Wi-Fi", "text", True),
        ("", "switch", True),
    ]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({"desc": "Share", "id": "a:id/btn_share"}, ("Share", True, "btn share")),
        ({"id": "com.a:id/sendURLButton"}, ("send url button", True, "")),
        ({"text": "\ue8b6", "id": "a:id/search"}, ("search", True, "")),
        ({"text": "×", "desc": "Close"}, ("Close", True, "×")),
        ({"text": "ann", "hint": "User name", "id": "a:id/name"}, ("ann", False, "User name")),
        ({"hint": "User name"}, ("User name", False, "")),
    ],
)
def test_names(attributes, expected):
    (element,) = read_screen(hierarchy(node("ImageButton", RIGHT, **attributes))).elements
    assert (element.text, element.described, element.hint) == expected


def test_a_clickable_container_counts_when_it_is_described_or_empty():
    text = node("TextView", LEFT, text="Ann")
    described = node("FrameLayout", ROW, text, desc="Open chat", clickable="true")
    assert named(hierarchy(described)) == [("Open chat", "item"), ("Ann", "text")]
    repeating = node("FrameLayout", ROW, text, desc="Ann", clickable="true")
    assert named(hierarchy(repeating)) == [("Ann", "text")]
    empty = node("FrameLayout", RIGHT, id="a:id/add", clickable="true")
    assert named(hierarchy(empty)) == [("add", "icon")]


def test_a_control_and_its_caption_are_one_element():
    caption = node("TextView", LEFT, text="Save")
    assert named(hierarchy(node("Spinner", ROW, caption, clickable="true"))) == [
        ("Save", "dropdown")
    ]
    compose = node("View", ROW, caption, node("Button", ROW), clickable="true")
    assert named(hierarchy(compose)) == [("Save", "button")]
    frame = node("FrameLayout", ROW, node("ImageView", RIGHT), desc="Close", clickable="true")
    assert named(hierarchy(frame)) == [("Close", "icon")]


def test_hidden_and_scrolled_away_views_are_left_out():
    counts = Counter()
    xml = hierarchy(
        node("TextView", LEFT, text="here"),
        node("TextView", LEFT, text="hidden", displayed="false"),
        node("TextView", (0, 2700, 700, 2500), text="scrolled away"),
    )
    assert [element.text for element in read_screen(xml, counts).elements] == ["here"]
    assert counts == {"inverted boxes dropped": 1}


@pytest.mark.parametrize(
    ("window", "header", "size"),
    [
        ((0, 0, 2400, 1080), 'rotation="1"', (2400, 1080)),
        ((0, 0, 1080, 2400), 'width="1080" height="2201"', (1080, 2400)),
        ((28, 706, 1052, 1694), 'width="1080" height="2280"', (1080, 2280)),
        ((0, 0, 1080, 1920), 'width="2340" height="1080"', (1080, 1920)),
        ((28, 706, 1052, 1694), "", (1080, 2400)),
        ((555, 73, 1070, 577), "", (1080, 1920)),
        ((0, 1200, 1080, 2400), "", (1080, 2400)),
        ((600, 300, 1800, 780), 'rotation="1"', (2400, 1080)),
    ],
    ids=["landscape", "bars", "stated", "turned", "dialog", "menu", "sheet", "landscape dialog"],
)
def test_screen_size(window, header, size):
    screen = read_screen(hierarchy(node("Button", window, text="OK"), window=window, header=header))
    assert (screen.width, screen.height) == size


def test_several_windows_make_one_screen_of_the_largest_ones_app():
    bar = node("TextView", (0, 0, 1080, 100), text="9:41", package="com.android.systemui")
    app = node("TextView", (0, 0, 1080, 2400), text="Home", package="com.example")
    screen = read_screen(f"<hierarchy>{bar}{app}</hierarchy>")
    assert (screen.app, screen.height, len(screen.elements)) == ("com.example", 2400, 2)


def test_a_dump_of_all_windows_gives_those_of_the_first_display():
    def window(text, box, package):
        view = node("TextView", box, text=text, package=package)
        return f'<window bounds="[0,0][9,9]"><hierarchy rotation="0">{view}</hierarchy></window>'

    first = window("9:41", (0, 0, 1080, 63), "system") + window("Home", (0, 0, 1080, 2400), "mine")
    second = window("Cast", (0, 0, 1920, 1080), "other")
    xml = f"<displays><display>{first}</display><display>{second}</display></displays>"
    screen = read_screen(xml, counts := Counter())
    assert [element.text for element in screen.elements] == ["9:41", "Home"]
    assert (screen.app, screen.width, screen.height) == ("mine", 1080, 2400)
    assert counts == {"further displays dropped": 1}


def test_adb_output_around_the_dump_is_passed_over():
    status = "UI hierchary dumped to: /dev/tty\n"
    assert read_screen(f"{status}{uiautomator()}{status}".encode()) == read_screen(uiautomator())


def test_a_second_dump_in_the_file_is_not_lost_silently(caplog, monkeypatch):
    monkeypatch.setattr("logging.Logger.callHandlers", lambda _, r: caplog.handler.handle(r))
    assert read_screen(uiautomator() * 2) == read_screen(uiautomator())
    assert "several dumps" in caplog.text


@pytest.mark.parametrize(
    ("written", "text"),
    [("&#55357;&#56832;", "😀"), ("a&#0;\x02b", "ab"), ("Q&A", "Q&A"), ("a&#10;b", "a b")],
)
def test_faults_that_devices_write_are_mended(written, text):
    tag = "android.app.ActionBar$TabView"
    xml = hierarchy(node(tag, LEFT, tag=tag, text="TEXT")).replace("TEXT", written)
    assert named(xml) == [(text, "tab")]


@pytest.mark.parametrize("definition", ['"expanded"', 'SYSTEM "{uri}"'])
def test_entities_are_never_expanded_or_fetched(definition, tmp_path):
    (tmp_path / "other").write_text("fetched")
    entity = definition.format(uri=(tmp_path / "other").as_uri())
    body = node("TextView", LEFT, text="TEXT").replace("TEXT", "&e;")
    with pytest.raises(UigroundError, match="entities"):
        read_screen(f"<!DOCTYPE hierarchy [<!ENTITY e {entity}>]><hierarchy>{body}</hierarchy>")


def test_an_outside_document_type_is_not_read(tmp_path):
    (tmp_path / "types.dtd").write_text('<!ENTITY e "fetched">')
    body = node("TextView", LEFT, text="TEXT").replace("TEXT", "&e;")
    doctype = f'<!DOCTYPE hierarchy SYSTEM "{(tmp_path / "types.dtd").as_uri()}">'
    assert named(f"{doctype}<hierarchy>{body}</hierarchy>") == [("&e;", "text")]


def test_droidbot_chains_are_bounded():
    view = {"bounds": [[0, 0], [90, 90]], "text": "a"}
    circle = {"views": [view | {"parent": 1}, view | {"parent": 0, "text": "b"}]}
    assert [e.text for e in read_screen(json.dumps(circle).encode()).elements] == ["a", "b"]
    chain = {"views": [view | {"parent": i - 1} for i in range(2000)]}
    with pytest.raises(UigroundError, match="nested deeper"):
        read_screen(json.dumps(chain).encode())


def test_ios():
    def view(kind, box, *children, **attributes):
        return ios_node(f"XCUIElementType{kind}", box, *children, **attributes)

    label = view("StaticText", LEFT, name="WIFI_TITLE", label="Wi-Fi")
    switch = view("Switch", RIGHT, name="Wi-Fi", label="Wi-Fi", value="1")
    xml = ios_app(
        view("Cell", ROW, label, switch, label="Wi-Fi"),
        view("Link", ROW, view("StaticText", LEFT, label="Help"), label="Help"),
        view("TextField", ROW, name="mailField", label="Email", value="ann@example.com"),
        view("Button", ROW, label="Hidden", visible="false"),
        view("Other", (1400, 0, 1430, 2000), label="Vertical scroll bar, 2 pages", value="0%"),
        view(
            "TabBar",
            (0, 2400, 1440, 2560),
            view("Button", (0, 2400, 700, 2560), label="Home"),
            label="Tab Bar",
        ),
    )
    assert [(e.text, e.role, e.described, e.hint) for e in read_screen(xml).elements] == [
        ("Wi-Fi", "text", False, "wifi title"),
        ("Wi-Fi", "switch", True, ""),
        ("Help", "link", False, ""),
        ("Email", "input", True, "mail field"),
        ("Home", "tab", False, ""),
    ]
