from collections import deque

import pytest

from data_prep import Box, UigroundError
from grounding.mapper.documents import Annotated, Document
from grounding.mapper.envs.contract import (
    Effect,
    Environment,
    KeyedCommand,
    State,
    Transition,
    Verb,
    Widget,
)
from grounding.mapper.scoring.scorer import Score, Scorer, replay, summarise

DIALOG = {"Font": "font", "Borders": "borders", "OK": "main", "Cancel": "main"}
PLACES = {
    "main": {"Format": "format", "Tools": "tools", "Icon": "font", "Page": "context"},
    "format": {"Character": "font", "Tools": "tools", "Clear": "main"},
    "tools": {"Format": "format"},
    "context": {"Clear": "main"},
    "font": DIALOG | {"Bold": "font", "Italic": "font", "Size": "font", "12": "font"},
    "borders": DIALOG | {"Shadow": "borders"},
}
EFFECTS = {
    "OK": Effect("confirm", "Character"),
    "Clear": Effect("activate", "Clear"),
    "12": Effect("choose", "Size", "12"),
}


class Traced(Environment):
    """A small application that, like DroidTask, knows no distances."""

    def _start(self, start):
        self.ticked = set()
        return self._state("main")

    def _state(self, place):
        box = Box(0, 0, 1, 1)
        widgets = [Widget(key, box, key=key, editable=key == "Size") for key in PLACES[place]]
        return State(place, 1, 1, tuple(widgets))

    def _perform(self, verb, widget, text):
        effect = EFFECTS.get(widget.key)
        if verb == Verb.TYPE_INTO:
            effect = Effect("type", widget.key, text)
        elif widget.key in ("Bold", "Italic", "Shadow"):
            self.ticked ^= {widget.key}
            effect = Effect("tick", widget.key, "on" if widget.key in self.ticked else "off")
        state = self._state(PLACES[self.state.id][widget.key])
        return Transition(state, (effect,) if effect else ())


class Mapped(Traced):
    def distance(self, start, goal):
        found, queue = {start: 0}, deque([start])
        while queue:
            place = queue.popleft()
            for key, reached in PLACES[place].items():
                if key not in EFFECTS and reached not in found:
                    found[reached] = found[place] + 1
                    queue.append(reached)
        return found.get(goal)


def steps(text):
    words = [word.partition("=") for word in text.split()]
    return tuple(
        KeyedCommand(Verb.TYPE_INTO if to else Verb.LEFT_CLICK, key, to) for key, _, to in words
    )


def score(labelled, given, high_level=0, environment=Mapped):
    annotated = Annotated(Document("d", "app", ""), "named", "test", steps(labelled), high_level)
    history = replay(environment(), steps(given))
    scorer = Scorer({"app": environment()})
    scored = scorer.score(annotated, history)
    assert scorer.matches(annotated, history) == scored.document
    return scored


@pytest.mark.parametrize(
    ("given", "document", "actions"),
    [
        ("Format Character Bold Size=12 OK", True, 5),
        ("Icon Bold Size=12 OK", True, 5),
        ("Format Character Size=12 Bold OK", True, 5),
        ("Format Character Bold 12 OK", True, 5),
        ("Format Character Bold Size=9 Size=12 OK", True, 3),
        ("Format Character Italic Italic Bold Size=12 OK", True, 2),
        ("Tools Format Character Bold Size=12 OK", True, 0),
        ("Format Character Borders Font Bold Size=12 OK", True, 2),
        ("", False, 0),
        ("Format Character Bold Size=12", False, 4),
        ("Format Character Bold Size=12 Cancel", False, 4),
        ("Format Character Bold Bold Size=12 OK", False, 3),
        ("Format Character Bold Size=13 OK", False, 3),
        ("Format Character Bold OK Icon Size=12 Cancel", False, 3),
        ("Format Character Bold Size=12 OK Format", False, 5),
        ("Format Clear Format Character Bold Size=12 OK", False, 1),
    ],
)
def test_documents_go_by_outcome_and_actions_by_route(given, document, actions):
    scored = score("Format Character Bold Size=12 OK", given)
    assert (scored.document, scored.right_actions, scored.actions) == (document, actions, 5)


@pytest.mark.parametrize(
    ("labelled", "given"),
    [
        ("Tools Format Character Font Bold", "Tools Format Character Font Bold"),
        ("Tools Format Character Font Bold", "Icon Bold"),
        ("Icon Bold Borders Shadow OK", "Icon Borders Shadow Font Bold OK"),
        ("Format Clear", "Page Clear"),
        ("Format Clear Format Clear", "Format Clear Format Clear"),
        ("Icon Bold Cancel", "Icon Bold Cancel"),
    ],
)
def test_the_labelled_way_and_shortest_ways_are_valid(labelled, given):
    scored = score(labelled, given)
    assert scored.document and scored.right_actions == scored.actions


@pytest.mark.parametrize(
    ("given", "right"),
    [
        ("Format Character Borders Cancel", True),
        ("Icon Borders", True),
        ("Format Character", False),
        ("Tools Format Character Borders Shadow", False),
        ("", False),
    ],
)
def test_a_high_level_action_is_right_when_a_valid_route_arrives(given, right):
    assert score("Format Character Borders Shadow", given, high_level=3).high_level is right


def test_without_distances_the_trace_is_the_only_route():
    def traced(given):
        return score("Format Character Cancel", given, 3, Traced)[1:]

    assert traced("Format Character Cancel") == (True, 3, 3, True)
    assert traced("Icon Cancel") == (False, 0, 3, False)
    assert traced("Format Character") == (False, 2, 3, False)
    assert traced("") == (False, 0, 3, False)


@pytest.mark.parametrize(
    ("labelled", "cause"),
    [("Icon Cancel", "do nothing"), ("Icon Shadow", "command 2 .* no such widget")],
)
def test_labels_that_fail_or_do_nothing_are_refused(labelled, cause):
    with pytest.raises(UigroundError, match=cause):
        score(labelled, "")


def test_the_summary_pools_actions_within_each_kind():
    sets = summarise(
        [
            Score("named", True, 6, 6, True),
            Score("named", False, 1, 4, True),
            Score("low_level", False, 0, 2, None),
        ]
    )
    named = sets["named"]
    assert (named["action"], named["document"], named["high_level_action"]) == (0.7, 0.5, 1)
    assert named["count"] == 2
    assert named["document_interval"] == pytest.approx([0.095, 0.905], abs=1e-3)
    assert "high_level_action" not in sets["low_level"]
