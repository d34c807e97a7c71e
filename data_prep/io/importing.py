"""Importing a class or function of the user's own, by its dotted name."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from data_prep.errors import UigroundError


def import_named(name: str, option: str) -> Any:
    """What `name`, such as `my_module.MyModel`, stands for. Messages begin with `option`.

    Importing runs the module, so a name that a stored file gives needs the user's permission.
    """
    module_name, _, member = str(name).rpartition(".")
    if not module_name or not all(part.isidentifier() for part in name.split(".")):
        raise UigroundError(f"{option}: {name} is not of the form my_module.name")
    search_in(Path.cwd())
    try:
        module = import_module(module_name)
    except Exception as error:
        missing = isinstance(error, ModuleNotFoundError) and error.name
        if missing and f"{module_name}.".startswith(f"{missing}."):
            raise UigroundError(
                f"{option}: there is no module {missing}; put it in the working directory, in or"
                " beside --config-dir, or on PYTHONPATH"
            ) from error
        raise UigroundError(f"{option}: importing {module_name} failed: {error!r}") from error
    if not hasattr(module, member):
        where = getattr(module, "__file__", None) or module_name
        raise UigroundError(f"{option}: {where} has no {member}")
    return getattr(module, member)


def search_in(folder: Path) -> None:
    """Let imports find the modules in `folder`, which never hide an installed one."""
    if str(folder.resolve()) not in sys.path:
        sys.path.append(str(folder.resolve()))
    invalidate_caches()
