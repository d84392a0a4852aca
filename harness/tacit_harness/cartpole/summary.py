"""The paper's log-normal comparison, with the published figures alongside."""

import math
import tomllib
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from statistics import fmean

from scipy import stats

from ..reporting.statistics import interval, standard_error
from ..reporting.summary import Group, Row, Summary, Table, attach, groups
from ..running.log import Log

PUBLISHED = tomllib.loads((Path(__file__).parent / "data" / "published.toml").read_text("utf-8"))
LONGEST = 500

_SPREAD = {"n": "", "mean": ".1f", "se": ".1f", "geometric_mean": ".1f", "interval": ".1f"}
_LENGTHS = {"agent": "", **_SPREAD, "capped": ".0%", "ask_rate": ".1%", "published_mean": ".1f"}
_TESTS = {
    "agent": "",
    "against": "",
    "ratio": ".3f",
    "interval": ".3f",
    "p": ".2g",
    "p_holm": ".2g",
}
_CAPPED = (
    "The 95% interval is for the geometric mean. Episodes are capped at 500 steps, "
    "so the log-normal model fits badly where many are."
)


def summarise(log: Log) -> Summary:
    """Return a row for each agent."""
    played = compared(log)
    rows = [_row(group) for group in played.values()]
    pairs = [(agent, "random") for agent in played if agent != "random"]
    pairs += [(agent, "boxes") for agent in played if agent not in ("random", "boxes")]
    pairs += [("gated", "random-ask"), ("gated", "ungated")]
    tests = [_ratio(played[a], played[b]) for a, b in pairs if a in played and b in played]
    attach(tests, rows)
    note = _CAPPED
    if means := [fmean(group.column("value")) for group in _trainings(groups(log))]:
        next(row for row in rows if row["agent"] == "boxes")["trainings"] = means
        note += f"\nboxes is the median training of: {', '.join(f'{m:.0f}' for m in means)}."
    paired = "Ratios of geometric means: t-tests on log lengths, paired by starting state."
    welch = "Welch's tests on the published means and deviations of log length, unadjusted."
    theirs = {"agent": "", **_SPREAD, "p_against_random": ".2g", "p_against_boxes": ".2g"}
    return Summary(
        rows,
        [
            Table("Episode length", rows, _LENGTHS, note),
            Table("Comparisons", tests, _TESTS, paired),
            Table("Published (Torres, 2024)", list(map(_published, PUBLISHED)), theirs, welch),
        ],
    )


def compared(log: Log) -> dict[str, Group]:
    """Return each agent's episodes, and for BOXES those of its median training."""
    played = groups(log)
    chosen = {group.agent: group for group in played}
    if trainings := _trainings(played):
        chosen["boxes"] = trainings[(len(trainings) - 1) // 2]
    return chosen


def _trainings(played: Sequence[Group]) -> list[Group]:
    boxes = [group for group in played if group.agent == "boxes"]
    return sorted(boxes, key=lambda group: fmean(group.column("value")))


def _row(group: Group) -> Row:
    lengths = group.column("value")
    logs = [math.log(length) for length in lengths]
    row = group.row() | _geometric(fmean(logs), standard_error(logs), len(logs))
    row["capped"] = lengths.count(LONGEST) / len(lengths)
    if "asked" in group.records[0]:
        row["ask_rate"] = sum(group.column("asked")) / sum(lengths)
    if group.agent in PUBLISHED:
        row["published_mean"] = PUBLISHED[group.agent]["mean"]
    return row


def _geometric(log_mean: float, log_se: float | None, n: int) -> Row:
    return {"geometric_mean": math.exp(log_mean), "interval": _exp(interval(log_mean, log_se, n))}


def _ratio(group: Group, other: Group) -> Row:
    test = group.versus(other, lambda record: math.log(record["value"]))
    difference = test.pop("difference")
    ratio = None if difference is None else math.exp(difference)
    return test | {"ratio": ratio, "interval": _exp(test["interval"])}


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
