"""What the benchmarks' plots share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

_ACROSS = 3


@dataclass(frozen=True)
class Plot:
    """A figure and what it shows."""

    figure: Figure
    caption: str


def panels(titles: Sequence[str], across: str, up: str) -> tuple[Figure, dict[str, Axes]]:
    """Return a figure with a panel for each different title."""
    titles = list(dict.fromkeys(titles))
    columns, rows = min(len(titles), _ACROSS), math.ceil(len(titles) / _ACROSS)
    figure = Figure(figsize=(max(3.6 * columns, 6), 2.7 * rows + 0.5), layout="constrained")
    return figure, {
        title: figure.add_subplot(rows, columns, at, title=title, xlabel=across, ylabel=up)
        for at, title in enumerate(titles, 1)
    }


def band(axes: Axes, x: Sequence[float], curves: Sequence[Sequence[float]], label: str) -> None:
    """Draw the mean of some curves, shaded by one standard error."""
    mean = np.mean(curves, axis=0)
    (line,) = axes.plot(x, mean, label=label.lstrip("_"))  # which would hide it from the legend
    if len(curves) > 1:
        error = np.std(curves, axis=0, ddof=1) / math.sqrt(len(curves))
        axes.fill_between(x, mean - error, mean + error, color=line.get_color(), alpha=0.2, lw=0)


def legend(figure: Figure) -> None:
    """Put one legend under all the panels."""
    named: dict[str, Artist] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        named.update(zip(labels, handles, strict=True))
    if named:
        columns = 2 * min(len(figure.axes), _ACROSS)
        figure.legend(list(named.values()), list(named), loc="outside lower center", ncols=columns)
