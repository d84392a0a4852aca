"""How soon a household stops correcting, and what its lessons cost other goals."""

import math
from statistics import fmean, median

from tacit_training.evaluate import GROUPS

from ..reporting.statistics import interval
from ..reporting.summary import Group, Row, Summary, Table, groups
from ..running.log import Log
from .crosstalk import CORRECTIONS

_WEEK_ONE, _WEEK_FOUR = slice(0, 7), slice(21, 28)
_MONTH = {
    **{"agent": "", "n": "", "mean": ".2f", "se": ".2f", "week_one": ".1f", "week_four": ".1f"},
    **{"ratio": ".2f", "tastes": "", "learned": ".0%", "median_corrections": "g"},
    "median_in_all": "g",
}
_MONTH_NOTE = (
    "The households are scripted stand-ins. The weeks are totals for one household.\n"
    "A taste that needed correcting is learned when its goal next meets it unprompted. One never\n"
    "learned counts as endless. The median in all counts the corrections after that too."
)
_CROSSTALK = {
    **{"goals": "", "group": "", "requests": "", "before": ".1%", "after": ".1%"},
    **{"changed": ".1%", "points_lost": ".2f", "interval": ".2f"},
}
_CROSSTALK_NOTE = (
    "The share right, and of first replies that changed. A scripted stand-in answered."
)


def summarise(log: Log) -> Summary:
    """Return a row for each learner's month, and for each spread of the corrections."""
    months = [_month(group) for group in groups(log) if group.task == "month"]
    notebooks = [_crosstalk(group) for group in groups(log) if group.task == "crosstalk"]
    parts = [row["setting"] | part for row in notebooks for part in row["groups"]]
    tables = [
        Table("Corrections and questions a day", months, _MONTH, _MONTH_NOTE),
        Table(
            f"Unrelated requests, after {CORRECTIONS} corrections",
            parts,
            _CROSSTALK,
            _CROSSTALK_NOTE,
        ),
    ]
    return Summary(months + notebooks, tables)


def _month(group: Group) -> Row:
    first, fourth = (
        fmean(sum(r["corrections"][week]) + sum(r["questions"][week]) for r in group.records)
        for week in (_WEEK_ONE, _WEEK_FOUR)
    )
    tastes = [taste for own in group.column("tastes") for taste in own]
    needed = [taste["corrections"] if taste["learned"] else math.inf for taste in tastes]
    middle = median(needed or [math.inf])
    return group.row() | {
        "week_one": first,
        "week_four": fourth,
        "ratio": fourth / first if first else None,
        "tastes": len(tastes),
        "learned": fmean(taste["learned"] for taste in tastes) if tastes else None,
        "median_corrections": middle if math.isfinite(middle) else None,
        "median_in_all": median(taste["in_all"] for taste in tastes) if tastes else None,
    }


def _crosstalk(group: Group) -> Row:
    row, parts = group.row(), []
    for name, members in {**{name: [name] for name in GROUPS}, "all": GROUPS}.items():
        counts = [own for r in group.records for key, own in r["groups"].items() if key in members]
        if requests := sum(count["n"] for count in counts):
            shares = {
                k: sum(c[k] for c in counts) / requests for k in ("before", "after", "changed")
            }
            lost = 100 * (shares["before"] - shares["after"])
            parts.append({"group": name, "requests": requests, **shares, "points_lost": lost})
    parts[-1]["interval"] = interval(row["mean"], row["se"], row["n"])
    return row | {"groups": parts}
