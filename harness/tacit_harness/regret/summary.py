"""Regret, how it grows, and the paper's bound on it."""

from statistics import fmean

import numpy as np

from tacit_core.confidence import BoundedBeta

from ..reporting.statistics import growth
from ..reporting.summary import Group, Row, Summary, Table, groups
from ..running.log import Log
from .dimension import regret_bound
from .play import checkpoints
from .problems import problem

_COLUMNS = {
    **{"task": "", "size": "", "noise": "g", "beta_scale": "g", "agent": "", "n": ""},
    **{"mean": ".2f", "se": ".2f", "growth": ".2f", "bound": ".1f", "lost_truth": ".0%"},
}
_NOTE = (
    "Growth is the exponent of a power law over the last nine tenths of the rounds.\n"
    "The bound is Theorem 2 at the run's beta. It holds for episodes that never lost the truth."
)


def summarise(log: Log) -> Summary:
    """Return a row for each task, setting and agent."""
    rounds = log.header["config"]["rounds"]
    rows = [_row(group, rounds) for group in groups(log)]
    shown = [row | row["setting"] for row in rows]
    return Summary(
        rows, [Table(f"Cumulative regret after {rounds} rounds", shown, _COLUMNS, _NOTE)]
    )


def bound(group: Group, rounds: int, after: int, scale: float) -> float:
    """Return the bound on LLF-UCB's regret after some of a run's rounds."""
    task = problem(group.task, int(group.setting["size"]))
    return regret_bound(task.dimension, BoundedBeta(task.count, 1 / rounds, scale)(after), after)


def _row(group: Group, rounds: int) -> Row:
    curve = np.mean(group.column("curve"), axis=0).tolist()
    row = group.row() | {"growth": growth(checkpoints(rounds), curve)}
    if group.agent == "llf-ucb":
        row["bound"] = bound(group, rounds, rounds, group.setting["beta_scale"])
    if "lost_truth" in group.records[0]:
        row["lost_truth"] = fmean(group.column("lost_truth"))
    return row
