"""What is particular to Maestro, WebDriverAgent and Espresso. See also test_contract.py."""

import json

import pytest

from data_prep import UigroundError, read_screen
from tests.screen_files import agent_node, maestro, maestro_node, node, webdriveragent

FULL = (0, 0, 400, 800)


def line(number):
    return 20, 60 * number, 380, 60 * number + 44


def read(value):
    return read_screen(json.dumps(value).encode())


def summary(screen):
    return [(e.text, e.role, e.state.checked, e.state.value) for e in screen.elements]


def test_maestro_on_android():
    def view(number, kind, **keys):
        return maestro_node(line(number), **{"class": kind, "checked": "false"} | keys)

    views = (
        view(1, "android.widget.ImageButton", accessibilityText="Share") | {"clickable": True},
        view(2, "android.widget.EditText", text="Oslo", hintText="City"),
        view(3, "android.widget.Switch", text="Sync"),
    )
    root = {"children": [{"attributes": {}, "children": [maestro_node(FULL, *views)]}]}
    assert summary(read(root)) == [
        ("Share", "icon", None, None),
        ("City", "input", None, "Oslo"),
        ("Sync", "switch", False, None),
    ]


def test_maestro_on_ios_has_no_types():
    def view(box, label, *children, value="", **keys):
        keys = {"title": "", "text": value, "checked": "false", "hintText": ""} | keys
        return maestro_node(box, *children, accessibilityText=label, value=value, **keys)

    app = view(
        FULL,
        "Notes",
        view(line(1), "Done"),
        view(line(2), "", value="Oslo", hintText="City"),
        view(line(3), "Sync", value="1", checked="true"),
        view(line(4), "Network", value="Home"),
        view((370, 0, 400, 800), "Vertical scroll bar, 2 pages", value="0%"),
    )
    screen = read(view((0, 0, 0, 0), "", app))
    assert (screen.width, screen.height) == (400, 800)
    assert summary(screen) == [
        ("Done", "text", None, None),
        ("City", "input", None, "Oslo"),
        ("Sync", "switch", True, None),
        ("Network", "text", None, "Home"),
    ]


def test_what_maestro_prints_before_the_tree_is_passed_over():
    noisy = f"Running on emulator-5554\n\n{maestro()}"
    assert read_screen(noisy.encode()) == read_screen(maestro().encode())


def test_webdriveragents_tree_with_or_without_its_reply():
    tree = json.loads(webdriveragent())["value"]
    assert read(tree) == read({"value": {"tree": tree}}) == read({"value": tree})
    framed = {"type": "Button", "label": "Add", "frame": "{{20, 60.5}, {44, 40}}"}
    assert read(agent_node("Application", FULL, framed)).elements[0].box == (20, 60.5, 64, 100.5)


def test_espresso_hides_the_children_of_a_hidden_view():
    def view(kind, box, *children, visible="true", **keys):
        return node(kind, box, *children, tag=kind, visible=visible, viewIndex=0, **keys)

    text = "com.google.android.material.textview.MaterialTextView"
    gone = view(
        "android.widget.FrameLayout", line(1), view(text, line(1), text="Error"), visible="false"
    )
    shown = view(text, line(2), text="Ready", hint="false")
    screen = read_screen(view("com.android.internal.policy.DecorView", FULL, gone, shown))
    assert [(e.text, e.role, e.hint) for e in screen.elements] == [("Ready", "text", "")]


def test_compose_has_roles_for_classes_numbers_for_ids_and_a_root_for_each_window():
    def view(kind, box, *children, **keys):
        return node(kind, box, *children, tag=kind, id=7, **{"checked": "false"} | keys)

    first = view(
        "ComposeNode",
        FULL,
        view("Button", line(1), view("Text", line(1), text="Start"), clickable="true"),
        view("Checkbox", line(2), clickable="true", **{"view-tag": "agreeBox"}),
        view("EditableText", line(3), view("Text", line(3), text="City"), text="Oslo"),
    )
    second = view("ComposeNode", (0, 700, 400, 800), view("Text", (9, 710, 300, 760), text="Saved"))
    assert summary(read_screen(f"<ComposeNode>{first}{second}</ComposeNode>")) == [
        ("Start", "button", None, None),
        ("agree box", "checkbox", False, None),
        ("City", "input", None, "Oslo"),
        ("Saved", "text", None, None),
    ]


@pytest.mark.parametrize(
    "view",
    [maestro_node(FULL, text="a"), agent_node("Other", FULL), {"bounds": FULL, "children": []}],
    ids=["maestro", "webdriveragent", "rico"],
)
def test_trees_in_json_keep_the_limits(view):
    deep = view
    for _ in range(300):
        deep = view | {"children": [deep]}
    with pytest.raises(UigroundError, match="limit of 300 levels"):
        read(deep)
    with pytest.raises(UigroundError, match="more views than the limit of 50,000"):
        read(view | {"children": [{"visible-to-user": False}] * 50_000})


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"value": {"error": "invalid session id"}}, "WebDriver's error 'invalid session id'"),
        ({"value": {"type": "Application", "children": 3}}, '"children" is not a list'),
        ({"attributes": [1]}, '"attributes" is not a JSON object'),
        ({"attributes": {}, "children": ["a"]}, "a view is not a JSON object"),
        ({"attributes": {}}, "holds no views"),
    ],
)
def test_what_is_no_tree_is_refused(value, cause):
    with pytest.raises(UigroundError, match=cause):
        read(value)
