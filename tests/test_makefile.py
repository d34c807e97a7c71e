import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from grounding.cli import main
from grounding.cli.hydra.launch import launch

ROOT = Path(__file__).resolve().parents[1]


def make(*arguments):
    """Runs make with the `uiground` of this Python, and without installing."""
    uiground = shlex.quote(str(Path(sys.executable).with_name("uiground")))
    command = ["make", "--no-print-directory", "INSTALLED=", f"UIGROUND={uiground}", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def planned(*arguments):
    """The arguments of each uiground command that make would run."""
    lines = map(shlex.split, make("--dry-run", *arguments).replace("\\\n", "").splitlines())
    return [words[1:] for words in lines if words and words[0].endswith("uiground")]


@pytest.mark.parametrize("target", ["demo", "paper"])
def test_every_planned_command_is_valid(target, tmp_path, monkeypatch):
    commands = planned(target, f"PAPER={tmp_path}/paper", f"RAW={tmp_path}/raw", "MODELS=layoutlm")
    assert {verb for verb, *_ in commands} <= set(main.VERBS)
    assert commands[-1][0] == "report"
    monkeypatch.chdir(tmp_path)
    for verb, *arguments in commands:
        if verb not in ("predict", "report"):
            configs = []
            launch(verb, configs.append, arguments)
            assert configs


def test_the_papers_chain_on_the_sample(tiny_encoder, tmp_path):
    paper = tmp_path / "paper"
    variables = [
        f"PAPER={paper}",
        "MODELS=bert",
        "DOWNLOADS=",
        "RICOSCA=data=sample data.screens=40 data.commands_per_screen=6 workers=1",
        "PIXELHELP=data=sample data.screens=20 data.commands_per_screen=2 workers=1 seed=1",
        f"TRAIN_OPTIONS=experiment=paper model.name={tiny_encoder} trainer.max_steps=2 logger=none",
        "EVALUATE_OPTIONS=limit=20 logger=none",
        f"PROBE_OPTIONS=probe=fast probe.count=2 seeds=1 logger=none cache={tmp_path}/cache",
    ]
    table = make("paper", *variables).splitlines()[-4:-1]

    runs = {"train": "ricosca (dev)", "test": "ricosca (test)", "pixelhelp": "pixelhelp (test)"}
    for row, (run, data) in zip(table, runs.items(), strict=True):
        accuracy = json.loads((paper / run / "bert/metrics.json").read_text())["accuracy"]["all"]
        assert data in row
        assert row.endswith(f" {100 * accuracy:.1f}")
    assert (paper / "complexity.png").stat().st_size > 0
    page = (paper / "report.html").read_text(encoding="utf-8")
    assert all(f'id="{part}"' in page for part in ("results", "probes", "plots", "mistakes"))

    assert [verb for verb, *_ in planned("paper", *variables)] == ["report"]
    (paper / "train/bert/metrics.json").unlink()
    assert planned("paper", *variables)[0][-1] == f"resume={paper}/train/bert"
