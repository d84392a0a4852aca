"""The distribution of episode lengths, their logarithms, and what asking buys."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import numpy as np
from scipy import stats

from ..reporting.drawing import Plot, legend, panels
from ..reporting.summary import Group
from ..running.log import Log
from .play import ASKING
from .summary import LONGEST, PUBLISHED, describe
from .trainings import Player, players

_LOGS = np.linspace(1, 7.5, 400)


def plots(log: Log) -> Iterator[Plot]:
    """Yield the lengths, their logarithms, and length against the rate of asking."""
    everyone = players(log)
    played = {player.name: player.pooled for player in everyone}
    figure, axes = panels(list(played), "episode length", "episodes")
    for agent, group in played.items():
        lengths = group.column("value")
        axes[agent].hist(lengths, bins=25, range=(0, max(lengths)))
    yield Plot(figure, f"Episode lengths, which are capped at {LONGEST}.")
    yield _log_normals(played)
    if len(asking := [player for player in everyone if player.agent in ASKING]) > 1:
        yield _asking(asking)


def _asking(played: Sequence[Player]) -> Plot:
    figure, panel = panels([""], "share of steps asked", "geometric mean length")
    axes = panel[""]
    for agent in dict.fromkeys(player.agent for player in played):
        points = [(fmean(p.ask_rates()), describe(p)) for p in played if p.agent == agent]
        points.sort(key=lambda point: point[0])
        means = np.array([row["geometric_mean"] for _, row in points])
        ends = np.array([row["interval"] or [row["geometric_mean"]] * 2 for _, row in points])
        rates, errors = [rate for rate, _ in points], abs(ends.T - means)
        axes.errorbar(rates, means, errors, marker="o", markersize=4, capsize=3, label=agent)
    axes.axhline(LONGEST, color="0.5", ls=":", lw=1)
    axes.set_ylim(0, 1.05 * LONGEST)
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.legend(loc="lower right")
    caption = "Length against the rate of asking, with 95% intervals over trainings."
    return Plot(figure, f"{caption} The dotted line is the cap, near which agents cannot differ.")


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
