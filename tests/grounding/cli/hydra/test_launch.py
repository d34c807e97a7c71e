import json
import logging
import os
import subprocess
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Literal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from data_prep import UigroundError
from grounding.cli import main, prepare
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import typed
from grounding.runs.folder import new_folder

AWKWARD = [
    "écrans 点击 (v2)",
    "a,b=c",
    "${HOME}",
    "back\\${slash}\\",
    "2024_01",
    "1e3",
    "true",
    'it\'s "here" #1!',
    "{a:b}",
    "range(3)",
]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def configs(*arguments, verb="train"):
    seen = []
    launch(verb, seen.append, arguments)
    return seen


def refusal(*arguments, verb="train"):
    with pytest.raises(SystemExit) as stopped:
        configs(*arguments, verb=verb)
    assert os.listdir() == []
    return stopped.value.code


def uiground(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["uiground", *arguments])
    try:
        main.main()
    except SystemExit as stopped:
        return stopped.code
    return 0


@pytest.mark.parametrize("path", AWKWARD)
def test_paths_arrive_letter_for_letter(path, capfd):
    (config,) = configs(f"dataset={path}", f"out={path}", f"model.name={path}")
    assert config["dataset"] == config["out"] == config["model"]["name"] == path
    assert os.listdir() == []
    assert capfd.readouterr() == ("", "")


@settings(derandomize=True, max_examples=15, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.text("\\${}'\",=[]()? é1", max_size=8))
def test_any_path_arrives(name):
    assert configs(f"out=./{name}")[0]["out"] == f"./{name}"


def test_lists_of_paths():
    Path("x, y").mkdir()
    Path("[z]").mkdir()
    assert configs("dataset=[é (1), 2024_01]")[0]["dataset"] == ["é (1)", "2024_01"]
    assert configs("dataset=[x, y,b]")[0]["dataset"] == ["x, y", "b"]
    assert configs("dataset=['a,b',c]")[0]["dataset"] == ["a,b", "c"]
    assert configs("dataset=[z]")[0]["dataset"] == "[z]"
    assert configs("dataset='a b'")[0]["dataset"] == "a b"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["datset=a"], "datset is not an option of train; did you mean dataset?"),
        (["trainer.max_step=1"], "did you mean trainer.max_steps?"),
        (["max_steps=1"], "did you mean trainer.max_steps?"),
        (["modle=bert"], "did you mean model?"),
        (["model=bret"], "did you mean bert?"),
        (["model=org/encoder"], "add model.name=NAME"),
        (["-m", "model=bert,robreta"], "did you mean roberta?"),
        (["-m", "hydra/launcher=submitit_slrum"], "did you mean submitit_slurm?"),
        (["hydra/launcher=submitit_local"], "only with --multirun"),
        (["model.max_length=long"], "model.max_length=long: expected a whole number"),
        (["model=screen", "model.name=null"], "model.name=null: expected text"),
        (["model.trainer=null"], "model.trainer=null: expected a section"),
        (["+trainer.max_step=1"], "did you mean trainer.max_steps?"),
        (["logger=null"], "logger=null is not one of none, tensorboard, wandb"),
        (["~sede"], "Could not delete from config. 'sede' does not exist"),
        (["hydra/sweeper=optuna"], "only with --multirun"),
        (["allow_import=no"], "allow_import=no: expected true or false"),
        (["--config-name", "absent"], "Cannot find primary config 'absent'"),
        (["--info", "everything"], "--info/-i: invalid choice: 'everything'"),
        (["--resolve"], "go with --cfg"),
        (["--cfg", "seed=1,2"], "give each option one value"),
        (["seed=1.5"], "seed=1.5: expected a whole number"),
        (["seed=1,2"], "add --multirun"),
        (["my", "data"], "my is not of the form option=value"),
        (["dataset="], "dataset= has no value"),
        (["--dataset", "a"], "options are written as dataset=VALUE"),
        (["--multiurn"], "did you mean --multirun?"),
        (["--experimental-rerun", "config.pickle"], "is not a flag"),
        (["trainer.precision=a(b"], "cannot read trainer.precision=a(b"),
        (["trainer.epochs=${nothing}"], "trainer.epochs: Interpolation key 'nothing' not found"),
        (["--config-dir", "nowhere"], "--config-dir nowhere: no such folder"),
    ],
)
def test_a_mistake_is_one_line(arguments, message):
    text = refusal(*arguments)
    assert message in text
    assert "\n" not in text


def test_a_missing_option_is_named():
    assert "dataset= is required" in refusal(verb="evaluate")
    assert "did you mean rico?" in refusal("data=rioc", verb="download")
    assert "choose model= too" in refusal("model.name=mine", "dataset=d", verb="evaluate")


def test_hydras_plus_is_harmless():
    (config,) = configs("+experiment=paper", "++seed=3")
    assert (config["trainer"]["epochs"], config["seed"]) == (5, 3)


