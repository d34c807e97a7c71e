"""What holds for every format that `read_screen` takes. HTML needs a browser: see test_web.py."""

import io
import json
import re
from collections import Counter
from contextlib import suppress
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data_prep import Box, Element, Screen, UigroundError, read_screen
from data_prep.io.text import MAX_BYTES
from data_prep.readers.clean import MAX_ELEMENTS, clean_screen, clean_text
from data_prep.readers.screen_json import to_json
from data_prep.roles import ROLES
from tests.screen_files import FORMATS, HEIGHT, ROWS, WIDTH, droidbot, ours, rico, uiautomator

every_format = pytest.mark.parametrize("write", FORMATS, ids=lambda write: write.__name__)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def rows_of(screen):
    return tuple((e.text, e.role, tuple(e.box)) for e in screen.elements)


def assert_sound(screen):
    assert screen.elements
    for element in screen.elements:
        left, top, right, bottom = element.box
        assert 0 <= left < right <= screen.width
        assert 0 <= top < bottom <= screen.height
        assert element.role in ROLES
        assert element.text == clean_text(element.text)
    assert read_screen(json.dumps(to_json(screen)).encode()) == screen


def assert_sound_or_refused(data):
    with patch("data_prep.readers.from_html", side_effect=UigroundError("no browser here")):
        try:
            screen = read_screen(data)
        except UigroundError as error:
            assert len(str(error).splitlines()) == 1
            return
    assert_sound(screen)


@every_format
def test_the_content_tells_the_format(write, tmp_path):
    path = tmp_path / "écran 1.txt"
    path.write_text(write(), encoding="utf-8")
    screen = read_screen(path)
    assert (screen.id, screen.width, screen.height) == ("écran 1", WIDTH, HEIGHT)
    assert rows_of(screen) == ROWS
    assert_sound(screen)


@every_format
def test_standard_input(write, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(write().encode())))
    assert rows_of(read_screen("-")) == ROWS


@every_format
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_as_windows_saves_it(write, encoding):
    text = f"\n{write()}\n\n".replace("\n", "\r\n")
    assert rows_of(read_screen(text.encode(encoding))) == ROWS


@every_format
def test_another_encoding_is_guessed_and_named(write, caplog):
    data = write().encode("cp1252")
    screen = read_screen(data)
    (guess,) = (record.args[1] for record in caplog.records if "was read as" in record.msg)
    assert screen == read_screen(data.decode(guess).encode())


@every_format
def test_text_in_any_script_survives(write):
    texts = ["设置", "الإعدادات", "सेटिंग", "می\u200cخواهم", "👨\u200d👩\u200d👧 <b>\"&'"]
    rows = tuple((t, "text", (0, 100 * i, 900, 100 * i + 90)) for i, t in enumerate(texts))
    assert rows_of(read_screen(write(rows).encode())) == rows


@every_format
def test_unsound_boxes_are_repaired_or_dropped_and_counted(write):
    rows = (
        ("kept", "text", (0, 0, 900, 90)),
        ("flat", "text", (5, 5, 900, 5)),
        ("away", "text", (2000, 0, 2900, 90)),
        ("partly", "text", (-50, 100, 900, 190)),
    )
    counts = Counter()
    screen = read_screen(write(rows).encode(), counts)
    assert rows_of(screen) == (rows[0], ("partly", "text", (0, 100, 900, 190)))
    assert counts.total() == 3


@every_format
def test_too_many_elements_are_refused(write):
    with pytest.raises(UigroundError, match="limit of 5,000"):
        read_screen(write([ROWS[0]] * (MAX_ELEMENTS + 1)).encode())


