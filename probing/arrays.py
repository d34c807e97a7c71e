"""Probing one's own labels on one's own vectors, in one call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
import torch

from data_prep import UigroundError
from data_prep.io.files import require_unused, user_path
from probing import summary
from probing.material import Labels, Material, number_screens
from probing.probes.trained import Key, TrainedProbe
from probing.recipe import Recipe
from probing.rows import Row
from probing.study import Results, Study, run_study


@dataclass(frozen=True, repr=False)
class Probed:
    """What `probe` found. It prints as the table of `uiground probe`."""

    metrics: dict[str, Any]
    """As in a run's `metrics.json`."""
    _results: Results

    @property
    def best(self) -> list[Row]:
        """Per task and layer, the measures of the probe that is best on dev."""
        return self.metrics["best"]

    @property
    def probes(self) -> dict[Key, TrainedProbe]:
        """Those probes, by (task, layer, seed)."""
        return self._results.chosen

    def save(self, folder: str | Path) -> None:
        """Write the measures, plots and probes into a new folder."""
        folder = user_path(folder)
        require_unused(folder)
        summary.save(self.metrics, self._results, folder)

    def __repr__(self) -> str:
        return summary.table(self.metrics)


def probe(
    vectors: Any,
    labels: Any,
    *,
    groups: Any = None,
    texts: Sequence[str] | None = None,
    name: str = "vectors",
    seed: int = 0,
    seeds: int = 3,
    online_code: bool = True,
    device: str = "auto",
    **recipe: Any,
) -> Probed:
    """Train probes that read `labels` from `vectors`, beside their controls.

    `vectors` is an array or tensor (rows, size), or {layer number: such an array}. `labels` has
    one value a row, or is {task: such values}. Text, whole numbers and booleans are classes,
    floats are regressed on, and None or NaN leaves a row out. Rows with equal `groups` stay in one
    of train, dev and test. `texts`, one a row, adds the gain over the text alone. `recipe` takes
    the `probe.` options, such as `family="linear"` or `count=10`.
    """
    if unknown := set(recipe) - (known := {field.name for field in fields(Recipe)}):
        raise UigroundError(f"{min(unknown)}= is not one of {', '.join(sorted(known))}")
    study = Study(Recipe(**recipe), seed, seeds, online_code, device)
    given = vectors if isinstance(vectors, Mapping) else {0: vectors}
    if not given or not all(isinstance(layer, int | np.integer) for layer in given):
        raise UigroundError("vectors must be an array, or a dict from layer numbers to arrays")
    layers = {int(layer): _matrix(matrix) for layer, matrix in given.items()}
    count, *others = {len(matrix) for matrix in layers.values()}
    if others:
        raise UigroundError(f"one layer of the vectors has {count} rows, and another {others[0]}")
    tasks = {
        str(task): Labels.of(_column(values, f"task {task}", count), f"task {task}")
        for task, values in (labels if isinstance(labels, Mapping) else {"label": labels}).items()
    }
    if not tasks:
        raise UigroundError("labels names no task")
    names = np.arange(count) if groups is None else list(map(str, _column(groups, "groups", count)))
    words = None if texts is None else list(map(str, _column(texts, "texts", count)))
    material = Material(name, uuid4().hex, layers, tasks, number_screens(names, "groups"), words)
    results = run_study(material, study)
    return Probed(summary.summarise(material, study, results), results)


def _matrix(vectors: Any) -> np.ndarray:
    if isinstance(vectors, torch.Tensor):
        vectors = vectors.detach().float().cpu()
    try:
        with np.errstate(over="ignore"):
            matrix = np.asarray(vectors, dtype=np.float32)
    except (TypeError, ValueError) as error:
        raise UigroundError(f"the vectors are not a matrix of numbers ({error})") from error
    if matrix.ndim != 2 or not matrix.size:
        raise UigroundError(f"the vectors have shape {matrix.shape}, not (rows, dimensions)")
    finite = np.isfinite(matrix.min(1)) & np.isfinite(matrix.max(1))
    if not finite.all():
        raise UigroundError(f"vectors[{finite.argmin()}] holds NaN or infinity")
    return matrix


def _column(values: Any, subject: str, count: int) -> list[Any]:
    column = np.asarray(values.tolist() if hasattr(values, "tolist") else values, dtype=object)
    if column.shape not in ((count,), (count, 1)):
        raise UigroundError(
            f"{subject} has shape {column.shape}, not one value for each of {count} vectors"
        )
    return column.ravel().tolist()
