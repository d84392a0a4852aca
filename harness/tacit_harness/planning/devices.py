"""What the whole agent did for VirtualHome's tasks, device by device."""

from collections.abc import Sequence

import numpy as np

from ..reporting.statistics import percentile_interval, resampled_means
from ..reporting.summary import Row, Table
from ..running.benchmark import Record
from .accuracy import with_intervals
from .hearing import DONE, EXTRA, MISSED, OFFERED

_FEWEST = 5  # tasks, for an interval
_COLUMNS = {
    **{"device": "", "tasks": "", DONE: ".0%", OFFERED: ".0%"},
    **with_intervals(["either"], ".0%"),
    EXTRA: ".1f",
}


def device_table(tasks: Sequence[Record]) -> Table:
    """Return a row for all devices, and one for each, the most wanted first."""
    heard = [task["devices"] for task in tasks if "devices" in task and not task["in_training"]]
    names = sorted({name for task in heard for name in task})
    rows = sorted((_row(name, heard, [name]) for name in names), key=lambda row: -row["tasks"])
    return Table(
        "VirtualHome through the whole agent",
        [_row("all", heard, names), *rows] if rows else [],
        _COLUMNS,
        "Of the switchings that plans want: the share done at once, and that offered in a "
        "question, which nobody answers.\nA task's plans weigh one in all. Extra: the tasks, so "
        "weighed, in which the device was moved though the plan did not.",
    )


def _row(label: str, heard: Sequence[Record], names: Sequence[str]) -> Row:
    def total(task: Record, outcome: str) -> float:
        return float(sum(task[name].get(outcome, 0) for name in names if name in task))

    shares = np.array([[total(task, fate) for fate in (DONE, OFFERED, MISSED)] for task in heard])
    shares = shares[shares.any(axis=1)]
    row = {"device": label, "tasks": len(shares), EXTRA: sum(total(task, EXTRA) for task in heard)}
    if not len(shares):
        return row
    done, offered, _ = (shares.sum(axis=0) / shares.sum()).tolist()
    resampled = resampled_means(shares)
    either = resampled[:, :2].sum(axis=1) / resampled.sum(axis=1)
    spread = percentile_interval(either) if len(shares) >= _FEWEST and np.ptp(either) else None
    return row | {DONE: done, OFFERED: offered, "either": done + offered, "either_interval": spread}
