"""The paper's figure 4."""

from collections.abc import Iterator

from ..reporting.drawing import Plot, band, legend, panels
from ..reporting.summary import groups
from ..running.log import Log


def plots(log: Log) -> Iterator[Plot]:
    """Yield cumulative reward by turn, with a panel for each game."""
    played = groups(log)
    figure, axes = panels([group.task for group in played], "turn", "cumulative reward")
    for group in played:
        turns = max(len(record["curve"]) for record in log.records if record["task"] == group.task)
        curves = [[0, *c, *c[-1:] * (turns - len(c))] for c in group.column("curve")]
        band(axes[group.task], range(turns + 1), curves, group.agent)
        axes[group.task].locator_params(axis="x", integer=True)
    legend(figure)
    yield Plot(figure, "Mean reward and its standard error. An ended game keeps its total.")
