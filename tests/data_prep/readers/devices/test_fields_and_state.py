import json

import pytest

from data_prep import ElementState, read_screen
from tests.screen_files import agent_node, hierarchy, ios_app, ios_node, maestro_node, node

FULL, FIELD, ABOVE = (0, 0, 1440, 2560), (40, 400, 1400, 560), (40, 330, 600, 390)


def field(*children, **keys):
    return node("android.widget.EditText", FIELD, *children, **keys)


def only_field(source):
    (found,) = (element for element in read_screen(source).elements if element.role == "input")
    return found


def as_json(value):
    return json.dumps(value).encode()


@pytest.mark.parametrize(
    ("views", "expected"),
    [
        ([field(text="Oslo", hint="City")], ("City", "", "", "Oslo")),
        ([field(text="City", hint="City")], ("City", "", "", "")),
        ([field(text="City", **{"showing-hint": "true"})], ("City", "", "", "")),
        ([field(text="Oslo", hint="")], ("", "", "", "Oslo")),
        ([field(text="Oslo, N", desc="City, Oslo, N", hint="")], ("City", "", "", "Oslo, N")),
        ([field(text="Ci", desc="City", hint="")], ("City", "", "", "Ci")),
        ([field(text="Oslo", desc="City")], ("City", "", "", "Oslo")),
        ([field(text="Oslo", desc="Oslo", hint="", id="a:id/city")], ("city", "", "", "Oslo")),
        ([field(node("TextView", FIELD, text="City"), text="Oslo")], ("City", "", "City", "Oslo")),
        (
            [field(node("View", FIELD, text="Oslo"), text="Oslo", hint="City")],
            ("City", "", "", "Oslo"),
        ),
        (
            [node("TextView", ABOVE, text="City"), field(text="Oslo", hint="")],
            ("City", "", "City", "Oslo"),
        ),
        ([node("TextView", ABOVE, text="City"), field(hint="Where?")], ("Where?", "", "City", "")),
        ([node("TextView", (40, 40, 600, 140), text="Trip"), field()], ("", "", "", "")),
        (
            [node("TextInputLayout", FIELD, field(text="Oslo", hint=""), text="City")],
            ("City", "", "City", "Oslo"),
        ),
        ([field(text="City", hint="true")], ("City", "", "", "")),
        ([field(text="Oslo", hint="false", id="a:id/city")], ("city", "", "", "Oslo")),
        # An old dump does not say whether this is a hint or was typed.
        ([field(text="Oslo", id="a:id/city")], ("city", "Oslo", "", "Oslo")),
        ([field(text="Search")], ("Search", "", "", None)),
    ],
)
def test_a_field_is_named_by_its_label_or_hint_and_holds_what_was_typed(views, expected):
    found = only_field(hierarchy(*views))
    assert (found.text, found.hint, found.label, found.state.value) == expected


def test_an_ios_field_shows_its_placeholder_while_it_is_empty():
    def read(value):
        keys = {"value": value, "placeholderValue": "City"}
        found = only_field(ios_app(ios_node("XCUIElementTypeTextField", FIELD, **keys)))
        return found.text, found.state.value

    assert (read("City"), read("Oslo")) == (("City", ""), ("City", "Oslo"))


def rico(**keys):
    leaf = {"class": "android.widget.EditText", "bounds": FIELD, "text": "hunter2"} | keys
    return as_json({"activity": {"root": {"bounds": FULL, "children": [leaf]}}})


def droidbot(**keys):
    leaf = {"class": "EditText", "bounds": [FIELD[:2], FIELD[2:]], "text": "hunter2"} | keys
    return as_json({"width": 1440, "height": 2560, "views": [leaf]})


