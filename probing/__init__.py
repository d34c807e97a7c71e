"""Probes of frozen representations, and the data set audit."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from probing.arrays import probe
    from probing.probes.trained import load_probes
    from probing.testing import check_task

__all__ = ["check_task", "load_probes", "probe"]

_HOMES = {"check_task": "testing", "load_probes": "probes.trained", "probe": "arrays"}


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, which `uiground probe --help` must not pay.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"probing.{_HOMES[name]}"), name)
