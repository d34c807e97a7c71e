"""A data source of your own: shuffled keypads, with a command for every key.

uiground prepare data=keypads --config-dir examples/extend/conf out=data/keypads
"""

from collections.abc import Iterator
from random import Random

from data_prep import Box, Command, Element, Example, Screen

KEY_SIZE = 200


def keypads(count: int, seed: int = 0) -> Iterator[Example]:
    """Yield a `Screen` in place of its examples, and uiground writes the commands."""
    rng = Random(seed)
    for number in range(count):
        digits = rng.sample("123456789", 9)
        keys = tuple(Element(digit, _box(place), "button") for place, digit in enumerate(digits))
        screen = Screen(f"keypad-{number}", 3 * KEY_SIZE, 3 * KEY_SIZE, keys)
        for place, digit in enumerate(digits):
            yield Example(screen, Command(f"press {digit}", (place,), "extractive"))


def _box(place: int) -> Box:
    row, column = divmod(place, 3)
    return Box(column * KEY_SIZE, row * KEY_SIZE, (column + 1) * KEY_SIZE, (row + 1) * KEY_SIZE)
