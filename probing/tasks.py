"""Probe tasks. Each gives an element's class, a float to regress on, or None to leave it out."""

from collections.abc import Callable, Sequence
from math import dist, hypot, isclose

from data_prep import Box, Example, UigroundError
from data_prep.io.importing import import_named
from probing.material import plain_label

Point = tuple[float, float]
Locate = Callable[[Box], Point]
Label = str | int | float | None
Task = Callable[[Example, int, Locate], Label]

POINTS: dict[str, Locate] = {
    "centre": lambda box: box.centre,
    "corner": lambda box: (box.left, box.top),
}


def top_or_bottom(example: Example, element: int, locate: Locate) -> str:
    _, y = locate(example.screen.elements[element].box)
    return "bottom" if _compare(y, example.screen.height / 2) > 0 else "top"


def left_or_right(example: Example, element: int, locate: Locate) -> str:
    x, _ = locate(example.screen.elements[element].box)
    return "right" if _compare(x, example.screen.width / 2) > 0 else "left"


def above_or_below_target(example: Example, element: int, locate: Locate) -> str | None:
    return {-1: "above", 1: "below"}.get(_side_of_target(example, element, locate, axis=1))


def left_or_right_of_target(example: Example, element: int, locate: Locate) -> str | None:
    return {-1: "left", 1: "right"}.get(_side_of_target(example, element, locate, axis=0))


def across_the_screen(example: Example, element: int, locate: Locate) -> float:
    return locate(example.screen.elements[element].box)[0] / example.screen.width


def down_the_screen(example: Example, element: int, locate: Locate) -> float:
    return locate(example.screen.elements[element].box)[1] / example.screen.height


def distance_to_target(example: Example, element: int, locate: Locate) -> float | None:
    """To the nearest valid target, as a share of the screen's diagonal."""
    screen, targets = example.screen, example.command.targets
    if not targets or element in targets:
        return None
    own, *others = (locate(screen.elements[index].box) for index in (element, *targets))
    return min(dist(own, other) for other in others) / hypot(screen.width, screen.height)


TASKS: dict[str, Task] = {
    "AT1": top_or_bottom,
    "AT2": left_or_right,
    "AT3": above_or_below_target,
    "AT4": left_or_right_of_target,
}
"""The paper's, which are run unless others are named."""
REGRESSION_TASKS: dict[str, Task] = {
    "x": across_the_screen,
    "y": down_the_screen,
    "distance": distance_to_target,
}


def task_name(task: Task | str) -> str:
    return task if isinstance(task, str) else getattr(task, "__name__", type(task).__name__)


def find_task(task: Task | str) -> Task:
    """One of ours by its name, or the user's own as `my_module.my_task`, which this imports."""
    if callable(task):
        return task
    known = TASKS | REGRESSION_TASKS
    if task in known:
        return known[task]
    if "." not in task:
        raise UigroundError(
            f"tasks: {task} is not one of {', '.join(known)}; name your own as my_module.my_task"
        )
    if not callable(found := import_named(task, "tasks")):
        raise UigroundError(f"tasks: {task} is not a function of (example, element, locate)")
    return found


def task_labels(
    task: Task | str, examples: Sequence[Example], point: str = "centre"
) -> list[Label]:
    """A label for each (command, element), in order."""
    function, subject, labels = find_task(task), f"task {task_name(task)}", []
    if point not in list(POINTS):
        raise UigroundError(f"point={point} is not one of {', '.join(POINTS)}")
    for example in examples:
        for element in range(len(example.screen.elements)):
            try:
                label = function(example, element, POINTS[point])
            except Exception as error:  # the user's own code may raise anything
                raise UigroundError(
                    f"{subject} failed on element {element} of screen {example.screen.id}, under "
                    f"the command {example.command.text!r}: {error!r}"
                ) from error
            labels.append(plain_label(label, subject))
    return labels


def _side_of_target(example: Example, element: int, locate: Locate, axis: int) -> int:
    """-1 or 1; 0 for a target, a tie, a lost target, or an element between two valid targets."""
    elements = example.screen.elements
    own = locate(elements[element].box)[axis]
    sides = {_compare(own, locate(elements[t].box)[axis]) for t in example.command.targets}
    return sides.pop() if len(sides) == 1 else 0


def _compare(a: float, b: float) -> int:
    # Centres of aligned boxes in fractional units can differ by rounding alone.
    return 0 if isclose(a, b, rel_tol=1e-9) else 1 if a > b else -1
