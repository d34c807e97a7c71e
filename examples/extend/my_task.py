"""A probe task of one's own: is the element in the same row of the screen as the target?"""

from data_prep import Example
from probing.tasks import Locate


def in_targets_row(example: Example, element: int, locate: Locate) -> str | None:
    """Return a class, a float to regress on, or None to leave the element out."""
    screen, command = example
    if not command.targets or element in command.targets:
        return None
    _, y = locate(screen.elements[element].box)
    boxes = [screen.elements[target].box for target in command.targets]
    return "same row" if any(box.top <= y <= box.bottom for box in boxes) else "another row"
