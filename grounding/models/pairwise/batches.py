"""Which (command, element) pairs an epoch holds, and how they are put in batches."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from data_prep import Element, Example
from data_prep.io import words as splitter
from grounding.models.batching import chunks

Pair = tuple[int, int]
"""The index of an example, and of an element on its screen."""

# Sorting within short stretches saves most of the padding and keeps the batches varied.
_BATCHES_SORTED_TOGETHER = 8


class _Group(NamedTuple):
    length: int
    example: int
    elements: list[int]
    easy: bool


def all_pairs(examples: Sequence[Example], size: int, rng: Random) -> list[list[Pair]]:
    """Every element for every command, shuffled: the paper's recipe."""
    pairs = [
        (index, element)
        for index, (screen, command) in enumerate(examples)
        if command.targets
        for element in range(len(screen.elements))
    ]
    rng.shuffle(pairs)
    return chunks(pairs, size)


def sampled_pairs(
    examples: Sequence[Example],
    size: int,
    rng: Random,
    negatives: int,
    sees_boxes: bool,
    easy_start: int = 0,
) -> list[list[Pair]]:
    """A target and a few negatives per command, in batches of commands of like length.

    Up to `easy_start` extractive commands come first. Text that matches is right for those and
    wrong for relative commands, so in a mix the two cancel, and a new head is slow to see it.
    """
    groups = [
        _Group(
            len(example.command.text),
            index,
            _elements(example, negatives, sees_boxes, rng),
            example.command.reasoning == "extractive",
        )
        for index, example in enumerate(examples)
        if example.command.targets
    ]
    rng.shuffle(groups)
    opening = [group for group in groups if group.easy]
    opening = opening[: min(easy_start, len(opening) // 2)]
    taken = {group.example for group in opening}
    rest = [group for group in groups if group.example not in taken]
    rng.shuffle(rest)
    stretch = max(1, _BATCHES_SORTED_TOGETHER * size // (negatives + 1))
    return [batch for part in (opening, rest) for batch in _by_length(part, size, stretch, rng)]


def _by_length(groups: list[_Group], size: int, stretch: int, rng: Random) -> list[list[Pair]]:
    pairs = [
        (group.example, element)
        for start in range(0, len(groups), stretch)
        for group in sorted(groups[start : start + stretch])
        for element in group.elements
    ]
    batches = chunks(pairs, size)
    rng.shuffle(batches)
    return batches


def _elements(example: Example, negatives: int, sees_boxes: bool, rng: Random) -> list[int]:
    """A target, then the anchor, look-alikes for up to half of the places, and others."""
    elements, command = example.screen.elements, example.command

    def look(element: Element) -> object:
        return (element.text.casefold(), element.box) if sees_boxes else element.text.casefold()

    # Elements that the model cannot tell apart are taken once, and never against a target. They
    # are merged after the shuffle: a text that is often a target, such as none at all, must be
    # drawn as often as a negative, or the model comes to prefer it.
    others = {look(elements[i]): i for i in rng.sample(range(len(elements)), len(elements))}
    for target in command.targets:
        others.pop(look(elements[target]), None)
    chosen = []
    if command.anchor is not None and others.pop(look(elements[command.anchor]), None) is not None:
        chosen.append(command.anchor)

    rest = list(others.values())
    words = _words(command.text)
    shared = {index: _share(_words(elements[index].text), words) for index in rest}
    alike = sorted(filter(shared.__getitem__, rest), key=shared.__getitem__, reverse=True)
    chosen += alike[: (negatives + 1 - len(chosen)) // 2]
    chosen += [index for index in rest if index not in chosen]
    return [rng.choice(command.targets), *chosen[:negatives]]


def _share(words: frozenset[str], command: frozenset[str]) -> float:
    return len(words & command) / (len(words) + 1)


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(splitter.words(text))
