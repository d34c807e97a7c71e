import json
import os
import shlex
import signal
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from data_prep import UigroundError
from grounding.cli import train
from grounding.cli.hydra.launch import launch
from grounding.runs.folder import new_folder, read_config, read_record
from grounding.runs.run import recorded_run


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


def test_a_preempted_job_saves_and_resumes(tiny_encoder, small_dataset, monkeypatch):
    def preempted(config):
        """Train, and get Slurm's warning on logging the first point of the first attempt."""
        from grounding.runs.loggers import CurveFile

        write = CurveFile.curves

        def warn(self, values, step):
            write(self, values, step)
            with Path("steps").open("a") as stream:
                print(step, *values, file=stream)
            if not config["resume"]:
                os.kill(os.getpid(), signal.SIGUSR2)

        CurveFile.curves = warn
        train.job(config)

    monkeypatch.setenv("OMP_NUM_THREADS", str(torch.get_num_threads()))
    options = [f"model.name={tiny_encoder}", f"dataset={small_dataset}", "trainer.max_steps=12"]
    options += ["trainer.dev_limit=5"]
    sweep(*options, "hydra/launcher=submitit_local", "out=sweep é", job=preempted)
    launch("train", train.job, [*options, "logger=none", "out=unbroken"])

    folder = Path("sweep é/0")
    record = read_record(folder)
    assert (record["status"], len(record["resumed"])) == ("finished", 1)
    points = Path("steps").read_text().splitlines()
    assert len(points) == len(set(points)) > 2, "no step is done twice"
    resumed, unbroken = (load_file(f / "model.safetensors") for f in (folder, Path("unbroken")))
    for name, weight in unbroken.items():
        assert resumed[name].equal(weight), name
