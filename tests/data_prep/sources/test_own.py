import sys
from dataclasses import replace
from itertools import count

import pytest
from datasets import Dataset, DatasetDict, load_dataset

from data_prep import Box, Command, Container, Element, ElementState, Example, Screen, UigroundError
from data_prep.commands.sample import sample_screen
from data_prep.dataset import PreparedDataset
from data_prep.io.importing import import_named
from data_prep.prepare import prepare, prepare_from
from data_prep.readers.screen_json import to_json
from data_prep.sources.own import check_source
from data_prep.sources.source import Settings
from grounding.cli.hydra.launch import launch
from grounding.cli.prepare import job
from tests.manual import ROOT

FIELD = Element(
    "Name",
    Box(0, 0, 90, 40),
    "input",
    label="Name",
    container=0,
    state=ElementState(focused=False, value="Ann"),
)
FORM = Screen(
    "form",
    100,
    100,
    (FIELD, Element("Send", Box(0, 50, 90, 90), "button")),
    containers=(Container("dialog", "Sign up"),),
)
COMMANDS = [
    Command("the field above Send", (0,), "relative", "input", 1, "the field"),
    Command("either", (1, 0)),
]


def forms(number=10):
    return [Example(replace(FORM, id=f"f{n}"), c) for n in range(number) for c in COMMANDS]


def dumps(source):
    yield replace(FORM, id=source.name)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `uiground prepare`, with `config` as the file of `data=mine`."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setitem(sys.modules, "mine", sys.modules[__name__])
    (tmp_path / "conf" / "data").mkdir(parents=True)

    def run(*words, config="", folder=tmp_path / "conf"):
        (tmp_path / "conf" / "data" / "mine.yaml").write_text(config)
        launch("prepare", job, [*words, f"out={tmp_path / 'out'}", "--config-dir", str(folder)])
        return PreparedDataset(tmp_path / "out")

    return run


def test_the_worked_example(run):
    data = run("data=keypads", "data.count=70", "workers=2", folder=ROOT / "examples/extend/conf")
    keypads = import_named("my_source.keypads", "the example")
    check_source(keypads, count=3)
    assert set(data.examples("all")) == set(keypads(70))
    assert sum(data.manifests[0]["screens"].values()) == 70
    assert len(data.manifests[0]["screens"]) == 3


def test_the_function_is_called_for_each_source_and_bare_screens_get_commands(run):
    config = "_target_: mine.dumps\ncommands_per_screen: 2\nsplits: {dev: 0, test: 0}"
    data = run("data=mine", "source=[a,b]", config=config)
    assert data.examples("train").screen_ids == ["a", "b"]
    assert len(data.examples("all")) == 4


@pytest.mark.parametrize(
    ("config", "words", "message"),
    [
        ("name: mine", [], "needs _target_"),
        ("number: 3", [], "needs _target_"),
        ("_target_: mine.gone", [], "has no gone"),
        ("_target_: mine.FORM", [], "not a callable"),
        ("_target_: mine.forms\nnumbr: 3", [], "unexpected keyword argument 'numbr'"),
        ("_target_: mine.forms", ["source=a"], "unexpected keyword argument 'source'"),
        ("_target_: mine.dumps", [], "missing a required argument: 'source'"),
        ("_target_: mine.forms\nnumber: 0", [], "nothing usable"),
    ],
)
def test_a_mistake_in_the_config_is_named(run, tmp_path, config, words, message):
    with pytest.raises(SystemExit, match=message):
        run("data=mine", *words, config=config)
    assert not (tmp_path / "out").exists()


def test_a_source_that_breaks_off_leaves_no_data_set(tmp_path):
    def screens():
        yield FORM
        (tmp_path / "gone.json").read_text()

    with pytest.raises(UigroundError, match=r"screens: .*No such file.*gone\.json"):
        prepare_from(screens(), tmp_path / "out")
    assert not list(tmp_path.iterdir())


