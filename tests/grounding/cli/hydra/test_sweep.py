import json
import os
import shlex
import signal
import threading
from contextlib import suppress
from pathlib import Path

import pytest
import torch
import yaml
from safetensors.torch import load_file

from data_prep import UigroundError
from grounding.cli import train
from grounding.cli.hydra import preemption
from grounding.cli.hydra.launch import launch
from grounding.runs.folder import new_folder, read_config, read_record
from grounding.runs.run import recorded_run
from grounding.training.signals import deferred_stop


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def job(config):
    if config["seed"] == 13:
        raise UigroundError("unlucky")
    folder = new_folder(config["out"], "train")
    with recorded_run(folder, "train", config, "abc"):
        metrics = {"accuracy": {"all": config["seed"] / 10}, "count": {"all": 10}}
        label = {"model": config["model"]["name"].rpartition("/")[2]}
        (folder / "metrics.json").write_text(json.dumps(metrics | label))
    return config["seed"] / 10


def sweep(*arguments, job=job):
    launch("train", job, [*arguments, "logger=none", "--multirun"])


def test_a_job_per_combination_and_a_report_over_all(capsys):
    out = Path("é (1), a=${x}")
    sweep("model=bert,roberta", "seed=2,4", "dataset=[a b,2024_01]", f"out={out}")
    assert os.listdir() == [out.name]
    assert sorted(os.listdir(out)) == ["0", "1", "2", "3", "report.html"]
    configs = [read_config(out / str(number)) for number in range(4)]
    assert [(c["model"]["name"][0], c["seed"]) for c in configs] == [
        ("g", 2),
        ("g", 4),
        ("F", 2),
        ("F", 4),
    ]
    assert configs[3]["dataset"] == ["a b", "2024_01"]
    rows = capsys.readouterr().out.splitlines()[1:3]
    assert [row.split()[0] for row in rows] == ["bert-base-uncased", "roberta-base"]
    assert all(row.endswith("30.0 ± 14.1") for row in rows)
    with pytest.raises(SystemExit, match="already exists"):
        sweep("seed=1,2", f"out={out}")


def test_commas_separate_paths_unless_the_path_exists():
    Path("a, b").mkdir()
    seen = []
    sweep("dataset=a, b,é (1),[c,d],${e}", job=lambda config: seen.append(config["dataset"]))
    assert seen == ["a, b", "é (1)", ["c", "d"], "${e}"]


def test_the_other_jobs_go_on_after_a_failure(capfd):
    with pytest.raises(SystemExit) as stopped:
        sweep("seed=13,1")
    assert stopped.value.code == "error: 1 of 2 jobs failed\n  job 0: unlucky"
    (folder,) = Path("outputs").iterdir()
    assert sorted(os.listdir(folder)) == ["1", "report.html"]
    assert "Error executing" not in capfd.readouterr().err


def test_a_sweep_that_gives_nothing_leaves_nothing():
    with pytest.raises(SystemExit, match="unlucky"):
        sweep("seed=13", "out=deep/sweep")
    assert os.listdir() == []


def test_a_sweep_resumes_each_run_in_its_own_folder():
    seen = []
    sweep("resume=old/0,old/1", job=lambda config: seen.append((config["resume"], config["out"])))
    assert seen == [("old/0", "old/0"), ("old/1", "old/1")]
    assert os.listdir() == []


def test_hydras_own_ways_to_place_and_start_a_sweep():
    Path("experiment").mkdir()
    Path("experiment/seeds.yaml").write_text(
        "# @package _global_\nhydra: {mode: MULTIRUN, sweeper: {params: {seed: '1,2'}}}"
    )
    options = ["-cd", ".", "experiment=seeds", "logger=none", "hydra.output_subdir=.hydra"]
    launch("train", job, [*options, "hydra.sweep.dir=a b", "hydra.sweep.subdir=seed-${seed}"])
    assert sorted(os.listdir("a b")) == ["report.html", "seed-1", "seed-2"]
    assert {".hydra", "metrics.json"} <= set(os.listdir("a b/seed-2"))
    with pytest.raises(SystemExit, match=r"job 1: .* a subfolder of its own"):
        launch("train", job, [*options, "hydra.sweep.subdir=same", "out=c"])
    assert read_config(Path("c/same"))["seed"] == 1


def test_optuna_finds_the_highest_result_past_failures(capsys):
    search = ["hydra/sweeper=optuna", "hydra/sweeper/sampler=grid", "hydra.sweeper.n_jobs=1"]
    sweep(*search, "seed=2,13,7,4", "out=high")
    printed = capsys.readouterr()
    best = printed.out.splitlines()[-1]
    assert best.startswith("best: 0.7 with seed=7, in high")
    assert read_config(Path(best.rpartition(" ")[2]))["seed"] == 7
    assert "1 of 4 jobs failed" in printed.err and Path("high/report.html").exists()
    sweep(*search, "seed=2,7", "hydra.sweeper.direction=minimize")
    assert "best: 0.2 with seed=2" in capsys.readouterr().out


def test_a_grid_whose_last_trial_fails_still_has_a_best(capsys):
    results = [0.5]

    def only_once(config):
        if not results:
            raise UigroundError("unlucky")
        return results.pop()

    search = ["hydra/sweeper=optuna", "hydra/sweeper/sampler=grid", "hydra.sweeper.n_jobs=1"]
    sweep(*search, "seed=1,2", job=only_once)
    assert "best: 0.5 with seed=" in capsys.readouterr().out


