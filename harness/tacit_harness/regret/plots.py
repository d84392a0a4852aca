"""Regret curves beside the bound, and the sweeps."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from ..reporting.drawing import Plot, band, legend, panels
from ..reporting.summary import Group, groups
from ..running.log import Log
from .play import SWEPT, checkpoints
from .summary import bound


def plots(log: Log) -> Iterator[Plot]:
    """Yield the final regret along each swept option, then the curves for each setting."""
    played = groups(log)
    swept = [name for name in SWEPT if len({group.setting[name] for group in played}) > 1]
    for name in swept:
        yield _sweep(played, name, [other for other in swept if other != name])
    for label in dict.fromkeys(_label(group.setting, SWEPT) for group in played):
        alike = [group for group in played if _label(group.setting, SWEPT) == label]
        yield _curves(alike, log.header["config"]["rounds"], label)


def _curves(played: Sequence[Group], rounds: int, label: str) -> Plot:
    figure, axes = panels([group.task for group in played], "round", "cumulative regret")
    points = checkpoints(rounds)
    for group in played:
        band(axes[group.task], points, group.column("curve"), group.agent)
    for group in {group.task: group for group in played}.values():
        for scale, style in {group.setting["beta_scale"]: "k--", 1: "k:"}.items():
            limits = [bound(group, rounds, point, scale) for point in points]
            if None not in limits:
                name = f"bound, beta scale {scale:g}"
                axes[group.task].plot(points, np.array(limits), style, lw=1, label=name)
        axes[group.task].set_xscale("log")
        axes[group.task].xaxis.set_major_formatter("{x:g}")
    return _finish(figure, f"Mean regret and its standard error, beside Theorem 2: {label}.")


def _sweep(played: Sequence[Group], name: str, others: Sequence[str]) -> Plot:
    def title(group: Group) -> str:
        return "\n".join(filter(None, [group.task, _label(group.setting, others)]))

    figure, axes = panels([title(group) for group in played], name.replace("_", " "), "regret")
    for panel, agent in dict.fromkeys((title(group), group.agent) for group in played):
        rows = [group.row() for group in played if (title(group), group.agent) == (panel, agent)]
        points = sorted((row["setting"][name], row["mean"], row["se"] or 0) for row in rows)
        axes[panel].errorbar(*zip(*points, strict=True), marker="o", markersize=3, label=agent)
        if name == "size":
            axes[panel].set_xscale("log", base=4)
            axes[panel].xaxis.set_major_formatter("{x:g}")
    return _finish(figure, f"Final regret and its standard error, by {name.replace('_', ' ')}.")


def _finish(figure: Figure, caption: str) -> Plot:
    for axes in figure.axes:
        axes.set_yscale("symlog", linthresh=1)
        axes.set_ylim(0, 2 * max(axes.dataLim.ymax, 1))
        axes.yaxis.set_major_formatter("{x:g}")
    legend(figure)
    return Plot(figure, caption)


def _label(setting: Mapping[str, float], names: Sequence[str]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {setting[name]:g}" for name in names)
