"""The outcomes as bars."""

from collections.abc import Iterator

from tacit_training.evaluate import RESULTS

from ..reporting.drawing import Plot, panels
from ..running.log import Log
from .summary import summarise


def plots(log: Log) -> Iterator[Plot]:
    """Yield a panel for each kind of request."""
    rows = summarise(log).rows
    figure, axes = panels([row["group"] for row in rows], "", "share")
    for row in rows:
        axes[row["group"]].bar(RESULTS, [row[name] for name in RESULTS], color=["C2", "C7", "C3"])
        axes[row["group"]].set_ylim(0, 1)
    yield Plot(figure, "Outcomes, with a scripted stand-in answering the questions.")
