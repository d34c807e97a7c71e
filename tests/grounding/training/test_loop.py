"""The loop, on a line fit: it must serve any `Trainable`, and a tiny one keeps these quick."""

import os
import signal
from dataclasses import replace
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
import torch
from accelerate import PartialState
from torch.testing import assert_close

from data_prep import UigroundError
from grounding.checkpoint import WEIGHTS, read_notes, read_tensors
from grounding.models.contract import Trainable
from grounding.runs.loggers import Logger
from grounding.training import hardware, loop
from grounding.training.hardware import accelerated
from grounding.training.loop import train
from grounding.training.settings import TrainerSettings
from grounding.training.state import STATE

POINTS = [(x / 10, 3 * x / 10 - 1) for x in range(23)]
SETTINGS = TrainerSettings(learning_rate=0.05, batch_size=5, max_steps=20, precision="fp32")


class Line(Trainable):
    kind = "line"
    supports_compile = True

    def __init__(self, dropout=0.3, faults=None):
        """`faults` maps the number of a forward pass to what happens in it."""
        super().__init__()
        torch.manual_seed(0)
        self.layers = torch.nn.Sequential(
            torch.nn.Linear(1, 8), torch.nn.Dropout(dropout), torch.nn.Linear(8, 1)
        )
        self.faults, self.seen, self.dtype = faults or {}, [], None

    create = from_files = save_files = None

    def batches(self, examples, size, rng):
        order = rng.sample(range(len(examples)), len(examples))
        return [order[start : start + size] for start in range(0, len(order), size)]

    def collate(self, examples, units):
        return {"points": torch.tensor([examples[unit] for unit in units]), "units": units}

    def forward(self, batch):
        self.seen.append(batch["units"])
        guess = self.layers(batch["points"][:, :1])
        self.dtype = guess.dtype
        loss = (guess - batch["points"][:, 1:]).square().sum()
        fault = self.faults.get(len(self.seen))
        return fault(loss) if fault else loss


class Curves(Logger):
    def __init__(self):
        self.points = {}

    def curves(self, values, step):
        for name, value in values.items():
            self.points.setdefault(name, {})[step] = value


def weights(folder, model=None, check=None, seed=0, logger=None, **changes):
    settings = replace(SETTINGS, **changes)
    train(model or Line(), POINTS, settings, folder, check=check, seed=seed, logger=logger)
    return read_tensors(folder / WEIGHTS)


def send(number, loss):
    os.kill(os.getpid(), number)
    return loss


def fail(error, loss=None):
    raise error


assert_same = partial(assert_close, rtol=0, atol=0)


def test_it_makes_the_updates_of_plain_adamw(tmp_path):
    model, reference = Line(0), Line(0)
    found = weights(tmp_path, model, warmup=0.0, weight_decay=0.0)
    optimiser = torch.optim.AdamW(reference.parameters(), 0.05, weight_decay=0)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, 20)
    for units in model.seen:
        (reference(reference.collate(POINTS, units)) / len(units)).backward()
        torch.nn.utils.clip_grad_norm_(reference.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    assert_close(found, dict(reference.state_dict()))


def test_the_seed_decides_the_result(tmp_path):
    first = weights(tmp_path / "a")
    assert_same(weights(tmp_path / "b"), first)
    assert not torch.equal(weights(tmp_path / "c", seed=1)["layers.0.bias"], first["layers.0.bias"])


def test_each_epoch_holds_every_unit_in_a_new_order(tmp_path):
    model = Line()
    weights(tmp_path, model, max_steps=None, epochs=2, min_steps=0)
    units = [unit for batch in model.seen for unit in batch]
    assert sorted(units[:23]) == sorted(units[23:]) == list(range(23))
    assert units[:23] != units[23:]


def test_a_small_data_set_is_repeated_up_to_min_steps(tmp_path):
    assert train(Line(), POINTS, replace(SETTINGS, max_steps=None), tmp_path).step == 30


@pytest.mark.parametrize("change", [{"accumulation": 2}, {"accumulation": 9}, {"workers": 1}])
def test_sharing_out_a_batch_keeps_the_update(tmp_path, change):
    expected = weights(tmp_path / "a", Line(0), max_steps=8, max_grad_norm=None)
    found = weights(tmp_path / "b", Line(0), max_steps=8, max_grad_norm=None, **change)
    assert_close(found, expected)


def test_compiling_keeps_the_update(tmp_path, monkeypatch):
    graphs = []

    def backend(graph, inputs):  # the default one needs a C++ compiler and a minute
        graphs.append(graph)
        return graph

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=backend))
    found = weights(tmp_path / "a", Line(0), compile=True, max_steps=2)
    assert graphs
    assert_close(found, weights(tmp_path / "b", Line(0), max_steps=2))


