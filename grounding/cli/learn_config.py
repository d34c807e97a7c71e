"""Settles a mapper run's config from what was typed, and from any run that it continues."""

from pathlib import Path

from data_prep.io.files import user_path
from grounding.cli.hydra.job import Config
from grounding.cli.hydra.options import convert
from grounding.cli.hydra.overrides import flatten
from grounding.cli.resuming import going_on, refused_change, stored_config, typed_options
from grounding.shipped import SHIPPED, meant_by_stored, name_to_store


def new_config(config: Config) -> Config:
    """`config` with paths that hold in any directory, and names that hold in any release."""
    source = config["source"] and str(user_path(convert("source", config["source"], str)).resolve())
    encoder = convert("encoder", config["encoder"] or "none", str)
    if encoder not in ("none", "interface", *SHIPPED) and user_path(encoder).exists():
        encoder = str(user_path(encoder).resolve())
    return config | {"source": source, "encoder": name_to_store(encoder)}


def resumed_config(config: Config, folder: Path) -> Config:
    """The stored config of the run in `folder`. Its logger, device and data's place may change."""
    keys = {"env", "mapper", "encoder", "source", "seed"}
    stored = stored_config(folder, "learn", keys, config["out"])
    stored["encoder"] = meant_by_stored(stored["encoder"])
    if config["encoder"] == "pretrained" and stored["encoder"] in SHIPPED:
        config = config | {"encoder": stored["encoder"]}  # what it meant when the run began
    config = new_config(config)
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
            raise refused_change(option, value, before[option], folder)
    return going_on(stored, folder, config)