def test_a_wrong_type_is_named_by_the_real_command(monkeypatch):
    code = uiground(monkeypatch, "train", "dataset=d", "trainer.max_steps=abc")
    assert code.startswith("error: trainer.max_steps=abc: expected a whole number")


def test_a_users_own_choices():
    Path("mine é/experiment").mkdir(parents=True)
    Path("mine é/experiment/quick.yaml").write_text("# @package _global_\nseed: 7\n")
    Path("mine é/experiment/broken.yaml").write_text("seed: [\n")
    assert configs("--config-dir", "mine é", "experiment=quick")[0]["seed"] == 7
    with pytest.raises(SystemExit, match=r"^error: [^\n]*broken\.yaml[^\n]*$"):
        configs("--config-dir", "mine é", "experiment=broken")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_experiment_that_hydra_would_misread_is_refused(encoding):
    Path("experiment").mkdir()
    Path("experiment/mine.yaml").write_text("# @package _global_\nseed: 7\n", encoding=encoding)
    with pytest.raises(SystemExit, match="as UTF-8"):
        configs("--config-dir", ".", "experiment=mine")


def test_cfg_prints_and_runs_nothing(capsys):
    assert configs("seed=5", "--cfg", "job") == []
    assert "seed: 5\n" in capsys.readouterr().out


def test_hydras_other_views(capsys):
    for flags, text in [
        (["--info", "defaults"], "model/minilm"),
        (["--info", "seed=1"], "Config search path"),
        (["--cfg", "hydra"], "BasicSweeper"),
        (["--cfg", "-p", "trainer"], "# @package trainer"),
        (["--hydra-help"], "--config-name"),
    ]:
        assert configs(*flags) == []
        assert text in capsys.readouterr().out
    assert os.listdir() == []


def test_a_removed_option_takes_its_default(monkeypatch):
    (config,) = configs("~model.negatives", "~logger", "~seed")
    assert "negatives" not in config["model"] and "logger" not in config and config["seed"] == 0
    code = uiground(monkeypatch, "train", "dataset=d", "~trainer")
    assert code == "error: train needs trainer=, which its config lacks"


def test_a_config_of_ones_own_by_name():
    Path("conf/extra").mkdir(parents=True)
    Path("conf/extra/quick.yaml").write_text("# @package _global_\ntrainer: {epochs: 9}")
    Path("conf/mine.yaml").write_text("defaults: [train, {override model: bert}, _self_]\nseed: 7")
    (config,) = configs("-cd", "conf", "--config-name", "mine", "+extra=quick", "model.padded=true")
    assert (config["seed"], config["trainer"]["epochs"]) == (7, 9)
    assert (config["model"]["name"], config["model"]["padded"]) == (
        "google-bert/bert-base-uncased",
        True,
    )


CALLBACK = """
from pathlib import Path
from hydra.experimental.callback import Callback

class Notes(Callback):
    def on_job_start(self, config, **kwargs):
        Path(config.hydra.runtime.output_dir, "began").touch()

    def on_run_end(self, config, job_return, **kwargs):
        Path("ended").write_text(job_return.status.name)

    def on_job_end(self, config, job_return, **kwargs):
        if job_return.status.name == "COMPLETED":
            Path(config.hydra.runtime.output_dir, "result").write_text(f"{job_return.return_value}")
"""


