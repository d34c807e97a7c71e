"""The size of an Android display, which many dumps leave out or get wrong."""

from collections.abc import Sequence

from data_prep.screen import Box

_COMMON_SIDES = (480, 540, 720, 800, 1080, 1200, 1280, 1440, 1600, 1920, 2340, 2400, 2560, 3840)


def screen_size(
    windows: Sequence[Box], stated: tuple[float, float] | None, rotated: bool
) -> tuple[float, float]:
    """The stated size if the windows agree with it, else the size that they suggest."""
    lefts, tops, rights, bottoms = zip(*windows, strict=True)
    window = Box(max(min(lefts), 0), max(min(tops), 0), max(rights), max(bottoms))
    if stated:
        width, height = stated
        # DroidBot can record a landscape size for a portrait screen.
        turned = width > height >= window.right
        if window.right <= width and not turned:
            # Appium's height can leave out the system bars, which the windows cover.
            return width, max(height, window.bottom)
    if window.left == 0:
        return window.right, window.bottom
    return _around(window, rotated)


def _around(window: Box, rotated: bool) -> tuple[float, float]:
    """Estimate the display around a dialog, which is centred, or a menu, which is not."""
    width, height = window.left + window.right, window.top + window.bottom
    common = next((side for side in _COMMON_SIDES if _is_centred(window, side)), None)
    if common is None and (window.right in _COMMON_SIDES or window.left > width / 5):
        width = next((side for side in _COMMON_SIDES if side >= window.right), window.right)
        height = window.bottom
    width = common or width
    if rotated or width >= 1600:
        return width, max(height, round(width * 9 / 20))
    return width, max(height, round(width * 16 / 9))


def _is_centred(window: Box, width: float) -> bool:
    return abs(window.left + window.right - width) <= 1
