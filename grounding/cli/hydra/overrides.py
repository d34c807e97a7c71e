"""Reads `key=value` arguments: quotes paths for Hydra, and names what is mistyped."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import (
    Override,
    OverrideType,
    Quote,
    QuotedString,
    Transformer,
)
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.options import as_typed, convert, suggestion

PATH_KEYS = {
    "out",
    "source",
    "dataset",
    "checkpoint",
    "init",
    "resume",
    "vectors",
    "encoder",
    "hold_out",
    "cache",
    "mirror",
    "model.name",
    "data.apps",
    "data.vocab",
    "data.extractor",
    "data.screen_list",
    "logger.project",
    "logger.entity",
    "logger.group",
}
"""Options whose values are taken letter for letter."""
_HYDRAS_FOLDERS = {"hydra.run.dir", "hydra.sweep.dir"}
"""These are too, but for their `${...}`."""
_EXTRAS = {"optuna": "optuna", "submitit_slurm": "slurm", "submitit_local": "slurm"}
_LIST_KEYS = {"dataset", "source", "checkpoint", "hold_out"}


def parse(name: str, arguments: Sequence[str], sweep: bool) -> list[Override]:
    """The overrides that the arguments stand for, for the config called `name`."""
    parser = OverridesParser.create(GlobalHydra.instance().config_loader())
    overrides = []
    for argument in arguments:
        if "=" not in argument and not argument.startswith("~"):
            raise UigroundError(
                f"{argument} is not of the form option=value; quote a value that has spaces"
            )
        if argument.startswith("+") and not _may_add(name, argument.lstrip("+").partition("=")[0]):
            argument = argument.lstrip("+")
        try:
            overrides += parser.parse_overrides([_quote_paths(argument, sweep)])
        except HydraException as error:
            raise UigroundError(
                f"cannot read {argument}; text with punctuation needs inner quotes, "
                "as in \"option='text'\""
            ) from error
    return overrides


def lines_of(overrides: Iterable[Override]) -> list[str]:
    return [str(override.input_line) for override in overrides]


def check(verb: str, name: str, overrides: Sequence[Override]) -> None:
    """Refuse unknown options and choices, and values unlike their defaults, before any job."""
    extra = lines_of(o for o in overrides if o.key_or_group == "hydra.searchpath")
    plain = sketch(name, extra)
    groups = choices(plain)
    changes = [o for o in overrides if o.type == OverrideType.CHANGE]
    picks = [_picks(o, groups[o.key_or_group]) for o in changes if o.key_or_group in groups]
    # Groups that a choice or a + brings along, such as hydra/sweeper/sampler.
    known = [o for o in changes if o.key_or_group in groups]
    brought = [o for o in overrides if o not in known and _is_group(o.key_or_group)]
    extra += lines_of(o for o in brought if not o.is_sweep_override())
    for pick in product(*picks):
        config = sketch(name, [*pick, *extra]) if pick or brought else plain
        defaults = dict(flatten(OmegaConf.to_container(config)))
        for override in (o for o in changes if o not in (*known, *brought)):
            key = override.key_or_group
            if not any(f"{option}.".startswith(f"{key}.") for option in defaults):
                scope = " ".join([verb, *pick])
                hint = _nearest_option(key, groups, defaults) or f"; see uiground {verb} --help"
                raise UigroundError(f"{key} is not an option of {scope}{hint}")
            for value in _values(override) if is_model_setting(override) else []:
                _check_like(key, value, defaults.get(key))


def sketch(name: str, overrides: Sequence[str]) -> DictConfig:
    """The composed config, unresolved, with Hydra's own part and without the values of a sweep."""
    loader = GlobalHydra.instance().config_loader()
    try:
        return loader.load_configuration(name, list(overrides), RunMode.MULTIRUN)
    except UnicodeDecodeError as error:
        raise UigroundError("a chosen file in --config-dir is not saved as UTF-8") from error


def is_model_setting(override: Override) -> bool:
    return override.key_or_group.startswith("model.") and override.key_or_group not in PATH_KEYS


def choices(config: DictConfig) -> dict[str, list[str]]:
    """The config groups that a verb uses, each with its choices."""
    loader = GlobalHydra.instance().config_loader()
    own = [Path(s.path) for s in config.hydra.runtime.config_sources if s.schema == "file"]
    groups = {}
    for group in config.hydra.runtime.choices:
        names = {*loader.get_group_options(group)}
        names |= {file.stem for folder in own for file in (folder / group).glob("*.yaml")}
        groups[group] = sorted(name for name in names if not name.startswith("_"))
    return groups