@pytest.fixture
def callback(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("my_callback.py").write_text(CALLBACK)
    yield "+hydra.callbacks.notes._target_=my_callback.Notes"
    del sys.modules["my_callback"]


def test_callbacks_see_the_folder_the_result_and_a_failure(callback, capfd):
    launch("train", lambda config: 0.25, [callback, "out=run"])
    assert (Path("run/result").read_text(), Path("ended").read_text()) == ("0.25", "COMPLETED")

    def failing(config):
        raise UigroundError("no luck")

    with pytest.raises(SystemExit, match=r"^error: no luck$"):
        launch("train", failing, [callback])
    assert Path("ended").read_text() == "FAILED"
    assert capfd.readouterr() == ("", "")


def test_hydras_folder_and_files_are_the_runs(callback):
    options = ["data.screens=6", "workers=1", "hydra.output_subdir=.hydra", callback]
    launch("prepare", prepare.job, [*options, "hydra.run.dir=é (1)/${seed}"])
    assert {"dataset.json", ".hydra", "began", "result"} <= set(os.listdir("é (1)/0"))
    assert os.listdir("é (1)") == ["0"]
    before = Path("é (1)/0/.hydra/config.yaml").read_text()
    with pytest.raises(SystemExit, match="already exists"):
        launch("prepare", prepare.job, [*options, "seed=1", "out=é (1)/0"])
    assert Path("é (1)/0/.hydra/config.yaml").read_text() == before
    launch("prepare", prepare.job, [*options, "hydra.run.dir=logs", "out=data"])
    assert sorted(os.listdir("logs")) == [".hydra", "began", "result"]
    assert json.loads(Path("data/dataset.json").read_text())["format_version"]


def test_paths_hold_after_hydra_changes_directory(tmp_path):
    Path("data").mkdir()
    seen = []
    options = ["hydra.job.chdir=true", "dataset=data", "out=run", "init=pretrained"]
    launch("train", lambda config: seen.append(config | {"cwd": str(Path.cwd())}), options)
    found = [seen[0][key] for key in ("cwd", "out", "dataset", "init")]
    assert found == [*(str(tmp_path / name) for name in ("run", "run", "data")), "pretrained"]


def test_hydras_log_file_gets_the_notes(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    note = logging.getLogger("grounding.test").info
    launch("train", lambda config: note("a note"), ["hydra/job_logging=default", "out=run"])
    assert "a note" in Path("run/train.log").read_text()


@pytest.mark.parametrize(
    "error", [MemoryError(), RuntimeError("CUDA out of memory. Tried to allocate 2 GiB")]
)
@pytest.mark.parametrize("verb", ["audit", "show"])
def test_any_verb_explains_running_out_of_memory(monkeypatch, verb, error):
    def greedy(*_):
        raise error

    monkeypatch.setattr(f"grounding.cli.{verb}.{'job' if verb == 'audit' else 'main'}", greedy)
    assert uiground(monkeypatch, verb, "dataset=d").startswith("error: out of memory; ")


@pytest.mark.parametrize("out", [None, "deep/er/run"])
def test_a_failed_job_leaves_no_empty_folder(out):
    def job(config):
        new_folder(out, "train")
        raise UigroundError("no luck")

    with pytest.raises(SystemExit, match="error: no luck"):
        launch("train", job, [])
    assert os.listdir() == []


@pytest.mark.parametrize("verb", main.VERBS)
def test_help_shows_an_example(verb, monkeypatch, capsys):
    assert uiground(monkeypatch, "--help") == 0
    assert f"\n  {verb} " in capsys.readouterr().out
    assert uiground(monkeypatch, verb, "--help") == 0
    assert f"uiground {verb} " in capsys.readouterr().out.lower().partition("example")[2]
    assert os.listdir() == []


@pytest.mark.parametrize("verb", main.VERBS)
def test_each_verb_is_a_module_that_python_can_start(verb):
    source = Path(import_module(f"grounding.cli.{verb}").__file__).read_text()
    assert source.endswith('if __name__ == "__main__":\n    main()\n')


def test_help_follows_the_choice_and_shows_comments(capsys):
    configs("model=roberta", "--help")
    line = next(x for x in capsys.readouterr().out.splitlines() if x.startswith("  model.name="))
    assert "roberta-base" in line
    assert "by hub name or folder" in line


def test_mistyped_verbs_and_flags(monkeypatch):
    assert uiground(monkeypatch, "trian") == "error: trian is not a command; did you mean train?"
    assert "choose one of predict" in uiground(monkeypatch, "zzz")
    assert "did you mean --out?" in uiground(monkeypatch, "report", "run", "--uot", "a.html")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    for arguments in (["--help"], ["train", "--help"]):
        command = [sys.executable, "-c", "from grounding.cli.main import main; main()", *arguments]
        done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
        assert (done.returncode, done.stderr) == (141, b"")
    os.close(writer)


@dataclass
class Settings:
    folder: Path
    steps: int | None = None
    rate: float = 0.1
    fast: bool = False
    kind: Literal["a", "b"] = "a"
    layers: tuple[int, ...] = ()
    name: str = ""


def test_typed_converts():
    values = {"folder": "x", "steps": 1e3, "rate": 1, "layers": [1, 2], "name": 7, "other": 1}
    made = typed(Settings, {"part": values}, "part")
    assert made == Settings(Path("x"), 1000, 1.0, layers=(1, 2), name="7")
    assert type(made.steps) is int


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"steps": "abc"}, "part.steps=abc: expected a whole number"),
        ({"steps": 1.5}, "part.steps=1.5: expected a whole number"),
        ({"steps": True}, "part.steps=true: expected a whole number"),
        ({"rate": None}, "part.rate=null: expected a number"),
        ({"rate": float("nan")}, "part.rate=nan: expected a finite number"),
        ({"fast": "maybe"}, "part.fast=maybe: expected true or false"),
        ({"kind": "c"}, "part.kind=c: expected a or b"),
        ({"layers": 3}, "part.layers=3: expected a list, such as [a,b]"),
        ({"layers": [1, "x"]}, "part.layers=[1,x]: expected a whole number"),
    ],
)
def test_typed_names_a_wrong_value(values, message):
    with pytest.raises(UigroundError) as error:
        typed(Settings, {"part": {"folder": "x"} | values}, "part")
    assert str(error.value) == message
