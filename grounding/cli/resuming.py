"""What `train` and `learn` need in order to go on with a run."""

from collections.abc import Set
from pathlib import Path

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.job import Config, typed_lines
from grounding.cli.hydra.options import as_typed
from grounding.runs.folder import CONFIG, RUN, read_config, read_record


def stored_config(folder: Path, verb: str, keys: Set[str], out: str | None) -> Config:
    """The config that the run in `folder` last ran with, which must have `keys`."""
    if not (folder / RUN).is_file():
        raise UigroundError(f"resume={folder}: no run was started there; start one with out=")
    record = read_record(folder)
    if record.get("verb") != verb:
        raise UigroundError(f"resume={folder} is a run of {record.get('verb')}, not of {verb}")
    stored = record["resumed"][-1]["config"] if record.get("resumed") else read_config(folder)
    if not stored.keys() >= keys:
        raise UigroundError(f"{folder / CONFIG} is missing or damaged")
    if out and user_path(out).resolve() != folder.resolve():
        raise UigroundError(f"a resumed run goes on in {folder}, so it takes no out=")
    stored.pop("allow_import", None)  # it holds for one call, and a file cannot give it
    return stored


def going_on(stored: Config, folder: Path, given: Config) -> Config:
    """`stored` as the config of this call, whose own is `given`."""
    place = {"out": str(folder), "resume": str(folder)}
    return stored | place | {"allow_import": given["allow_import"]}


def refused_change(option: str, value: object, before: object, folder: Path) -> UigroundError:
    return UigroundError(
        f"cannot resume with {option}={as_typed(value)}: {folder} was started with"
        f" {as_typed(before)}. For other settings, start a new run"
    )


def typed_options() -> set[str]:
    """The options on the command line."""
    return {line.partition("=")[0].lstrip("+~") for line in typed_lines()}
