"""UIBert's RefExp: one command that a person wrote for a Rico screen."""

from collections import Counter

from data_prep.errors import UigroundError
from data_prep.io.columns import integers, numbers, strings
from data_prep.io.tfrecords import Features
from data_prep.readers.clean import clean_screen, clean_text
from data_prep.readers.rico import HEIGHT, WIDTH, named_element
from data_prep.roles import canonical_role
from data_prep.screen import Box, Command, Example, Screen

MIN_IOU = 0.5

_LEAVES = "image/view_hierarchy"
# RefExp stores no clickable flag.
_PASSIVE_ROLES = ("text", "other")


def from_features(record: Features, counts: Counter[str]) -> Example:
    """The command, with the view hierarchy's leaves as its candidates.

    The record's other list, `image/object`, gives the answer away: the labelled box is the one
    that lies closest to a leaf. It is read for the label alone.
    """
    boxes = _boxes(record, _LEAVES)
    columns = ("text", "description", "id/name", "class/name")
    leaves = zip(*(strings(record, f"{_LEAVES}/{c}", len(boxes)) for c in columns), strict=True)
    elements = []
    for (text, description, resource_id, kind), box in zip(leaves, boxes, strict=True):
        role = canonical_role(kind)
        clickable = role not in _PASSIVE_ROLES
        elements.append(named_element(text, description, resource_id, box, role, clickable))
    [screen_id] = strings(record, "image/id", 1)
    screen = clean_screen(Screen(screen_id, WIDTH, HEIGHT, tuple(elements)), counts).screen
    if not screen.elements:
        raise UigroundError("no element lies on the screen")

    objects = _boxes(record, "image/object")
    [label] = integers(record, "image/ref_exp/label", 1)
    if not 0 <= label < len(objects):
        raise UigroundError(f"the label {label} is not one of its {len(objects)} objects")
    targets = [i for i, e in enumerate(screen.elements) if e.box.iou(objects[label]) >= MIN_IOU]
    [text] = strings(record, "image/ref_exp/text", 1)
    return Example(screen, Command(clean_text(text), tuple(targets)))


def _boxes(record: Features, prefix: str) -> list[Box]:
    count = len(numbers(record, f"{prefix}/bbox/xmin"))
    sides = {"xmin": WIDTH, "ymin": HEIGHT, "xmax": WIDTH, "ymax": HEIGHT}
    columns = [
        [round(x * size, 1) for x in numbers(record, f"{prefix}/bbox/{side}", count)]
        for side, size in sides.items()
    ]
    return [Box(*box) for box in zip(*columns, strict=True)]
