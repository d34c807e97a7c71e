"""The kinds of model. A file can name a kind, but never a class."""

import re
from importlib import import_module
from typing import Any, cast

from data_prep import UigroundError
from grounding.models.contract import GroundingModel, Trainable

# Imported on demand, so that one kind does not pay for another's libraries.
KINDS = {
    "pairwise": ("grounding.models.pairwise.model", "PairwiseModel"),
    "screen": ("grounding.models.screen", "ScreenModel"),
    "seq2act": ("grounding.models.seq2act", "Seq2ActModel"),
    "steps": ("grounding.steps.model", "StepsModel"),
}
NO_GROUNDER = (
    "cuts instructions into steps and finds no element on a screen; it goes with data=howto,"
    " data.extractor= and grounding.StepExtractor"
)


def model_class(kind: str) -> type[Trainable]:
    if kind not in KINDS:
        raise UigroundError(f"there is no model of kind {kind!r}; the kinds are {', '.join(KINDS)}")
    module, name = KINDS[kind]
    return getattr(import_module(module), name)


def create_model(kind: str, **settings: Any) -> GroundingModel:
    """`create_trainable`, for those who need a grounding model."""
    if not issubclass(model_class(kind), GroundingModel):
        raise UigroundError(f"model={kind} {NO_GROUNDER}")
    return cast(GroundingModel, create_trainable(kind, **settings))


def create_trainable(kind: str, **settings: Any) -> Trainable:
    """A model that is yet to be trained, in eval mode, from the keys of a `conf/model` file."""
    settings.pop("trainer", None)  # the file's defaults for the loop
    try:
        return model_class(kind).create(**settings).eval()
    except TypeError as error:
        unknown = re.search(r"unexpected keyword argument '(\w+)'", str(error))
        if not unknown or unknown[1] not in settings:
            raise
        raise UigroundError(f"model.{unknown[1]} is not a setting of a {kind} model") from error