def test_a_search_without_results_says_so():
    search, seen = ["hydra/sweeper=optuna", "hydra.sweeper.n_trials=2"], []
    with pytest.raises(SystemExit, match="gave no result to search by"):
        sweep(*search, "seed=1,2", job=seen.append)
    assert len(seen) == 1
    with pytest.raises(SystemExit, match="2 of 2 jobs failed"):
        sweep(*search, "seed=13", "trainer.epochs=1,2")


def test_optuna_tunes_a_real_training(tiny_encoder, small_dataset):
    search = ["hydra/sweeper=optuna", "hydra.sweeper.n_trials=3", "hydra.sweeper.sampler.seed=0"]
    options = [f"model.name={tiny_encoder}", f"dataset={small_dataset}", "trainer.max_steps=5"]
    rates = "trainer.learning_rate=tag(log,interval(1e-4,1e-1))"
    sweep(*search, *options, rates, "out=search", job=train.job)
    runs = [Path("search", str(number)) for number in range(3)]
    tried = {
        read_config(run)["trainer"]["learning_rate"]: json.loads((run / "metrics.json").read_text())
        for run in runs
    }
    accuracy = {rate: metrics["accuracy"]["all"] for rate, metrics in tried.items()}
    best = yaml.safe_load(Path("search/optimization_results.yaml").read_text())
    assert len(accuracy) == 3 and best["best_value"] == max(accuracy.values())
    assert accuracy[best["best_params"]["trainer.learning_rate"]] == best["best_value"]


def test_a_sweep_under_torchrun_is_refused(monkeypatch):
    monkeypatch.setenv("WORLD_SIZE", "2")
    with pytest.raises(SystemExit, match="without accelerate or torchrun"):
        sweep("seed=1,2")


def test_without_slurm_the_launcher_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="srun was not found"):
        sweep("hydra/launcher=submitit_slurm", "seed=1,2")
    assert os.listdir() == []


def test_the_slurm_config_makes_a_batch_script(monkeypatch, tmp_path):
    """Stands in for Slurm with an `sbatch` that keeps the script and turns it down."""
    keep = shlex.quote(str(tmp_path / "script"))
    for name in ("srun", "sbatch"):
        (tmp_path / name).write_text(f'#!/bin/sh\ncp "$1" {keep}\necho no partition >&2\nexit 1\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    with pytest.raises(SystemExit, match=r"^error: no partition"):
        sweep("hydra/launcher=submitit_slurm", "hydra.launcher.partition=big", "seed=1,2,3")
    script = (tmp_path / "script").read_text()
    for line in ("--array=0-2", "--partition=big", "--gpus-per-node=1", "--signal=USR2@180"):
        assert f"#SBATCH {line}" in script


@pytest.mark.parametrize(
    ("signals", "later", "expected"),
    [
        (["SIGUSR2"], None, ["saved", "requeued"]),
        (["SIGTERM", "SIGUSR2"], None, ["saved", "requeued"]),
        (["SIGUSR2", "SIGTERM"], None, ["saved", "requeued"]),
        (["SIGTERM"], "SIGUSR2", ["saved", "requeued"]),
        (["SIGTERM"], None, ["saved", "finished"]),
    ],
)
def test_only_the_warning_requeues_and_only_after_saving(signals, later, expected, monkeypatch):
    """Stands in for submitit with two handlers like its own."""
    events = []

    def requeue(*_):
        events.append("requeued")
        raise SystemExit(1)

    def attempt():
        if events:
            return events.append("finished")
        with deferred_stop():
            for name in signals:
                signal.raise_signal(getattr(signal, name))
            events.append("saved")

    def wait(seconds):
        if later:
            signal.raise_signal(getattr(signal, later))

    monkeypatch.setenv("SUBMITIT_EXECUTOR", "local")
    monkeypatch.setattr(preemption, "sleep", wait)
    handlers = {signal.SIGUSR2: requeue, signal.SIGTERM: lambda *_: None}
    before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        with suppress(SystemExit):
            preemption.surviving_preemption(attempt)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    assert events == expected


def test_a_preempted_job_saves_and_resumes(tiny_encoder, small_dataset, monkeypatch):
    def preempted(config):
        """The first attempt gets SIGTERM at its first point, and the warning after it saves."""
        from grounding.runs.loggers import CurveFile

        write = CurveFile.curves

        def warn(self, values, step):
            write(self, values, step)
            with Path("steps").open("a") as stream:
                print(step, *values, file=stream)
            if not config["resume"]:
                os.kill(os.getpid(), signal.SIGTERM)

        CurveFile.curves = warn
        with Path("processes").open("a") as stream:
            print(os.getpid(), file=stream)
        try:
            return train.job(config)
        except SystemExit:
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGUSR2]).start()
            raise

    monkeypatch.setenv("OMP_NUM_THREADS", str(torch.get_num_threads()))
    options = [f"model.name={tiny_encoder}", f"dataset={small_dataset}", "trainer.max_steps=12"]
    options += ["trainer.dev_limit=5"]
    sweep(*options, "hydra/launcher=submitit_local", "out=sweep é", job=preempted)
    launch("train", train.job, [*options, "logger=none", "out=unbroken"])

    folder = Path("sweep é/0")
    record = read_record(folder)
    assert (record["status"], len(record["resumed"])) == ("finished", 1)
    assert len(set(Path("processes").read_text().split())) == 2, "it was requeued"
    assert Path("sweep é/report.html").exists()
    points = Path("steps").read_text().splitlines()
    assert len(points) == len(set(points)) > 2, "no step is done twice"
    resumed, unbroken = (load_file(f / "model.safetensors") for f in (folder, Path("unbroken")))
    for name, weight in unbroken.items():
        assert resumed[name].equal(weight), name