def flatten(config: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The dotted name and value of each option."""
    for key, value in config.items():
        if isinstance(value, Mapping) and value:
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def quote(text: str) -> str:
    """`text` as a Hydra value that nothing in it can change the meaning of."""
    literal = re.sub(r"(\\*)\$\{", r"\1\1\\${", text)
    return QuotedString(literal, Quote.single).with_quotes()


def _is_group(key: str) -> bool:
    return "." not in key and bool(GlobalHydra.instance().config_loader().get_group_options(key))


def _may_add(name: str, key: str) -> bool:
    """Elsewhere Hydra's + would hide a typo, or be refused for a group that is there already."""
    if _is_group(key):
        return key not in sketch(name, []).hydra.runtime.choices
    # Only these read keys that no file declares.
    return key.startswith(("hydra.", "model."))


def _quote_paths(argument: str, sweep: bool) -> str:
    key, _, value = argument.partition("=")
    name = key.lstrip("+")
    if name in _HYDRAS_FOLDERS and not value.startswith(("'", '"')):
        return f"{key}={QuotedString(value, Quote.single).with_quotes()}"
    if name not in PATH_KEYS or value == "null":
        return argument
    if not value:
        raise UigroundError(f"{key}= has no value")
    if _exists(value):
        return f"{key}={quote(value)}"
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return argument
    parts = _split(value) if sweep and name != "out" else [value]
    return f"{key}={','.join(_quote_part(part, name in _LIST_KEYS) for part in parts)}"


def _quote_part(text: str, may_be_list: bool) -> str:
    if text == "null":
        return text
    if may_be_list and text.startswith("[") and text.endswith("]") and not _exists(text):
        items = (item.strip() for item in _split(text[1:-1]))
        return f"[{','.join(_quote_part(item, False) for item in items if item)}]"
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text
    return quote(text)


def _split(text: str) -> list[str]:
    """Split at commas, but not within brackets, quotes or the name of a path that exists."""
    pieces, parts = text.split(","), []
    while pieces:
        closer = {"[": "]", "'": "'", '"': '"'}.get(pieces[0].lstrip()[:1])
        spans = [",".join(pieces[:n]) for n in range(1, len(pieces) + 1)]
        whole = [s for s in reversed(spans) if _exists(s.strip())]
        closed = [s for s in spans if closer and s.rstrip().endswith(closer)]
        parts.append((whole or closed or spans)[0])
        del pieces[: parts[-1].count(",") + 1]
    return parts


def _exists(path: str) -> bool:
    # Path.exists raises on a name that is too long.
    return os.path.exists(user_path(path))  # noqa: PTH110


def _values(override: Override) -> list[Any]:
    if override.is_discrete_sweep():
        values = override.sweep_iterator(Transformer.identity)
        return [v.text if isinstance(v, QuotedString) else v for v in values]
    return [] if override.is_sweep_override() else [override.value()]


def _picks(override: Override, valid: Sequence[str]) -> list[str]:
    """An override for each choice that `override` names."""
    group, values = override.key_or_group, _values(override)
    names = [as_typed(name) for v in values for name in (v if isinstance(v, list) else [v])]
    for name in names:
        if name in _EXTRAS and name not in valid:
            raise UigroundError(f'{group}={name} needs pip install "uiground[{_EXTRAS[name]}]"')
        if name not in valid:
            other = "; for another encoder, add model.name=NAME" if group == "model" else ""
            hint = suggestion(name, valid) or other
            raise UigroundError(f"{group}={name} is not one of {', '.join(valid)}{hint}")
    return [f"{group}={name}" for name in map(as_typed, values)]


def _nearest_option(key: str, groups: Mapping[str, Any], defaults: Mapping[str, Any]) -> str:
    group = key.partition(".")[0]
    if group in groups and not any(name.startswith(f"{group}.") for name in defaults):
        return f"; choose {group}= too"
    valid = [*groups, *defaults]
    return suggestion(key, [k for k in valid if k.startswith("hydra") == key.startswith("hydra")])


def _check_like(key: str, value: Any, default: Any) -> None:
    """A model's settings are passed on as they are, so their defaults stand in for types."""
    if value is None or "${" in str(value) or not isinstance(default, int | float):
        return
    convert(key, value, type(default))
