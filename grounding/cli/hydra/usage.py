"""The `--help` of a Hydra verb: its example, its choices, and its options with their comments."""

from collections.abc import Iterator
from importlib.resources import files

import yaml
from hydra.core.global_hydra import GlobalHydra
from omegaconf import DictConfig, OmegaConf

from grounding.cli.hydra.options import as_typed
from grounding.cli.hydra.overrides import choices, flatten

FLAGS = {
    "--multirun": "run a job for each combination of values, as in seed=0,1,2",
    "--cfg": "print the resolved config, and run nothing",
    "--config-dir DIR": "also look for choices in DIR, such as DIR/experiment/mine.yaml",
    "--config-name NAME": "start from DIR/NAME.yaml, in place of this command's own file",
    "--hydra-help": "list the rest of Hydra's flags, such as --info",
}
_COLUMN = 34


def usage(verb: str, config: DictConfig) -> str:
    """The help for `config`, which is composed with whatever choices came with `--help`."""
    groups = {g: names for g, names in choices(config).items() if not g.startswith("hydra/")}
    picked = config.hydra.runtime.choices
    comments = dict(_comments("common")) | dict(_comments(verb))
    for group in groups:
        # A choice may inherit options from its siblings, so its own comments come last.
        names = GlobalHydra.instance().config_loader().get_group_options(group)
        for name in sorted(names, key=lambda name: name == picked[group]):
            comments.update(_comments(f"{group}/{name}", f"{group}."))
    lines = [f"usage: uiground {verb} OPTION=VALUE ...", "", config.hydra.help.header.strip()]
    if groups:
        lines += ["", "Choices (add one before --help to see its options):"]
        for group in sorted(groups):
            default = f"  (now {picked[group]})" if picked[group] else ""
            lines.append(f"  {group}={'|'.join(groups[group])}{default}")
    lines += ["", "Options:"]
    options = OmegaConf.masked_copy(config, [str(key) for key in config if key != "hydra"])
    for key, value in flatten(OmegaConf.to_container(options)):
        shown = "(required)" if value == "???" else as_typed(value)
        lines.append(_row(f"{key}={shown}", comments.get(key, "")))
    lines += ["", "Flags:", *(_row(flag, text) for flag, text in FLAGS.items())]
    return "\n".join(lines)


def _row(name: str, comment: str) -> str:
    return f"  {name:<{_COLUMN}}  {comment}".rstrip()


def _comments(name: str, prefix: str = "") -> Iterator[tuple[str, str]]:
    """The comment at the end of each option's line, which OmegaConf does not keep."""
    path = files("uiground_conf").joinpath(f"{name}.yaml")
    if not path.is_file():
        return
    text = path.read_text(encoding="utf-8")
    lines = text.splitlines()
    pending = [(prefix, yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))]
    while pending:
        parent, node = pending.pop()
        for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
            pending.append((f"{parent}{key.value}.", value))
            if comment := lines[key.start_mark.line].partition(" # ")[2]:
                yield parent + key.value, comment.strip()
