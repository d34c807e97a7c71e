"""Hooks fire, with the usual shapes, and change the result. `screen` has its own such test."""

import pytest
import torch
from torch.testing import assert_close

from data_prep import Box, Command, Element, Example, Screen
from data_prep.steps import Instruction
from grounding.models.contract import Query
from grounding.models.hooks import is_hooked
from grounding.models.registry import create_trainable

SCREEN = Screen("s", 9, 9, tuple(Element(t, Box(0, 0, 1, 1)) for t in ("save", "open the mail")))
QUERIES = [Query("tap save", SCREEN)]
EXAMPLES = [Example(SCREEN, Command("tap save", (0,)))]


def results(model):
    loss = model(
        model.collate(EXAMPLES, [(0, 0), (0, 1)] if model.kind == "pairwise" else [(0, 0)])
    )
    return [model.score(QUERIES)[0], model.represent(QUERIES, [1])[0], loss]


def flipping(shapes):
    def hook(module, arguments, output):
        states = output[0] if isinstance(output, tuple) else output
        shapes.append(tuple(states.shape))
        flipped = states.flip(-1) + torch.linspace(0, 1, states.shape[-1])
        return (flipped, *output[1:]) if isinstance(output, tuple) else flipped

    return hook


@pytest.mark.parametrize("model_type", ["bert", "roberta", "layoutlm", "electra"])
def test_pairwise(make_encoder, model_type):
    model = create_trainable("pairwise", name=make_encoder(model_type))
    plain = results(model)
    # The second and later hooks come after those that transformers adds for hidden states.
    for part in ("attention.self", "attention.self.query", "attention", "output.dense", ""):
        shapes = []
        module = model.classifier.base_model.encoder.layer[0].get_submodule(part)
        with module.register_forward_hook(flipping(shapes)):
            assert not any(map(torch.allclose, results(model), plain)), part
        assert shapes == [(2, 8, 32)] * 3
    assert not is_hooked(model)
    assert all(map(torch.equal, results(model), plain))


def test_the_last_layer_shows_every_token_and_watching_changes_nothing(tiny_encoder):
    model, shapes = create_trainable("pairwise", name=tiny_encoder), []
    plain = results(model)
    last = model.classifier.base_model.encoder.layer[-1]
    last.register_forward_pre_hook(lambda _, arguments: shapes.append(arguments[0].shape))
    assert_close(results(model), plain)
    assert shapes == [(2, 8, 32)] * 3


@pytest.mark.parametrize("part", ["", "self_attn", "linear2"])
def test_seq2act(part):
    model, shapes = create_trainable("seq2act", layers=2, width=32, buckets=64), []
    plain = results(model)
    model.layers[0].get_submodule(part).register_forward_hook(flipping(shapes))
    assert not any(map(torch.allclose, results(model), plain))
    assert shapes == [(1, 2, 32)] * 3


def test_steps(tiny_encoder):
    model, shapes = create_trainable("steps", name=tiny_encoder), []
    batch = model.collate([Instruction("i", "tap save", (), ((),))], [0])
    plain = model(batch)
    model.encoder.encoder.layer[0].attention.register_forward_hook(flipping(shapes))
    assert model(batch) != plain
    model.mark(["tap save"])
    assert shapes == [(1, 4, 32)] * 2
