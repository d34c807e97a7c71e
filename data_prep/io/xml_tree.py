"""XML as programs write it: not always well-formed, and with other output around it."""

import logging
import re
from typing import NamedTuple
from xml.parsers import expat

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_DEPTH, MAX_NODES

log = logging.getLogger(__name__)

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});)")
_REFERENCES = re.compile(r"(?:&#(?:[0-9]{1,7}|x[0-9a-fA-F]{1,6});)+")
_INNER_CLASS = re.compile(r"</?[\w.]+\$[\w.$]*")
_ROOT = re.compile(r"<!--.*?(?:-->|\Z)|<([A-Za-z_][\w.:$-]*)", re.DOTALL)


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: list["Node"]


class _RootClosed(Exception):
    pass


def find_root(text: str) -> re.Match[str] | None:
    """The first tag, whose name is group 1."""
    return next((match for match in _ROOT.finditer(text) if match[1]), None)


def parse_xml(text: str, nodes: str = "nodes") -> Node:
    """The first tree in `text`. No document type is read, so no entity is expanded or fetched.

    `nodes` is what messages call them.
    """
    root = find_root(text)
    if root is None:
        raise UigroundError("holds no XML")
    before = text[: root.start()]
    if "<!ENTITY" in before:
        raise UigroundError("declares XML entities, which are not read")
    stack, count = [Node("", {}, [])], 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MAX_NODES:
            raise UigroundError(f"more {nodes} than the limit of {MAX_NODES:,}")
        if len(stack) > MAX_DEPTH:
            raise UigroundError(f"nested deeper than the limit of {MAX_DEPTH} levels")
        node = Node(tag, attributes, [])
        stack[-1].children.append(node)
        stack.append(node)

    def end(tag: str) -> None:
        stack.pop()
        if len(stack) == 1:
            raise _RootClosed(parser.CurrentByteIndex)

    parser = expat.ParserCreate("utf-8")
    parser.StartElementHandler, parser.EndElementHandler = start, end
    # The blank lines keep the line numbers of errors true.
    data = ("\n" * before.count("\n") + _mend(text[root.start() :])).encode("utf-8", "replace")
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN):
            cause = "it is cut off"
        place = f"line {error.lineno}, column {error.offset + 1}"
        raise UigroundError(f"not well-formed XML ({cause}: {place})") from error
    except _RootClosed as closed:
        if f"<{stack[0].children[0].tag}".encode() in data[closed.args[0] + 1 :]:
            log.warning("the file holds several dumps; only the first is read")
    return stack[0].children[0]


def _mend(text: str) -> str:
    text = _REFERENCES.sub(_valid_references, _BARE_AMPERSAND.sub("&amp;", text))
    if "$" in text:
        text = _INNER_CLASS.sub(lambda tag: tag[0].replace("$", "."), text)
    return _FORBIDDEN.sub("", text)


def _valid_references(run: re.Match[str]) -> str:
    """Java writes an emoji as two references to surrogates, which XML forbids."""
    digits = run[0][2:-1].split(";&#")
    codes = (int(code[1:], 16) if code[0] == "x" else int(code) for code in digits)
    units = "".join(chr(code) for code in codes if code <= 0x10FFFF)
    text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return "".join(f"&#{ord(character)};" for character in _FORBIDDEN.sub("", text))