def test_a_compiler_that_fails_is_named(tmp_path, monkeypatch):
    def backend(graph, inputs):
        raise OSError("no C++ compiler")

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=backend))
    with pytest.raises(UigroundError, match=r"trainer\.compile=true fails here.*no C"):
        weights(tmp_path, Line(0), compile=True)


@pytest.mark.parametrize(
    ("precision", "dtype"),
    [
        ("bf16", torch.bfloat16),
        pytest.param("fp16", torch.float16, marks=pytest.mark.cuda),
        ("fp32", torch.float32),
    ],
)
def test_precision_applies_while_training_and_no_longer(tmp_path, precision, dtype):
    model, curves = Line(0), Curves()
    found = weights(tmp_path, model, precision=precision, logger=curves, max_steps=60)
    assert model.dtype == dtype and found["layers.0.bias"].dtype == torch.float32
    assert curves.points["train/loss"][60] < 0.05 * curves.points["train/loss"][1]
    model.cpu()(model.collate(POINTS, [0]))
    assert model.dtype == torch.float32


def test_a_second_run_of_one_model_has_its_own_precision(tmp_path):
    model, attributes = Line(0), set(vars(Line(0)))
    for number, dtype in enumerate([torch.bfloat16, torch.bfloat16, torch.float32, torch.bfloat16]):
        precision = "bf16" if dtype == torch.bfloat16 else "fp32"
        weights(tmp_path / str(number), model, precision=precision, max_steps=1)
        assert model.dtype == dtype and set(vars(model)) == attributes


def test_a_run_that_cannot_start_leaves_the_model_as_it_came(tmp_path):
    model, attributes = Line(0), set(vars(Line(0)))
    with pytest.raises(UigroundError, match="nothing to train on"):
        train(model, [], replace(SETTINGS, precision="bf16"), tmp_path)
    assert set(vars(model)) == attributes


def test_cudnn_attention_is_off_in_both_passes_and_no_longer(tmp_path):
    seen = []

    def note(loss):
        seen.append(torch.backends.cuda.cudnn_sdp_enabled())
        loss.register_hook(lambda _: seen.append(torch.backends.cuda.cudnn_sdp_enabled()))
        return loss

    weights(tmp_path, Line(faults={1: note}), max_steps=1)
    assert [*seen, torch.backends.cuda.cudnn_sdp_enabled()] == [False, False, True]


@pytest.mark.parametrize(
    ("generation", "trained", "expected"),
    [(9, 10**8, "bf16"), (7, 10**8, "fp16"), (6, 10**8, "no"), (9, 10**6, "no")],
)
def test_auto_is_half_precision_where_it_pays(monkeypatch, generation, trained, expected):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: (generation, 0))
    assert hardware._mixed_precision("auto", torch.device("cuda"), trained) == expected


def test_apples_gpu_trains_only_by_name(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    monkeypatch.setattr(torch.accelerator, "device_count", lambda: 1)
    monkeypatch.setattr(PartialState, "default_device", torch.device("mps"))
    PartialState._reset_state()
    try:
        for name, expected in (("auto", "cpu"), ("mps", "mps"), ("auto", "cpu")):
            with accelerated(replace(SETTINGS, device=name), 0) as accelerator:
                assert accelerator.device.type == expected
        with pytest.raises(UigroundError, match="bf16 is not offered on mps"):
            accelerated(TrainerSettings(device="mps", precision="bf16"), 0).__enter__()
    finally:
        PartialState._reset_state()


def test_the_schedule_rises_and_falls(tmp_path):
    curves = Curves()
    weights(tmp_path, logger=curves, learning_rate=0.01, max_steps=10, warmup=0.2)
    rates = [100 * rate for rate in curves.points["train/learning_rate"].values()]
    assert rates == pytest.approx([0.5, 1, *(n / 8 for n in range(8, 0, -1))])


def test_a_time_budget_shortens_the_schedule(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=count(step=2).__next__))
    curves = Curves()
    weights(tmp_path, logger=curves, max_steps=100_000, max_minutes=1)
    assert read_notes(tmp_path / WEIGHTS)["step"] == 30
    assert curves.points["train/learning_rate"][30] < 0.05 * SETTINGS.learning_rate


def test_the_best_dev_weights_are_kept_and_the_later_of_equals(tmp_path):
    model, figures, seen = Line(), iter([0.2, 0.9, 0.9, 0.5]), []

    def check():
        assert not model.training
        seen.append({name: value.cpu().clone() for name, value in model.state_dict().items()})
        return {"accuracy": next(figures)}

    assert_same(weights(tmp_path, model, check, max_steps=200, dev_checks=4), seen[2])
    assert read_notes(tmp_path / WEIGHTS) == {"step": 150, "accuracy": 0.9}


