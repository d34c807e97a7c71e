"""`uiground probe`: what a model's frozen vectors know about layout."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from data_prep import Example, UigroundError
from grounding.cli.hydra.job import Config, as_list
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import convert, typed
from grounding.memory import explaining_memory
from grounding.runs.folder import new_folder
from grounding.runs.loggers import Logger
from grounding.runs.run import recorded_run
from probing.recipe import Recipe, require_whole
from probing.rows import filled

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
    pooling: Literal["first", "mean"]
    cache: bool | Path | None
    seed: int
    allow_import: bool

    def __post_init__(self) -> None:
        if self.limit is not None:
            require_whole("limit", self.limit, 1)


def job(config: Config) -> float:
    """Returns the mean over tasks of the best dev score, for sweepers."""
    source, recipe = typed(_Source, config), typed(Recipe, config, "probe")
    _check_choice(config)

    from probing import summary
    from probing.study import Study, run_study

    study = typed(Study, config | {"recipe": recipe})
    folder = new_folder(config["out"], "probe")
    tasks = config["tasks"]
    tasks = None if tasks is None else convert("tasks", as_list(tasks), list[str])
    examples: Sequence[Example] = ()
    if source.vectors:
        material = _from_file(source.vectors, tasks)
        fingerprint = material.fingerprint
    else:
        examples, fingerprint = _sample(config, source)
        with explaining_memory(_MEMORY_ADVICE):
            material = _from_model(config, source, examples, tasks, study.device)
    with recorded_run(folder, "probe", config, fingerprint) as logger:
        with explaining_memory(_MEMORY_ADVICE):
            results = run_study(material, study)
        metrics = summary.summarise(material, study, results)
        if examples:
            summary.write_rows(folder / "rows.csv", examples, material)
        _log(logger, metrics, summary.save(metrics, results, folder))
        print(summary.table(metrics))
    return metrics["dev_score"]


def _check_choice(config: Config) -> None:
    given = [f"{key}=" for key in ("checkpoint", "model", "vectors") if config.get(key)]
    if len(given) != 1:
        problem = f", not {' and '.join(given)}" if given else ""
        raise UigroundError(f"give one of checkpoint=RUN, model=NAME or vectors=FILE{problem}")
    if config["vectors"] and config["dataset"]:
        raise UigroundError("vectors= brings its own labels, so it takes no dataset=")
    if config["vectors"] and config["layers"] not in ("last", "all", 0):
        raise UigroundError("vectors= holds one layer, so it takes no layers=")
    if config["vectors"] and config["pooling"] != "first":
        raise UigroundError("vectors= holds one vector a row, so it takes no pooling=")
    if not config["vectors"] and not config["dataset"]:
        raise UigroundError(f"dataset= is required with {given[0]}")


def _from_file(path: Path, tasks: list[str] | None) -> "Material":
    from probing.vector_files import read_vectors

    material = read_vectors(path)
    if tasks is not None:
        if not tasks or set(tasks) - set(material.tasks):
            raise UigroundError(
                f"tasks= must be among those of {path}: {', '.join(material.tasks)}"
            )
        material = replace(material, tasks={task: material.tasks[task] for task in tasks})
    return material


def _sample(config: Config, source: _Source) -> tuple[list[Example], str]:
    """The commands to probe on, and their data set's fingerprint."""
    from data_prep.dataset import PreparedDataset
    from probing.extraction import balanced_sample

    dataset = PreparedDataset(*as_list(config["dataset"]))
    examples = balanced_sample(dataset.examples(source.split), source.limit, source.seed)
    if not examples:
        raise UigroundError(f"the data set has no commands in split={source.split}; try split=all")
    return examples, dataset.fingerprint


def _from_model(
    config: Config,
    source: _Source,
    examples: Sequence[Example],
    tasks: list[str] | None,
    device: str,
) -> "Material":
    import torch

    from grounding.checkpoint import load_model
    from grounding.models.devices import find_device
    from grounding.models.registry import create_model
    from probing.extraction import extract

    # An untrained model has a random head, and its weights are part of the cache's key.
    torch.manual_seed(source.seed)
    if source.checkpoint:
        model = load_model(source.checkpoint, allow_import=source.allow_import)
    else:
        model = create_model(**config["model"])
    model.to(find_device(device))
    log.info("probing %s on %d commands of split=%s", model.label, len(examples), source.split)
    material = extract(
        model, examples, source.layers, tasks, source.point, source.cache, source.pooling
    )
    if not source.checkpoint:
        material = replace(material, label=f"{material.label}, untrained")
    return material


def _log(logger: Logger, metrics: dict[str, Any], plots: list[Path]) -> None:
    shown = ["accuracy", "r2", "majority", "selectivity", "permuted_selectivity"]
    shown += ["compression", "text_gain", "frontier_area"]
    # Layers are in order, so each task's deepest stays.
    best = metrics["best"]
    logger.summary({f"{r['task']}/{key}": r[key] for r in best for key in shown if key in r})
    logger.summary({key: metrics[key] for key in ("dev_score", "frontier_area")})
    logger.table("probes", filled(metrics["probes"]))
    for plot in plots:
        logger.image(plot.stem, plot)


def main() -> None:
    launch("probe", job)


if __name__ == "__main__":
    main()
