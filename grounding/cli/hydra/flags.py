"""Reads Hydra's flags with Hydra's parser, and names what is mistyped."""

from argparse import ArgumentError, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from hydra._internal.utils import get_args_parser

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.options import suggestion

_LONG = ["--multirun", "--help", "--cfg", "--info", "--config-dir", "--config-name", "--resolve"]
# What a flag shows when an option, or nothing, follows it.
_BARE = {"--cfg": "job", "-c": "job", "--info": "all", "-i": "all"}
_REFUSED = {
    "experimental_rerun": "--experimental-rerun is not a flag here, since it unpickles a file",
    "shell_completion": "--shell-completion is not a flag here; Hydra cannot complete a verb",
}


def read_flags(arguments: Sequence[str]) -> Namespace:
    """What Hydra's parser gives, and `folders`: the user's own folders of config files."""
    parser = get_args_parser()
    parser.exit_on_error = parser.allow_abbrev = False
    try:
        flags, rest = parser.parse_known_args(list(_spelled_out(arguments)))
    except ArgumentError as error:
        raise UigroundError(str(error).removeprefix("argument ")) from error
    for flag in (word.partition("=")[0] for word in rest if word.startswith("-")):
        option = f"; options are written as {flag.lstrip('-').replace('-', '_')}=VALUE"
        raise UigroundError(f"{flag} is not a flag{suggestion(flag, _LONG) or option}")
    for name, message in _REFUSED.items():
        if getattr(flags, name):
            raise UigroundError(message)
    if (flags.resolve or flags.package) and not (flags.cfg or flags.help):
        raise UigroundError("--resolve and --package go with --cfg")
    flags.overrides += rest  # those that came after a flag
    given = {"--config-path": flags.config_path, "--config-dir": flags.config_dir}
    flags.folders = [_folder(flag, name) for flag, name in given.items() if name is not None]
    return flags


def _spelled_out(arguments: Sequence[str]) -> Iterator[str]:
    for argument, following in zip(arguments, [*arguments[1:], "-"], strict=False):
        yield argument
        if argument in _BARE and (following.startswith(("-", "~")) or "=" in following):
            yield _BARE[argument]


def _folder(flag: str, name: str) -> Path:
    if not name or not user_path(name).is_dir():
        raise UigroundError(f"{flag} {name}: no such folder")
    return user_path(name).resolve()
