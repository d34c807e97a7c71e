"""`uiground probe`: what a model's frozen vectors know about layout."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any, Literal

from data_prep import UigroundError
from data_prep.io.files import write_json
from grounding.cli.hydra.launch import Config, as_list, launch
from grounding.cli.hydra.options import convert, typed
from grounding.runs.folder import METRICS, new_folder
from grounding.runs.loggers import Logger
from grounding.runs.run import recorded_run
from probing.recipe import Recipe, require_whole

if TYPE_CHECKING:
    from probing.material import Material

log = logging.getLogger(__name__)

_MEMORY_ADVICE = "lower probe.count or probe.batch_size, or set device=cpu"


@dataclass(frozen=True)
class _Source:
    """The options that say which vectors to probe."""

    checkpoint: str | None
    vectors: Path | None
    split: str
    limit: int | None
    layers: Any
    point: Literal["centre", "corner"]
    cache: Path | None
    seed: int
    allow_import: bool

    def __post_init__(self) -> None:
        if self.limit is not None:
            require_whole("limit", self.limit, 1)


def job(config: Config) -> float:
    """Returns the dev accuracy of the best probe, as a mean over tasks and layers."""
    source, recipe = typed(_Source, config), typed(Recipe, config, "probe")
    _check_choice(config)

    from grounding.training.hardware import explaining_memory
    from probing import summary
    from probing.plots import plot_runs
    from probing.spreadsheet import write_csv
    from probing.study import Study, run_study

    study = typed(Study, config | {"recipe": recipe})
    folder = new_folder(config["out"], "probe")
    tasks = config["tasks"]
    tasks = None if tasks is None else convert("tasks", as_list(tasks), list[str])
    if source.vectors:
        material, fingerprint = _from_file(source.vectors, tasks)
    else:
        with explaining_memory(_MEMORY_ADVICE):
            material, fingerprint = _from_model(config, source, tasks, study.device)
    with recorded_run(folder, "probe", config, fingerprint) as logger:
        with explaining_memory(_MEMORY_ADVICE):
            results = run_study(material, study)
        metrics = summary.summarise(material, study, results)
        write_csv(folder / "probes.csv", [{"model": material.label} | r for r in results.probes])
        write_json(folder / METRICS, metrics)
        _log(logger, metrics, plot_runs({folder.name: metrics}, folder))
        print(summary.table(metrics))
    return fmean(best["dev_accuracy"] for best in metrics["best"])


def _check_choice(config: Config) -> None:
    given = [f"{key}=" for key in ("checkpoint", "model", "vectors") if config.get(key)]
    if len(given) != 1:
        problem = f", not {' and '.join(given)}" if given else ""
        raise UigroundError(f"give one of checkpoint=RUN, model=NAME or vectors=FILE{problem}")
    if config["vectors"] and config["dataset"]:
        raise UigroundError("vectors= brings its own labels, so it takes no dataset=")
    if config["vectors"] and config["layers"] not in ("last", "all", 0):
        raise UigroundError("vectors= holds one layer, so it takes no layers=")
    if not config["vectors"] and not config["dataset"]:
        raise UigroundError(f"dataset= is required with {given[0]}")


def _from_file(path: Path, tasks: list[str] | None) -> tuple["Material", str]:
    from probing.vector_files import read_vectors

    material = read_vectors(path)
    if tasks is not None:
        if not tasks or set(tasks) - set(material.tasks):
            raise UigroundError(
                f"tasks= must be among those of {path}: {', '.join(material.tasks)}"
            )
        material = replace(material, tasks={task: material.tasks[task] for task in tasks})
    return material, material.fingerprint


def _from_model(
    config: Config, source: _Source, tasks: list[str] | None, device: str
) -> tuple["Material", str]:
    import torch

    from data_prep.dataset import PreparedDataset
    from grounding.checkpoint import load_model
    from grounding.models.registry import create_model
    from grounding.training.hardware import find_device
    from probing.extraction import balanced_sample, extract
    from probing.tasks import TASKS

    dataset = PreparedDataset(*as_list(config["dataset"]))
    examples = balanced_sample(dataset.examples(source.split), source.limit, source.seed)
    if not examples:
        raise UigroundError(f"the data set has no commands in split={source.split}; try split=all")
    # An untrained model has a random head, and its weights are part of the cache's key.
    torch.manual_seed(source.seed)
    if source.checkpoint:
        model = load_model(source.checkpoint, allow_import=source.allow_import)
    else:
        model = create_model(**config["model"])
    model.to(find_device(device))
    log.info("probing %s on %d commands of split=%s", model.label, len(examples), source.split)
    tasks = list(TASKS) if tasks is None else tasks
    material = extract(model, examples, source.layers, tasks, source.point, source.cache)
    if not source.checkpoint:
        material = replace(material, label=f"{material.label}, untrained")
    return material, dataset.fingerprint


def _log(logger: Logger, metrics: dict[str, Any], plots: list[Path]) -> None:
    shown = ("accuracy", "majority", "selectivity", "permuted_selectivity", "compression")
    # Layers are in order, so each task's deepest stays.
    best = metrics["best"]
    logger.summary({f"{r['task']}/{key}": r[key] for r in best for key in shown if key in r})
    logger.table("probes", metrics["probes"])
    for plot in plots:
        logger.image(plot.stem, plot)


def main() -> None:
    launch("probe", job)


if __name__ == "__main__":
    main()
