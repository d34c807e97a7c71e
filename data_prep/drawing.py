"""Pictures of a screen, with some of its elements marked."""

import base64
import io
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from data_prep.errors import UigroundError
from data_prep.fonts import font_for
from data_prep.io.files import atomic, write_text
from data_prep.readers.clean import clean_text
from data_prep.screen import Box, Screen
from data_prep.screenshots import OUR_MARK, find_screenshot, is_drawing

GREEN, RED, BLUE = "#1a7f37", "#cf222e", "#0969da"
_INK, _FAINT, _OUTLINE, _PAPER, _CONTROL = "#1f2328", "#6e7781", "#afb8c1", "#ffffff", "#f0f3f6"
_MAX_PIXELS = 20_000_000


class Mark(NamedTuple):
    """A coloured frame around the element with the index `element`, and a short label."""

    element: int
    label: str = ""
    colour: str = RED


class _Rectangle(NamedTuple):
    box: Box
    fill: str | None
    outline: str | None = None
    thickness: float = 0


class _Text(NamedTuple):
    left: float
    baseline: float
    text: str
    size: float
    colour: str


def svg(screen: Screen, marks: Sequence[Mark] = (), screenshot: Image.Image | None = None) -> str:
    """An `<svg>` element that scales to its container, for a page or a file."""
    width, height = _extent(screen, screenshot)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'font-family="sans-serif" role="img"><rect width="100%" height="100%" fill="{_PAPER}"/>'
    ]
    if screenshot:
        stream = io.BytesIO()
        screenshot.save(stream, "JPEG", quality=85)
        data = base64.b64encode(stream.getvalue()).decode()
        size = f'width="{width:g}" height="{width * screenshot.height / screenshot.width:g}"'
        parts.append(f'<image {size} href="data:image/jpeg;base64,{data}"/>')
    for shape in _shapes(screen, marks, wireframe=screenshot is None):
        if isinstance(shape, _Text):
            parts.append(
                f'<text x="{shape.left:g}" y="{shape.baseline:g}" font-size="{shape.size:g}" '
                f'fill="{shape.colour}">{escape(shape.text)}</text>'
            )
        else:
            box, fill, outline, thickness = shape
            parts.append(
                f'<rect x="{box.left:g}" y="{box.top:g}" width="{box.width:g}" '
                f'height="{box.height:g}" fill="{escape(fill or "none")}" '
                f'stroke="{escape(outline or "none")}" stroke-width="{thickness:g}"/>'
            )
    return "".join([*parts, "</svg>"])


def png(
    screen: Screen, marks: Sequence[Mark] = (), screenshot: Image.Image | None = None
) -> Image.Image:
    """The picture of `svg`, a pixel a unit unless that would be tiny or huge."""
    width, height = _extent(screen, screenshot)
    scale = max(1, 720 / min(width, height))
    scale = min(scale, (_MAX_PIXELS / (width * height)) ** 0.5, 60_000 / max(width, height))
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    picture = Image.new("RGB", size, _PAPER)
    if screenshot:
        shot_height = max(round(size[0] * screenshot.height / screenshot.width), 1)
        picture.paste(screenshot.resize((size[0], shot_height)))
    pen = ImageDraw.Draw(picture)
    for shape in _shapes(screen, marks, wireframe=screenshot is None):
        if isinstance(shape, _Text):
            font = font_for(shape.text, max(round(shape.size * scale), 1))
            place = shape.left * scale, shape.baseline * scale
            pen.text(place, shape.text, shape.colour, font, anchor="ls")
        else:
            corners = [side * scale for side in shape.box]
            pen.rectangle(
                corners, shape.fill, shape.outline, max(round(shape.thickness * scale), 1)
            )
    return picture


def check_destination(path: Path, source: Path | None) -> None:
    """Refuse, before any work is done, a picture that cannot or must not be written."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise UigroundError(f"--draw {path}: the name must end in .png or .svg")
    if source and path.is_file() and not is_drawing(path):
        found = find_screenshot(source)
        if found and found.samefile(path):
            raise UigroundError(f"--draw {path} would replace the screenshot; choose another name")


def save(
    path: Path, screen: Screen, marks: Sequence[Mark], screenshot: Image.Image | None = None
) -> None:
    """Write a PNG or an SVG, as the name says."""
    if path.suffix.lower() == ".svg":
        write_text(path, svg(screen, marks, screenshot) + "\n")
        return
    notes = PngInfo()
    notes.add_text(*OUR_MARK)
    with atomic(path) as partial:
        png(screen, marks, screenshot).save(partial, "PNG", pnginfo=notes, compress_level=3)


def _extent(screen: Screen, screenshot: Image.Image | None) -> tuple[float, float]:
    """A screenshot is fitted by its width, since a dump's height may leave out a system bar."""
    shown = screen.width * screenshot.height / screenshot.width if screenshot else 0
    return screen.width, max(screen.height, shown)


def _shapes(screen: Screen, marks: Sequence[Mark], wireframe: bool) -> Iterator[_Rectangle | _Text]:
    # A letter's height: phones and desktop windows differ, so the elements' own size tells.
    heights = sorted(element.box.height for element in screen.elements) or [screen.height]
    side = min(screen.width, screen.height)
    unit = min(max(0.7 * heights[len(heights) // 4], side / 90), side / 30)
    if wireframe:
        for element in sorted(screen.elements, key=lambda element: -element.box.area):
            fill = None if element.role in ("text", "other", "item") else _CONTROL
            yield _Rectangle(element.box, fill, _OUTLINE, unit / 16)
        for element in screen.elements:
            colour = _FAINT if element.described else _INK
            yield from _caption(clean_text(element.text), element.box, unit, colour)
    for mark in reversed(marks):
        yield _Rectangle(screen.elements[mark.element].box, None, mark.colour, unit / 7)
    for mark in reversed(marks):
        if label := clean_text(mark.label):
            box, size = screen.elements[mark.element].box, 0.8 * unit
            width, height = (_ems(label) + 0.5) * size, 1.25 * size
            # Inside a wide box, where it hides no neighbour's text; else above.
            inside = box.width > 5 * width
            left = box.right - width if inside else max(min(box.left, screen.width - width), 0)
            top = box.top if inside else max(box.top - height, 0)
            yield _Rectangle(Box(left, top, left + width, top + height), mark.colour)
            yield _Text(left + size / 4, top + size, label, size, _PAPER)


def _caption(text: str, box: Box, unit: float, colour: str) -> Iterator[_Text]:
    """As much of `text` as fits in `box` on one line, in smaller letters if need be."""
    text, room = text[:200], box.width - unit / 4
    if not text or room <= 0:
        return
    size = max(min(unit, 0.8 * box.height, room / _ems(text)), 0.55 * unit)
    if _ems(text) * size > 1.01 * room:
        text = text[: max(int(len(text) * room / (_ems(text) * size)) - 1, 0)] + "…"
    yield _Text(box.left + unit / 6, box.centre[1] + 0.35 * size, text, size, colour)


def _ems(text: str) -> float:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return wide + 0.6 * (len(text) - wide)
