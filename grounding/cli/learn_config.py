"""Settles a mapper run's config from what was typed, and from any run that it continues."""

from pathlib import Path

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.launch import Config
from grounding.cli.hydra.options import as_typed, convert
from grounding.cli.hydra.overrides import flatten
from grounding.cli.resuming import stored_config, typed_options


def new_config(config: Config) -> Config:
    """`config` with paths that hold in any directory."""
    source = config["source"] and str(user_path(convert("source", config["source"], str)).resolve())
    encoder = convert("encoder", config["encoder"] or "none", str)
    if encoder not in ("none", "pretrained", "interface") and user_path(encoder).exists():
        encoder = str(user_path(encoder).resolve())
    return config | {"source": source, "encoder": encoder}


def resumed_config(config: Config, folder: Path) -> Config:
    """The stored config of the run in `folder`. Its logger, device and data's place may change."""
    keys = {"env", "mapper", "encoder", "source", "seed"}
    stored, config = stored_config(folder, "learn", keys, config["out"]), new_config(config)
    stored.setdefault("device", "cpu")  # where runs ran before they could choose
    typed = typed_options()
    before = dict(flatten(stored))
    for option, value in flatten(config):
        section = option.partition(".")[0]
        if typed.isdisjoint((option, section)) or section in ("out", "resume"):
            continue
        if section in ("logger", "source", "device"):
            stored[section] = config[section]
        elif before.get(option, value) != value:
            raise UigroundError(
                f"cannot resume with {option}={as_typed(value)}: {folder} was started with"
                f" {as_typed(before[option])}. For other settings, start a new run"
            )
    return stored | {
        "out": str(folder),
        "resume": str(folder),
        "allow_import": config["allow_import"],
    }
