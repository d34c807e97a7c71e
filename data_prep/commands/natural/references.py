"""The ways to single an element out. Each gives a phrase, or None where it does not apply."""

from collections.abc import Callable
from random import Random

import numpy as np

from data_prep.commands.natural import lexicon
from data_prep.commands.natural.descriptions import Phrase, described, meaning, name, noun, titled
from data_prep.commands.natural.scene import Mask, Scene
from data_prep.commands.natural.wording import join, maybe

_RELATION_WEIGHTS = {
    "left": 5,
    "right": 4,
    "above": 3,
    "below": 3,
    "beside": 3.5,
    "before": 1,
    "after": 0.7,
    "near": 0.4,
    "inside": 0.7,
    "row": 1,
}


def by_meaning(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "magnifying glass icon", which `titled` alone seldom gives: few icons have a name."""
    return titled(scene, target, rng) if meaning(scene, target, rng) else None


def by_goal(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "save my changes" for Save: the name, among words that name nothing."""
    title = meaning(scene, target, rng) or name(scene, target, rng)
    if title is None or len(title.text.split()) > 4:
        return None
    return Phrase(rng.choice(lexicon.GOALS).format(title.text), title.fits, whole=True)


def by_label(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "Wi-Fi switch", "field for Email"."""
    label = scene.label_of(target)
    if label is None or (title := name(scene, label, rng)) is None:
        return None
    kind = noun(scene, target, rng)
    if kind.fits[label]:
        return None
    fits = np.zeros_like(kind.fits)
    for index in np.flatnonzero(kind.fits).tolist():
        own = scene.label_of(index)
        fits[index] = title.fits[index] or (own is not None and title.fits[own])
    if rng.random() < 0.55:
        return Phrase(join(title.text, kind.text), fits, "relative", label)
    return Phrase(join(kind.text, rng.choice(lexicon.OWNING), title.text), fits, "relative", label)


def by_place(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "icon at the top right corner"."""
    thing = described(scene, target, rng, 0.5, counted=rng.random() < 0.7)
    places = [point for point in lexicon.PLACES if scene.at(thing.fits, *point)[target]]
    if not places:
        return None
    point = rng.choices(places, [1 if None in point else 3 for point in places])[0]
    words = rng.choice(lexicon.PLACES[point])
    text = join(words, thing.text) if rng.random() < 0.12 else join(thing.text, _at(words, rng))
    if point[1] == 0 and scene.y[target] < 0.12 * scene.screen.height and rng.random() < 0.12:
        text = join(rng.choice((text, thing.text)), _link(rng), rng.choice(lexicon.STATUS_BAR))
    return Phrase(text, scene.at(thing.fits, *point), "absolute")


def by_extreme(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "rightmost icon", "biggest picture"."""
    thing = described(scene, target, rng, 0.2, counted=True)
    size = np.sqrt(scene.width * scene.height)
    axes = {"left": scene.x, "right": -scene.x, "top": scene.y, "bottom": -scene.y, "large": -size}
    for end, lengths in rng.sample(list(axes.items()), len(axes)):
        if (fits := scene.least(lengths, thing.fits))[target] and thing.fits.sum() > 1:
            return Phrase(join(rng.choice(lexicon.EXTREMES[end]), thing.text), fits, "absolute")
    return None


def by_count(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "fourth picture", "second check box from the bottom"."""
    thing = described(scene, target, rng, 0.3, counted=True)
    is_small = thing.fits.sum() <= 4 and rng.random() < 0.3
    group = thing.fits if is_small else scene.main_group(thing.fits)
    # Most groups are small, which would leave the higher numbers all but unseen.
    if not group[target] or rng.random() > (group.sum() - 1) / 4:
        return None
    ends = ("left", "right") if len(scene.rows(group)) == 1 else ("top", "bottom")
    text = _counted(thing.text, scene.in_order(group), target, ends, rng)
    return Phrase(text, scene.only(target), "absolute") if text else None


def by_edge_row(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "second icon from the top right", "third tab in the bottom bar"."""
    thing = noun(scene, target, rng, counted=True)
    rows = scene.rows(thing.fits)
    edge = int(scene.y[target] > scene.screen.height / 2)
    row = rows[-edge]
    if target not in row or not 1 < len(row) <= len(lexicon.ORDINALS):
        return None
    if rng.random() < 0.4:
        side = int(scene.x[target] > scene.screen.width / 2)
        ordinal = rng.choice(lexicon.ORDINALS[(row[::-1] if side else row).index(target)])
        place = rng.choice(lexicon.PLACES[side, edge])
        text = join(ordinal, thing.text, rng.choice(("from", "from the", "at the", "on")), place)
    else:
        place = rng.choice(
            (*lexicon.PLACES[None, edge], ("top row", "bottom row")[edge], "menu bar")
        )
        text = join(_counted(thing.text, row, target, ("left", "right"), rng), _at(place, rng))
    return Phrase(text, scene.only(target), "absolute")


def by_row_and_column(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "second image in the third row", "star in the last row"."""
    thing = described(scene, target, rng, 0.25, counted=True)
    group = scene.main_group(thing.fits)
    rows = scene.rows(group)
    if not group[target] or len(rows) < 2 or group.sum() < 3:
        return None
    number = next(n for n, row in enumerate(rows) if target in row)
    column = rows[number].index(target)
    if max(number, column) >= len(lexicon.ORDINALS):
        return None
    is_last = number == len(rows) - 1 and rng.random() < 0.5
    row = join(
        "last" if is_last else rng.choice(lexicon.ORDINALS[number]), rng.choice(lexicon.ROWS)
    )
    within = rng.choice(("in the", "in the", "in", "of the", "from", "on the"))
    if len(rows[number]) == 1:
        if rng.random() < 0.6:  # lists far outnumber grids
            return None
        return Phrase(join(thing.text, within, row), scene.only(target), "absolute")
    nth = rng.choice(lexicon.ORDINALS[column])
    texts = (
        join(_counted(thing.text, rows[number], target, ("left", "right"), rng), within, row),
        join(nth, thing.text, within, row),
        join(row, maybe(rng, 0.2, ",", "and click on"), nth, thing.text),
        join(thing.text, _link(rng), within, row, maybe(rng, 0.3, "and", ","), nth, "column"),
        join(thing.text, f"in row {number + 1}", f"column {column + 1}"),
    )
    return Phrase(rng.choices(texts, (3, 3, 2, 2, 0.5))[0], scene.only(target), "absolute")


def by_relation(scene: Scene, target: int, rng: Random, steps: int = 1) -> Phrase | None:
    """As in "switch next to Wi-Fi"; with two steps, "icon left of the button below Total"."""
    thing = described(scene, target, rng, 0.3)
    relation = rng.choices(list(_RELATION_WEIGHTS), list(_RELATION_WEIGHTS.values()))[0]
    anchor = _anchor(scene, target, relation, rng)
    if anchor is None:
        return None
    if steps > 1:
        start = by_relation(scene, anchor, rng, steps - 1)
    elif rng.random() < 0.1:
        start = rng.choice((by_place, by_place, by_count))(scene, anchor, rng)
    else:
        start = titled(scene, anchor, rng)
    if start is None or not start.fits[anchor] or start.fits.sum() > 2:
        return None
    words = rng.choice(lexicon.RELATIONS[relation])
    head = "" if thing.fits is scene.visible and rng.random() < 0.1 else thing.text
    text = join(head, _link(rng) if head else "", words, maybe(rng, 0.5, "the"), start.text)
    if rng.random() < 0.08:
        text = join(text, whereabouts(scene, target, rng))
    return Phrase(text, scene.related(thing.fits, relation, start.fits), "relative", anchor)


def by_owner(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "Delete for Ann Lee": one of many equal controls, by a text in its row or card."""
    thing = titled(scene, target, rng)
    if thing is None or thing.fits.sum() < 2:
        return None
    lengths = np.minimum(
        scene.distances("row", target), scene.distances("above", target) + scene.unit
    )
    lengths = np.where(scene.drawn & ~thing.fits, lengths, np.inf)
    anchor = int(rng.choice(np.argsort(lengths)[:3]))
    owner = name(scene, anchor, rng) if np.isfinite(lengths[anchor]) else None
    if owner is None or owner.fits.sum() != 1:
        return None
    fits = scene.related(thing.fits, "row", owner.fits)
    if not fits.any():
        fits = scene.related(thing.fits, "below", owner.fits)
    text = rng.choice(lexicon.OWNED).format(thing=thing.text, owner=owner.text)
    return Phrase(text, fits, "relative", anchor)


def by_two_relations(scene: Scene, target: int, rng: Random) -> Phrase | None:
    return by_relation(scene, target, rng, steps=2)


def by_count_from(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "second image below Recommended"."""
    thing = described(scene, target, rng, 0.15, counted=True)
    group = thing.fits & scene.alike[target]
    relation = rng.choices(("below", "above", "right", "left"), (6, 1, 1.5, 1))[0]
    sign = 1 if relation in ("below", "right") else -1
    first = scene.in_order(group)[::sign][0] if rng.random() < 0.7 else target
    anchor = _anchor(scene, first, relation, rng)
    start = None if anchor is None else titled(scene, anchor, rng)
    if anchor is None or start is None or start.fits.sum() > 1:
        return None
    if relation in ("below", "above"):
        beyond = (sign * (scene.y - scene.y[anchor]) > 0) & ~scene.same_row[anchor]
    else:
        beyond = np.isfinite(scene.distances(relation, anchor))
    run = scene.in_order(scene.main_group(thing.fits & beyond))[::sign]
    if target not in run[:6]:
        return None
    nth = rng.choice(lexicon.ORDINALS[run.index(target)])
    words = rng.choice(lexicon.RELATIONS[relation])
    text = join(nth, thing.text, _link(rng), words, maybe(rng, 0.4, "the"), start.text)
    return Phrase(text, scene.only(target), "relative", anchor)


def between(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "icon between From and To"."""
    thing = noun(scene, target, rng)
    sides = rng.choice((("right", "left"), ("below", "above")))
    one, other = (_anchor(scene, target, side, rng) for side in sides)
    if one is None or other is None:
        return None
    first, second = titled(scene, one, rng), titled(scene, other, rng)
    if first is None or second is None:
        return None
    fits = scene.related(thing.fits, sides[0], first.fits)
    fits &= scene.related(thing.fits, sides[1], second.fits)
    return Phrase(
        join(thing.text, "between", first.text, "and", second.text), fits, "relative", one
    )


def by_noun(scene: Scene, target: int, rng: Random) -> Phrase | None:
    """As in "the check box", where there is only one."""
    thing = noun(scene, target, rng)
    return thing if thing.fits.sum() == 1 else None


REFERENCES: dict[Callable[[Scene, int, Random], Phrase | None], float] = {
    titled: 20,
    by_meaning: 10,
    by_goal: 5,
    by_noun: 1,
    by_label: 9,
    by_place: 11,
    by_extreme: 1,
    by_count: 11,
    by_edge_row: 3,
    by_row_and_column: 7,
    by_relation: 34,
    by_owner: 9,
    by_two_relations: 2,
    by_count_from: 5,
    between: 1,
}
"""Each way by names and geometry, and how often it is tried."""


def _anchor(scene: Scene, target: int, relation: str, rng: Random) -> int | None:
    """An element close to the target, from which the target lies in the given way."""
    if relation == "inside":
        area = scene.width * scene.height
        holds_centre: Mask = (scene.left <= scene.x[target]) & (scene.x[target] <= scene.right)
        holds_centre &= (scene.top <= scene.y[target]) & (scene.y[target] <= scene.bottom)
        lengths = np.where(holds_centre & scene.visible & (area > area[target]), area, np.inf)
    else:
        opposites = ("left", "right", "above", "below", "before", "after")
        back = opposites[opposites.index(relation) ^ 1] if relation in opposites else relation
        lengths = scene.distances(back, target)
    nearest = [i for i in np.argsort(lengths)[:3].tolist() if np.isfinite(lengths[i])]
    return rng.choices(nearest, (10, 2, 1)[: len(nearest)])[0] if nearest else None


def _counted(thing: str, order: list[int], target: int, ends: tuple[str, str], rng: Random) -> str:
    """The thing with its number, from whichever end a person might start; empty if too deep."""
    forward, backward = order.index(target), order[::-1].index(target)
    start = rng.choice(("from the", "from the", "from"))
    if backward < min(forward + 1, len(lexicon.FROM_THE_END)) and rng.random() < 0.6:
        if rng.random() < (0.3 if backward else 0.85):
            return join(rng.choice(lexicon.FROM_THE_END[backward]), thing)
        return join(rng.choice(lexicon.ORDINALS[backward]), thing, start, ends[1])
    if forward >= len(lexicon.ORDINALS):
        return ""
    return join(rng.choice(lexicon.ORDINALS[forward]), thing, maybe(rng, 0.2, f"{start} {ends[0]}"))


def _link(rng: Random) -> str:
    return maybe(rng, 0.3, *lexicon.LINKS)


def _at(place: str, rng: Random, linked: bool = True) -> str:
    preposition = rng.choice(("at the", "at the", "at", "on the", "in the", "on"))
    return join(_link(rng) if linked else "", preposition, place, maybe(rng, 0.3, *lexicon.PAGES))


def whereabouts(scene: Scene, target: int, rng: Random, linked: bool = True) -> str:
    """A place that is true of the target, though it is not needed to find it."""
    places = [point for point in lexicon.PLACES if scene.at(scene.only(target), *point).any()]
    return _at(rng.choice(lexicon.PLACES[rng.choice(places)]), rng, linked) if places else ""
