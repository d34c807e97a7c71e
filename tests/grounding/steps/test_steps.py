"""The step extractor, from `prepare` to the Python interface, on made-up instructions."""

import json
import signal
from importlib import import_module
from random import Random

import pytest
import torch
from torch.testing import assert_close

from data_prep import UigroundError, read_screen
from data_prep.dataset import PreparedDataset
from data_prep.instruction_dataset import InstructionDataset
from data_prep.steps import Instruction, Mark
from grounding import Grounder, Step, StepExtractor
from grounding.checkpoint import WEIGHTS, load_trainable, read_tensors
from grounding.cli.hydra.launch import launch
from grounding.models.registry import create_trainable
from grounding.steps.agreement import Prediction, summarise
from grounding.training.update import Updater
from tests.data_prep.sources.test_records import TASK, write_json
from tests.howto_files import made_up, write_howto


def run(verb, *arguments):
    quiet = [] if verb == "prepare" else ["logger=none"]
    launch(verb, import_module(f"grounding.cli.{verb}").job, [*arguments, *quiet])


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_text())


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("howto")
    source = write_howto(folder, made_up(400))
    run("prepare", "data=howto", f"source={source}", f"out={folder / 'data'}")
    return folder / "data"


@pytest.fixture(scope="module")
def usual(make_encoder, dataset):
    # So few positions that longer instructions are read in several windows.
    encoder = make_encoder(max_position_embeddings=16, hidden_dropout_prob=0.1)
    return ["model=steps", f"model.name={encoder}", f"dataset={dataset}"]


@pytest.fixture(scope="module")
def trained(usual, tmp_path_factory):
    folder = tmp_path_factory.mktemp("steps")
    run("train", *usual, "trainer.max_steps=120", "trainer.learning_rate=2e-3", f"out={folder}")
    return folder


def test_a_run_learns_and_is_scored_beside_the_baseline(trained, dataset, tmp_path, capsys):
    run("evaluate", f"checkpoint={trained}", f"dataset={dataset}", f"out={tmp_path}")
    metrics = metrics_of(tmp_path)
    assert metrics["count"] == {"all": len(InstructionDataset(dataset).examples("test"))}
    assert metrics["accuracy"]["all"] > 0.9 and metrics["step_f1"] > 0.95
    assert 0.2 < metrics["baseline"]["step_f1"] < 0.9 and metrics["overlap"] == 0
    assert "split on punctuation" in capsys.readouterr().out
    assert "split on punctuation: step F1" in (tmp_path / "report.html").read_text()
    assert "dev/step_f1" in (trained / "report.html").read_text()


def test_overlap_with_training_is_named(trained, dataset, tmp_path, capsys):
    options = f"checkpoint={trained}", f"dataset={dataset}", "split=train", "limit=5"
    run("evaluate", *options, f"out={tmp_path}")
    assert "trained on 5 of the 5" in capsys.readouterr().err


def test_an_instruction_becomes_steps(trained):
    extractor = StepExtractor.load(trained)
    steps = extractor.extract("Open Settings > Mail. Search Help at the top item. Below.")
    assert steps == [
        Step("click", "Open", "Settings", ""),
        Step("click", "Open", "Mail", ""),
        Step("input", "Search", "the top item", "Help"),
        Step("swipe", "Below", "", ""),
    ]
    assert [step.command for step in steps[1:]] == ["Open Mail", "type in the top item", "Below"]
    assert extractor.extract(" \n") == []
    # As in training, at most three of these fit a window.
    sentences = "tap save. tap the top item. open mail. "
    long = extractor.extract("İ \u200b 設定 \udc80. " + sentences * 33 + "tap photos.")
    assert [step.phrase for step in long[-97:]] == [
        *["save", "the top item", "mail"] * 32,
        "photos",
    ]


def test_the_baselines_steps_are_grounded_one_screen_at_a_time():
    extractor = StepExtractor.by_punctuation()
    steps = extractor.extract("open Settings, then tap Wi-Fi")
    assert [step.command for step in steps] == ["open Settings", "tap Wi-Fi"]
    [best] = Grounder.load().rank(steps[1].command, read_screen("examples/settings.json"), top=1)
    assert best.text == "Wi-Fi"
    steps = extractor.extract("It is easy. Go to A > B and touch and hold v1.2.")
    assert [(s.action, s.phrase) for s in steps] == [
        ("click", "A"),
        ("click", "B"),
        ("long click", "v1.2"),
    ]


