"""The kinds of model: ours by a short name, and the user's own by the dotted name of a class."""

import inspect
import re
from importlib import import_module
from typing import Any, TypeVar

from data_prep import UigroundError
from data_prep.io.importing import import_named
from grounding.models.contract import GroundingModel, Trainable

Model = TypeVar("Model", bound=Trainable)

# Imported on demand, so that one kind does not pay for another's libraries.
KINDS = {
    "pairwise": ("grounding.models.pairwise.model", "PairwiseModel"),
    "screen": ("grounding.models.screen", "ScreenModel"),
    "seq2act": ("grounding.models.seq2act", "Seq2ActModel"),
    "steps": ("grounding.steps.model", "StepsModel"),
}


def model_class(kind: str) -> type[Trainable]:
    """One of our own classes."""
    if kind not in KINDS:
        raise UigroundError(f"there is no model of kind {kind!r}; the kinds are {', '.join(KINDS)}")
    module, name = KINDS[kind]
    return getattr(import_module(module), name)


def own_class(name: str, option: str) -> type[Trainable]:
    """A class of the user's own, which this imports."""
    cls = import_named(name, option)
    if not (isinstance(cls, type) and issubclass(cls, Trainable)):
        raise UigroundError(f"{option}: {name} is not a subclass of SimpleModel or GroundingModel")
    if inspect.isabstract(cls):
        raise UigroundError(f"{option}: {name} lacks {', '.join(sorted(cls.__abstractmethods__))}")
    return cls


def kind_of(cls: type[Trainable]) -> str:
    """What a checkpoint calls the class. A subclass of one of ours is not ours."""
    is_ours = cls.kind in KINDS and model_class(cls.kind) is cls
    return cls.kind if is_ours else f"{cls.__module__}.{cls.__qualname__}"


def configured_class(kind: str | None = None, _target_: str | None = None) -> type[Trainable]:
    """The class that a `conf/model` file names."""
    if _target_ is not None:
        return own_class(_target_, "model._target_")
    if kind is None:
        raise UigroundError("the model's file needs `_target_: my_module.MyModel`, or a `kind`")
    return model_class(kind)


def require(cls: type[Trainable], wanted: type[Model], source: str) -> type[Model]:
    """`cls`, which came from `source`, if it does the job of `wanted`."""
    if not issubclass(cls, wanted):
        raise UigroundError(
            f"{source} is a {kind_of(cls)} model, which {cls.purpose}; this needs one that"
            f" {wanted.purpose}"
        )
    return cls


def create_model(kind: str | None = None, **settings: Any) -> GroundingModel:
    """`create_as`, for a grounding model."""
    return create_as(GroundingModel, kind, **settings)  # type: ignore[type-abstract]


def create_trainable(kind: str | None = None, **settings: Any) -> Trainable:
    """`create_as`, for a model of any kind."""
    return create_as(Trainable, kind, **settings)  # type: ignore[type-abstract]


def create_as(wanted: type[Model], /, kind: str | None = None, **settings: Any) -> Model:
    """A model that is yet to be trained, in eval mode, from the keys of a `conf/model` file."""
    settings.pop("trainer", None)  # the file's defaults for the loop
    cls = require(configured_class(kind, settings.pop("_target_", None)), wanted, "model=")
    try:
        return cls.create(**settings).eval()
    except TypeError as error:
        if missing := re.search(r"__init__\(\) missing \d+ required [\w -]+: '(\w+)'", str(error)):
            raise UigroundError(f"model.{missing[1]}= is required by {kind_of(cls)}") from error
        unknown = re.search(r"unexpected keyword argument '(\w+)'", str(error))
        if not unknown or unknown[1] not in settings:
            raise
        raise UigroundError(
            f"model.{unknown[1]} is not a setting of a {kind_of(cls)} model"
        ) from error
