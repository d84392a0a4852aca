"""Mean precision, mean recall and their F1, with bootstrap intervals over the goals."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from ..reporting.statistics import percentile_interval, resampled_means
from ..reporting.summary import Row
from ..running.benchmark import Record
from .matching import f1

MEASURES = ("precision", "recall", "f1")

Cell = tuple[str, str]  # an agent and a threshold
_Estimate = tuple[NDArray[np.float64], NDArray[np.float64]]  # the measures, and their resamples


def accuracy(records: Sequence[Record], cell: Cell, matching: str = "exact") -> Row:
    """Return the measures of one agent at one threshold."""
    agent, threshold = cell
    played = [record for record in records if threshold in record["plans"]]
    steps = [record["plans"][threshold][agent]["steps"] for record in played]
    measures, resampled = _estimate(played, cell, matching)
    return {
        "agent": agent,
        "threshold": threshold,
        "n": len(played),
        **_named(measures, resampled, len(played)),
        "se": float(resampled[:, -1].std()) if len(played) > 1 else None,
        "steps": fmean(steps),
        "empty": steps.count(0) / len(steps),
    }


def difference(records: Sequence[Record], first: Cell, second: Cell) -> Row:
    """Return the first's measures less the second's, on the goals that both played."""
    played = [r for r in records if first[1] in r["plans"] and second[1] in r["plans"]]
    ours, theirs = (_estimate(played, cell, "exact") for cell in (first, second))
    return {
        "of": " at ".join(first),
        "less": " at ".join(second),
        "n": len(played),
        **_named(ours[0] - theirs[0], ours[1] - theirs[1], len(played)),
    }


def _estimate(records: Sequence[Record], cell: Cell, matching: str) -> _Estimate:
    agent, threshold = cell
    pairs = np.array([r["plans"][threshold][agent][matching] for r in records], np.float64)
    means = [pairs.mean(axis=0).tolist(), *resampled_means(pairs).tolist()]
    measures = np.array([(precision, recall, f1(precision, recall)) for precision, recall in means])
    return measures[0], measures[1:]


def _named(measures: NDArray[np.float64], resampled: NDArray[np.float64], n: int) -> Row:
    row: Row = {}
    for name, value, values in zip(MEASURES, measures.tolist(), resampled.T, strict=True):
        row |= {name: value, f"{name}_interval": percentile_interval(values) if n > 1 else None}
    return row
