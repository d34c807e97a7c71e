"""Commands by the rules of RicoSCA (Li et al. 2020); docs/data.md lists the differences."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from data_prep.commands.ricosca_layout import grid_cell, neighbours
from data_prep.io.words import words as words_of
from data_prep.screen import Command, Element, Screen

COMMANDS_PER_SCREEN = 20

_NAME_WORDS = 3
_NAME_CHARACTERS = 60
# A phrase that fits more elements than this picks out none, and would flatter any model.
_MOST_TARGETS = 2
_RARE_SHARE = 0.9
_RARE_ROLES = {"input", "checkbox", "radio", "switch", "dropdown", "slider", "tab"}

_VERBS = {
    "click": ("click", "tap", "choose", "press", "select", "launch", "open", "turn on", "turn off"),
    "input": ("type", "enter", "input", "put", "write"),
    "swipe": ("swipe", "flip", "scroll", "jump"),
}
_ANY_NOUNS = ("icon", "item")
_ROLE_NOUNS = {
    "button": "button",
    "checkbox": "checkbox",
    "input": "text box",
    "radio": "radio button",
    "text": "app",
}
_PLACES = (
    *("at the top left corner", "at the top", "at the top right corner"),
    *("on the left", "at the center", "on the right"),
    *("at the bottom left corner", "at the bottom", "at the bottom right corner"),
)
_RELATIONS = {
    "above": ("above",),
    "below": ("below",),
    "to the left of": ("left",),
    "to the right of": ("right",),
    "next to": ("left", "right"),
}
_TYPED_WORDS = (
    *("amber", "bakery", "bicycle", "canyon", "copper", "dinner", "eleven", "falcon", "forty"),
    *("garden", "ginger", "harbor", "hello", "island", "jacket", "kettle", "lantern", "lemon"),
    *("marble", "meadow", "monday", "noodle", "orchid", "pebble", "pencil", "quiet", "river"),
    *("saddle", "seven", "thanks", "timber", "tomorrow", "umbrella", "velvet", "walnut", "zebra"),
)


class _Reference(NamedTuple):
    """A way to point at an element, before it is put into words."""

    target: int
    reasoning: str
    action: str
    anchor: int | None = None
    relation: str = ""


def ricosca_commands(
    screen: Screen, rng: Random, count: int = COMMANDS_PER_SCREEN
) -> list[Command]:
    """At most `count` commands, each with every element that its phrase fits."""
    rules = _Rules(screen)
    references = list(rules.references())
    rng.shuffle(references)
    rare = [r for r in references if screen.elements[r.target].role in _RARE_ROLES]
    chosen = dict.fromkeys([*rare[: int(count * _RARE_SHARE)], *references])
    commands: dict[str, Command] = {}
    for reference in chosen:
        if len(commands) == count:
            break
        command = rules.command(reference, rng)
        if len(command.targets) <= _MOST_TARGETS:
            commands[command.text] = command
    return list(commands.values())


class _Rules:
    def __init__(self, screen: Screen) -> None:
        self.elements = screen.elements
        self.names = [_name(element) for element in screen.elements]
        self.cells = [grid_cell(element.box, screen) for element in screen.elements]
        self.pairs = neighbours(screen)
        self.holders: dict[str, set[int]] = defaultdict(set)
        for index, element in enumerate(screen.elements):
            for word in words_of(element.text):
                self.holders[word].add(index)

    def references(self) -> Iterator[_Reference]:
        crowd, namesakes = Counter(self.cells), Counter(self.names)
        for target, element in enumerate(self.elements):
            if self._has_distinct_name(target):
                yield _Reference(target, "extractive", _action(element))
                yield _Reference(target, "extractive", "swipe")
            if self._is_actionable(target) and crowd[self.cells[target]] == 1:
                yield _Reference(target, "absolute", _action(element))
        for relation, sides in _RELATIONS.items():
            for target, anchor in (pair for side in sides for pair in self.pairs[side].outward):
                name = self.names[anchor]
                if self._is_actionable(target) and name and namesakes[name] == 1:
                    action = _action(self.elements[target])
                    yield _Reference(target, "relative", action, anchor, relation)

    def command(self, reference: _Reference, rng: Random) -> Command:
        target, reasoning, action, anchor, relation = reference
        name, noun = self.names[target], rng.choice(_nouns(self.elements[target]))
        targets: tuple[int, ...] = (target,)
        if anchor is not None:
            anchor_noun = rng.choice(["", rng.choice(_nouns(self.elements[anchor]))])
            words = [noun, relation, _article(rng), self.names[anchor], anchor_noun]
            targets = self._fitting(reference, noun)
        elif reasoning == "absolute":
            words = [rng.choice([noun, name or noun]), _PLACES[self.cells[target]]]
        else:
            words = [name, rng.choice(["", noun])]
        phrase = " ".join(filter(None, [_article(rng), *words]))
        return Command(
            f"{_opening(action, rng)} {phrase}", targets, reasoning, action, anchor, phrase
        )

    def _fitting(self, reference: _Reference, noun: str) -> tuple[int, ...]:
        """Every element that a relative phrase is true of, the one it was made for first."""
        fitting = {
            target
            for side in _RELATIONS[reference.relation]
            for target, anchor in self.pairs[side].either
            if anchor == reference.anchor
            and noun in _nouns(self.elements[target])
            and (reference.action != "input" or self.elements[target].role == "input")
        }
        return (reference.target, *sorted(fitting - {reference.target}))

    def _is_actionable(self, index: int) -> bool:
        return self.elements[index].clickable or self.elements[index].role == "input"

    def _has_distinct_name(self, index: int) -> bool:
        """Whether no other element holds more than half of the name's first words."""
        words = set(words_of(self.names[index])[:_NAME_WORDS])
        shared = Counter(other for word in words for other in self.holders[word] if other != index)
        return bool(words) and all(2 * count <= len(words) for count in shared.values())


def _name(element: Element) -> str:
    """What commands call an element; empty if it has no name that anyone would use."""
    if not words_of(element.text) or (element.described and not element.clickable):
        return ""
    words = element.text.lower().split()
    if len(words) > _NAME_WORDS:
        trimmed = (word.strip("!\"#$%&'()*+,-./:;<=>?@[]_|~…“”") for word in words)
        words = [word for word in trimmed if words_of(word)][:_NAME_WORDS]
    name = " ".join(words)
    return name if len(name) <= _NAME_CHARACTERS else ""


def _nouns(element: Element) -> tuple[str, ...]:
    return (*_ANY_NOUNS, _ROLE_NOUNS[element.role]) if element.role in _ROLE_NOUNS else _ANY_NOUNS


def _action(element: Element) -> str:
    return "input" if element.role == "input" else "click"


def _article(rng: Random) -> str:
    return rng.choice(("", "the"))


def _opening(action: str, rng: Random) -> str:
    """The words before the object."""
    verb = rng.choice(_VERBS[action])
    if action == "input":
        typed = " ".join(rng.sample(_TYPED_WORDS, rng.randint(1, 5)))
        return f"{verb} {typed} {rng.choice(('in', 'into'))}"
    return f"{verb} {rng.choice(('to', 'until'))}" if action == "swipe" else verb
