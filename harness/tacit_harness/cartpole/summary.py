"""The paper's log-normal comparison, with the published figures alongside."""

import math
import tomllib
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from statistics import fmean

from scipy import stats

from ..reporting.statistics import interval, paired_p, standard_error
from ..reporting.summary import Row, Summary, Table, attach
from ..running.log import Log
from .play import ASKING, TASK, TRAINED
from .trainings import Player, log_length, log_ratios, players

PUBLISHED = tomllib.loads((Path(__file__).parent / "data" / "published.toml").read_text("utf-8"))
LONGEST = 500

_SPREAD = {"n": "", "mean": ".1f", "se": ".1f", "geometric_mean": ".1f", "interval": ".1f"}
_NAMES = {"agent": "", "epsilon": "g"}
_LENGTHS = {
    **_NAMES,
    "units": "",
    **_SPREAD,
    "capped": ".0%",
    "ask_rate": ".1%",
    "published_mean": ".1f",
}
_TESTS = {
    **{**_NAMES, "against": "", "units": "", "ratio": ".3f", "interval": ".3f"},
    **{"p": ".2g", "p_holm": ".2g", "role": ""},
}
_UNITS = (
    "The units of errors, intervals and tests are trainings, or episodes if nothing is trained.\n"
    "The 95% interval is for the geometric mean. Episodes are capped at 500 steps, "
    "so the log-normal model fits badly where many are."
)
_PAIRED = (
    "Ratios of geometric means: t-tests on log lengths, paired by starting state.\n"
    "The primary test pools every epsilon, and is not adjusted. The rest are, among all."
)
_PRIMARY = ("gated", "random-ask")


def summarise(log: Log) -> Summary:
    """Return a row for each agent, and for the gate and its control one for each epsilon."""
    played = players(log)
    rows = [_row(player) for player in played]
    pairs = [(first, second) for first in played for second in played if _rivals(first, second)]
    gates = [pair for pair in pairs if (pair[0].agent, pair[1].agent) == _PRIMARY]
    tests = [_ratio([pair], "primary" if [pair] == gates else "secondary") for pair in pairs]
    if len(gates) > 1:
        tests.append(_ratio(gates, "primary") | {"setting": {}})
    attach(tests, rows)
    attach([test for test in tests if test["role"] == "primary"], [])
    for row in rows:
        row["comparisons"] = [c for c in row["comparisons"] if c["setting"] in ({}, row["setting"])]
    welch = "Welch's tests on the published means and deviations of log length, unadjusted."
    theirs = {"agent": "", **_SPREAD, "p_against_random": ".2g", "p_against_boxes": ".2g"}
    return Summary(
        rows,
        [
            Table("Episode length", [row | row["setting"] for row in rows], _LENGTHS, _UNITS),
            Table("Comparisons", [test | test["setting"] for test in tests], _TESTS, _PAIRED),
            Table("Published (Torres, 2024)", list(map(_published, PUBLISHED)), theirs, welch),
        ],
    )


def describe(player: Player) -> Row:
    """Return a player's mean and geometric mean, and their spread between its units."""
    lengths, logs = player.units(itemgetter("value")), player.units(log_length)
    row: Row = {"units": len(lengths), "mean": fmean(lengths), "se": standard_error(lengths)}
    return row | _geometric(fmean(logs), standard_error(logs), len(logs))


def _rivals(first: Player, second: Player) -> bool:
    if second.agent in ("random", "boxes"):
        return first.agent not in ("random", second.agent)
    if second.agent == "random-ask":
        return first.agent == "gated" and first.setting == second.setting
    return (first.agent, second.agent) == ("gated", "ungated")


def _row(player: Player) -> Row:
    row = player.pooled.row() | describe(player)
    row["capped"] = player.pooled.column("value").count(LONGEST) / row["n"]
    if player.agent in TRAINED:
        row["trainings"] = sorted(player.units(itemgetter("value")))
    if player.agent in ASKING:
        row["ask_rate"] = fmean(player.ask_rates())
    if player.agent in PUBLISHED:
        row["published_mean"] = PUBLISHED[player.agent]["mean"]
    return row


def _geometric(log_mean: float, log_se: float | None, n: int) -> Row:
    return {"geometric_mean": math.exp(log_mean), "interval": _exp(interval(log_mean, log_se, n))}


def _ratio(pairs: Sequence[tuple[Player, Player]], role: str) -> Row:
    (first, second), units = pairs[0], log_ratios(pairs)
    test: Row = {"task": TASK, "agent": first.agent, "against": second.agent}
    test |= {"setting": first.setting, "role": role, "units": len(units), "p": paired_p(units)}
    if not units:
        return test | {"ratio": None, "interval": None}
    ratio = _geometric(fmean(units), standard_error(units), len(units))
    return test | {"ratio": ratio["geometric_mean"], "interval": ratio["interval"]}


def _published(agent: str) -> Row:
    figures = PUBLISHED[agent]
    n = figures["n"]
    row: Row = {"agent": agent, "n": n, "mean": figures["mean"], "se": figures["sd"] / n**0.5}
    for other in ("random", "boxes"):
        if other != agent:
            row[f"p_against_{other}"] = _welch_p(figures, PUBLISHED[other])
    return row | _geometric(figures["log_mean"], figures["log_sd"] / n**0.5, n)


def _welch_p(first: Row, second: Row) -> float:
    moments = itemgetter("log_mean", "log_sd", "n")
    (m1, s1, n1), (m2, s2, n2) = moments(first), moments(second)
    return float(stats.ttest_ind_from_stats(m1, s1, n1, m2, s2, n2, equal_var=False).pvalue)


def _exp(ends: list[float] | None) -> list[float] | None:
    return ends and [math.exp(end) for end in ends]
