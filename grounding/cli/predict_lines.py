"""What `uiground predict` says to programs: matches as JSON, and replies to JSON Lines."""

import json
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import IO, TYPE_CHECKING, Any

from data_prep import Screen, UigroundError, read_screen
from data_prep.io.text import MAX_BYTES, naming, parse_json
from data_prep.readers.screen_json import plain, state_to_json

if TYPE_CHECKING:
    from grounding import Grounder, Match

_KEYS = ("command", "screen", "top", "min_probability", "id")
_NOT_IN_PATHS = re.compile("[\0\ud800-\udfff]")


def check_options(top: Any, min_probability: Any, names: tuple[str, str]) -> None:
    if type(top) is not int or top < 1:
        raise UigroundError(f"{names[0]} {top!r} must be a whole number, at least 1")
    if type(min_probability) not in (int, float) or not 0 <= min_probability <= 1:
        raise UigroundError(f"{names[1]} {min_probability!r} must lie between 0 and 1")


def select(ranked: list["Match"], top: int, min_probability: float) -> list["Match"]:
    return [match for match in ranked[:top] if match.probability >= min_probability]


def as_json(match: "Match") -> dict[str, Any]:
    return {
        "index": match.index,
        "text": match.text,
        "role": match.role,
        "box": list(map(plain, match.box)),
        "point": list(match.point),
        "probability": match.probability,
        "label": match.label,
        "state": state_to_json(match.state),
        "path": [{"role": container.role, "name": container.name} for container in match.path],
        "column": match.column,
        "column_header": match.column_header,
    }


def answer_lines(
    stream: IO[bytes], grounder: "Grounder", screen: Screen | None, top: int, min_probability: float
) -> Iterator[dict[str, Any]]:
    """One reply for each line, as soon as it is read. The arguments are each line's defaults."""
    defaults = {"screen": screen, "top": top, "min_probability": min_probability}
    for number, line in enumerate(_lines(stream), 1):
        reply: dict[str, Any] = {"line": number}
        try:
            request = _parse(line)
            if "id" in request:
                reply["id"] = request["id"]
            reply["matches"] = list(map(as_json, _matches(grounder, {**defaults, **request})))
        except UigroundError as error:
            reply["error"] = str(error).encode("utf-8", "replace").decode()
        yield reply


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """A line over the limit is cut short, and the rest of it is never held in memory."""
    while line := stream.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_BYTES)
        yield line


def _parse(line: bytes) -> dict[str, Any]:
    """The keys of a request that are not null."""
    if len(line) > MAX_BYTES:
        raise UigroundError(f"the line is longer than the limit of {MAX_BYTES // 2**20} MiB")
    try:
        request = parse_json(line.decode("utf-8-sig")) if line.strip() else None
    except UnicodeError as error:
        raise UigroundError("the line is not UTF-8") from error
    if not isinstance(request, dict):
        raise UigroundError('expected an object such as {"command": "go back", "screen": "a.xml"}')
    name = request.get("id")
    is_number = isinstance(name, int) or (isinstance(name, float) and math.isfinite(name))
    if not (name is None or is_number or (isinstance(name, str) and name.isprintable())):
        raise UigroundError('"id" is neither a number nor printable text')
    return {key: value for key, value in request.items() if value is not None}


def _matches(grounder: "Grounder", request: dict[str, Any]) -> list["Match"]:
    if unknown := [key for key in request if key not in _KEYS]:
        raise UigroundError(f"{unknown[0][:40]!r} is not one of the keys {', '.join(_KEYS)}")
    if not isinstance(command := request.get("command"), str):
        raise UigroundError('the line has no "command" that is a sentence')
    top, least = request["top"], request["min_probability"]
    check_options(top, least, ('"top"', '"min_probability"'))
    return select(grounder.rank(command, _screen(request["screen"]), top), top, least)


def _screen(given: Any) -> Screen:
    if isinstance(given, Screen):
        return given
    if given is None:
        raise UigroundError('the line has no "screen", and the command line names no SCREEN')
    if isinstance(given, dict):
        given = json.dumps(given)
    if isinstance(given, str) and given.lstrip("\ufeff \t\r\n").startswith(("<", "{")):
        with naming('"screen"'):
            return _inline(given)
    if not isinstance(given, str) or given in ("", "-") or _NOT_IN_PATHS.search(given):
        raise UigroundError('"screen" is not a path, the text of a dump or page, or an object')
    # A file is read anew each time, since a program may write each dump over the last.
    return read_screen(given)


@lru_cache(maxsize=1)
def _inline(text: str) -> Screen:
    return read_screen(text.encode("utf-8", "replace"))
