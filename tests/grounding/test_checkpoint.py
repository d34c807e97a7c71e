import json
import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

from data_prep import Box, Element, Screen, UigroundError
from grounding.checkpoint import (
    MANIFEST,
    WEIGHTS,
    load_model,
    load_trainable,
    read_notes,
    read_tensors,
    save_model,
    write_tensors,
)
from grounding.grounder import Grounder
from grounding.models.registry import KINDS, create_model

STORED = Path(__file__).parents[1] / "stored" / "1"
SCREEN = Screen("s", 9, 9, (Element("save", Box(0, 0, 4, 4)), Element("", Box(5, 5, 9, 9))))


@pytest.fixture
def saved(tiny_encoder, tmp_path):
    encoder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    save_model(create_model("pairwise", name=encoder), tmp_path / "saved")
    shutil.rmtree(encoder)
    return tmp_path / "saved"


def test_a_checkpoint_stands_alone_and_can_be_moved(saved, tmp_path):
    assert load_model(saved.rename(tmp_path / "moved")).label == "encoder"


@pytest.mark.parametrize(
    "change",
    [
        lambda weights: weights.pop("classifier.classifier.bias"),
        lambda weights: weights.update(stray=torch.zeros(1)),
        lambda weights: weights.update(temperature=torch.zeros(2)),
    ],
)
def test_weights_must_be_exactly_the_models(saved, change):
    weights = load_file(saved / WEIGHTS)
    change(weights)
    save_file(weights, saved / WEIGHTS)
    with pytest.raises(UigroundError, match="does not fit its model: 1 tensors"):
        load_model(saved)


@pytest.mark.parametrize(
    "name", [MANIFEST, WEIGHTS, "model/pairwise.json", "model/config.json", "model/tokenizer.json"]
)
def test_a_cut_or_missing_file_is_one_message(saved, name):
    (saved / name).write_bytes((saved / name).read_bytes()[:40])
    with pytest.raises(UigroundError, match=str(saved)):
        load_model(saved)
    (saved / name).unlink()
    with pytest.raises(UigroundError, match=str(saved)):
        load_model(saved)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format_version": 99}, "newer uiground"), ({"kind": "linear"}, "no model of kind")],
)
def test_an_unknown_version_or_kind_is_refused(saved, change, message):
    manifest = json.loads((saved / MANIFEST).read_text())
    (saved / MANIFEST).write_text(json.dumps(manifest | change))
    with pytest.raises(UigroundError, match=message):
        load_model(saved)


@pytest.fixture(params=KINDS)
def stored(request, tmp_path):
    return shutil.copytree(STORED / request.param, tmp_path / "stored")


@pytest.mark.parametrize("value", [torch.nan, torch.inf])
def test_weights_that_are_not_finite_are_refused(stored, value):
    weights = load_file(stored / WEIGHTS)
    name = max(name for name in weights if name.endswith("weight"))
    weights[name].view(-1)[-1] = value
    save_file(weights, stored / WEIGHTS)
    with pytest.raises(UigroundError, match=f"{WEIGHTS} is damaged.*{name} holds values"):
        load_trainable(stored)


@pytest.mark.parametrize("value", [0.0, -1.0, torch.nan, torch.inf, 1e-44])
def test_a_damaged_temperature_gives_no_probability(saved, value):
    changes = {"temperature": value, "classifier.classifier.bias": [9.0]}
    weights = load_file(saved / WEIGHTS) | {k: torch.tensor(x) for k, x in changes.items()}
    save_file(weights, saved / WEIGHTS)
    with pytest.raises(UigroundError, match="damaged"):
        Grounder.load(saved).rank("tap save", SCREEN)


def test_any_wrong_value_in_a_settings_file_is_one_message_or_harmless(stored):
    sizes = ("hidden_size", "num_hidden_layers", "num_attention_heads", "vocab_size")
    refused = 0
    for path in (stored / MANIFEST, *stored.glob("model/*.json")):
        sound = json.loads(path.read_text())
        tokens = ("pad_token", "model_max_length")
        some = {"config.json": sizes, "tokenizer.json": ["model"], "tokenizer_config.json": tokens}
        for key in some.get(path.name, sound):
            for value in ("text", -1, 10**9):
                path.write_text(json.dumps(sound | {key: value}))
                try:
                    model = load_trainable(stored)
                except UigroundError as error:
                    assert str(stored) in str(error) and "\n" not in str(error), (key, value)
                    refused += 1
                    continue
                assert isinstance(model.label, str), (key, value)
                if hasattr(model, "mark"):
                    model.mark(["tap save"])
                else:
                    assert 0 <= Grounder(model).rank("tap save", SCREEN)[0].probability <= 1
        path.write_text(json.dumps(sound))
    assert refused > 15


def test_tied_tensors_and_notes_survive(tmp_path):
    tensor, path = torch.arange(4.0), tmp_path / "file"
    write_tensors(path, {"a": tensor, "b": tensor}, {"step": 3})
    assert read_notes(path) == {"step": 3}
    assert read_tensors(path)["b"].tolist() == [0, 1, 2, 3]
    (tmp_path / "plain").touch()
    assert path.stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_a_failed_write_leaves_the_old_file(tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "file"
    write_tensors(path, {"a": torch.zeros(1)}, {"step": 1})
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, limits[1]))
    try:
        with pytest.raises(UigroundError, match=r"cannot write .*file: File too large"):
            write_tensors(path, {"a": torch.zeros(2**20)}, {"step": 2})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert read_notes(path) == {"step": 1}
    assert list(tmp_path.iterdir()) == [path]
