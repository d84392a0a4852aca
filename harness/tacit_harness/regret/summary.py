"""Regret, how it grows, the paper's bound on it, and LLF-UCB against the other learners."""

import math
from collections.abc import Sequence
from operator import itemgetter
from statistics import fmean

import numpy as np

from tacit_core.confidence import BoundedBeta

from ..reporting.statistics import growth, interval
from ..reporting.summary import Group, Row, Summary, Table, attach, groups
from ..running.log import Log
from .dimension import regret_bound
from .play import checkpoints
from .tasks import problem

# One test for each claim: the task, the rival and the scale of LLF-UCB's beta.
_PRIMARY = {
    ("bitwise", "llf-ucb-squared", 1),  # words teach faster than rewards
    ("unequal", "greedy", 0),  # optimism beats keeping a hypothesis, given the same set
    ("unequal", "thompson", 0),  # and beats drawing one
}
_NAMES = {"task": "", "size": "", "noise": "g", "beta_scale": "g", "agent": ""}
_COLUMNS = {
    **{**_NAMES, "n": "", "mean": ".2f", "se": ".2f", "interval": ".2f"},
    **{"growth": ".2f", "bound": ".1f", "lost_truth": ".0%"},
}
_TESTS = {
    **{**_NAMES, "against": "", "difference": "+.2f", "interval": "+.2f"},
    **{"p": ".2g", "p_holm": ".2g", "role": ""},
}
_PAIRED = (
    "t-tests paired by secret, with 95% intervals. Holm's adjustment is among the primary tests "
    "for those, and among all for the rest."
)
_OLD_GREEDY = "\nIn this log, greedy is the agent that is now called thompson."
_NOTE = (
    "Growth is the exponent of a power law over the last nine tenths of the rounds.\n"
    "The bound is Theorem 2 at the run's beta. It holds for episodes that never lost the truth."
)


def summarise(log: Log) -> Summary:
    """Return a row for each task, setting and agent."""
    config, played = log.header["config"], groups(log)
    rows, is_current = [_row(group, config["rounds"]) for group in played], "revision" in config
    tests = [_test(*pair, is_current) for pair in _rivals(played)]
    attach(tests, rows)
    attach([test for test in tests if test["role"] == "primary"], [])
    for row in rows:
        row["comparisons"] = [c for c in row["comparisons"] if c["setting"] == row["setting"]]
    title = f"Cumulative regret after {config['rounds']} rounds"
    note = _NOTE if is_current or "greedy" not in config["agents"] else _NOTE + _OLD_GREEDY
    return Summary(
        rows,
        [
            Table(title, [row | row["setting"] for row in rows], _COLUMNS, note),
            Table("Comparisons", [test | test["setting"] for test in tests], _TESTS, _PAIRED),
        ],
    )


def bound(group: Group, rounds: int, after: int, scale: float) -> float | None:
    """Return the bound on LLF-UCB's regret after some of a run's rounds, if there is one."""
    task = problem(group.task, int(group.setting["size"]))
    if math.isinf(task.dimension):
        return None
    return regret_bound(task.dimension, BoundedBeta(task.count, 1 / rounds, scale)(after), after)


def _rivals(played: Sequence[Group]) -> list[tuple[Group, Group]]:
    """Pair LLF-UCB with the squared loss at the same beta, and with the learners that have none."""
    problems = itemgetter("size", "noise")
    return [
        (ours, other)
        for ours in played
        if ours.agent == "llf-ucb"
        for other in played
        if (other.task, problems(other.setting)) == (ours.task, problems(ours.setting))
        if other.agent in ("greedy", "thompson")
        or (other.agent == "llf-ucb-squared" and other.setting == ours.setting)
    ]


def _test(ours: Group, other: Group, is_current: bool) -> Row:
    is_primary = is_current and (ours.task, other.agent, ours.setting["beta_scale"]) in _PRIMARY
    role = "primary" if is_primary else "secondary"
    return ours.versus(other, itemgetter("value")) | {"setting": ours.setting, "role": role}


def _row(group: Group, rounds: int) -> Row:
    curve = np.mean(group.column("curve"), axis=0).tolist()
    row: Row = group.row() | {"growth": growth(checkpoints(rounds), curve)}
    row["interval"] = interval(row["mean"], row["se"], row["n"])
    if group.agent == "llf-ucb":
        row["bound"] = bound(group, rounds, rounds, group.setting["beta_scale"])
    if "lost_truth" in group.records[0]:
        row["lost_truth"] = fmean(group.column("lost_truth"))
    return row