@every_format
def test_a_file_that_is_cut_off_is_refused_by_name(write, tmp_path):
    path = tmp_path / "cut"
    path.write_text(write()[:-40], encoding="utf-8")
    with pytest.raises(UigroundError, match=r"cut: not (valid JSON|well-formed XML).*line \d+"):
        read_screen(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"\x89PNG\r\n", "is a picture"),
        (b"ERROR: could not get idle state.\n", "could not get idle state"),
        (b"UI hierchary dumped to: /sdcard/window_dump.xml\n", "adb exec-out"),
        (b"<svg></svg>", "expected uiautomator"),
        (b'{"name": 1}', 'no "elements"'),
        (b'{"elements": [], "width": 5}', 'no "height"'),
        (b'{"elements": [], "width": 5, "height": NaN}', "cannot measure"),
        (b'{"elements": [], "width": 5, "height": 5}', "no element"),
        (b"[" * 100_000, "nested deeper"),
        (b"<hierarchy>" + b"<node>" * 100_000, "nested deeper"),
        (b"<hierarchy>" + b"<node/>" * 100_000, "more views than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_cause(data, cause):
    with pytest.raises(UigroundError, match=cause):
        read_screen(data)


def test_paths_that_hold_no_screen(tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(MAX_BYTES + 1)
    for name, cause in {"huge": "larger than", "none": "no such file", "": "directory"}.items():
        with pytest.raises(UigroundError, match=f"^{re.escape(str(tmp_path / name))}: .*{cause}"):
            read_screen(tmp_path / name)


def test_a_page_source_may_be_given_as_a_string():
    assert rows_of(read_screen(uiautomator())) == ROWS


def test_a_box_built_by_hand_may_be_a_plain_list():
    (element,) = clean_screen(Screen("s", 90, 90, (Element("a", [0, 0, 40, 20]),))).screen.elements
    assert isinstance(element.box, Box)
    assert element.box.centre == (20, 10)


def test_our_json_as_people_type_it():
    element = {"Text": 7, "Role": "TEXT_BUTTON", "BOX": ["40", "30.5", "10px", " 20 "]}
    counts = Counter()
    typed = {"ID": 12, "Width": "100", "height": "200", "elements": [element]}
    screen = read_screen(json.dumps(typed).encode(), counts)
    assert (screen.id, rows_of(screen)) == ("12", (("7", "button", (10, 20, 40, 30.5)),))
    assert counts == {"inverted boxes repaired": 1}


@seeded
@given(st.binary(max_size=200))
def test_any_bytes_give_a_screen_or_our_error(data):
    assert_sound_or_refused(data)


PIECES = st.sampled_from([b"-", b"9" * 30, b"e999", b"&#0;", b"\\ud800", b'"', b"<", b"nan", b""])


@every_format
@seeded
@given(
    st.lists(
        st.tuples(st.integers(0, 999), st.integers(0, 9), PIECES | st.binary(max_size=4)),
        max_size=3,
    )
)
def test_any_damage_gives_a_screen_or_our_error(write, edits):
    data = bytearray(write().encode())
    for thousandths, length, piece in edits:
        start = thousandths * len(data) // 1000
        data[start : start + length] = piece
    assert_sound_or_refused(bytes(data))


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)


@pytest.mark.parametrize("write", [droidbot, rico, ours])
@seeded
@given(st.data(), SCALARS | st.lists(SCALARS, max_size=4) | st.just({}))
def test_any_value_in_json_gives_a_screen_or_our_error(write, data, value):
    whole = json.loads(write())
    holder, key = data.draw(st.sampled_from(list(places(whole))))
    holder[key] = value
    assert_sound_or_refused(json.dumps(whole).encode())


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_real_dumps(real_data):
    refused = 0
    files = sorted((real_data / "dumps").glob("*/*"))
    for path in files:
        try:
            screen = read_screen(path, Counter())
        except UigroundError as error:
            assert re.search("mismatched tag|no views|has x, y|no visible element", str(error))
            refused += 1
            continue
        assert_sound(screen)
        said = " ".join(f"{e.text} {e.hint} {e.state.value}" for e in screen.elements).casefold()
        assert "\ufffd" not in said, path
        assert [text for text in shown_texts(path) if text.casefold() not in said] == [], path
    assert (len(files), refused) == (148, 4)


def shown_texts(path):
    """The texts that a well-formed Android dump says are on the screen, by another route."""
    from xml.etree import ElementTree

    views = []
    with suppress(ElementTree.ParseError):
        views = [view.attrib for view in ElementTree.parse(path).iter() if "bounds" in view.attrib]
    for view in views:
        left, top, right, bottom = map(int, re.findall(r"-?\d+", view["bounds"]))
        hidden = "false" in (view.get("visible"), view.get("displayed"))
        hidden |= view.get("password") == "true"
        if left < right and top < bottom and not hidden and "WebView" not in view["class"]:
            yield clean_text(view.get("text", ""))