PASSWORDS = {
    "flag": hierarchy(field(text="hunter2", password="true")),
    "echoed": hierarchy(
        field(
            node("View", FIELD, text="hunter2"), text="hunter2", desc="is hunter2", password="true"
        )
    ),
    "wrapper": hierarchy(
        node("View", FIELD, field(text="hunter2", password="true"), text="hunter2")
    ),
    "described wrapper": hierarchy(
        node("View", FIELD, field(text="hunter2", password="true"), desc="is hunter2")
    ),
    "described": hierarchy(field(text="hunter2", desc="hunter2, Password", hint="")),
    "ios wrapper": ios_app(
        ios_node(
            "XCUIElementTypeOther",
            FIELD,
            ios_node("XCUIElementTypeSecureTextField", FIELD, value="hunter2"),
            label="Password hunter2",
        )
    ),
    "screen json": as_json(
        {
            "width": 1440,
            "height": 2560,
            "elements": [
                {"text": "Password", "role": "input", "box": FIELD, "state": {"value": "hunter2"}}
            ],
        }
    ),
    "dots": hierarchy(field(text="••••••2")),
    "shown": hierarchy(field(text="hunter2", hint="Password", password="false")),
    "by id": hierarchy(field(text="hunter2", id="a:id/password")),
    "compose": node(
        "ComposeNode",
        FULL,
        node("EditableText", FIELD, text="hunter2", password="true"),
        tag="ComposeNode",
    ),
    "ios": ios_app(
        ios_node("XCUIElementTypeSecureTextField", FIELD, value="hunter2", name="hunter2")
    ),
    "agent": as_json(
        agent_node("Application", FULL, agent_node("SecureTextField", FIELD, value="hunter2"))
    ),
    "maestro": as_json(maestro_node(FULL, maestro_node(FIELD, text="••••", value="••••"))),
    "droidbot": droidbot(is_password=True),
    "rico": rico(**{"text-hint": "Password"}),
    "rico flag": rico(password=True),
}


@pytest.mark.parametrize("source", PASSWORDS.values(), ids=PASSWORDS)
def test_a_password_is_never_read(source):
    screen = read_screen(source)
    assert "hunter2" not in repr(screen)
    assert "•" not in repr(screen)
    assert [(e.text.lower(), e.role, e.state.value) for e in screen.elements] == [
        ("password", "input", None)
    ]


def states(source):
    return {element.text: element.state for element in read_screen(source).elements}


def line(number):
    return 0, 200 * number, 1440, 200 * number + 160


def test_android_states_keep_unknown_apart_from_false():
    usual = {"checkable": "false", "checked": "false", "selected": "false", "enabled": "true"}
    row = node("TextView", line(3), text="Row", **usual)
    xml = hierarchy(
        node("Button", line(0), text="Send", **usual | {"enabled": "false", "focused": "true"}),
        node("CheckBox", line(1), text="Off", **usual | {"checkable": "true"}),
        node("TextView", line(2), text="Ticker", **usual | {"selected": "true"}),
        node(
            "View",
            line(3),
            row,
            checkable="true",
            checked="true",
            clickable="true",
            enabled="false",
        ),
        node("Spinner", line(4), node("TextView", line(4), text="Metres"), clickable="true"),
        node("TextView", line(5), text="Bare"),
    )
    assert states(xml) == {
        "Send": ElementState(enabled=False, focused=True),
        "Off": ElementState(enabled=True, checked=False),
        "Ticker": ElementState(enabled=True),
        "Row": ElementState(enabled=False, checked=True),
        "Metres": ElementState(value="Metres"),
        "Bare": ElementState(),
    }


def test_tabs_are_unselected_only_beside_a_selected_one():
    def checked(*selected):
        tabs = (
            node("View", box, node("TextView", box, text=str(i)), clickable="true", selected=on)
            for i, on in enumerate(selected)
            for box in [(400 * i, 0, 400 * i + 400, 160)]
        )
        return [state.checked for state in states(hierarchy(*tabs)).values()]

    assert checked("false", "true", "false") == [False, True, False]
    assert checked("false", "false") == [None, None]


def test_ios_states():
    tabs = (
        agent_node("Button", (0, 2400, 700, 2560), label="Home", value="1"),
        agent_node("Button", (700, 2400, 1440, 2560), label="More"),
    )
    views = (
        agent_node("Switch", line(1), label="Wi-Fi", value="0"),
        agent_node("Slider", line(2), label="Volume", value="40%", isFocused="1"),
        agent_node("Button", line(3), label="Next", isEnabled="0"),
        agent_node("Button", line(4), label="Hidden", isVisible="0"),
        agent_node("TabBar", (0, 2400, 1440, 2560), *tabs),
    )
    assert states(as_json(agent_node("Application", FULL, *views))) == {
        "Wi-Fi": ElementState(True, False),
        "Volume": ElementState(True, focused=True, value="40%"),
        "Next": ElementState(False),
        "Home": ElementState(True, True),
        "More": ElementState(True, False),
    }
