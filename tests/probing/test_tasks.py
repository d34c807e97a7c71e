import pytest

from data_prep import Box, Command, Element, Example, Screen, UigroundError
from probing.tasks import task_labels


def example(boxes, targets, width=100, height=200):
    elements = tuple(Element("", Box(*box)) for box in boxes)
    return Example(Screen("s", width, height, elements), Command("tap it", targets))


# Top left, top right, bottom left, bottom right, and the middle of the top half.
BOXES = [(0, 0, 10, 10), (90, 0, 100, 10), (0, 190, 10, 200), (90, 190, 100, 200), (30, 50, 50, 70)]


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("AT1", ["top", "top", "bottom", "bottom", "top"]),
        ("AT2", ["left", "right", "left", "right", "left"]),
        ("AT3", ["above", "above", "below", "below", None]),
        ("AT4", ["left", "right", "left", "right", None]),
    ],
)
def test_labels_on_a_plain_screen(task, expected):
    assert task_labels(task, [example(BOXES, (4,))]) == expected


def test_relative_labels_follow_the_target_and_leave_out_ties():
    bottom_right = [example(BOXES, (3,))]
    assert task_labels("AT3", bottom_right) == ["above", "above", None, None, "above"]
    assert task_labels("AT4", bottom_right) == ["left", None, "left", None, "left"]


def test_a_tie_survives_rounding():
    aligned = example([(0.1, 0, 0.5, 0.1), (0.2, 0.2, 0.4, 0.3)], (0,), width=1, height=1)
    assert task_labels("AT4", [aligned]) == [None, None]


def test_several_targets_must_agree_and_a_lost_target_gives_no_label():
    assert task_labels("AT3", [example(BOXES, (0, 1))]) == [None, None, "below", "below", "below"]
    assert task_labels("AT4", [example(BOXES, (0, 1))]) == [None] * 5
    assert task_labels("AT3", [example(BOXES, ())]) == [None] * 5


def test_the_corner_rule_differs_for_a_box_across_the_middle():
    wide = [example([(40, 90, 100, 200), (45, 95, 55, 105)], (1,))]
    by_rule = {
        point: [task_labels(task, wide, point)[0] for task in ("AT1", "AT2", "AT3", "AT4")]
        for point in ("centre", "corner")
    }
    assert by_rule["centre"] == ["bottom", "right", "below", "right"]
    assert by_rule["corner"] == ["top", "left", "above", "left"]


def test_an_unknown_task_lists_the_known():
    with pytest.raises(UigroundError, match="AT5 is not one of AT1, AT2, AT3, AT4"):
        task_labels("AT5", [])


def test_regression_tasks_are_shares_of_the_screen():
    both_top_corners = [example(BOXES, (0, 1))]
    assert task_labels("x", both_top_corners) == [0.05, 0.95, 0.05, 0.95, 0.4]
    assert task_labels("y", both_top_corners, "corner") == [0, 0, 0.95, 0.95, 0.25]
    pixels = [190, 190, (35**2 + 55**2) ** 0.5]
    shares = [pytest.approx(distance / (100**2 + 200**2) ** 0.5) for distance in pixels]
    assert task_labels("distance", both_top_corners) == [None, None, *shares]
    assert task_labels("distance", [example(BOXES, ())]) == [None] * 5
