"""Resume, bit for bit and with dropout, for every kind of model and every way of starting one."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from gpu_check.material import data_for, examples, model_choices, model_config
from torch.testing import assert_close

from grounding.checkpoint import (
    describe_model,
    load_trainable,
    model_without_weights,
    read_notes,
    read_tensors,
    save_model,
    write_tensors,
)
from grounding.evaluation.scoring import sample
from grounding.runs.loggers import Logger
from grounding.training.fit import fit
from grounding.training.loop import train
from grounding.training.settings import TrainerSettings
from grounding.training.state import STATE

STORED = Path(__file__).parents[2] / "stored" / "1"
SETTINGS = TrainerSettings(1e-3, 8, max_steps=4, save_minutes=0, precision="fp32", device="cpu")
KINDS = {model_config(choice)["kind"]: choice for choice in reversed(model_choices())}


class Crash(Logger):
    def __init__(self, step):
        self.step = step

    def curves(self, values, step):
        if step == self.step:
            raise ZeroDivisionError


def ways():
    for kind, choice in KINDS.items():
        config = model_config(choice)
        starts = ["folder", "hub"] if "name" in config else ["new"]
        starts += ["init", *(["stored"] if (STORED / kind).is_dir() else [])]
        yield from ((kind, start, {}) for start in starts)
        if "finetune" in config:
            yield from ((kind, start, {"finetune": True}) for start in ("hub", "init"))


@pytest.fixture
def on_hub(tmp_path, monkeypatch):
    """Puts a folder in an empty Hugging Face cache, and gives its hub name."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)

    def put(folder):
        repository = tmp_path / "hub" / "models--tests--tiny"
        shutil.copytree(folder, repository / "snapshots" / ("0" * 40))
        (repository / "refs").mkdir()
        (repository / "refs" / "main").write_text("0" * 40)
        return "tests/tiny"

    return put


@pytest.mark.parametrize(("kind", "start", "changes"), list(ways()), ids=str)
def test_a_resumed_run_ends_as_an_unbroken_one(workshop, on_hub, tmp_path, kind, start, changes):
    choice, init = KINDS[kind], STORED / kind if start == "stored" else None
    if start == "hub":
        changes = changes | {"name": on_hub(workshop.config(choice)["name"])}
    if start == "init":
        earlier, init = workshop.model(choice, **changes), tmp_path / "earlier"
        train(earlier, data_for(earlier, 1), replace(SETTINGS, max_steps=1), tmp_path / "state")
        save_model(earlier, init)
    unbroken, broken = (
        load_trainable(init) if init else workshop.model(choice, **changes) for _ in range(2)
    )
    data, folder = data_for(unbroken, 3), tmp_path / "broken"
    train(unbroken, data, SETTINGS, tmp_path / "unbroken")
    describe_model(broken, folder, (), None)
    with pytest.raises(ZeroDivisionError):
        train(broken, data, SETTINGS, folder, logger=Crash(3))
    torch.manual_seed(1)
    resumed = model_without_weights(folder)
    train(resumed, data, SETTINGS, folder)
    assert_close(resumed.weights(), unbroken.weights(), rtol=0, atol=0)


def dev_sample(workshop, folder, **options):
    model = workshop.model("seq2act")
    data, settings = data_for(model, 5), replace(SETTINGS, dev_limit=20)
    fitted = fit(model, data, data, settings, folder, **options)
    return [prediction.example for prediction in fitted.predictions]


def test_every_seed_is_checked_on_the_same_dev_commands(workshop, tmp_path):
    first, second = (dev_sample(workshop, tmp_path / str(seed), seed=seed) for seed in (0, 1))
    assert first == second and len(first) == 20


def test_a_run_begun_by_the_first_release_keeps_its_dev_sample(workshop, tmp_path):
    with pytest.raises(ZeroDivisionError):
        dev_sample(workshop, tmp_path, seed=1, logger=Crash(2))
    notes = read_notes(tmp_path / STATE)
    released = ("step", "seconds", "checked_step", "checked_share")
    notes["progress"] = {name: notes["progress"][name] for name in released}
    write_tensors(tmp_path / STATE, read_tensors(tmp_path / STATE), notes)
    with pytest.raises(ZeroDivisionError):
        dev_sample(workshop, tmp_path, seed=1, resume=True, logger=Crash(4))
    found = dev_sample(workshop, tmp_path, seed=1, resume=True)
    assert found == sample(examples(5), 20, 1) != sample(examples(5), 20, 0)
