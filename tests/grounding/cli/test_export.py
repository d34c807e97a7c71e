import os
import sys

import pytest
import torch
from huggingface_hub import ModelCard
from sentence_transformers import CrossEncoder
from torch.testing import assert_close
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from data_prep import Box, Element, Screen
from grounding.checkpoint import load_model, save_model
from grounding.cli.main import main
from grounding.models.contract import Query
from grounding.models.registry import create_model, create_trainable
from tests.architectures import make_architecture
from tests.manual import blocks


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def export(run, out="new/exported"):
        monkeypatch.setattr(sys, "argv", ["uiground", "export", str(run), "--out", out])
        main()
        return tmp_path / out

    return export


def query(command, texts, boxes=None):
    boxes = boxes or [(0, 0, 1, 1)] * len(texts)
    elements = tuple(Element(text, Box(*box)) for text, box in zip(texts, boxes, strict=True))
    return Query(command, Screen("screen", 1000, 1000, elements))


def run_card(folder):
    names = {"FOLDER": str(folder)}
    for language, code in blocks(folder / "README.md"):
        if language == "python":
            exec(code, names)
    return names


def test_a_run_gives_its_scores_probabilities_and_results(tiny_run, export):
    model, folder = load_model(tiny_run), export(tiny_run)
    names = run_card(folder)
    (scores,) = model.score([query(names["command"], names["texts"])])
    assert_close(names["scores"], scores)
    assert_close(torch.from_numpy(names["same_scores"]), scores)
    assert model.temperature != 1
    assert names["model"].config.calibration["temperature"] == model.temperature
    assert_close(names["chances"][:-1], model.probabilities(scores))
    card = ModelCard.load(folder / "README.md")
    assert card.data.pipeline_tag == "text-ranking" and card.data.base_model is None
    assert "(dev)" in card.text.partition("## Results")[2]
    assert len({path.stat().st_mode for path in folder.iterdir()}) == 1


@pytest.mark.parametrize("model_type", ["bert", "roberta", "distilbert"])
def test_long_empty_and_odd_texts_score_the_same(make_encoder, model_type, export, tmp_path):
    model = create_model(
        "pairwise", name=make_architecture(make_encoder, model_type), max_length=16
    )
    save_model(model, tmp_path / "run")
    folder = str(export("run"))
    texts = ["", " ", " Save ", "open the mail " * 30, "設定 🙂 [SEP] </s>"]
    commands = ["tap save", "tap the item at the top " * 9]
    scores = torch.cat(model.score([query(command, texts) for command in commands]))
    pairs = [(command, text) for command in commands for text in texts]
    tokenize = AutoTokenizer.from_pretrained(folder)
    inputs = tokenize(pairs, padding=True, truncation=True, return_tensors="pt")
    classifier = AutoModelForSequenceClassification.from_pretrained(folder)
    assert_close(classifier(**inputs).logits[:, 0], scores)
    for size in (1, 32):
        predicted = CrossEncoder(folder).predict(pairs, batch_size=size, convert_to_tensor=True)
        assert_close(predicted.cpu(), scores)


@pytest.mark.parametrize("model_type", ["layoutlm", "bert", "layoutlmv3", "lilt"])
def test_a_card_shows_how_to_give_boxes(make_encoder, model_type, export, tmp_path, capsys):
    name = make_architecture(make_encoder, model_type)
    model = create_model("pairwise", name=name, add_layout=model_type == "bert")
    save_model(model, tmp_path / "run")
    names = run_card(export("run"))
    asked = query(names["command"], names["texts"], names["boxes"].tolist())
    assert_close(names["scores"], model.score([asked])[0])
    assert "CrossEncoder cannot give" in capsys.readouterr().err


@pytest.mark.parametrize("kind", ["screen", "steps"])
def test_another_kind_is_refused(kind, tiny_encoder, export, tmp_path):
    save_model(create_trainable(kind, name=str(tiny_encoder)), tmp_path / "run")
    with pytest.raises(SystemExit, match=f"a {kind} model .* only a pairwise model"):
        export("run")
    assert os.listdir() == ["run"]


def test_nothing_is_overwritten_and_a_failure_leaves_nothing(tiny_run, export, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with pytest.raises(SystemExit, match="already exists; choose another --out"):
        export(tiny_run, str(tiny_run))
    monkeypatch.setattr("grounding.models.pairwise.export.write_text", full)
    with pytest.raises(SystemExit, match="cannot write exported: No space"):
        export(tiny_run, "exported")
    assert os.listdir() == []
