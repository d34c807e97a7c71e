"""A probing study: every probe on every task, layer and seed, beside its controls."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from data_prep import UigroundError
from data_prep.screen import SPLITS
from grounding.training.hardware import find_device
from probing.material import Labels, Material, split_rows
from probing.probes.batches import Rows
from probing.probes.descent import fit, score
from probing.probes.online_code import online_code
from probing.probes.stacks import Stack
from probing.recipe import Recipe, require_whole
from probing.rows import Row


@dataclass(frozen=True)
class Study:
    recipe: Recipe
    seed: int = 0
    seeds: int = 1
    """Repeats of the same probes, each with its own split, controls, weights and batches."""
    online_code: bool = True
    device: str = "auto"

    def __post_init__(self) -> None:
        require_whole("seed", self.seed, 0)
        require_whole("seeds", self.seeds, 1)
        if not isinstance(self.online_code, bool):
            raise UigroundError(f"online_code={self.online_code} must be true or false")
        find_device(self.device)


class Results(NamedTuple):
    probes: list[Row]
    """One row per task, layer, probe and seed."""
    codes: list[Row]
    """One row per task, layer and seed, for the probe of middle complexity."""


def run_study(material: Material, study: Study) -> Results:
    """Train and score the probes."""
    device = find_device(study.device)
    probes = study.recipe.probes(study.seed)
    seeds = range(study.seed, study.seed + study.seeds)
    groups = _groups(material.tasks)
    # Every split is made first, so that a hopeless one stops the study before it trains.
    splits = {(tasks, seed): _split(material, tasks, seed) for tasks in groups for seed in seeds}
    results = Results([], [])
    total = len(material.layers) * len(material.tasks) * len(seeds) * len(probes)
    with tqdm(total=total, desc="probing", unit=" probes", delay=2) as progress:
        for layer, tasks, seed in product(material.layers, groups, seeds):
            train, dev, test = (
                _rows(material, layer, tasks, indices) for indices in splits[tasks, seed]
            )
            keys = [{"task": task, "layer": layer, "seed": seed} for task in tasks]
            controlled = with_controls(train, seed)
            for stack in fit(probes, controlled, study.recipe, seed, device):
                results.probes.extend(_measure(stack, keys, controlled, dev, test))
                progress.update(len(stack.probes) * len(tasks))
            if study.online_code:
                middle, screens = probes[len(probes) // 2], material.screens[train.indices]
                codes = online_code(middle, train, screens, study.recipe, seed, device)
                results.codes.extend(key | code for key, code in zip(keys, codes, strict=True))
    return results


def with_controls(rows: Rows, seed: int) -> Rows:
    """Add a uniformly random labelling for each task, and then a permuted one."""
    # One draw serves all tasks, so a task's controls do not depend on which others are run.
    rng = np.random.default_rng([seed, len(rows.indices)])
    uniform = np.broadcast_to(rng.integers(rows.classes, size=len(rows.indices)), rows.labels.shape)
    permuted = rows.labels[:, rng.permutation(len(rows.indices))]
    return rows._replace(labels=np.concatenate([rows.labels, uniform, permuted]))


def _groups(tasks: Mapping[str, Labels]) -> list[tuple[str, ...]]:
    """Tasks on the same rows, with as many classes, can train as twins."""
    groups: dict[tuple[bytes, int], list[str]] = {}
    for task, labels in tasks.items():
        groups.setdefault(((labels.values >= 0).tobytes(), len(labels.classes)), []).append(task)
    return [tuple(group) for group in groups.values()]


def _split(material: Material, tasks: Sequence[str], seed: int) -> list[np.ndarray]:
    labelled = material.tasks[tasks[0]].values >= 0
    parts = [rows[labelled[rows]] for rows in split_rows(material.screens, seed)]
    for name, rows in zip(SPLITS, parts, strict=True):
        if not len(rows):
            raise UigroundError(f"task {tasks[0]} has too few rows: its {name} part is empty")
    for task in tasks:
        if len(np.unique(material.tasks[task].values[parts[0]])) < 2:
            raise UigroundError(
                f"task {task} has too few rows: its {len(parts[0])} for training hold one class"
            )
    return parts


def _rows(material: Material, layer: int, tasks: Sequence[str], indices: np.ndarray) -> Rows:
    labels = np.stack([material.tasks[task].values[indices] for task in tasks])
    return Rows(material.layers[layer], indices, labels, len(material.tasks[tasks[0]].classes))


def _measure(
    stack: Stack, keys: Sequence[Row], train: Rows, dev: Rows, test: Rows
) -> Iterator[Row]:
    on_train, on_dev, on_test = (score(stack, rows) for rows in (train, dev, test))
    if not (on_train.loss.isfinite().all() and on_test.loss.isfinite().all()):
        raise UigroundError("a probe diverged: scale the vectors down or lower probe.learning_rate")
    complexity = stack.complexity()
    for twin, key in enumerate(keys):
        uniform, permuted = twin + len(keys), twin + 2 * len(keys)
        majority = float(np.mean(test.labels[twin] == np.bincount(train.labels[twin]).argmax()))
        for position, probe in enumerate(stack.probes):
            accuracy = on_test.accuracy[position, twin].item()
            loss = on_test.loss[position, twin].item()
            fitted, fitted_loss = (figures[position].tolist() for figures in on_train)
            yield {
                **key,
                "probe": probe.number,
                **{name: values[position, twin].item() for name, values in complexity.items()},
                **({"width": probe.width} if probe.width else {"penalty": probe.penalty}),
                "dropout": probe.dropout,
                "accuracy": accuracy,
                "majority": majority,
                "dev_accuracy": on_dev.accuracy[position, twin].item(),
                "loss": loss,
                "selectivity": fitted_loss[uniform] - loss,
                "accuracy_selectivity": accuracy - fitted[uniform],
                "permuted_selectivity": fitted_loss[permuted] - loss,
                "permuted_accuracy_selectivity": accuracy - fitted[permuted],
                "test_rows": len(test.indices),
            }
