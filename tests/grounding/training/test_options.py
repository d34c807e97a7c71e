"""An option of the loop works for a model, or is refused."""

from dataclasses import replace
from functools import partial

import pytest
import torch
from gpu_check.checks import loss_and_gradient, without_dropout
from gpu_check.material import data_for, model_choices, model_config
from torch.testing import assert_close

from data_prep import UigroundError
from grounding.evaluation.scoring import score_examples
from grounding.models.contract import Query
from grounding.runs.loggers import Logger
from grounding.training.loop import train
from grounding.training.settings import TrainerSettings

SETTINGS = TrainerSettings(batch_size=12, precision="fp32", device="cpu")
ONE_OF_EACH_KIND = {model_config(c)["kind"]: c for c in reversed(model_choices())}.values()


def kept_for_backward(model, settings):
    """The loss and gradient, and how many numbers the forward pass kept."""
    sizes = []
    with torch.autograd.graph.saved_tensors_hooks(
        lambda t: sizes.append(t.numel()) or t, lambda t: t
    ):
        return loss_and_gradient(model, settings), sum(sizes)


@pytest.mark.parametrize(
    ("choice", "changes"),
    [
        ("bert", {}),
        ("layoutlm", {}),
        ("bert", {"padded": True}),
        ("bert", {"name": "electra"}),
        ("screen", {"finetune": True}),
        ("seq2act", {}),
        ("steps", {}),
    ],
    ids=str,
)
def test_gradient_checkpointing_keeps_less_for_one_run(workshop, make_encoder, choice, changes):
    if "name" in changes:
        changes = {"name": make_encoder(changes["name"])}
    model = workshop.model(choice, **changes)
    lean, few = kept_for_backward(model, replace(SETTINGS, gradient_checkpointing=True))
    plain, many = kept_for_backward(model, SETTINGS)
    assert few < many
    assert_close(lean, plain, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize(
    ("choice", "encoder"), [("screen", "bert"), ("bert", "mpnet"), ("steps", "mpnet")]
)
def test_gradient_checkpointing_is_refused_for_a_frozen_encoder_or_one_without_it(
    workshop, make_encoder, choice, encoder
):
    model = workshop.model(choice, name=str(make_encoder(encoder)))
    with pytest.raises(UigroundError, match="gradient_checkpointing=true would save nothing"):
        loss_and_gradient(model, replace(SETTINGS, gradient_checkpointing=True))


@pytest.mark.parametrize("choice", ONE_OF_EACH_KIND)
def test_a_model_is_compiled_once_for_batches_of_any_shape_or_refused(
    workshop, choice, tmp_path, monkeypatch
):
    graphs, counts, losses = [], [], []

    def backend(graph, inputs):  # the default one needs a C++ compiler and a minute
        graphs.append(graph)
        return graph

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=backend))
    model, plain = (without_dropout(workshop.model(choice)) for _ in range(2))
    data, settings = data_for(model, 12), replace(SETTINGS, max_steps=12, compile=True)
    if not model.supports_compile:
        with pytest.raises(UigroundError, match="compile=true does not suit this model"):
            train(model, data, settings, tmp_path)
        return

    class Steps(Logger):
        def curves(self, values, step):
            losses.append(values["train/loss"])
            counts.append(len(graphs))

    train(model, data, settings, tmp_path / "compiled", logger=Steps())
    train(plain, data, replace(settings, compile=False), tmp_path, logger=Steps())
    assert 0 < counts[0] <= counts[-1] <= 2 * counts[0]
    assert losses[:12] == pytest.approx(losses[12:], rel=1e-4)


def test_scoring_keeps_cudnn_attention_out(workshop):
    seen = []
    pairwise, seq2act = workshop.model("bert"), workshop.model("seq2act")
    for module in (pairwise.classifier.classifier, seq2act.command):
        module.register_forward_hook(
            lambda *_: seen.append(torch.backends.cuda.cudnn_sdp_enabled())
        )
    (screen, command), *_ = examples = data_for(pairwise, 1)[:1]
    pairwise.score([Query(command.text, screen)])
    score_examples(seq2act, examples)
    assert len(seen) >= 2 and not any(seen) and torch.backends.cuda.cudnn_sdp_enabled()
