"""A probing study: every probe on every task, layer and seed, beside its controls."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

import numpy as np
import torch
from tqdm import tqdm

from data_prep import UigroundError
from grounding.models.devices import find_device
from probing.material import Labels, Material
from probing.probes.inputs import SideBySide, place
from probing.probes.trained import Key, TrainedProbe
from probing.recipe import Recipe, require_whole
from probing.rows import Row, dev_score, group
from probing.trial import Trial
from probing.word_vectors import word_vectors


@dataclass(frozen=True)
class Study:
    recipe: Recipe
    seed: int = 0
    seeds: int = 1
    """Repeats of the same probes, each with its own split, controls, weights and batches."""
    online_code: bool = True
    device: str = "auto"
    text_baseline: bool = True
    """Measure the gain over the elements' texts, where the material has them."""

    def __post_init__(self) -> None:
        require_whole("seed", self.seed, 0)
        require_whole("seeds", self.seeds, 1)
        for name in ("online_code", "text_baseline"):
            if not isinstance(value := getattr(self, name), bool):
                raise UigroundError(f"{name}={value} must be true or false")
        find_device(self.device)


@dataclass(frozen=True)
class Results:
    probes: list[Row] = field(default_factory=list)
    """One row per task, layer, probe and seed."""
    codes: list[Row] = field(default_factory=list)
    """One row per task, layer and seed: the online code, by the probe of middle complexity."""
    gains: list[Row] = field(default_factory=list)
    """Likewise, the gain over the text alone."""
    chosen: dict[Key, TrainedProbe] = field(default_factory=dict, compare=False)
    """Each seed's copy of the probe with the best mean on dev, per task and layer."""


def run_study(material: Material, study: Study) -> Results:
    """Train and score the probes."""
    device, probes = find_device(study.device), study.recipe.probes(study.seed)
    seeds = range(study.seed, study.seed + study.seeds)
    # Every split is made first, so that a hopeless one stops the study before it trains.
    trials = [
        Trial(material, tasks, probes, study.recipe, s, device)
        for tasks in _groups(material.tasks)
        for s in seeds
    ]
    results = Results()
    total = len(material.layers) * len(material.tasks) * len(seeds) * study.recipe.count
    with tqdm(total=total, desc="probing", unit=" probes", delay=2) as progress:
        for layer, matrix in material.layers.items():
            placed, rows, trained = place(matrix, device), [], {}
            for trial in trials:
                parts = trial.parts(placed, study.recipe.standardise)
                for row, probe in trial.sweep(layer, *parts):
                    rows.append(row)
                    trained[row["task"], row["probe"], row["seed"]] = probe
                    progress.update()
                if study.online_code:
                    results.codes.extend(trial.codes(layer, parts[0]))
            results.probes.extend(rows)
            for row in _chosen(rows):
                probe = trained[row["task"], row["probe"], row["seed"]]
                predicted = {"predicted": probe.answers(matrix, probe.arrays["rows"])}
                results.chosen[Key(row["task"], layer, row["seed"])] = replace(
                    probe, arrays={**probe.arrays, **predicted}
                )
            del placed, parts  # the next layer needs their room
    if study.text_baseline and material.texts is not None:
        results.gains.extend(_gains(material, word_vectors(material.texts), trials, device))
    return results


def _chosen(rows: Sequence[Row]) -> Iterator[Row]:
    """Of one layer's rows, those of each task's first probe with the best mean on dev."""
    for own in group(rows, "task").values():
        yield from max(group(own, "probe").values(), key=lambda seeds: fmean(map(dev_score, seeds)))


def _gains(
    material: Material, words: np.ndarray, trials: Sequence[Trial], device: torch.device
) -> Iterator[Row]:
    """Conditional probing (Hewitt et al., 2021): words and vectors together, less words alone."""
    placed = place(SideBySide(words), device)
    alone = [trial.middle_scores(placed) for trial in trials]
    for layer, matrix in tqdm(material.layers.items(), "gain over text", unit=" layers", delay=2):
        placed = place(SideBySide(words, matrix), device)
        for trial, baselines in zip(trials, alone, strict=True):
            gains = (trial.middle_scores(placed) - baselines).tolist()
            for key, text, gain in zip(trial.keys(layer), baselines.tolist(), gains, strict=True):
                yield key | {f"text_{trial.score_name}": text, "text_gain": gain}
        del placed


def _groups(tasks: Mapping[str, Labels]) -> list[tuple[str, ...]]:
    """Tasks on the same rows, with as many classes, can train as twins."""
    groups: dict[tuple[bytes, int], list[str]] = {}
    for task, labels in tasks.items():
        groups.setdefault((labels.kept.tobytes(), len(labels.classes)), []).append(task)
    return [tuple(group) for group in groups.values()]
