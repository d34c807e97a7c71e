"""What every probe task promises, as a check that anyone can run on a task of their own."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from data_prep import Box, Command, Element, Example, Screen, UigroundError
from data_prep.roles import ROLES
from data_prep.screen import REASONING_TYPES, Container, ElementState
from probing.material import Labels
from probing.tasks import POINTS, Task, task_labels, task_name

_TEXTS = ("Save", "Log in", "Wi-Fi", "Search settings", "12", "Delete all photos", "OK", "")


def check_task(task: Task | str, examples: Sequence[Example] | None = None) -> None:
    """Raise an `AssertionError` that names the first promise that `task` breaks.

    It is tried on `examples`, or else on made-up ones, and on odd screens and commands.
    """
    usual = list(_made_up() if examples is None else examples)
    every, name = usual + _odd(), task_name(task)
    try:
        for point in POINTS:
            forwards = [task_labels(task, [example], point) for example in every]
            backwards = [task_labels(task, [example], point) for example in reversed(every)]
            if forwards != backwards[::-1]:
                raise AssertionError(f"task {name} gives one element different labels")
    except UigroundError as error:
        raise AssertionError(str(error)) from error
    try:
        Labels.of(task_labels(task, usual), f"task {name}")
    except UigroundError as error:
        advice = "; if made-up screens do not suit it, pass examples" * (examples is None)
        raise AssertionError(f"{error}{advice}") from error


def _made_up() -> list[Example]:
    rng, examples = Random(0), []
    containers = (Container("toolbar"), Container("list", "Recent"), Container("item", parent=1))
    for number in range(24):
        elements = []
        for _ in range(8):
            x, y = rng.randrange(800), rng.randrange(1700)
            box = Box(x, y, x + rng.randrange(20, 280), y + rng.randrange(20, 220))
            element = Element(rng.choice(_TEXTS), box, rng.choice(ROLES), rng.random() < 0.7)
            state = ElementState(rng.random() < 0.8, rng.choice([None, False, True]))
            elements.append(replace(element, container=rng.choice([None, 0, 2]), state=state))
        screen = Screen(f"made-up-{number}", 1080, 1920, tuple(elements), containers=containers)
        target, anchor = rng.sample(range(8), 2)
        reasoning = REASONING_TYPES[number % 3]
        command = Command(f"tap {elements[target].text}", (target,), reasoning)
        examples.append(
            Example(screen, replace(command, anchor=anchor if reasoning == "relative" else None))
        )
    return examples


def _odd() -> list[Example]:
    elements = (Element("", Box(0, 0, 0, 0)), Element("設定 🙂", Box(-50, -50, 900, 900), "dial"))
    screen = Screen("odd", 100, 200, elements)
    return [
        Example(screen, Command("a command whose target was lost", ())),
        Example(screen, Command("a command with two targets", (0, 1))),
        Example(replace(screen, elements=elements[:1]), Command("", (0,))),
    ]
