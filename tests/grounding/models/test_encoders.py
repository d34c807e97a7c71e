import json
import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForSequenceClassification
from transformers.integrations import hub_kernels

from data_prep import UigroundError
from grounding.models.encoders import (
    LAYOUTLM,
    empty_classifier,
    empty_encoder,
    load_classifier,
    load_encoder,
    load_tokenizer,
)


@pytest.fixture
def folder(tiny_encoder, tmp_path):
    return shutil.copytree(tiny_encoder, tmp_path / "encoder")


def test_a_head_with_one_logit_is_kept_and_another_replaced(folder, tmp_path):
    for labels in (1, 3):
        saved = AutoModelForSequenceClassification.from_pretrained(folder, num_labels=labels)
        saved.save_pretrained(tmp_path / str(labels))
        head = load_classifier(tmp_path / str(labels)).classifier.weight
        assert head.shape == (1, 32)
        assert torch.equal(head, saved.classifier.weight[:1]) == (labels == 1)


@pytest.mark.parametrize("load", [load_encoder, load_classifier])
def test_a_missing_tensor_is_refused(folder, load):
    weights = load_file(folder / "model.safetensors")
    del weights["encoder.layer.1.output.dense.weight"]
    save_file(weights, folder / "model.safetensors")
    with pytest.raises(UigroundError, match=r"1 tensors .*layer\.1\.output\.dense\.weight"):
        load(folder)


def test_weights_are_aligned_like_those_of_a_resumed_run(folder):
    assert {parameter.data_ptr() % 64 for parameter in load_encoder(folder).parameters()} == {0}


def test_weights_of_another_shape_are_refused(folder):
    change_config(folder, {"intermediate_size": 8})
    with pytest.raises(UigroundError, match="do not fit"):
        load_classifier(folder)


def test_pickled_weights_are_not_read(folder):
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    with pytest.raises(UigroundError, match=r"model\.safetensors"):
        load_encoder(folder)


def test_a_missing_vocabulary_is_refused(folder):
    (folder / "tokenizer.json").unlink()
    with pytest.raises(UigroundError, match="cannot load the tokenizer"):
        load_tokenizer(folder)


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(UigroundError, match=r"no config\.json"):
        load_encoder(tmp_path)
    with pytest.raises(UigroundError, match="no such folder"):
        load_encoder(tmp_path / "absent")


def change_config(folder, changes):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | changes))


@pytest.mark.parametrize("load", [load_encoder, load_classifier, empty_encoder, empty_classifier])
@pytest.mark.parametrize("attention", [None, "flash_attention_2", "kernels-community/flash-attn"])
def test_no_kernel_is_fetched(folder, load, attention, monkeypatch):
    fetched = []
    for name in ("_kernels_kernelize", "get_kernel_hub"):
        monkeypatch.setattr(hub_kernels, name, lambda *_, name=name, **__: fetched.append(name))
    change_config(folder, {"attn_implementation": attention})
    model = load(folder)
    assert not model.training
    model.train().eval()
    assert (fetched, model.use_kernels, model.config._attn_implementation) == ([], False, "sdpa")


@pytest.mark.parametrize(
    "changes", [{"model_type": "yoso"}, {"quantization_config": {"quant_method": "fp8"}}]
)
def test_a_model_that_would_fetch_code_is_refused(folder, changes):
    change_config(folder, changes)
    with pytest.raises(UigroundError, match="may download code"):
        load_encoder(folder)


def test_unreachable_layoutlm_names_the_alternative(monkeypatch):
    def offline(*args, **kwargs):
        raise OSError("no connection\nand more")

    monkeypatch.setattr(AutoConfig, "from_pretrained", offline)
    with pytest.raises(UigroundError, match=r"no connection\. .*model=layoutlm_from_bert"):
        load_classifier(LAYOUTLM)
