"""The Python interface: from an instruction to its steps."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from data_prep import UigroundError
from data_prep.steps import Mark, Step
from grounding.steps.baseline import mark_by_punctuation


class StepExtractor:
    """Cuts an instruction into steps, to ground one screen at a time."""

    def __init__(self, mark: Callable[[str], Sequence[Mark]]) -> None:
        self._mark = mark

    @classmethod
    def load(cls, checkpoint: str | Path, *, allow_import: bool = False) -> Self:
        """The model in the folder that `uiground train model=steps` wrote."""
        from grounding.checkpoint import load_as
        from grounding.steps.model import StepsModel

        model = load_as(StepsModel, checkpoint, allow_import=allow_import)
        return cls(lambda text: model.mark([text])[0])

    @classmethod
    def by_punctuation(cls) -> Self:
        """The baseline, which needs no training and never finds typed text."""
        return cls(mark_by_punctuation)

    def extract(self, instruction: str) -> list[Step]:
        """The steps in the order of the text; there may be none."""
        if not isinstance(instruction, str):
            raise UigroundError("extract takes one instruction, as a string")
        # Tokenizers refuse the lone surrogates that stand for undecodable bytes.
        text = instruction.encode(errors="replace").decode()
        return [mark.step(text) for mark in self._mark(text)]
