"""Plots of the curves of one run or many, a plot per curve and a line per run."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

import numpy as np

from grounding.runs.folder import CURVES
from grounding.runs.loggers import read_curves
from grounding.runs.report.groups import Group

# Okabe and Ito's colours, which stay distinct with colour blindness, and two more.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000", "#888")
_DASHES = ("solid", "dashed", "dotted")
_MARKED_POINTS = 30


class Line(NamedTuple):
    """An entry of the legend. Names stay in the page, so that no plot has to set users' text."""

    label: str
    colour: str
    dashes: str


def plot_curves(groups: Sequence[Group]) -> tuple[list[Line], dict[str, bytes]]:
    """The legend, and each curve's name with its plot as SVG. Seeds share a colour."""
    legend: list[Line] = []
    curves: dict[str, list[tuple[Line, list[float], list[float]]]] = {}
    for group in groups:
        tables = [rows for run in group.runs if (rows := read_curves(run.folder / CURVES))]
        if not tables:
            continue
        lap, colour = divmod(len(legend), len(_COLOURS))
        legend.append(Line(group.label, _COLOURS[colour], _DASHES[lap % len(_DASHES)]))
        for rows in tables:
            for name in dict.fromkeys(name for row in rows for name in row if name != "step"):
                steps = [row["step"] for row in rows if name in row]
                values = [row[name] for row in rows if name in row]
                curves.setdefault(name, []).append((legend[-1], steps, values))
    return legend, {name: _plot(lines, name.endswith("loss")) for name, lines in curves.items()}


def moving_average(values: Sequence[float]) -> list[float]:
    """Each value's mean with those around it, over a twentieth of the curve or so.

    The window narrows towards the start, where a loss falls steeply.
    """
    reach, array = max(2, len(values) // 40), np.array(values, dtype=float)
    return [array[max(at - reach, 0) : at + min(at, reach) + 1].mean() for at in range(len(array))]


def _plot(lines: Sequence[tuple[Line, list[float], list[float]]], noisy: bool) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"font.size": 9, "text.usetex": False, "svg.hashsalt": "uiground"}):
        figure = Figure((3.8, 2.4))
        axes = figure.add_axes((0.17, 0.18, 0.79, 0.74))
        for line, steps, values in lines:
            marker = "o" if len(steps) <= _MARKED_POINTS else ""
            if noisy and not marker:
                axes.plot(steps, values, c=line.colour, lw=0.6, alpha=0.2)
                values = moving_average(values)
            axes.plot(steps, values, c=line.colour, ls=line.dashes, lw=1.3, marker=marker, ms=3)
        axes.set_xlabel("step")
        axes.locator_params(axis="x", integer=True, nbins=5, min_n_ticks=1)
        axes.ticklabel_format(axis="y", scilimits=(-2, 5), useOffset=False)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.25)
        picture = BytesIO()
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return picture.getvalue()
