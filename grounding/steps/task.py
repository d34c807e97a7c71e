"""The step extractor's task, for `train` and `evaluate`."""

from collections.abc import Sequence
from typing import Any

from data_prep import UigroundError
from data_prep.dataset import INSTRUCTIONS
from data_prep.instruction_dataset import InstructionDataset
from data_prep.steps import Instruction
from grounding.steps import agreement, training
from grounding.task import Task, TrainingData
from grounding.training.hardware import processes


class Steps(Task):
    data_kind = INSTRUCTIONS
    unit = "instructions"
    overlap_warning = "{checkpoint} was trained on {overlap} of the {count} instructions"
    dataset = InstructionDataset
    fit = staticmethod(training.fit)
    record_results = staticmethod(agreement.record_results)
    table = staticmethod(agreement.table)

    def training_data(self, folders: Sequence[str], hold_out: Sequence[str]) -> TrainingData:
        if hold_out:
            raise UigroundError("hold_out= goes by screens, and model=steps trains on none")
        dataset = InstructionDataset(*folders)
        if not (examples := dataset.examples("train")):
            raise UigroundError(f"{', '.join(folders)} has no instruction in its train split")
        return TrainingData(examples, dataset.examples("dev"), dataset.fingerprint)

    def manifest_id(self, example: Instruction) -> str:
        return example.id

    def predict(self, model: Any, examples: Sequence[Instruction], seed: int) -> Sequence[Any]:
        # The work is too little to share.
        return agreement.predict(model, examples) if processes().is_main_process else []
