from dataclasses import replace

import numpy as np
import pytest
import torch

from data_prep import UigroundError
from grounding.checkpoint import save_model
from grounding.mapper.documents import Document
from grounding.mapper.learning import learn
from grounding.mapper.mapper import Mapper
from grounding.mapper.rules.features import FEATURES, Position
from grounding.mapper.settings import MapperSettings
from grounding.models.registry import create_model
from tests.mapper_toy import ToyEditor, toy_documents

DESCRIPTION = Document("described", "toy", "Counts the words of a text.")
DOCUMENTS = [DESCRIPTION, *(a.document for a in toy_documents(["Insert"])[:3])]


@pytest.fixture(scope="module", params=["pairwise", "screen", "by name"])
def settings(request, tiny_encoder, tmp_path_factory):
    folder = tiny_encoder
    if request.param != "by name":
        folder = tmp_path_factory.mktemp("checkpoint")
        save_model(create_model(request.param, name=str(tiny_encoder)), folder)
    return MapperSettings(encoder=str(folder), shortlist=5, iterations=2, samples=2)


def trained(settings, **options):
    return learn({"toy": ToyEditor()}, DOCUMENTS, [], settings, **options)


def test_score_and_vector_enter_the_policy_and_the_look_ahead(settings, tmp_path):
    trained(settings).save(tmp_path)
    mapper, (state, _) = Mapper.load(tmp_path), ToyEditor().reset()

    def column(document, name):
        choices = mapper.features(document, look_ahead=True).choices(state, Position())
        return choices.features[:, FEATURES.index(name)]

    assert column(DOCUMENTS[1], "score").any() and column(DOCUMENTS[1], "vector 7").any()
    assert np.ptp(column(DESCRIPTION, "best score in reach")) > 0
    assert len(mapper.features(DESCRIPTION, True).reading.encoded[0]) == settings.shortlist


def test_a_pair_is_encoded_once(settings):
    mapper = trained(replace(settings, iterations=1))
    first = mapper.features(DESCRIPTION, True).reading.encoded[0]
    cached = dict(mapper.encoder.cache)
    again = mapper.features(DESCRIPTION, True).reading.encoded[0]
    assert first.keys() == again.keys()
    assert cached and all(row is cached.get(key) for key, row in mapper.encoder.cache.items())


def test_a_resumed_run_ends_as_an_unbroken_one(settings, tmp_path):
    trained(settings, state=tmp_path / "state", on_iteration=lambda progress: True)
    resumed = trained(settings, state=tmp_path / "state")
    assert torch.equal(resumed.policy.weights, trained(settings).policy.weights)


def test_a_missing_encoder_is_named(tmp_path):
    with pytest.raises(UigroundError, match="no such folder"):
        trained(MapperSettings(encoder=str(tmp_path / "gone")))
