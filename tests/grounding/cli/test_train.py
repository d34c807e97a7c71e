import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time

import pytest
import torch
import yaml
from torch.testing import assert_close

from grounding.checkpoint import WEIGHTS, load_model, read_manifest, read_notes, read_tensors
from grounding.cli import evaluate, train
from grounding.cli.hydra.launch import launch
from grounding.runs.report.groups import by_recipe, read_runs
from grounding.training.state import STATE
from grounding.training.update import Updater
from tests.interrupting import interrupted_after_three_steps

LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"


def run(*arguments):
    launch("train", train.job, list(arguments))


def read(folder, name="metrics.json"):
    text = (folder / name).read_text()
    return json.loads(text) if name.endswith(".json") else yaml.safe_load(text)


def assert_same_weights(first, second):
    assert_close(read_tensors(first / WEIGHTS), read_tensors(second / WEIGHTS), rtol=0, atol=0)


@pytest.fixture(scope="module")
def usual(make_encoder, small_dataset):
    encoder = make_encoder(hidden_dropout_prob=0.1)
    budget = ["trainer.max_steps=60", "trainer.learning_rate=3e-3", "trainer.batch_size=16"]
    return [f"model.name={encoder}", f"dataset={small_dataset}", "logger=none", *budget]


@pytest.fixture(scope="module")
def unbroken(usual, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    run(*usual, f"out={folder}")
    return folder


@pytest.fixture
def interrupted(usual, tmp_path):
    with interrupted_after_three_steps():
        run(*usual, f"out={tmp_path / 'run'}")
    assert read_notes(tmp_path / "run" / STATE)["progress"]["step"] == 3
    return tmp_path / "run"


def test_a_run_holds_its_config_dev_figures_and_calibrated_weights(tiny_run):
    metrics = read(tiny_run)
    assert (metrics["model"], metrics["split"], metrics["steps"]) == ("tiny-bert", "dev", 20)
    assert metrics["count"] == {"extractive": 30, "absolute": 10, "relative": 10, "all": 50}
    assert read(tiny_run, "config.yaml")["trainer"]["batch_size"] == 32
    assert read_manifest(tiny_run).screens == sorted(f"s{n}" for n in range(40))
    assert load_model(tiny_run).temperature != 1
    assert (tiny_run / "report.html").exists() and not (tiny_run / STATE).exists()


def test_a_random_encoder_learns_to_ground(tiny_encoder, small_dataset, tmp_path):
    recipe = ["trainer.max_steps=400", "trainer.learning_rate=3e-3", "logger=none"]
    run(f"model.name={tiny_encoder}", f"dataset={small_dataset}", f"out={tmp_path}", *recipe)
    assert read(tmp_path)["accuracy"]["extractive"] > 0.8  # chance is 1 in 6


def test_the_papers_recipe(usual, tmp_path):
    run(*usual[:3], "model=bert", "experiment=paper", "trainer.max_steps=1", f"out={tmp_path}")
    config = read(tmp_path, "config.yaml")
    recipe = {"learning_rate": 1e-5, "batch_size": 16, "epochs": 5, "warmup": 0, "weight_decay": 0}
    assert recipe.items() <= config["trainer"].items()
    assert {"negatives": None, "max_length": 256, "padded": True}.items() <= config["model"].items()


def test_init_fine_tunes_on_a_few_rows_without_dev(tiny_run, make_dataset, tmp_path, capsys):
    few = make_dataset(["test"] * 100 + ["train"] * 4)
    run(f"init={tiny_run}", f"dataset={few}", f"out={tmp_path}", "logger=none")
    assert "0 dev commands are too few" in capsys.readouterr().err
    assert (read(tmp_path)["steps"], read(tmp_path)["count"]) == (30, {})
    assert len(read_manifest(tmp_path).screens) == 44
    rate = read(tmp_path, "config.yaml")["trainer"]["learning_rate"]
    assert rate == read_manifest(tiny_run).trainer["learning_rate"]
    before, after = read_tensors(tiny_run / WEIGHTS), read_tensors(tmp_path / WEIGHTS)
    assert_close(after, before, rtol=0, atol=30 * rate)
    assert not torch.equal(
        after["classifier.classifier.bias"], before["classifier.classifier.bias"]
    )


def test_several_data_sets_and_hold_out(usual, make_dataset, small_dataset, tmp_path):
    extra = make_dataset(["test"] * 100 + ["train"])
    held = make_dataset(["test"] * 2 + ["train"] * 38 + ["test"])
    data = [f"dataset=[{small_dataset},{extra}]", f"hold_out={held}"]
    run(*usual, *data, "trainer.max_steps=1", f"out={tmp_path}")
    assert set(read_manifest(tmp_path).screens) == {f"s{n}" for n in [*range(2, 40), 100]}
    assert read(tmp_path)["count"]["all"] == 45


def test_resume_alone_ends_with_the_same_weights(interrupted, unbroken):
    run(f"resume={interrupted}")
    assert_same_weights(interrupted, unbroken)
    assert read(interrupted)["accuracy"] == read(unbroken)["accuracy"]


def test_a_requeued_job_that_had_saved_nothing_starts_again(interrupted, usual, unbroken):
    (interrupted / STATE).unlink()
    run(*usual, f"resume={interrupted}", f"out={interrupted}")
    assert_same_weights(interrupted, unbroken)


def test_resuming_a_finished_run_changes_nothing(unbroken, capsys):
    before = {path: path.stat().st_mtime_ns for path in unbroken.iterdir()}
    run(f"resume={unbroken}")
    assert "has finished" in capsys.readouterr().err
    assert {path: path.stat().st_mtime_ns for path in unbroken.iterdir()} == before


def test_resume_takes_moved_data_and_a_new_budget_but_no_other_change(
    interrupted, small_dataset, make_dataset, tmp_path
):
    with pytest.raises(SystemExit, match="its data has changed"):
        run(f"resume={interrupted}", f"dataset={make_dataset(['train'])}")
    for change in ("seed=1", "trainer.batch_size=2", "model=bert", "experiment=paper"):
        with pytest.raises(SystemExit, match="cannot resume with"):
            run(f"resume={interrupted}", change)
    moved = shutil.copytree(small_dataset, tmp_path / "moved")
    run(f"resume={interrupted}", f"dataset={moved}", "trainer.max_steps=5")
    assert read(interrupted)["steps"] == 5


def test_a_run_resumed_with_another_budget_is_no_seed_of_its_first_recipe(
    interrupted, unbroken, small_dataset, tmp_path
):
    run(f"resume={interrupted}", "trainer.max_steps=5", "trainer.save_minutes=1")
    scored = [tmp_path / "short", tmp_path / "long"]
    for trained, out in zip((interrupted, unbroken), scored, strict=True):
        options = [f"checkpoint={trained}", f"dataset={small_dataset}", "limit=5", "logger=none"]
        launch("evaluate", evaluate.job, [*options, f"out={out}"])
    for folders, prefix in (([interrupted, unbroken], ""), (scored, "trained with ")):
        notes = [group.note for group in by_recipe(read_runs(folders))]
        assert notes == [f"{prefix}trainer.max_steps={steps}" for steps in (5, 60)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("dataset=null", "dataset= is required"),
        ("dataset={test_only}", "no command to train on"),
        ("hold_out={train_only}", "no test screens"),
        ("init={test_only}", "is not a checkpoint"),
        ("resume={test_only}", "no run was started there"),
        ("model.name={test_only}", "not a Hugging Face model"),
        ("trainer.batch_size=many", "trainer.batch_size=many"),
        ("+model.colour=red", "model.colour is not a setting"),
        ("model.padded=no", "model.padded=no must be true or false"),
        ("trainer.epochs=0", "trainer.epochs=0"),
        ("out={test_only}", "already exists"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_folder(usual, make_dataset, tmp_path, change, message):
    change = change.format(test_only=make_dataset(["test"]), train_only=make_dataset(["train"]))
    with pytest.raises(SystemExit, match=message):
        run(*usual, f"out={tmp_path / 'run'}", change)
    assert not (tmp_path / "run").exists()


def test_a_run_that_failed_at_once_gives_way_to_its_retry(usual, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="out of memory"):
        patch.setattr(Updater, "backward", lambda *_: torch.empty(2**58))
        run(*usual, f"out={tmp_path}")
    run(*usual, f"out={tmp_path}", "trainer.max_steps=1", "trainer.accumulation=2")
    assert read(tmp_path)["steps"] == 1


def wait_for_step(process, folder, step):
    while not (folder / STATE).exists() or read_notes(folder / STATE)["progress"]["step"] < step:
        assert process.poll() is None, "the run ended before it could be stopped"
        time.sleep(0.005)


def test_a_killed_run_resumes_to_the_same_weights(usual, unbroken, tmp_path):
    command = [sys.executable, "-m", "grounding.cli.train", *usual, "trainer.save_minutes=0"]
    threads = {"OMP_NUM_THREADS": str(torch.get_num_threads())}
    with subprocess.Popen([*command, f"out={tmp_path}"], env=os.environ | threads) as process:
        wait_for_step(process, tmp_path, 27)
        process.send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(SystemExit, match="another job is still training"):
                run(f"resume={tmp_path}")
        finally:
            process.kill()
    assert not (tmp_path / "metrics.json").exists()
    run(f"resume={tmp_path}", "trainer.save_minutes=5")
    assert_same_weights(tmp_path, unbroken)
    assert not list(tmp_path.glob(".*"))


@pytest.fixture
def torchrun(tmp_path):
    """Starts two CPU processes that meet on loopback."""

    def start(*arguments):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        meeting = ["--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
        cpu = {"ACCELERATE_USE_CPU": "true", "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": LOOPBACK}
        return subprocess.Popen(
            [sys.executable, "-m", "torch.distributed.run", *meeting, "-m", *arguments],
            cwd=tmp_path,
            env=os.environ | cpu,
            stdout=subprocess.PIPE,
            text=True,
        )

    return start


def test_two_processes_make_one_run_with_the_same_update(
    torchrun, tiny_encoder, make_dataset, tmp_path
):
    # 100 pairs in batches of 11: no batch divides evenly, and one leaves a process nothing.
    # The processes also differ in their number of accumulation passes.
    dataset = make_dataset(["train"] * 5 + ["dev"] * 15)
    options = [f"model.name={tiny_encoder}", f"dataset={dataset}", "trainer.batch_size=11"]
    options += ["trainer.max_steps=14", "trainer.learning_rate=1e-3", "trainer.precision=fp32"]
    run(*options, "logger=none", f"out={tmp_path / 'one'}")
    with torchrun("grounding.cli.train", *options, "trainer.accumulation=6") as process:
        output = process.communicate()[0]
    assert process.returncode == 0 and output.count("checkpoint:") == 1
    (two,) = (tmp_path / "outputs").iterdir()
    assert len(list(two.glob("wandb/offline-run-*"))) == 1
    assert read(two)["count"] == read(tmp_path / "one")["count"]
    found, expected = read_tensors(two / WEIGHTS), read_tensors(tmp_path / "one" / WEIGHTS)
    # A key's bias has no effect, so Adam turns the rounding errors of its gradient into steps.
    names = [n for n in expected if n.startswith("classifier") and not n.endswith("key.bias")]
    assert_close([found[n] for n in names], [expected[n] for n in names], rtol=0, atol=2e-5)
    assert losses(two) == pytest.approx(losses(tmp_path / "one"), abs=1e-5)


def test_two_processes_and_their_workers_save_on_sigterm(torchrun, usual, tmp_path):
    folder, endless = tmp_path / "run", ["trainer.max_steps=100000", "trainer.workers=1"]
    with torchrun("grounding.cli.train", *usual, *endless, f"out={folder}") as process:
        while not (folder / "curves.jsonl").exists() or not (folder / "curves.jsonl").read_text():
            assert process.poll() is None
            time.sleep(0.05)
        assert not (folder / STATE).exists()
        process.terminate()
    step = read_notes(folder / STATE)["progress"]["step"]
    assert step > 0 and read(folder, "run.json")["status"] == "interrupted"
    run(f"resume={folder}", f"trainer.max_steps={step + 1}", "trainer.workers=0")
    assert read(folder)["steps"] == step + 1


def losses(folder):
    points = map(json.loads, (folder / "curves.jsonl").read_text().splitlines())
    return [point["train/loss"] for point in points if "train/loss" in point]


def test_two_processes_score_exactly_as_one(torchrun, tiny_run, small_dataset, tmp_path):
    options = [f"checkpoint={tiny_run}", f"dataset={small_dataset}", "logger=none"]
    launch("evaluate", evaluate.job, [*options, f"out={tmp_path / 'one'}"])
    with torchrun("grounding.cli.evaluate", *options, f"out={tmp_path / 'two'}") as process:
        output = process.communicate()[0]
    assert process.returncode == 0 and output.count("95% interval") == 1
    assert read(tmp_path / "two") == read(tmp_path / "one")
    assert read(tmp_path / "two")["count"]["all"] == 75


@pytest.mark.cuda
@pytest.mark.parametrize("precision", ["auto", "fp16"])
def test_a_gpu_trains_a_checkpoint_that_a_cpu_reads(usual, tmp_path, capsys, precision):
    options = [f"trainer.precision={precision}", "trainer.workers=2", "trainer.accumulation=2"]
    run(*usual, *options, "trainer.gradient_checkpointing=true", f"out={tmp_path}")
    assert "(cuda" in capsys.readouterr().err
    assert sum(losses(tmp_path)[-10:]) < sum(losses(tmp_path)[:10])
    assert load_model(tmp_path).device.type == "cpu"
