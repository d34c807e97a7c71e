"""Scoring a grounding model, comparing two scorings, and the files that a scored run leaves."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grounding.evaluation.scoring import predict, summarise

__all__ = ["predict", "summarise"]


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, which `compare` and `report` must not pay.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("grounding.evaluation.scoring"), name)
