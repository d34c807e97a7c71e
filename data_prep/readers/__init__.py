"""One module per outside format, and `read_screen`, which tells them apart by content."""

import logging
import re
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from data_prep.errors import UigroundError
from data_prep.io.files import user_path
from data_prep.io.sniffing import sniff
from data_prep.io.text import decode, naming, parse_json, read_limited
from data_prep.io.xml_tree import find_root, parse_xml
from data_prep.readers import rico, screen_json
from data_prep.readers.clean import clean_screen, clean_text, describe_counts
from data_prep.readers.devices import android, ios, maestro
from data_prep.readers.web import from_html, snapshot
from data_prep.screen import Screen

if TYPE_CHECKING:
    from playwright.sync_api import Frame, Locator, Page

log = logging.getLogger(__name__)

_FORMATS = (
    "uiautomator or Appium XML, Maestro, WebDriverAgent, DroidBot, Rico or screen JSON, or HTML"
)
_HTML_TAG = re.compile(
    "html|head|body|meta|title|link|style|script|div|span|p|a|form|h[1-6]|main|header|nav|section"
    "|label|input|button|select|textarea|table|ul|ol|img|iframe|fieldset"
)
_ANDROID_ROOTS = ("hierarchy", "node", "displays", "ComposeNode")
_ANDROID_CLASS = re.compile(r"[a-z]\w*(\.[\w$]+)+")
_AFTER_STATUS = re.compile(r'^\{\s*"attributes"', re.MULTILINE)


def read_screen(
    source: "str | Path | bytes | Page | Frame | Locator", counts: Counter[str] | None = None
) -> Screen:
    """The screen in a file (`"-"` is standard input), in a file's bytes, or on a Playwright page.

    Boxes that were repaired or dropped are logged, or added to `counts` when that is given.
    """
    repairs: Counter[str] = Counter()
    if isinstance(source, str) and source.lstrip().startswith("<"):
        source = source.encode("utf-8", "replace")  # Appium's `driver.page_source`
    if isinstance(source, bytes):
        name, screen = "the screen", _from_bytes(source, None, repairs)
    elif source == "-":
        with naming(name := "standard input"):
            screen = _from_bytes(read_limited(sys.stdin.buffer), None, repairs)
    elif isinstance(source, str | Path):
        path = user_path(source)
        with naming(name := str(path)):
            if str(source).startswith(("http://", "https://")):
                raise UigroundError("is an address; save the page, or open it with Playwright")
            with path.open("rb") as stream:
                data = read_limited(stream)
            screen = _from_bytes(data, path, repairs)
    else:
        with snapshot(source, repairs) as taken:
            name, screen = "the page", taken.screen
    if counts is not None:
        counts.update(repairs)
    elif repairs:
        log.info("%s: %s", name, describe_counts(repairs))
    return screen


def _from_bytes(data: bytes, path: Path | None, counts: Counter[str]) -> Screen:
    if what := sniff(data).binary:
        raise UigroundError(f"is {what}; expected {_FORMATS}")
    screen_id = clean_text(path.stem) if path else "screen"
    screen = clean_screen(
        _from_text(decode(data, path or "the screen"), path, screen_id, counts), counts
    ).screen
    if not screen.elements:
        raise UigroundError("no element lies on the screen")
    return screen


def _from_text(text: str, path: Path | None, screen_id: str, counts: Counter[str]) -> Screen:
    start = text.lstrip()[:200]
    if not start:
        raise UigroundError("is empty")
    kind = sniff(start.encode("utf-8", "replace")).format
    if kind == "json":
        value = parse_json(text)
        if isinstance(value, dict) and isinstance(page_source := value.get("value"), str):
            return _from_text(page_source, None, screen_id, counts)  # a WebDriver reply
        return _from_json(value, screen_id, counts)
    if kind == "text" and (tree := _AFTER_STATUS.search(text, 0, 2000)):
        return _from_json(parse_json(text[tree.start() :]), screen_id, counts)  # Maestro
    root = find_root(text)
    tag = root[1] if root else ""
    if tag in _ANDROID_ROOTS or _ANDROID_CLASS.fullmatch(tag):
        return android.from_xml(parse_xml(text, "views"), screen_id, counts)
    if tag == "AppiumAUT" or tag.startswith("XCUIElementType"):
        return ios.from_xml(parse_xml(text, "views"), screen_id, counts)
    named_html = bool(tag) and path is not None and path.suffix.lower() in (".html", ".htm")
    declared_html = start.lower().startswith("<!doctype html")
    if named_html or declared_html or (kind == "markup" and _HTML_TAG.fullmatch(tag.lower())):
        return from_html(text, path, screen_id, counts)
    if "dumped to" in start and not tag:
        raise UigroundError(
            "holds only uiautomator's status line; get the dump itself with: "
            "adb exec-out uiautomator dump /dev/tty"
        )
    raise UigroundError(f"expected {_FORMATS}, but it begins {start.splitlines()[0][:80]!r}")


def _from_json(value: Any, screen_id: str, counts: Counter[str]) -> Screen:
    keys = screen_json.fields(value, "the content")
    if "elements" in keys:
        return screen_json.from_json(value, screen_id)
    if "views" in keys:
        return android.from_droidbot(keys, screen_id, counts)
    if "attributes" in keys or _holds_maestro_views(keys):
        return maestro.from_json(keys, screen_id, counts)
    if "type" in keys and ("rect" in keys or "frame" in keys):
        return ios.from_json(value, screen_id, counts)
    if isinstance(reply := keys.get("value", keys.get("tree")), dict):  # from WebDriver
        if "error" in reply:
            raise UigroundError(f"is WebDriver's error {clean_text(str(reply['error']))[:80]!r}")
        return ios.from_json(reply.get("tree", reply), screen_id, counts)
    if "activity" in keys or ("bounds" in keys and "children" in keys):
        return rico.from_json(value, screen_id, counts, name_by_typed=False)
    raise UigroundError(
        'JSON with no "elements" (ours), "views" (DroidBot), "activity" (Rico), '
        '"attributes" (Maestro) or "rect" (WebDriverAgent)'
    )


def _holds_maestro_views(keys: dict[str, Any]) -> bool:
    """Maestro leaves out the root's attributes when they are empty."""
    children = keys.get("children")
    return isinstance(children, list) and any(
        isinstance(child, dict) and "attributes" in child for child in children
    )
