import json
from random import Random

import pytest

from data_prep import Box, Container, Element, ElementState, Screen, UigroundError, read_screen
from data_prep.readers.clean import clean_screen
from data_prep.readers.screen_json import from_json, to_json
from data_prep.restyle import as_view_hierarchy, with_named_icons

BOX = [10, 10, 90, 40]
HOURS = Element(
    "Hours",
    Box(*BOX),
    "input",
    label="Hours",
    container=1,
    column=0,
    column_header="Monday",
    state=ElementState(enabled=False, focused=True, value=""),
)
SHEET = Screen(
    "sheet",
    100,
    200,
    (HOURS, Element("Save", Box(10, 60, 90, 90), "button")),
    containers=(Container("table", "Week"), Container("row", parent=0)),
)


def read(*elements, **keys):
    listed = [{"box": BOX} | element for element in elements]
    return read_screen(
        json.dumps({"width": 100, "height": 200, "elements": listed} | keys).encode()
    )


def test_structure_and_state_come_back_and_defaults_are_left_out():
    written = json.loads(json.dumps(to_json(SHEET)))
    assert from_json(written) == SHEET
    assert written["containers"] == [
        {"role": "table", "name": "Week"},
        {"role": "row", "parent": 0},
    ]
    assert written["elements"][0]["state"] == {"enabled": False, "focused": True, "value": ""}
    assert set(written["elements"][1]) == {"text", "role", "box", "clickable", "described", "hint"}
    assert "containers" not in to_json(read({"text": "OK"}))


@pytest.mark.parametrize(
    ("element", "containers", "message"),
    [
        ({}, [{"role": "list", "parent": 0}], "parent of container 0 is 0"),
        ({}, [{"role": "list", "parent": 1}, {"role": "item", "parent": 0}], "not an earlier"),
        ({}, [{"role": "list"}, {"role": "item", "parent": -1}], "not an earlier"),
        ({}, [{"role": "drawer"}], "'drawer', which is not one of dialog"),
        ({}, [{"name": "Cart"}], 'container 0 has no "role"'),
        ({}, {"role": "list"}, '"containers" is not a list'),
        ({}, [{"role": "list", "parent": i - 1 if i else None} for i in range(400)], "deeper"),
        ({"container": 1}, [{"role": "list"}], "element 0 lies in container 1"),
        ({"container": -1}, [{"role": "list"}], "element 0 lies in container -1"),
        ({"container": 0.5}, [{"role": "list"}], "not a whole number"),
        ({"column": 1e12}, [], "column of element 0"),
        ({"state": "on"}, [], '"state" of element 0 is not a JSON object'),
        ({"state": {"checked": "half"}}, [], '"checked" of element 0 is neither'),
    ],
)
def test_unsound_structure_is_refused(element, containers, message):
    with pytest.raises(UigroundError, match=message):
        read({"text": "OK"} | element, containers=containers)


@pytest.mark.parametrize(
    ("element", "name"),
    [
        ({"text": "hunter2", "password": True}, "password"),
        ({"text": "hunter2", "password": "true", "label": "PIN"}, "PIN"),
        ({"text": "hunter2", "password": True, "state": {"value": "hunter2"}}, "password"),
        ({"text": "Old secret", "password": True, "state": {"value": "hunter2"}}, "Old secret"),
        ({"text": "Code", "role": "SecureTextField", "state": {"value": "hunter2"}}, "Code"),
    ],
)
def test_a_password_is_not_read(element, name):
    screen = read(element)
    assert "hunter2" not in repr(screen)
    assert (screen.elements[0].text, screen.elements[0].role) == (name, "input")


def test_names_under_another_key_are_noticed(caplog):
    with pytest.raises(UigroundError, match=r'no element has "text".*"caption", "label"'):
        read({"label": "Send"}, {"caption": "Quit"})
    assert read({"role": "icon"}).elements[0].text == ""
    assert 'no element has "text"' in caplog.text


def test_containers_that_lose_their_elements_go_and_the_rest_keep_theirs():
    away = Element("Gone", Box(0, 300, 9, 309), container=0)
    containers = (Container("menu"), Container("table", "Week"), Container("row", parent=1))
    here = Element("Here", Box(-5, 0, 9, 9), container=2, state=HOURS.state)
    screen = clean_screen(Screen("s", 100, 200, (away, here), containers=containers)).screen
    (kept,) = screen.elements
    assert screen.containers == screen.path(kept) == SHEET.containers
    assert kept.state == HOURS.state


def test_restyling_keeps_the_structure_of_both_pages():
    link = Element("Home", Box(0, 0, 50, 20), "link", container=1)
    menus = (Container("navigation"), Container("menu", "Site", 0))
    beneath = Screen("b", 100, 200, (link,), containers=menus)
    styled = as_view_hierarchy(with_named_icons(SHEET, Random(0)), Random(0), beneath)
    first, home = styled.elements[0], next(e for e in styled.elements if e.text == "Home")
    assert (first.state, first.label, styled.path(first)) == (
        HOURS.state,
        "Hours",
        SHEET.containers,
    )
    assert [container.role for container in styled.path(home)] == ["navigation", "menu"]