PATIENT = {"max_steps": 400, "dev_checks": 8, "patience": 2}
FIGURES = {50: 0.5, 100: 0.4, 150: 0.7, 200: 0.7, 250: 0.6, 300: 0.9}


def patient_run(folder, model):
    """Its dev accuracy is that of `FIGURES` at the step that was last saved."""

    def check():
        return {"accuracy": FIGURES[read_notes(folder / STATE)["progress"]["step"]]}

    return train(model, POINTS, replace(SETTINGS, **PATIENT), folder, check=check)


@pytest.mark.parametrize("break_at", [None, 201, 230])
def test_patience_counts_checks_without_a_new_best_over_all_starts(tmp_path, break_at):
    if break_at:
        with pytest.raises(KeyboardInterrupt):
            patient_run(tmp_path, Line(faults={break_at: partial(send, signal.SIGINT)}))
    assert patient_run(tmp_path, Line()).step == 250
    assert read_notes(tmp_path / WEIGHTS) == {"step": 200, "accuracy": 0.7}
    model = Line()
    assert patient_run(tmp_path, model).step == 250 and not model.seen


def test_the_first_process_decides_when_patience_ends(tmp_path, monkeypatch):
    own, first = count(), iter([0.5, 0.4, 0.4])

    def on_main(action):
        result = action()
        return next(first) if isinstance(result, float) else result

    monkeypatch.setattr(loop, "on_main", on_main)
    check = lambda: {"accuracy": next(own) / 10}  # noqa: E731
    assert train(Line(), POINTS, replace(SETTINGS, **PATIENT), tmp_path, check=check).step == 150


def test_patience_that_could_never_act_is_refused(tmp_path):
    with pytest.raises(UigroundError, match=r"set trainer\.dev_checks to 4 or more"):
        TrainerSettings(patience=2)
    with pytest.raises(UigroundError, match="too little dev data"):
        weights(tmp_path, **PATIENT)


def test_a_short_run_checks_only_at_its_end(tmp_path):
    curves = Curves()
    weights(tmp_path, check=lambda: {"accuracy": 0.5}, logger=curves, dev_checks=10)
    assert curves.points["dev/accuracy"] == {20: 0.5}


@pytest.mark.parametrize(
    ("fault", "error", "saved_step"),
    [
        (partial(send, signal.SIGINT), KeyboardInterrupt, 8),
        (partial(send, signal.SIGTERM), SystemExit, 8),
        (partial(fail, ZeroDivisionError), ZeroDivisionError, 7),
    ],
)
def test_a_broken_run_resumes_to_the_same_weights(tmp_path, fault, error, saved_step):
    handler = signal.getsignal(signal.SIGTERM)
    with pytest.raises(error):
        minutes = 0 if error is ZeroDivisionError else 5
        weights(tmp_path / "a", Line(faults={8: fault}), save_minutes=minutes)
    assert signal.getsignal(signal.SIGTERM) == handler
    assert read_notes(tmp_path / "a" / STATE)["progress"]["step"] == saved_step
    model = Line()
    assert_same(weights(tmp_path / "a", model), weights(tmp_path / "b"))
    assert len(model.seen) == 20 - saved_step


def test_a_dev_check_that_was_cut_short_is_made_again(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        weights(tmp_path, check=partial(fail, KeyboardInterrupt), max_steps=100, dev_checks=2)
    curves, figures = Curves(), iter([0.9, 0.1])
    check = lambda: {"accuracy": next(figures)}  # noqa: E731
    weights(tmp_path, check=check, logger=curves, max_steps=100, dev_checks=2)
    assert curves.points["dev/accuracy"] == {50: 0.9, 100: 0.1}
    assert min(curves.points["train/loss"]) == 51


@pytest.mark.parametrize(
    "fault", [lambda loss: loss * torch.nan, lambda loss: (loss - loss.detach()).sqrt()]
)
def test_a_loss_or_gradient_that_is_not_finite_leaves_the_last_good_state(tmp_path, fault):
    with pytest.raises(UigroundError, match=r"not finite at step 4; lower trainer\.learning_rate"):
        weights(tmp_path, Line(faults={4: fault}), save_minutes=0)
    assert read_notes(tmp_path / STATE)["progress"]["step"] == 3
    assert all(tensor.isfinite().all() for tensor in read_tensors(tmp_path / STATE).values())


def test_running_out_of_memory_names_the_setting(tmp_path):
    model = Line(faults={1: lambda loss: torch.empty(2**58, device=loss.device)})
    with pytest.raises(UigroundError, match=r"out of memory; lower trainer\.batch_size"):
        weights(tmp_path, model)


@pytest.mark.parametrize("change", [{"batch_size": 0}, {"max_steps": -1}, {"warmup": 1.0}])
def test_a_setting_out_of_range_is_named(change):
    with pytest.raises(UigroundError, match=f"trainer.{next(iter(change))}="):
        TrainerSettings(**change)
