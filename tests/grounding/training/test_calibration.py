from random import Random

import pytest
import torch

from data_prep import Box, Command, Element, Example, Screen
from grounding.models.contract import Query
from grounding.models.mismatches import mismatches
from grounding.models.screen import ScreenModel
from grounding.training.calibration import calibrate

WORDS = ["amber", "birch", "cedar", "daisy", "ember", "fern", "grape", "hazel", "ivory", "jade"]


@pytest.fixture(scope="module")
def examples():
    rng = Random(0)
    found = []
    for number in range(600):
        names = rng.sample(WORDS, 3)
        elements = tuple(Element(name, Box(0, i, 9, i + 1)) for i, name in enumerate(names))
        # One label in five disagrees with the name, so 80% is all that a match deserves.
        target = int(number % 5 == 0)
        found.append(Example(Screen(str(number), 9, 9, elements), Command(names[0], (target,))))
    return found


def test_a_mismatch_names_nothing_on_its_screen(examples):
    pairs = mismatches(examples, 0.1, Random(0))
    assert len(pairs) == 60
    for first, second in pairs:
        assert examples[first].command.text not in [
            e.text for e in examples[second].screen.elements
        ]


def test_calibration_tames_an_overconfident_model(examples, tiny_encoder, monkeypatch):
    def score(queries):
        return [torch.tensor([12.0 * (e.text == t) for e in s.elements]) for t, s in queries]

    model = ScreenModel.create(name=str(tiny_encoder))
    monkeypatch.setattr(model, "score", score)
    screen, command = examples[1]
    present, absent = score([Query(command.text, screen), Query("zinc", screen)])
    assert model.probabilities(present)[0] > 0.999
    calibrate(model, examples, seed=0)
    assert model.probabilities(present)[0] == pytest.approx(0.75, abs=0.07)
    assert model.probabilities(absent).max() < 0.3
