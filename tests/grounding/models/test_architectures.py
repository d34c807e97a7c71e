"""Any encoder works, or is refused by name when the model is created."""

import logging
from random import Random

import pytest
import torch
from torch.testing import assert_close
from transformers import AutoTokenizer

from data_prep import Box, Command, Element, Example, Screen, UigroundError
from grounding.checkpoint import load_trainable, save_model
from grounding.models.contract import Query
from grounding.models.encoders import load_encoder
from grounding.models.registry import create_trainable
from grounding.models.text_encoder import TextEncoder
from tests.architectures import make_architecture

TEXTS = ["save", "save", "", "open the mail below " * 20]
SCREEN = Screen(
    "s", 100, 100, tuple(Element(t, Box(0, 20 * i, 50, 20 * i + 9)) for i, t in enumerate(TEXTS))
)
QUERIES = [Query("tap save", SCREEN)]
EXAMPLES = [Example(SCREEN, Command("tap save", (0,)))]
BOXED = ("layoutlmv3", "lilt")


@pytest.fixture(
    scope="module",
    params=[*BOXED, "markuplm", "albert", "deberta-v2", "distilbert", "modernbert", "mpnet"],
)
def folder(request, make_encoder):
    return make_architecture(make_encoder, request.param)


@pytest.mark.parametrize("kind", ["pairwise", "screen"])
def test_it_scores_reopens_and_learns(folder, kind, tmp_path):
    model = create_trainable(kind, name=str(folder))
    (scores,) = model.score(QUERIES)
    assert model.represent(QUERIES, range(model.layer_count))[0].shape[:2] == (3, 4)
    if kind == "pairwise":
        assert (scores[0] != scores[1]) == model.sees_boxes == folder.name.endswith(BOXED)
        assert model.represent_tokens(QUERIES, [0, 2])[0].isfinite().all(2).sum() == 2 * 4
    save_model(model, tmp_path)
    assert_close(load_trainable(tmp_path).score(QUERIES)[0], scores)
    model(model.collate(EXAMPLES, model.batches(EXAMPLES, 8, Random(0))[0])).backward()
    assert any(p.grad.any() for p in model.parameters() if p.grad is not None)


def test_it_serves_the_step_extractor_and_the_mapper(folder, tmp_path):
    for seed in range(10):  # some random heads find no step at all
        torch.manual_seed(seed)
        model = create_trainable("steps", name=str(folder), threshold=0.01)
        if model.mark(["tap save"]) != [()]:
            break
    save_model(model, tmp_path)
    assert load_trainable(tmp_path).mark(["tap save"]) == model.mark(["tap save"]) != [()]
    encoder = TextEncoder(str(folder), 48)
    assert_close(encoder(TEXTS)[:1], encoder(["save"]))


@pytest.mark.parametrize("model_type", BOXED)
def test_tokens_and_boxes_are_those_of_the_layout_tokenizer(make_encoder, model_type, tmp_path):
    folder = make_architecture(make_encoder, model_type)
    save_model(create_trainable("pairwise", name=folder), tmp_path)
    box = [0, 0, 500, 90]
    inputs = load_trainable(tmp_path).collate(EXAMPLES, [(0, 0)])["inputs"]
    theirs = AutoTokenizer.from_pretrained(folder)("tap save", ["save"], boxes=[box])
    assert inputs["input_ids"].tolist() == [theirs["input_ids"]]
    # Ours puts the box on the command's words too, as for LayoutLM.
    assert inputs["bbox"][0, -8:].tolist() == theirs["bbox"][-8:]


@pytest.mark.parametrize("model_type", ["bros", "t5", "vit", "canine", "dpr"])
def test_what_cannot_read_plain_text_is_refused_by_name(make_encoder, model_type):
    name = str(make_architecture(make_encoder, model_type))
    for kind in ("pairwise", "screen", "steps", "mapper"):
        with pytest.raises(UigroundError, match=rf"^{name} \({model_type}\) cannot .+$"):
            TextEncoder(name, 8) if kind == "mapper" else create_trainable(kind, name=name)


def test_an_encoder_without_a_limit_on_length_finds_steps(make_encoder):
    name = str(make_encoder("xlnet", d_head=16, d_inner=32))
    model = create_trainable("steps", name=name, threshold=0.01)
    assert model._window > 0
    assert model.mark(["tap save"]) != [()]


def test_a_pairwise_model_that_reads_left_to_right_is_refused(make_encoder):
    with pytest.raises(UigroundError, match="first token does not see the rest"):
        create_trainable("pairwise", name=make_encoder(is_decoder=True))


@pytest.mark.parametrize(("model_type", "warned"), [("fnet", True), ("bert", False)])
def test_an_encoder_that_reads_its_padding_gets_a_warning(
    make_encoder, model_type, warned, caplog, monkeypatch
):
    monkeypatch.setattr(logging.getLogger("grounding"), "propagate", True)
    folder = make_encoder(model_type)
    before = torch.get_rng_state()
    load_encoder(folder)
    assert ("does not ignore padding" in caplog.text) == warned
    assert torch.equal(torch.get_rng_state(), before)
