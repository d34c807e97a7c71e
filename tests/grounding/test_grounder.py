from collections import Counter
from random import Random

import pytest

from data_prep import Box, Element, Screen, UigroundError, read_screen
from grounding import Grounder, tap_points
from tests.screen_files import uiautomator
from tests.word_overlap import WordOverlap

GROUNDER = Grounder(WordOverlap())


def screen_of(*elements):
    return Screen("s", 1000, 1000, elements)


def test_rank_lists_every_element_likeliest_first():
    screen = read_screen(uiautomator())
    matches = GROUNDER.rank("tap Arrêter", screen)
    best = matches[0]
    assert (best.index, best.text, best.box) == (2, "Arrêter", (48, 600, 648, 720))
    assert best.point == (348, 660)
    assert sorted(match.index for match in matches) == [0, 1, 2]
    assert 1 > best.probability > 0.9 > matches[1].probability > matches[2].probability
    assert GROUNDER.rank("tap Arrêter", screen, top=2) == matches[:2]


def test_element_order_earns_nothing_in_a_tie():
    screen = screen_of(*(Element("a", Box(0, 100 * i, 90, 100 * i + 90)) for i in range(4)))
    winners = [GROUNDER.rank(f"tap {n}", screen)[0].index for n in range(200)]
    assert min(Counter(winners)[index] for index in range(4)) > 30
    assert winners[:20] == [GROUNDER.rank(f"tap {n}", screen)[0].index for n in range(20)]


def test_a_screen_built_by_hand_is_repaired_and_keeps_its_indices():
    screen = screen_of(Element("save", Box(5, 5, 5, 5)), Element("save", Box(90, 90, 10, 10)))
    assert [(m.index, m.box) for m in GROUNDER.rank("save", screen)] == [(1, (10, 10, 90, 90))]
    assert GROUNDER.rank("save", screen_of()) == []


def test_the_point_avoids_a_button_at_the_centre():
    card = Element("card", Box(0, 0, 800, 400), "item")
    button = Element("buy", Box(300, 150, 500, 250), "button")
    assert GROUNDER.rank("card", screen_of(card, button))[0].point == (200, 200)


def test_no_point_lies_on_a_smaller_control_where_the_centre_has_room_beside_it():
    rng = Random(0)
    corners = [
        (rng.randrange(800), rng.randrange(800), rng.choice((8, 30, 200))) for _ in range(300)
    ]
    boxes = [Box(x, y, x + side, y + side) for x, y, side in corners]
    points = tap_points.TapPoints(screen_of(*(Element("a", box, "button") for box in boxes)))

    def is_taken(box, x, y):
        smaller = (other for other in boxes if other.area < box.area / 2)
        return any(o.left <= x < o.right and o.top <= y < o.bottom for o in smaller)

    moved = [box for box in boxes if points.of(box) != box.centre]
    assert len(moved) > 5
    assert moved == [box for box in boxes if is_taken(box, *box.centre)]
    assert not any(is_taken(box, *points.of(box)) for box in moved)


def test_the_work_for_all_points_grows_as_n_log_n(monkeypatch):
    steps, covers = Counter(), tap_points._covers

    def count(*arguments):
        steps[rows] += 1
        return covers(*arguments)

    monkeypatch.setattr(tap_points, "_covers", count)
    for rows in (250, 2500):
        elements = [Element("a", Box(0, 9 * n, 900, 9 * n + 9), "link") for n in range(rows)]
        elements += [Element("b", Box(440, 9 * n, 460, 9 * n + 9), "icon") for n in range(rows)]
        GROUNDER.rank("a", Screen("s", 900, 9 * rows, tuple(elements)))
    assert steps[2500] < 20 * steps[250]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((" ", screen_of()), "empty"),
        ((screen_of(), "a"), "a sentence, then"),
        (("a", screen_of(), 0), "top=0"),
    ],
)
def test_mistaken_arguments(arguments, cause):
    with pytest.raises(UigroundError, match=cause):
        GROUNDER.rank(*arguments)
