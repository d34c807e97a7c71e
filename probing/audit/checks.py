"""An audit of a data set: its skew, shortcuts, ambiguity and leaks between splits."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any

import numpy as np
from tqdm import tqdm

from data_prep import Element, Example, Screen, UigroundError
from data_prep.commands.ricosca_layout import grid_cell
from data_prep.dataset import PreparedDataset, Record
from data_prep.roles import canonical_role
from grounding.evaluation.scoring import Prediction, sample, summarise
from probing.audit.guessers import blind_scores, word_overlap
from probing.tasks import TASKS, task_labels

log = logging.getLogger(__name__)

REGIONS = tuple(
    f"{row} {column}"
    for row in ("top", "middle", "bottom")
    for column in ("left", "centre", "right")
)
_EXAMPLES_LISTED = 20
_COMMANDS_LABELLED = 5000


def audit(dataset: PreparedDataset, limit: int | None = None, seed: int = 0) -> dict[str, Any]:
    """Repeats are sought in all screens; the rest is measured on at most `limit` of them."""
    total = sum(sum(manifest["screens"].values()) for manifest in dataset.manifests)
    chosen = set(Random(seed).sample(range(total), min(total, limit or total)))
    repeats = _Repeats()
    audited = []
    for number, record in enumerate(tqdm(dataset.records(), "reading", total, delay=2)):
        repeats.add(record)
        if number in chosen and record.commands:
            audited.append(record)
    examples = [Example(r.screen, command) for r in audited for command in r.commands]
    if not any(command.targets for _, command in examples):
        raise UigroundError("no command on the audited screens has a target")
    log.info("auditing %d commands on %d of %d screens", len(examples), len(audited), total)
    return {
        "screens": len(audited),
        "commands": len(examples),
        "skew": _skew(audited, examples, seed),
        "guessers": _guessers(audited, examples, seed),
        "ambiguity": _ambiguity(examples),
        "repeats": repeats.summary(),
    }


def _skew(audited: Sequence[Record], examples: Sequence[Example], seed: int) -> dict[str, Any]:
    """Where targets lie and what they are, beside the same for a random element of the screen."""
    regions = {region: {"targets": 0.0, "elements": 0.0} for region in REGIONS}
    roles: dict[str, dict[str, float]] = {}
    answerable = [command for _, command in examples if command.targets]
    for _, screen, commands in audited:
        weights = [0.0] * len(screen.elements)
        for command in commands:
            for target in command.targets:
                weights[target] += 1 / len(command.targets) / len(answerable)
        for element, weight in zip(screen.elements, weights, strict=True):
            role = roles.setdefault(canonical_role(element.role), {"targets": 0.0, "elements": 0.0})
            for shares in (role, regions[_region(screen, element)]):
                shares["targets"] += weight
                shares["elements"] += sum(weights) / len(weights)
    labelled = sample(examples, _COMMANDS_LABELLED, seed)
    return {
        "reasoning": _shares(command.reasoning or "untyped" for _, command in examples),
        "actions": _shares(command.action for _, command in examples),
        "tasks": {task: _shares(task_labels(task, labelled)) for task in TASKS},
        "regions": regions,
        "roles": dict(sorted(roles.items(), key=lambda item: -item[1]["targets"])),
        "first_element": fmean(0 in command.targets for command in answerable),
    }


def _region(screen: Screen, element: Element) -> str:
    return REGIONS[grid_cell(element.box, screen)]


def _shares(names: Iterable[object]) -> dict[str, float]:
    counts = Counter(name for name in names if name is not None)
    return {str(name): count / counts.total() for name, count in counts.most_common()}


def _guessers(audited: Sequence[Record], examples: Sequence[Example], seed: int) -> dict[str, Any]:
    rng = Random(seed)

    def choose(example: Example, scores: np.ndarray) -> Prediction:
        tied = np.flatnonzero(scores == scores.max()).tolist() if len(scores) else [None]
        return Prediction(example, rng.choice(tied), 0.0)

    overlap = summarise([choose(e, word_overlap(e.command.text, e.screen)) for e in examples])
    chance = {
        name: fmean(
            len(command.targets) / max(1, len(screen.elements))
            for screen, command in examples
            if name in ("all", command.reasoning)
        )
        for name in overlap["count"]
    }
    guessers = {"chance": {"accuracy": chance, "count": overlap["count"]}, "word_overlap": overlap}
    scores = blind_scores([record for record in audited if record.screen.elements], seed)
    if scores is None:
        log.warning("the blind guesser needs two screens or more, so it is left out")
        return guessers
    remaining = iter(scores)
    predictions = []
    for _, screen, commands in audited:
        own = next(remaining) if screen.elements else np.empty(0)
        predictions += [choose(Example(screen, command), own) for command in commands]
    return guessers | {"blind": summarise(predictions)}


def _ambiguity(examples: Sequence[Example]) -> dict[str, float]:
    """Shares of commands. `ambiguous` counts those with any of the first three faults."""
    answers: dict[tuple[str, str], set[frozenset[int]]] = {}
    keys = [(screen.id, _plain(command.text)) for screen, command in examples]
    for key, (_, command) in zip(keys, examples, strict=True):
        answers.setdefault(key, set()).add(frozenset(command.targets))
    faults = {
        "several_targets": [len(command.targets) > 1 for _, command in examples],
        "conflicting": [len(answers[key] - {frozenset()}) > 1 for key in keys],
        "look_alike": [_has_look_alike(example) for example in examples],
    }
    return {name: fmean(marks) for name, marks in faults.items()} | {
        "ambiguous": fmean(map(any, zip(*faults.values(), strict=True))),
        "no_target": fmean(not command.targets for _, command in examples),
    }


def _has_look_alike(example: Example) -> bool:
    """Whether the command goes by a name alone, which a wrong element of the same role shares."""
    screen, command = example
    if command.reasoning != "extractive":
        return False
    looks = [(_plain(element.text), element.role) for element in screen.elements]
    wanted = {looks[target] for target in command.targets}
    return any(look in wanted for i, look in enumerate(looks) if i not in command.targets)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


class _Repeats:
    """Finds the screens that share an id, their content or an app with another split."""

    def __init__(self) -> None:
        self._seen: dict[str, dict[Any, list[tuple[str, str]]]] = {
            "same_id": {},
            "same_content": {},
            "same_app": {},
        }

    def add(self, record: Record) -> None:
        screen = record.screen
        keys = (screen.id, _content(screen), screen.app)
        for seen, key in zip(self._seen.values(), keys, strict=True):
            if key:
                seen.setdefault(key, []).append((record.split, screen.id))

    def summary(self) -> Mapping[str, Any]:
        summary = {}
        for name, seen in self._seen.items():
            shared = [own for own in seen.values() if len({split for split, _ in own}) > 1]
            summary[name] = {
                "screens": sum(map(len, shared)),
                # One screen from each split is enough to find the rest.
                "examples": [dict(own) for own in shared[:_EXAMPLES_LISTED]],
            }
        return summary


def _content(screen: Screen) -> int | None:
    """Equal for screens with the same texts in the same places, to 1% of the screen's size."""
    sizes = (screen.width, screen.height) * 2
    elements = frozenset(
        (e.text, *(round(100 * edge / size) for edge, size in zip(e.box, sizes, strict=True)))
        for e in screen.elements
    )
    return hash(elements) if elements else None
