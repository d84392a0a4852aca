"""The share of each kind of request that went right."""

from statistics import fmean

from tacit_training.evaluate import GROUPS, RESULTS

from ..reporting.summary import Group, Row, Summary, Table
from ..running.log import Log

_COLUMNS = {"group": "", "n": "", **dict.fromkeys((*RESULTS, "asked"), ".1%")}
_NOTE = "Questions were answered by a scripted stand-in that knows the labels."


def summarise(log: Log) -> Summary:
    """Return a row each for served goals, goals that the home cannot serve, and non-requests."""
    caution = log.header["config"]["caution"]
    rows = [
        _row(Group(name, {}, caution, records))
        for name in GROUPS
        if (records := [record for record in log.records if record["group"] == name])
    ]
    return Summary(rows, [Table(f"Goals, with caution {caution}", rows, _COLUMNS, _NOTE)])


def _row(group: Group) -> Row:
    results = group.column("result")
    shares = {name: results.count(name) / len(results) for name in RESULTS}
    return {"group": group.task, **group.row(), **shares, "asked": fmean(group.column("asked"))}
