"""Which of the model-written controls an element is, and so what people may want of it."""

from functools import cache
from random import Random
from zlib import crc32

from data_prep.commands.apps import GENERAL, App, Control, apps
from data_prep.commands.natural import lexicon
from data_prep.io.words import words

_TAUGHT_SHARE = 0.3
_NO_VERBS = words("i we it this that my the a where what which who how when why is are there they")


@cache
def known_controls(app: str) -> dict[tuple[str, ...], Control]:
    """By the words of a name or an icon. A made-up page's `app` is its kind of application."""
    controls = [c for kind in (*GENERAL, app) if kind in apps() for c in apps()[kind].controls]
    icons = {tuple(words(c.icon)): c for c in reversed(controls) if c.icon}
    return icons | {tuple(words(name)): c for c in controls for name in c.names}


def taught(control: Control) -> list[str]:
    """The purposes that the text encoder learns.

    One is kept back, so that a model over the encoder learns how far to trust it on new wording.
    """
    return _in_order(control)[1:]


def purpose(control: Control, rng: Random) -> str:
    kept_back = _in_order(control)[0]
    return rng.choice(taught(control)) if rng.random() < _TAUGHT_SHARE else kept_back


def any_purpose(rng: Random) -> str:
    return rng.choice(rng.choice(_any_app(rng).controls).purposes)


def any_value(rng: Random) -> str:
    """Something that a person might type."""
    columns = rng.choice(_any_app(rng).things).columns
    return rng.choice(rng.choice(list(columns.values())) if rng.random() < 0.6 else lexicon.TYPED)


def _any_app(rng: Random) -> App:
    return rng.choice(list(apps().values()))


def is_imperative(text: str) -> bool:
    """Whether "I want to" can go before a purpose."""
    return words(text)[0] not in _NO_VERBS


def _in_order(control: Control) -> list[str]:
    return sorted(control.purposes, key=lambda text: crc32(text.encode()))
