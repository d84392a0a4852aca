"""The share of each kind of request that went right."""

from collections import Counter
from statistics import fmean

from tacit_training.evaluate import GROUPS, RESULTS

from ..reporting.summary import Group, Row, Summary, Table
from ..running.log import Log

_COLUMNS = {"group": "", "n": "", **dict.fromkeys((*RESULTS, "asked"), ".1%")}
_NOTE = "Questions were answered by a scripted stand-in that knows the labels."


def summarise(log: Log) -> Summary:
    """Return a row for each kind of request, and why goals failed."""
    caution = log.header["config"]["caution"]
    rows = [
        _row(Group(name, {}, caution, records))
        for name in GROUPS
        if (records := [record for record in log.records if record["group"] == name])
    ]
    causes = Counter(record["cause"] for record in log.records if record.get("cause"))
    failures = [
        {"cause": cause, "n": n, "share": n / causes.total()} for cause, n in causes.most_common()
    ]
    tables = [
        Table(f"Goals, with caution {caution}", rows, _COLUMNS, _NOTE),
        Table("Goals that were not right", failures, {"cause": "", "n": "", "share": ".0%"}),
    ]
    return Summary(rows, tables)


def _row(group: Group) -> Row:
    results = group.column("result")
    shares = {name: results.count(name) / len(results) for name in RESULTS}
    return {"group": group.task, **group.row(), **shares, "asked": fmean(group.column("asked"))}
