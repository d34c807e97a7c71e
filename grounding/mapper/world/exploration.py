"""Steps taken for the model's sake, with no document: by curiosity, or at random."""

from collections import Counter, deque
from collections.abc import Sequence

import numpy as np

from grounding.mapper.envs.contract import Environment, GuiCommand, KeyedCommand, Verb
from grounding.mapper.world.model import EnvironmentModel, usable

_CLICKS = (Verb.LEFT_CLICK, Verb.DOUBLE_CLICK, Verb.RIGHT_CLICK)
_PATIENCE = 40
_RANDOM_WALK = 10


def explore(
    model: EnvironmentModel,
    env: Environment,
    starts: Sequence[str | None],
    budget: float,
) -> None:
    """Click each widget once, nearest first, until `budget` commands are spent.

    A verb is given up for a kind of widget that it has left in place `_PATIENCE` times and never
    taken anywhere new.
    """
    waiting: deque[tuple[str | None, tuple[KeyedCommand, ...], int]] = deque()
    for start in starts:
        waiting.append((start, (), model.see(model.reset(env, start))))
    reached = {place for *_, place in waiting}
    tried: set[tuple[Verb, int]] = set()
    tries: Counter[tuple[Verb, str]] = Counter()
    fruitful = set()
    while waiting:
        start, route, place = waiting.popleft()
        there = False
        for verb, number in [(verb, number) for verb in _CLICKS for number in model.shown[place]]:
            widget = model.widgets[number]
            kind = verb, widget.kind
            if (verb, number) in tried or (tries[kind] >= _PATIENCE and kind not in fruitful):
                continue
            step = KeyedCommand(verb, widget.key)
            steps = [step] if there else [*route, step]
            if (budget := budget - len(steps)) < 0:
                return
            if not there:
                model.reset(env, start)
            if not _walk(model, env, steps):
                there = False
                continue
            after = model.places[env.state.id]
            outcome = model.edges.get((place, verb, number))
            # After an effect, the same place may no longer be in the same state.
            there = after == place and not env.effects and outcome is not None
            tries[kind] += 1
            if after != place or verb != Verb.LEFT_CLICK or not widget.checked:
                tried.add((verb, number))
            if after not in reached:
                reached.add(after)
                fruitful.add(kind)
                waiting.append((start, (*route, step), after))


def explore_at_random(
    env: Environment, starts: Sequence[str | None], transitions: int, rng: np.random.Generator
) -> EnvironmentModel:
    """A model with that many transitions, or all that a long search finds, from random walks."""
    model = EnvironmentModel()
    for _ in range(5 * transitions):
        model.reset(env, starts[int(rng.integers(len(starts)))])
        for _ in range(_RANDOM_WALK):
            if len(model.edges) >= transitions:
                return model
            widgets = [i for i, widget in enumerate(env.state.elements) if usable(widget)]
            if not widgets:
                break
            index = widgets[rng.integers(len(widgets))]
            verb = Verb(int(rng.integers(len(_CLICKS) + env.state.elements[index].editable)))
            if model.act(env, GuiCommand(verb, index, "1" * (verb == Verb.TYPE_INTO))).ended:
                break
    return model


def _walk(model: EnvironmentModel, env: Environment, steps: Sequence[KeyedCommand]) -> bool:
    """Whether every step could be given, and the episode goes on."""
    for step in steps:
        command = step.command(env.state)
        if command is None or not usable(env.state.elements[command.widget]):
            return False
        if model.act(env, command).ended:
            return False
    return True
