"""The model of `examples/extend` goes wherever ours do, and is imported only when allowed."""

import json
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest
import torch
import yaml
from torch.testing import assert_close

from data_prep import Box, Element, Screen, UigroundError
from grounding.checkpoint import MANIFEST, WEIGHTS, load_model, read_tensors, save_model
from grounding.cli.hydra.launch import launch
from grounding.mapper.mapper import Mapper
from grounding.models.contract import Query
from grounding.models.registry import model_class
from grounding.testing import check_model
from grounding.training.state import STATE
from tests.interrupting import interrupted_after_three_steps

EXAMPLE = Path(__file__).parents[2] / "examples" / "extend"
STORED = Path(__file__).parents[1] / "stored" / "2"
FOUND = ["--config-dir", str(EXAMPLE / "conf")]
REFUSAL = "needs the class 'my_model.MyModel'.*allow_import=true"


@pytest.fixture(autouse=True)
def _nothing_imported(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path != str(EXAMPLE)])
    monkeypatch.delitem(sys.modules, "my_model", raising=False)


@pytest.fixture
def my_model(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    return import_module("my_model").MyModel


def run(verb, *arguments):
    results, job = [], import_module(f"grounding.cli.{verb}").job
    launch(verb, lambda config: results.append(job(config)), [*arguments, "logger=none"])
    return results[0]


@pytest.fixture(scope="module")
def usual(small_dataset):
    return [*FOUND, "model=mine", f"dataset={small_dataset}", "trainer.max_steps=40"]


@pytest.fixture(scope="module")
def trained(usual, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", sys.path.copy())
        assert run("train", *usual, f"out={folder}") > 0.5  # chance is 1 in 6
    del sys.modules["my_model"]
    return folder


@pytest.fixture
def interrupted(usual):
    with interrupted_after_three_steps():
        run("train", *usual, "allow_import=true", "out=run")
    del sys.modules["my_model"]
    return Path("run")


def test_the_example_keeps_the_contract(my_model):
    check_model(my_model, width=16)


def test_the_contract_names_each_broken_promise(my_model):
    class Leaky(my_model):
        sees_boxes = False

        def read(self, query):
            scores, vectors = super().read(query)
            return scores + torch.arange(len(scores)), vectors

    Leaky.__module__, Leaky.__qualname__ = "my_model", "Leaky"
    sys.modules["my_model"].Leaky = Leaky
    with pytest.raises(AssertionError) as error:
        check_model(Leaky)
    assert [line.partition(":")[0].strip() for line in str(error.value).splitlines()[1:]] == [
        "a score does not depend on element order or screen units",
        "sees boxes tells the truth",
    ]


def test_it_is_evaluated_and_probed(trained, small_dataset):
    options = [*FOUND, f"checkpoint={trained}", f"dataset={small_dataset}", "allow_import=true"]
    dev = json.loads((trained / "metrics.json").read_text())["accuracy"]["all"]
    assert run("evaluate", *options, "split=dev") == dev
    probes = ["probe=fast", "probe.count=2", "seeds=1", "online_code=false", "tasks=[AT1]"]
    assert run("probe", *options, *probes, "cache=cache") > 0.6  # it is given the boxes


def test_it_serves_the_mapper(trained):
    short = ["mapper.iterations=1", "mapper.samples=1", "mapper.curiosity=300"]
    result = run("learn", *FOUND, *short, f"encoder={trained}", "allow_import=true", "out=mapper")
    assert 0 <= result <= 1
    mapper = Mapper.load("mapper", allow_import=True)
    mapper.refresh()
    with pytest.raises(UigroundError, match=REFUSAL):
        Mapper.load("mapper").refresh()


@pytest.mark.parametrize(
    "line",
    [
        "evaluate checkpoint={run} dataset={data}",
        "probe checkpoint={run} dataset={data}",
        "audit checkpoint={run} dataset={data}",
        "train init={run} dataset={data}",
        "learn encoder={run}",
    ],
)
def test_no_verb_imports_it_unasked(trained, small_dataset, line):
    with pytest.raises(SystemExit, match=REFUSAL):
        run(*line.format(run=trained, data=small_dataset).split(), *FOUND)
    assert "my_model" not in sys.modules


@pytest.mark.parametrize("permission", ["allow_import=true", "model=mine"])
def test_it_resumes_and_is_fine_tuned_with_this_calls_permission(
    interrupted, trained, small_dataset, permission
):
    with pytest.raises(SystemExit, match=REFUSAL):
        run("train", *FOUND, "resume=run")
    assert "my_model" not in sys.modules
    run("train", *FOUND, "resume=run", permission)
    assert_close(*(read_tensors(f / WEIGHTS) for f in (interrupted, trained)), rtol=0, atol=0)
    data = f"dataset={small_dataset}"
    assert run("train", *FOUND, "init=run", data, "trainer.max_steps=1", permission) > 0.5


def test_no_stored_file_is_a_way_round_the_permission(interrupted):
    Path("other.py").write_text("raise SystemExit('imported')")
    manifest = json.loads((interrupted / MANIFEST).read_text())
    (interrupted / MANIFEST).write_text(json.dumps(manifest | {"kind": "other.Model"}))
    with pytest.raises(SystemExit, match="unlike the run's config"):
        run("train", *FOUND, "resume=run", "model=mine")
    (interrupted / STATE).unlink()
    config = yaml.safe_load((interrupted / "config.yaml").read_text())
    for model in ({"_target_": "other.Model"}, {"kind": "other.Model"}):
        (interrupted / "config.yaml").write_text(yaml.safe_dump(config | {"model": model}))
        with pytest.raises(SystemExit, match=r"needs the class 'other\.Model'"):
            run("train", "resume=run")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("model._target_=my_model.Other", r"model\._target_: .*my_model\.py has no Other"),
        ("model._target_=torch.nn.Linear", "is not a subclass"),
        ("model._target_=grounding.models.simple.SimpleModel", "lacks read"),
        ("~model._target_", "needs `_target_"),
        ("+model.depth=2", "model.depth is not a setting of a my_model.MyModel model"),
        ("+model.trainer.epoch=2", "did you mean epochs?"),
    ],
)
def test_a_mistake_is_named(usual, change, message):
    with pytest.raises(SystemExit, match=message):
        run("train", *usual, change)
    assert not Path("outputs").exists()


def test_a_subclass_of_ours_is_not_saved_as_ours(tmp_path):
    class Mine(model_class("seq2act")):
        kind = "seq2act"

    save_model(Mine.create(layers=1, width=8, buckets=8), tmp_path)
    assert json.loads((tmp_path / MANIFEST).read_text())["format_version"] == 2
    with pytest.raises(UigroundError, match=r"needs the class .*Mine"):
        load_model(tmp_path)


def test_a_stored_checkpoint_of_it_opens_whole():
    shutil.copy(EXAMPLE / "my_model.py", Path.cwd())
    model = load_model(STORED / "own_model", allow_import=True)
    screen = Screen("s", 9, 9, (Element("save", Box(0, 0, 4, 4)), Element("", Box(5, 5, 9, 9))))
    (scores,) = model.score([Query("tap save", screen)])
    assert scores.tolist() == pytest.approx([0.984318, 0.558415], abs=1e-5)