def test_figures_count_exact_steps_and_whole_instructions():
    a, b = Mark("click", (0, 3), (4, 5), None), Mark("click", (7, 10), (11, 12), None)
    sure = Instruction("1", "tap a. tap b", (a, b), ((a, b),) * 3)
    unsure = Instruction("2", "tap a. tap b", (a, b), ((a, b), (a,), (b,)))
    wrong = a, b._replace(action="check"), b._replace(phrase=(7, 12))
    other_verb = a, b._replace(verb=a.verb)
    metrics = summarise([Prediction(sure, other_verb), Prediction(unsure, wrong)])
    assert (metrics["accuracy"], metrics["count"]) == ({"all": 0.5}, {"all": 2})
    assert (metrics["step_precision"], metrics["step_recall"]) == (3 / 5, 3 / 4)
    assert metrics["step_f1"] == pytest.approx(2 / 3)
    assert metrics["step_f1_interval"] == [0.4, 1.0]
    assert metrics["agreed"]["count"] == metrics["unanimous"]["count"] == {"all": 1}
    assert metrics["annotators"]["accuracy"]["all"] == 4 / 6
    assert metrics["baseline"]["step_f1"] == 1


@pytest.mark.parametrize("model_type", ["bert", "roberta"])
def test_the_loss_is_a_sum_over_units(make_encoder, dataset, model_type):
    model = create_trainable("steps", name=make_encoder(model_type))
    examples = [*InstructionDataset(dataset).examples("dev")[:8], Instruction("", "a", (), ((),))]
    [units] = model.batches(examples, 9, Random(0))
    parts = sum(model(model.collate(examples, [unit])) for unit in units)
    assert_close(model(model.collate(examples, units)), parts, rtol=1e-4, atol=1e-4)


def test_a_resumed_run_ends_as_an_unbroken_one(usual, tmp_path, monkeypatch):
    backward, short = Updater.backward, [*usual, "trainer.max_steps=5"]

    def interrupt(updater, share, step):
        if step == 2:
            signal.raise_signal(signal.SIGINT)
        return backward(updater, share, step)

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="130"):
        patch.setattr(Updater, "backward", interrupt)
        run("train", *short, f"out={tmp_path / 'a'}")
    run("train", f"resume={tmp_path / 'a'}")
    run("train", *short, f"out={tmp_path / 'b'}")
    assert_close(*(read_tensors(tmp_path / name / WEIGHTS) for name in "ab"), rtol=0, atol=0)


def test_init_takes_over_an_extractor(trained, dataset, tmp_path):
    run("train", f"init={trained}", f"dataset={dataset}", "trainer.max_steps=1", f"out={tmp_path}")
    assert metrics_of(tmp_path)["step_f1"] > 0.9


def test_prepare_cuts_pixelhelp_with_a_run(trained, tmp_path):
    source = write_json(
        tmp_path / "a.json", TASK | {"instruction_str": ["tap mail. below. tap help."]}
    )
    options = "data=pixelhelp", f"source={source}", f"data.extractor={trained}"
    run("prepare", *options, f"out={tmp_path / 'out'}")
    examples = PreparedDataset(tmp_path / "out").examples("test")
    assert [command.text for _, command in examples] == ["tap mail", "tap help"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("train model=seq2act dataset={howto}", "serve only model=steps"),
        ("train model=steps dataset={screens}", "needs instructions"),
        ("train model=steps dataset=[{howto},{screens}]", "needs instructions"),
        ("train model=steps dataset={howto} hold_out={screens}", "hold_out="),
        ("train model=steps dataset={howto} model.threshold=2", "between 0 and 1"),
        ("train model=seq2act dataset={screens} model.heads=7", "multiple of"),
        ("evaluate checkpoint={steps} dataset={screens}", "finds no element"),
        ("evaluate model=steps dataset={screens}", "finds no element"),
        ("evaluate checkpoint=pretrained dataset={howto}", "is a screen model"),
        ("evaluate model=seq2act dataset={howto}", "serve only model=steps"),
        ("probe checkpoint={steps} dataset={screens}", "finds no element"),
        ("audit dataset={howto}", "serve only model=steps"),
        ("prepare data=pixelhelp source=x data.extractor=pretrained", "is a screen model"),
    ],
)
def test_mistakes_get_one_message(line, cause, trained, dataset, small_dataset, tmp_path, capsys):
    words = line.format(howto=dataset, screens=small_dataset, steps=trained).split()
    with pytest.raises(SystemExit) as stop:
        run(*words, f"out={tmp_path / 'out'}")
    assert cause in f"{stop.value} {capsys.readouterr().err}"
    assert not (tmp_path / "out").exists()


def test_a_grounder_refuses_an_extractor(trained):
    with pytest.raises(UigroundError, match="finds no element"):
        Grounder.load(trained)


def test_broken_weights_are_not_taken_for_no_steps(trained):
    model = load_trainable(trained)
    model.head.window.bias.data.fill_(torch.nan)
    with pytest.raises(UigroundError, match="not numbers"):
        model.mark(["tap save"])
