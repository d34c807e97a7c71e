"""Fills the report's templates, and lets a verb add sections for results of its own."""

from collections.abc import Callable, Sequence
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

import yaml

from grounding.runs.report.groups import Run


class Sections(NamedTuple):
    """HTML from `render`, which goes after the page's own sections of these names."""

    results: str = ""
    mistakes: str = ""


MoreSections = Callable[[Sequence[Run]], Sections]


def no_sections(runs: Sequence[Run]) -> Sections:
    return Sections()


def render(template: Traversable, **values: Any) -> str:
    """Every value is escaped, unless the template marks it as safe."""
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["yaml"] = lambda value: yaml.safe_dump(
        value, sort_keys=False, allow_unicode=True
    )
    return environment.from_string(template.read_text(encoding="utf-8")).render(values)
