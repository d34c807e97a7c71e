"""Which probes a study trains, and how. The defaults are Probe-Ably's, but for scaling."""

from dataclasses import dataclass
from math import isfinite
from typing import NamedTuple

import numpy as np

from data_prep import UigroundError

FAMILIES = ("mlp", "linear")


class Probe(NamedTuple):
    """One point on the complexity axis."""

    number: int
    """With the seed, this fixes the initial weights."""
    dropout: float
    width: int = 0
    """Hidden units of an MLP."""
    penalty: float = 0.0
    """Weight of a linear probe's nuclear norm in its loss."""


@dataclass(frozen=True)
class Recipe:
    """The `probe.` options."""

    family: str = "mlp"
    count: int = 50
    min_width: int = 4
    max_width: int = 31
    max_dropout: float = 0.5
    epochs: int = 25
    batch_size: int = 32
    learning_rate: float = 1e-3
    cooldown: float = 0.0
    """The last share of the steps, over which the learning rate falls to zero."""
    standardise: bool = True
    """Give each dimension mean 0 and variance 1 on the training part. Probe-Ably does not."""

    def __post_init__(self) -> None:
        if self.family not in FAMILIES:
            raise UigroundError(f"probe.family={self.family} is not one of {', '.join(FAMILIES)}")
        for name in ("count", "min_width", "epochs", "batch_size"):
            require_whole(f"probe.{name}", getattr(self, name), 1)
        require_whole("probe.max_width", self.max_width, self.min_width)
        if not is_number(self.max_dropout) or not 0 <= self.max_dropout < 1:
            raise UigroundError(f"probe.max_dropout={self.max_dropout} must be from 0 to under 1")
        if not is_number(self.learning_rate) or self.learning_rate <= 0:
            raise UigroundError(f"probe.learning_rate={self.learning_rate} must be above 0")
        if not is_number(self.cooldown) or not 0 <= self.cooldown <= 1:
            raise UigroundError(f"probe.cooldown={self.cooldown} must be from 0 to 1")
        if not isinstance(self.standardise, bool):
            raise UigroundError(f"probe.standardise={self.standardise} must be true or false")

    def probes(self, seed: int) -> list[Probe]:
        """The probes, simplest first. Complexity is evenly graded, and dropout drawn at random."""
        dropouts = np.random.default_rng(seed).uniform(0, self.max_dropout, self.count).tolist()
        if self.family == "linear":
            penalties = [*np.exp2(np.linspace(3, -10, self.count - 1)).tolist(), 0.0]
            return [Probe(i, dropouts[i], penalty=penalties[i]) for i in range(self.count)]
        widths = np.linspace(self.min_width, self.max_width, self.count).round().astype(int)
        return [Probe(i, dropouts[i], width=int(widths[i])) for i in range(self.count)]


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value)


def require_whole(option: str, value: object, least: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or value < least:
        raise UigroundError(f"{option}={value} must be a whole number, {least} or more")
