"""The learning curve."""

from collections.abc import Iterator

from ..reporting.drawing import Plot, legend, panels
from ..running.log import Log
from .summary import summarise

_PANELS = {"best_true": "New wordings", "held_out": "New situations"}


def plots(log: Log) -> Iterator[Plot]:
    """Yield each estimator at each size of corpus that it was fitted on."""
    rows = sorted(
        (r for r in summarise(log).rows if r["task"] != "goals"), key=lambda row: row["sentences"]
    )
    figure, axes = panels(list(_PANELS.values()), "training sentences", "best action is true")
    for measure, title in _PANELS.items():
        for agent in sorted({row["agent"] for row in rows}):
            points = [(row["sentences"], row[measure]) for row in rows if row["agent"] == agent]
            axes[title].semilogx(*zip(*points, strict=True), "o-", label=agent)
        axes[title].set_ylim(0, 1)
    legend(figure)
    yield Plot(figure, "Means over the seeds. The labels are model-written.")
