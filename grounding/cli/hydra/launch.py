"""Starts a job through Hydra, and keeps Hydra's habits away from the user."""

import sys
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import yaml
from hydra import compose, initialize_config_module
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf, open_dict
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from data_prep import UigroundError
from grounding.cli.console import console
from grounding.cli.hydra.options import as_typed, suggestion
from grounding.cli.hydra.overrides import check, is_model_setting, parse, quote, sketch
from grounding.cli.hydra.usage import usage
from grounding.runs.folder import leaving_no_empty_folder

Config = dict[str, Any]
Job = Callable[[Config], None]

_SHORT_FLAGS = {"-m": "--multirun", "-h": "--help", "-c": "--cfg", "-cd": "--config-dir"}


@dataclass
class _Arguments:
    overrides: list[str] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    search_path: list[str] = field(default_factory=list)


def launch(verb: str, job: Job, arguments: Sequence[str] | None = None) -> None:
    """Run `job` on the resolved config `conf/<verb>.yaml`, once or for each job of a sweep."""
    GlobalHydra.instance().clear()
    # Our Slurm config has the name of the plugin's, so that the usual override picks it up.
    warnings.filterwarnings("ignore", r"\s*'hydra/launcher/submitit_slurm' is validated")
    with console(), initialize_config_module("uiground_conf", job_name=verb, version_base="1.3"):
        try:
            _dispatch(verb, job, _read(sys.argv[1:] if arguments is None else arguments))
        except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
            raise UigroundError(_one_line(error)) from error


def as_list(value: str | list[str]) -> list[str]:
    """The paths of an option that takes one or a list."""
    return value if isinstance(value, list) else [value]


def dataset_folders(config: Config) -> list[str]:
    if not config["dataset"]:
        raise UigroundError("dataset= is required: a folder that uiground prepare wrote")
    return as_list(config["dataset"])


def resolve(config: DictConfig) -> Config:
    """The plain values of a job's config."""
    try:
        values = cast(Config, OmegaConf.to_container(config, resolve=True, throw_on_missing=True))
    except OmegaConfBaseException as error:
        raise UigroundError(_one_line(error)) from error
    if "experiment" in values:
        raise UigroundError(
            "the experiment's file would change nothing; make `# @package _global_` its first"
            " line, and save it as UTF-8 without a byte order mark"
        )
    # A model checks its own settings, but these are read before there is one.
    for key, kind in (("kind", str), ("name", str), ("trainer", dict)):
        if not isinstance(value := values.get("model", {}).get(key, kind()), kind):
            expected = "text" if kind is str else "a section of trainer options"
            raise UigroundError(f"model.{key}={as_typed(value)}: expected {expected}")
    seed = values.get("seed", 0)
    if type(seed) is not int or not 0 <= seed < 2**32:
        raise UigroundError(f"seed={as_typed(seed)}: expected a whole number from 0 to {2**32 - 1}")
    return values


def _dispatch(verb: str, job: Job, arguments: _Arguments) -> None:
    is_sweep = "--multirun" in arguments.flags
    overrides = parse(arguments.overrides, is_sweep)
    # Checking takes longer than composing, so it waits for a failure unless that would come late.
    if is_sweep or any(map(is_model_setting, overrides)):
        check(verb, overrides, arguments.search_path)
    lines = [*arguments.search_path, *(str(override.input_line) for override in overrides)]
    if is_sweep and not arguments.flags & {"--help", "--cfg"}:
        from grounding.cli.hydra.sweep import sweep

        out = {o.key_or_group: o for o in overrides}.get("out")
        # Resolving takes back the escapes that quoting put in.
        sweep(verb, job, lines, DictConfig({"out": out and out.value()}).out)
        return
    if any(override.is_sweep_override() for override in overrides):
        raise UigroundError("--help and --cfg show one job; give each option one value")
    try:
        if "--help" in arguments.flags:
            print(usage(verb, sketch(verb, lines)))
            return
        config = compose(verb, lines, return_hydra_config=True)
    except (HydraException, ValueError):
        check(verb, overrides, arguments.search_path)
        raise
    if config.hydra.runtime.choices["hydra/launcher"] != "basic":
        raise UigroundError("hydra/launcher= takes effect only with --multirun")
    HydraConfig.instance().set_config(config)
    with open_dict(config):
        del config["hydra"]
    if "--cfg" in arguments.flags:
        print(OmegaConf.to_yaml(config, resolve=True), end="")
        return
    with leaving_no_empty_folder():
        job(resolve(config))


def _read(arguments: Sequence[str]) -> _Arguments:
    """Hydra's own parser is not used, since one of its flags unpickles a file."""
    read, pending = _Arguments(), list(arguments)
    while pending:
        argument = pending.pop(0)
        name, _, value = argument.partition("=")
        flag = _SHORT_FLAGS.get(name, name)
        if not flag.startswith("-"):
            read.overrides.append(argument)
        elif flag == "--config-dir":
            folder = value or (pending.pop(0) if pending else "")
            if not folder or not Path(folder).is_dir():
                raise UigroundError(f"--config-dir {folder}: no such folder")
            read.search_path = [f"hydra.searchpath=[{quote(f'file://{Path(folder).resolve()}')}]"]
        elif flag in ("--multirun", "--help", "--cfg", "--resolve"):
            read.flags.add(flag)
            if flag == "--cfg" and pending[:1] == ["job"]:
                del pending[0]
        else:
            hint = suggestion(flag, _SHORT_FLAGS.values())
            option = f"; options are written as {flag.lstrip('-').replace('-', '_')}=VALUE"
            raise UigroundError(f"{flag} is not a flag{hint or option}")
    return read


def _one_line(error: BaseException) -> str:
    if isinstance(error, MissingMandatoryValue):
        return f"{error.full_key}= is required; --help shows an example"
    if isinstance(error, yaml.YAMLError):
        return " ".join(str(error).split())
    key = getattr(error, "full_key", None)
    text = (f"{key}: " if key else "") + (str(error).strip().splitlines() or [repr(error)])[0]
    return f"{text}: {_one_line(error.__cause__)}" if error.__cause__ else text