FLAT = replace(FORM, elements=(replace(FIELD, box=Box(0, 0, 0, 0)), FORM.elements[1]))
UNSOUND = {
    "yields nothing": list,
    "gives one Screen": lambda: FORM,
    "something else the second time": lambda ids=count(): [replace(FORM, id=str(next(ids)))],  # noqa: B008
    "item 1: is a str": lambda: [FORM, "dump.xml"],
    "item 0: a field has the wrong type": lambda: [replace(FORM, elements=({"text": "a"},))],
    "item 0: the target 2 of command 0": lambda: [(FORM, Command("a", (2,)))],
    "'a' has no target on the screen": lambda: [Example(FLAT, Command("a", (0,)))],
    "a command is empty": lambda: [Example(FORM, Command(" ", (0,)))],
    "'form' has two screens": lambda: [FORM, replace(FORM, width=200)],
    "two splits": lambda: [to_json(FORM) | {"split": split} for split in ("train", "test")],
}


@pytest.mark.parametrize(("message", "source"), UNSOUND.items(), ids=UNSOUND)
def test_the_check_names_what_is_unsound(message, source):
    with pytest.raises(AssertionError, match=message):
        check_source(source)


def test_load_dataset_opens_prepared_data_and_it_comes_back_whole(tmp_path):
    data = prepare_from(forms(), tmp_path / "data")
    assert set(data.examples("all")) == set(forms())
    loaded = load_dataset(str(tmp_path / "data"), cache_dir=tmp_path / "cache")
    sizes = {split: len(rows) for split, rows in loaded.items()}
    assert sizes == {"train": 5, "validation": 2, "test": 3}
    row = loaded["train"][0]
    assert row["containers"] == [{"role": "dialog", "name": "Sign up", "parent": None}]
    assert row["elements"][0]["state"]["value"] == "Ann"
    assert [command["targets"] for command in row["commands"]] == [[0], [1, 0]]

    again = prepare_from(loaded.with_format("numpy"), tmp_path / "again", splits=(1, 0, 0))
    assert list(again.records()) == list(data.records())
    loaded.save_to_disk(tmp_path / "in" / "saved")
    prepare(Settings("custom", (tmp_path / "in",)), tmp_path / "from-disk")
    assert list(PreparedDataset(tmp_path / "from-disk").records()) == list(data.records())


def test_load_dataset_opens_format_1(tmp_path):
    folder = ROOT / "tests/stored/1/dataset"
    loaded = load_dataset(str(folder), cache_dir=tmp_path / "cache")
    again = prepare_from(loaded, tmp_path / "again")
    assert set(again.examples("all")) == set(PreparedDataset(folder).examples("all"))


def test_a_data_set_of_bare_screens_gets_commands(run, tmp_path):
    rows = Dataset.from_list([to_json(sample_screen(n)) | {"note": n} for n in range(10)])
    direct = prepare_from(DatasetDict(train=rows), tmp_path / "direct")
    assert direct.manifests[0]["screens"] == {"train": 5, "dev": 2, "test": 3}
    rows.save_to_disk(tmp_path / "saved")
    with pytest.raises(SystemExit, match=r'row 0: the screen has no "commands"; data=natural'):
        run("data=custom", f"source={tmp_path / 'saved'}")
    assert run("data=natural", f"source={tmp_path / 'saved'}").fingerprint == direct.fingerprint


def test_a_data_set_of_something_else_is_refused(tmp_path):
    rows = Dataset.from_dict({"image": ["a"], "bbox": [[1]]})
    with pytest.raises(UigroundError, match='no column "elements", only image, bbox'):
        prepare_from(rows, tmp_path / "out")
    rows.save_to_disk(tmp_path / "saved")
    next((tmp_path / "saved").glob("*.arrow")).write_bytes(b"cut")
    with pytest.raises(UigroundError, match="saved: is a damaged data set"):
        prepare(Settings("custom", (tmp_path / "saved",)), tmp_path / "out")
