"""Accuracy by the number of true steps, and on goals that training never met."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean

from ..reporting.summary import Row, Table
from ..running.benchmark import Record
from .accuracy import ACCURACY, GAINS, accuracies, differences, with_intervals
from .agents import AGENTS, PAPERS, THRESHOLDS, TOP
from .coverage import observed

_LENGTHS = ("1", "2", "3+")
_GATED = THRESHOLDS[1:]
_AT_ONCE, _, _MAX = PAPERS
_RIVALS = [((_MAX, at), (other, at)) for at in _GATED for other in (_AT_ONCE, TOP)]


def by_length(records: Sequence[Record]) -> dict[str, list[Record]]:
    """Return the goals with each number of true steps. A log of format 1 has none."""
    found: dict[str, list[Record]] = {length: [] for length in _LENGTHS}
    for record in records:
        if "true_steps" in record:
            found[_LENGTHS[min(record["true_steps"], len(_LENGTHS)) - 1]].append(record)
    return {length: own for length, own in found.items() if own}


def length_tables(records: Sequence[Record]) -> Iterator[Table]:
    """Yield the agents' accuracy for each length of plan, and their differences."""
    if not (lengths := by_length(records)):
        return
    cells = [(agent, at) for at, agent in product(_GATED, (*PAPERS, TOP))]
    yield Table(
        "By number of true steps",
        [{"true_steps": n} | row for n, own in lengths.items() for row in accuracies(own, cells)],
        {"true_steps": "", **ACCURACY},
        f"A goal has {fmean(record['true_steps'] for record in records):.2f} true steps on "
        "average, by its shortest reading.",
    )
    yield Table(
        "Paired differences by number of true steps",
        [{"true_steps": n} | r for n, own in lengths.items() for r in differences(own, _RIVALS)],
        {"true_steps": "", **GAINS},
    )


def unseen_rows(records: Sequence[Record], conformal: float) -> list[Row]:
    """Return each agent's accuracy on unseen goals, with the conformal threshold's coverage."""
    scores = [record["score"] for record in records if record["score"] is not None]
    coverage = observed(scores, conformal) if scores else {}
    rows = accuracies(records, [(agent, at) for at, agent in product(_GATED, AGENTS)])
    return [row | coverage if row["threshold"] == "conformal" else row for row in rows]


def unseen_tables(records: Sequence[Record], rows: Sequence[Row]) -> Iterator[Table]:
    """Yield the tables of unseen goals."""
    yield Table(
        "Unseen goals",
        rows,
        {**ACCURACY, **with_intervals(["coverage"], ".1%")},
        "Training had no wording of these goals. The other tables are of new wordings of goals "
        "that it had.",
    )
    yield Table("Paired differences on unseen goals", differences(records, _RIVALS), GAINS)
