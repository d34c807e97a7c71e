"""What `train` and `evaluate` do with a model: the data that it reads, and how it is scored."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pkgutil import resolve_name
from typing import Any, ClassVar, NamedTuple

from data_prep import Example, UigroundError
from data_prep.dataset import SCREENS, PreparedDataset, read_manifest
from data_prep.io.files import user_path
from grounding.evaluation import result_files, scoring
from grounding.models.contract import Trainable
from grounding.models.registry import kind_of
from grounding.training.fit import Fitted, fit

log = logging.getLogger(__name__)


class TrainingData(NamedTuple):
    train: Sequence[Any]
    dev: Sequence[Any]
    fingerprint: str
    """Of all that decides the examples."""


class Task(ABC):
    """A model's class names its task in `Trainable.task`."""

    data_kind: ClassVar[str]
    unit: ClassVar[str]
    """What its examples are called."""
    overlap_warning: ClassVar[str]
    """Says that `{overlap}` of `{count}` examples were in the training of `{checkpoint}`."""

    dataset: Callable[..., Any]
    """Opens folders as one data set, which has `examples(split)` and a `fingerprint`."""
    fit: Callable[..., Fitted]
    record_results: Callable[..., dict[str, Any]]
    table: Callable[[Any], str]

    @abstractmethod
    def training_data(self, folders: Sequence[str], hold_out: Sequence[str]) -> TrainingData: ...

    @abstractmethod
    def manifest_id(self, example: Any) -> str:
        """What a checkpoint's manifest lists if it was trained on `example`."""

    @abstractmethod
    def predict(self, model: Any, examples: Sequence[Any], seed: int) -> Sequence[Any]:
        """What `record_results` takes. Every process calls this; the main one gets it all."""


def task_of(cls: type[Trainable], folders: Sequence[str]) -> Task:
    """The task of a model's class, which the data sets in `folders` must suit."""
    if not cls.task:
        raise UigroundError(f"{kind_of(cls)} must be a GroundingModel, to be trained or scored")
    task: Task = resolve_name(cls.task)()
    for folder in map(user_path, folders):
        read_manifest(folder)
        try:
            read_manifest(folder, task.data_kind)
        except UigroundError as error:
            raise UigroundError(
                f"{error}. This is a {kind_of(cls)} model, which {cls.purpose}"
            ) from error
    return task


def result_of(metrics: Mapping[str, Any]) -> float | None:
    """The figure that a job returns; None if it scored nothing."""
    return metrics["accuracy"].get("all")


class Grounding(Task):
    data_kind = SCREENS
    unit = "commands"
    overlap_warning = (
        "{overlap} of the {count} commands are on screens that {checkpoint} was trained on, going"
        " by screen id"
    )
    dataset = PreparedDataset
    fit = staticmethod(fit)
    record_results = staticmethod(result_files.record_results)
    table = staticmethod(scoring.table)

    def training_data(self, folders: Sequence[str], hold_out: Sequence[str]) -> TrainingData:
        dataset = PreparedDataset(*folders)
        fingerprint = dataset.fingerprint
        examples: Sequence[Example] = dataset.examples("train")
        dev: Sequence[Example] = dataset.examples("dev")
        if hold_out:
            other = PreparedDataset(*hold_out)
            fingerprint += f"-{other.fingerprint}"
            if not (held := set(other.examples("test").screen_ids)):
                raise UigroundError(
                    f"hold_out={', '.join(hold_out)} has no test screens to hold out"
                )
            before = len(examples) + len(dev)
            examples = [example for example in examples if example.screen.id not in held]
            dev = [example for example in dev if example.screen.id not in held]
            log.info("hold_out leaves out %d commands", before - len(examples) - len(dev))
        lost = sum(not example.command.targets for example in examples)
        if lost == len(examples):
            raise UigroundError(
                f"{', '.join(folders)} has no command to train on in its train split"
            )
        if lost:
            log.info("%d training commands have no target, and teach nothing", lost)
        return TrainingData(examples, dev, fingerprint)

    def manifest_id(self, example: Example) -> str:
        return example.screen.id

    def predict(self, model: Any, examples: Sequence[Example], seed: int) -> Sequence[Any]:
        scores = scoring.score_examples(model, examples, together=True)
        return scoring.choose(model, examples, scores, seed)
