"""Corrections and questions by the day, and each notebook's cost."""

from collections.abc import Iterator

from ..reporting.drawing import Plot, band, legend, panels
from ..reporting.summary import groups
from ..running.log import Log

_COUNTS = ("corrections", "questions")


def plots(log: Log) -> Iterator[Plot]:
    """Yield the month's curves, and the points that each notebook cost."""
    if months := [group for group in groups(log) if group.task == "month"]:
        figure, axes = panels(_COUNTS, "day", "a day")
        for name in _COUNTS:
            for group in months:
                curves = group.column(name)
                band(axes[name], range(1, len(curves[0]) + 1), curves, group.agent)
            axes[name].set_ylim(bottom=0)
        legend(figure)
        yield Plot(figure, "The mean of scripted households, and its standard error.")
    if notebooks := [group for group in groups(log) if group.task == "crosstalk"]:
        figure, axes = panels(["unrelated requests"], "goals corrected", "points lost")
        for group in notebooks:
            lost = group.column("value")
            axes["unrelated requests"].scatter(
                [str(group.setting["goals"])] * len(lost), lost, alpha=0.4
            )
        yield Plot(figure, "Accuracy lost to a full notebook. Each dot is one notebook.")
