"""What a study probes: vectors, their labels for each task, and the screens they come from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isinf
from typing import Any, Self

import numpy as np

from data_prep import UigroundError
from data_prep.screen import SPLITS

MIN_ROWS = 20


@dataclass(frozen=True)
class Labels:
    classes: tuple[str, ...]
    """Empty for a regression task."""
    values: np.ndarray
    """(rows,): an index into `classes`, or a number to regress on. -1 or NaN is left out."""

    @classmethod
    def of(cls, given: Sequence[Any], subject: str) -> Self:
        """Floats are regressed on. Text, booleans and whole numbers are classes."""
        plain = [plain_label(label, subject) for label in given]
        if not any(isinstance(label, float) for label in plain):
            return cls.encode([None if label is None else str(label) for label in plain], subject)
        if words := [label for label in plain if isinstance(label, str)]:
            raise UigroundError(f"{subject} mixes floats with classes, such as {words[0]!r}")
        labels = cls((), np.array(plain, dtype=np.float64))
        _require_rows(int(labels.kept.sum()), subject)
        if len(distinct := np.unique(labels.values[labels.kept])) == 1:
            raise UigroundError(f"{subject} has one value only ({distinct[0]:g})")
        return labels

    @classmethod
    def encode(cls, names: Sequence[str | None], subject: str) -> Self:
        """Number the classes, refusing labels that no probe could be scored on."""
        classes = tuple(sorted({name for name in names if name is not None}))
        numbers = {None: -1} | {name: number for number, name in enumerate(classes)}
        values = np.array([numbers[name] for name in names], dtype=np.int64)
        count = int((values >= 0).sum())
        _require_rows(count, subject)
        if len(classes) == 1:
            raise UigroundError(f"{subject} has one class only ({classes[0]}); probing needs two")
        if len(classes) > count / 2:
            raise UigroundError(
                f"{subject} has {len(classes)} different labels in {count} rows, "
                "so they do not look like classes"
            )
        return cls(classes, values)

    @property
    def kept(self) -> np.ndarray:
        """(rows,): whether the task has a label for the row."""
        return self.values >= 0 if self.classes else ~np.isnan(self.values)

    @property
    def balance(self) -> dict[str, float]:
        """Each class's share of the rows."""
        if not self.classes:
            return {}
        counts = np.bincount(self.values[self.kept], minlength=len(self.classes))
        return dict(zip(self.classes, (counts / counts.sum()).tolist(), strict=True))


def plain_label(label: Any, subject: str) -> str | int | float | None:
    """`label` as one of Python's own types, with None for NaN."""
    label = label.item() if isinstance(label, np.generic) else label
    if not isinstance(label, str | int | float | None) or (type(label) is float and isinf(label)):
        raise UigroundError(
            f"{subject} has the label {label!r:.60}; a label is text, a boolean or a whole number "
            "for a class, a finite float to regress on, or None"
        )
    return label if label == label else None


def _require_rows(count: int, subject: str) -> None:
    if count < MIN_ROWS:
        raise UigroundError(f"{subject} has {count} rows; probing needs at least {MIN_ROWS}")


@dataclass(frozen=True)
class Material:
    label: str
    """What tables and plots call the model."""
    fingerprint: str
    """Equal for the same model on the same rows, whichever layers were taken."""
    layers: Mapping[int, np.ndarray]
    """Each (rows, size), float32."""
    tasks: Mapping[str, Labels]
    screens: np.ndarray
    """(rows,): each row's screen, numbered from 0."""
    texts: Sequence[str] | None = None
    """Each row's element's text, where known, for the baseline that sees nothing else."""


def number_screens(names: Sequence[str] | np.ndarray, subject: str) -> np.ndarray:
    distinct, numbers = np.unique(np.asarray(names), return_inverse=True)
    if len(distinct) < len(SPLITS):
        raise UigroundError(
            f"{subject} has {len(distinct)} screen(s); probing needs at least {len(SPLITS)}, "
            "since no screen may lie in two of train, dev and test"
        )
    return numbers


def split_rows(screens: np.ndarray, seed: int) -> list[np.ndarray]:
    """The rows of 30%, 20% and 50% of the screens, each part listed screen by screen."""
    count = int(screens.max()) + 1
    ranks = np.random.default_rng(seed).permutation(count)[screens]
    order = np.argsort(ranks, kind="stable")
    train_end = max(1, round(0.3 * count))
    dev_end = max(train_end + 1, round(0.5 * count))
    return np.split(order, np.searchsorted(ranks[order], [train_end, dev_end]))
