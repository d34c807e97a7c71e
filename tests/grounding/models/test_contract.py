"""The checks of `grounding.testing`, on each file of `conf/model`."""

from importlib.resources import files

import pytest
from hydra import compose, initialize_config_module
from omegaconf import OmegaConf
from torch.testing import assert_close

from grounding.models.registry import KINDS, create_model
from grounding.testing import CHECKS, Subject

CHOICES = sorted(
    path.name.removesuffix(".yaml")
    for path in files("uiground_conf").joinpath("model").iterdir()
    if not path.name.startswith(("_", "steps"))  # no grounding model: see tests/grounding/steps
)
# minilm differs from bert only by its weights; ELECTRA takes the path of any other encoder.
ENCODER_TYPES = {"roberta": "roberta", "layoutlm": "layoutlm", "minilm": "electra"}


def model_settings(choice):
    with initialize_config_module("uiground_conf", version_base="1.3"):
        return OmegaConf.to_container(compose("train", [f"model={choice}"]).model)


@pytest.fixture(scope="module", params=[*CHOICES, "seq2act text_only"])
def subject(request, make_encoder):
    if request.param.startswith("seq2act"):
        small = {"layers": 2, "width": 32, "buckets": 512, "text_only": " " in request.param}
        settings = model_settings("seq2act") | small
    else:
        encoder = make_encoder(ENCODER_TYPES.get(request.param, "bert"))
        settings = model_settings(request.param) | {"name": str(encoder)}
    return Subject(lambda: create_model(**settings))


def test_every_kind_is_covered():
    assert {model_settings(choice)["kind"] for choice in CHOICES} == set(KINDS) - {"steps"}


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_contract(subject, check, tmp_path):
    check(subject, tmp_path)


@pytest.mark.cuda
def test_a_gpu_gives_the_same_scores(subject):
    model = subject.model
    expected = model.score(subject.queries)
    try:
        assert_close(model.cuda().score(subject.queries), expected, rtol=1e-3, atol=1e-3)
    finally:
        model.cpu()
