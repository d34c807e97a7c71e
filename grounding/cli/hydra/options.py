"""Turns a resolved config into typed settings, and names what does not fit."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_type_hints

from data_prep import UigroundError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Settings = TypeVar("Settings", bound="DataclassInstance")

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a finite number",
    "bool": "true or false",
    "string": "text",
    "path": "a path",
    "list": "a list, such as [a,b]",
    "tuple": "a list, such as [a,b]",
}


def typed(kind: type[Settings], config: Mapping[str, Any], section: str = "") -> Settings:
    """The dataclass `kind`, from the keys of `config[section]` that are its fields."""
    values = config[section] if section else config
    prefix = f"{section}." if section else ""
    hints = get_type_hints(kind)
    settings = {}
    for field in fields(kind):
        if field.name in values:
            settings[field.name] = convert(
                prefix + field.name, values[field.name], hints[field.name]
            )
        elif field.init and field.default is MISSING and field.default_factory is MISSING:
            raise UigroundError(f"{prefix}{field.name}= is required")
    return kind(**settings)


def convert(option: str, value: Any, hint: Any) -> Any:
    """`value` as the type `hint`, or an error that names the option and what it takes."""
    from pydantic import ConfigDict, TypeAdapter, ValidationError

    # Pydantic would take true for 1.
    is_flag = isinstance(value, bool) and not {bool, Any} & {hint, *get_args(hint)}
    rules = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)
    try:
        adapter = TypeAdapter(tuple[hint], config=rules)
        return adapter.validate_python([str(value).lower() if is_flag else value])[0]
    except ValidationError as error:
        expected = " or ".join(dict.fromkeys(map(_expected, error.errors())))
        raise UigroundError(f"{option}={as_typed(value)}: expected {expected}") from error


def as_typed(value: Any) -> str:
    """A value as it is written on the command line."""
    if isinstance(value, list):
        return f"[{','.join(map(as_typed, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def suggestion(word: str, valid: Iterable[str]) -> str:
    """A question that offers the nearest valid word, or nothing when none is near."""
    valid = list(valid)
    # `max_steps` is a likelier slip for `trainer.max_steps` than its spelling suggests.
    leaves = {name.rpartition(".")[2]: name for name in reversed(valid)}
    leaf = word.rpartition(".")[2]
    nearest = (
        get_close_matches(word, valid, 1, 0.8)
        or [leaves[name] for name in get_close_matches(leaf, leaves, 1, 0.8)]
        or get_close_matches(word.lower(), valid, 1)
    )
    return f"; did you mean {nearest[0]}?" if nearest else ""


def parse_flags(parser: ArgumentParser) -> Namespace:
    """`parser.parse_args()`, but a mistyped flag is named with the nearest valid one."""
    arguments, unknown = parser.parse_known_intermixed_args()
    if unknown:
        word = unknown[0].partition("=")[0]
        if not word.startswith("-"):
            raise UigroundError(f"{word} is one argument too many; quote text that has spaces")
        flags = re.findall(r"--[\w-]+", parser.format_usage())
        hint = suggestion(word, flags) or f"; see {parser.prog} --help"
        raise UigroundError(f"{word} is not an option of {parser.prog}{hint}")
    return arguments


def _expected(error: Mapping[str, Any]) -> str:
    if error["type"] in ("literal_error", "enum"):
        return error["ctx"]["expected"].replace("'", "")
    return _EXPECTED.get(error["type"].partition("_")[0], error["msg"])
