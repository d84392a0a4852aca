"""The distribution of episode lengths, and the normal fitted to their logarithms."""

from collections.abc import Iterator, Mapping

import numpy as np
from scipy import stats

from ..reporting.drawing import Plot, legend, panels
from ..reporting.summary import Group
from ..running.log import Log
from .summary import LONGEST, PUBLISHED, compared

_LOGS = np.linspace(1, 7.5, 400)


def plots(log: Log) -> Iterator[Plot]:
    """Yield the lengths, then their logarithms."""
    played = compared(log)
    figure, axes = panels(list(played), "episode length", "episodes")
    for agent, group in played.items():
        lengths = group.column("value")
        axes[agent].hist(lengths, bins=25, range=(0, max(lengths)))
    yield Plot(figure, f"Episode lengths, which are capped at {LONGEST}.")
    yield _log_normals(played)


def _log_normals(played: Mapping[str, Group]) -> Plot:
    figure, axes = panels(list(played), "log of episode length", "density")
    for agent, group in played.items():
        logs = np.log(group.column("value"))
        axes[agent].hist(logs, bins=26, range=(1, 7.5), density=True, color="0.8", label="episodes")
        if np.ptp(logs):
            fitted = stats.norm.pdf(_LOGS, logs.mean(), logs.std(ddof=1))
            axes[agent].plot(_LOGS, fitted, "C0", label="fitted")
        if figures := PUBLISHED.get(agent):
            published = stats.norm.pdf(_LOGS, figures["log_mean"], figures["log_sd"])
            axes[agent].plot(_LOGS, published, "C1--", label="published")
    legend(figure)
    return Plot(figure, "A normal fitted to log length, beside the published fit.")
