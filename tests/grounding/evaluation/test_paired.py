import numpy as np
import pytest

from grounding.evaluation.paired import Gain, paired_differences


def simulate(rng, screens, edge):
    """Each model has good and bad screens of its own. Gives each command's screen and gain."""
    owners = np.repeat(np.arange(screens), rng.integers(1, 16, screens))
    shared = rng.normal(size=screens)[owners] + rng.normal(size=len(owners))
    a, b = (
        shared + rng.normal(size=screens)[owners] + rng.normal(size=len(owners)) / 2 + skill > 0
        for skill in (0.5 + edge, 0.5)
    )
    return owners, a.astype(int) - b


def interval(owners, gains):
    rows = [Gain(*row) for row in zip(owners, [None] * len(gains), gains, strict=True)]
    return paired_differences(rows)["all"]["interval"]


def coverage(screens, edge, trials, by_screen=True):
    rng = np.random.default_rng(screens)
    truth = simulate(rng, 200_000, edge)[1].mean() if edge else 0
    covered = 0
    for _ in range(trials):
        owners, gains = simulate(rng, screens, edge)
        low, high = interval(owners.tolist() if by_screen else range(len(gains)), gains.tolist())
        covered += low <= truth <= high
    return covered / trials


@pytest.mark.parametrize(("screens", "edge"), [(10, 0.0), (40, 0.6)])
def test_the_interval_covers_the_truth_when_commands_share_their_screens_luck(screens, edge):
    assert 0.92 <= coverage(screens, edge, 300) <= 0.98


def test_resampling_single_commands_would_not():
    assert coverage(40, 0.6, 200, by_screen=False) < 0.8


def test_order_does_not_matter_and_swapping_mirrors():
    owners, gains = simulate(np.random.default_rng(0), 30, 0.5)
    low, high = interval(owners, gains)
    assert interval(owners[::-1], gains[::-1]) == [low, high]
    assert interval(owners, -gains) == [-high, -low]


def test_a_few_screens_prove_nothing_however_many_commands_they_have():
    assert interval([n % 5 for n in range(500)], [1] * 500) == [-1, 1]
