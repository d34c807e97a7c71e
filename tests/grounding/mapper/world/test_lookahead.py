"""The look-ahead against a search of every sequence of actions."""

from functools import cache

import numpy as np
import pytest

from data_prep import Box
from grounding.mapper.envs.contract import State, Widget
from grounding.mapper.world.atlas import UNTRIED, Atlas
from grounding.mapper.world.lookahead import LookAhead, Option, Prospect, unpack
from grounding.mapper.world.model import NOTHING, EnvironmentModel

PLACES, WIDGETS = 7, 3


def model_of(shown):
    model = EnvironmentModel()
    for place, keys in enumerate(shown):
        widgets = tuple(Widget(key, Box(0, 0, 1, 1), key=key) for key in keys)
        model.see(State(str(place), 1, 1, widgets))
    return model


def random_problem(rng):
    model = model_of([[f"{place}.{i}" for i in range(WIDGETS)] for place in range(PLACES)])
    for widget in range(PLACES * WIDGETS):
        if rng.random() < 0.6:
            model.edges[widget // WIDGETS, 0, widget] = int(rng.integers(NOTHING, PLACES))
    prospects = []
    for _ in range(3):
        options = []
        for start in rng.integers(0, 4, size=rng.integers(0, 4)).tolist():
            span = int(rng.choice([1, 3])) << start
            places, nexts = rng.integers(PLACES, size=(2, 2))
            options.append(Option(span, span, places, nexts, rng.integers(-20, 100, 2) / 100))
        travel, missed = rng.choice([0.05, 0.3]), rng.choice([0.0, 1.0])
        prospects.append(Prospect(options, travel, int(rng.integers(0, 4)), missed))
    return model, prospects


def brute_force(model, prospects):
    @cache
    def outcomes(index, place, used, unsaid):
        """Every (reward in hundredths, commands) that some way to the end of the document has."""
        if index == len(prospects):
            return {(0, 0)}
        options, travel, reach, missed = prospects[index]
        ways = []
        if not unsaid:
            ways.append((0 if used else -missed, 0, (index + 1, place, 0, 0)))
        if unsaid < reach:
            nexts = [to for (at, *_), to in model.edges.items() if at == place and to != NOTHING]
            ways += [(-travel, 1, (index, to, used, unsaid + 1)) for to in nexts]
        for option in options:
            for at, to, gain in zip(option.places, option.nexts, option.gains, strict=True):
                if at == place and not option.span & used:
                    ways.append((gain, 1, (index, to, used | option.words, 0)))
        return {
            (round(100 * gain) + reward, length + commands)
            for gain, length, after in ways
            for reward, commands in outcomes(*after)
        }

    best = (max(outcomes(0, place, 0, 0), key=lambda o: (o[0], -o[1])) for place in range(PLACES))
    return np.array(list(best)).T


@pytest.mark.parametrize("seed", range(25))
def test_highest_reward_and_its_length_equal_brute_force(seed):
    model, prospects = random_problem(np.random.default_rng(seed))
    search = LookAhead(Atlas(model, generalise=False), prospects)
    rewards, lengths = unpack(search.best(0, 0, False)[:PLACES])
    expected_rewards, expected_lengths = brute_force(model, prospects)
    assert 100 * rewards == pytest.approx(expected_rewards)
    assert lengths.tolist() == expected_lengths.tolist()


def test_average_reward_and_dead_ends():
    model = model_of([["a"], ["b"], ["c"]])
    model.credit({"0", "1"}, -1.0)
    model.credit({"0"}, 2.0)
    atlas = Atlas(model, generalise=False)
    assert atlas.average_reward.tolist() == [0.5, -1, 0, 0]
    assert atlas.dead_ends.tolist() == [False, True, False, False]


@pytest.mark.parametrize(("generalise", "expected"), [(False, UNTRIED), (True, 2)])
def test_only_a_generalising_model_carries_an_edge_to_another_place(generalise, expected):
    model = model_of([["menu"], ["menu"], []])
    model.edges[0, 0, 0] = 2
    assert Atlas(model, generalise).expected(1, np.array([0, -1]))[0].tolist() == [
        expected,
        UNTRIED,
    ]
