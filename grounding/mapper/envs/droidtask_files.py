"""Reads DroidTask's YAML files (Wen et al. 2024): screens, and what was done on each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from data_prep import Box, UigroundError
from data_prep.io.text import read_text
from data_prep.readers.clean import clean_text, id_words
from grounding.mapper.envs.contract import KeyedCommand, State, Verb, Widget

BACK = "back"
_WIDTH, _ROW = 1080, 100
_ROLES = {
    "button": "button",
    "checkbox": "checkbox",
    "input": "input",
    "p": "text",
    "scrollbar": "other",
}


@dataclass(frozen=True)
class Recording:
    """A task's trace or an exploration log."""

    goal: str
    states: tuple[State, ...]
    steps: tuple[KeyedCommand | None, ...]
    """What was done in each state; None where the recording was stopped."""


def read_recording(path: Path, app: str) -> Recording:
    """Every fault is a `UigroundError` that names the file."""
    try:
        content = yaml.load(read_text(path), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise UigroundError(f"{path}: not YAML ({' '.join(str(error).split())[:120]})") from error
    records = content.get("records") if isinstance(content, dict) else None
    if not isinstance(records, list) or not records:
        raise UigroundError(f"{path}: holds no records")
    states, steps = [], []
    for number, record in enumerate(records, 1):
        try:
            state, keys = _state(record["State"], app)
            steps.append(_step(record, keys))
            states.append(state)
        except KeyError as error:
            raise UigroundError(f"{path}: record {number} has no {error.args[0]}") from error
        except (TypeError, ValueError, AttributeError, ElementTree.ParseError) as error:
            raise UigroundError(f"{path}: record {number} is damaged ({error})") from error
    return Recording(clean_text(str(content.get("task_name") or "")), tuple(states), tuple(steps))


def _step(record: Mapping[str, Any], keys: Mapping[str, str]) -> KeyedCommand | None:
    action = record["Action"]
    if action == "navigate_back":
        return KeyedCommand(Verb.LEFT_CLICK, BACK)
    choice = str(record["Choice"]).strip()
    if choice == "-1":
        return None
    if choice not in keys:
        raise ValueError(f"its screen has no element {choice}")
    if action == "input_text":
        return KeyedCommand(Verb.TYPE_INTO, keys[choice], str(record["Input"]))
    direction = (record.get("ActionDetails") or {}).get("direction", "down")
    if action == "touch" or (action == "scroll" and direction == "down"):
        return KeyedCommand(Verb.LEFT_CLICK, keys[choice])
    raise ValueError(f"no command stands for {action}" + f" {direction}" * (action == "scroll"))


def _state(markup: str, app: str) -> tuple[State, dict[str, str]]:
    """The state, and the key for each of the file's element ids.

    The files have no boxes, so each element gets a row of its own, in document order. Scrolling
    down and going back are not among the four commands, so each is a widget to click.
    """
    markup = markup.replace("\r\n", "\n").strip()
    if "<!ENTITY" in markup:
        raise ValueError("it declares XML entities")
    nodes = [node for node in ElementTree.fromstring(markup).iter() if node.tag in _ROLES]
    seen: Counter[str] = Counter()
    widgets, keys = [], {}
    for row, node in enumerate(nodes):
        resource = id_words(node.get("resource_id", ""))
        shown = "" if node.tag == "scrollbar" else clean_text(" ".join(node.itertext()))
        alt = "scroll down" if node.tag == "scrollbar" else clean_text(node.get("alt", ""))
        text = shown or alt or resource
        # A field shows what was typed into it, so its text cannot be part of its name.
        name = f"{node.tag}/{resource}" + ("" if node.tag == "input" else f"/{text}")
        seen[name] += 1
        keys[node.get("id", "")] = key = name if seen[name] == 1 else f"{name}#{seen[name]}"
        widgets.append(
            Widget(
                text,
                _row(row),
                _ROLES[node.tag],
                clickable=node.tag != "p",
                described=not shown,
                hint=" ".join(words for words in (alt, resource) if words and words != text),
                key=key,
                kind=node.tag,
                window=app,
                enabled=node.tag != "p",
                editable=node.tag == "input",
                checked=node.get("status") == "selected",
            )
        )
    back = Widget(
        BACK, _row(len(widgets)), "button", described=True, key=BACK, kind=BACK, window=app
    )
    place = sha256(markup.encode("utf-8", "replace")).hexdigest()[:16]
    return State(place, _WIDTH, back.box.bottom, (*widgets, back), app, window=app), keys


def _row(index: int) -> Box:
    return Box(0, index * _ROW, _WIDTH, (index + 1) * _ROW)
