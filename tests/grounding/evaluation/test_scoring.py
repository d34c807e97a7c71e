import pytest
import torch
from scipy.stats import binomtest

from data_prep import Box, Command, Element, Example, Screen, UigroundError
from grounding.evaluation.scoring import (
    Prediction,
    choose,
    predict,
    sample,
    summarise,
    table,
    wilson,
)
from grounding.models.registry import create_model

TWINS = Screen("twins", 10, 10, (Element("ok", Box(0, 0, 1, 1)),) * 4)


@pytest.fixture(scope="module")
def model(tiny_encoder):
    return create_model("pairwise", name=tiny_encoder)


def test_element_order_earns_nothing_in_a_tie(model):
    examples = [Example(TWINS, Command(f"tap {n}", (0,))) for n in range(400)]
    predictions = predict(model, examples, seed=0)
    assert 0.18 < summarise(predictions)["accuracy"]["all"] < 0.32
    answers = [p.predicted for p in predictions]
    assert [p.predicted for p in predict(model, examples[50:], seed=0)] == answers[50:]
    assert [p.predicted for p in predict(model, examples, seed=1)] != answers


def test_every_command_counts(model):
    examples = [
        Example(TWINS, Command("any", (0, 1, 2, 3), "extractive")),
        Example(TWINS, Command("lost", (), "extractive")),
        Example(Screen("bare", 10, 10, ()), Command("untyped", ())),
    ]
    metrics = summarise(predict(model, examples))
    assert metrics["count"] == {"extractive": 2, "all": 3}
    assert metrics["accuracy"] == {"extractive": 1 / 2, "all": 1 / 3}


def test_scores_that_are_not_numbers_are_refused(model):
    with pytest.raises(UigroundError, match="not numbers"):
        choose(model, [Example(TWINS, Command("ok", (0,)))], [torch.full((4,), torch.nan)], 0)


@pytest.mark.parametrize(("right", "count"), [(0, 1), (1, 1), (3, 10), (99, 100), (500, 500)])
def test_the_interval_is_wilsons(right, count):
    expected = binomtest(right, count).proportion_ci(method="wilson")
    assert wilson(right, count) == pytest.approx(list(expected))


def test_samples_are_fixed_nested_and_spread():
    items = list(range(1000))
    assert sample(items, 50, 0) == sample(items, 50, 0) != sample(items, 50, 1)
    assert set(sample(items, 50, 0)) < set(sample(items, 200, 0))
    assert len(set(sample(items, 50, 0))) == 50 and max(sample(items, 50, 0)) > 800
    assert sample(items, None, 0) == sample(items, 5000, 0) == items
    with pytest.raises(UigroundError, match="limit=0"):
        sample(items, 0, 0)


def test_the_table_has_the_papers_columns():
    example = Example(TWINS, Command("ok", (0,), "relative"))
    metrics = summarise([Prediction(example, index, 0.5) for index in range(4)])
    lines = [line.split() for line in table(metrics | {"model": "m", "split": "dev"}).splitlines()]
    assert lines == [
        ["m", "on", "dev"],
        ["Ext", "Abs", "Rel", "All"],
        ["accuracy", "%", "-", "-", "25.0", "25.0"],
        ["95%", "interval", "-", "-", "4.6-69.9", "4.6-69.9"],
        ["commands", "0", "0", "4", "4"],
    ]
