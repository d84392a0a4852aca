"""Each estimator's means over the seeds."""

from statistics import fmean

from ..reporting.summary import Group, Row, Summary, Table, groups
from ..running.log import Log

_SHARES = {"best_true": ".1%", "se": ".1%", "held_out": ".1%", "f1": ".3f", "false_alarms": ".1%"}
_NOTE = "The seeds vary the homes and the fitting, but not the bundle's own encoder and scorer."


def summarise(log: Log) -> Summary:
    """Return a row for each estimator, and for each point of the learning curve."""
    rows = [_row(group) for group in groups(log)]
    whole, curve, goals = (
        [row for row in rows if row["task"] == task] for task in ("all", "curve", "goals")
    )
    tables = [
        Table("A goal's first step", whole, {"agent": "", "n": "", **_SHARES}, _NOTE),
        Table("The learning curve", curve, {"wordings": "", "sentences": ",.0f", **_SHARES}),
        Table("An unseen goal's best need", goals, {"goals": ",", "mean": ".1%", "se": ".1%"}),
    ]
    return Summary(rows, tables)


def _row(group: Group) -> Row:
    shares = () if "goals" in group.setting else _SHARES
    means = {name: fmean(group.column(name)) for name in (*shares, "sentences") if name != "se"}
    return {**group.row(), **group.setting, **means}
