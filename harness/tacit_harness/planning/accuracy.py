"""Mean precision, mean recall and their F1, with bootstrap intervals over the goals."""

from collections.abc import Iterable, Sequence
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


def with_intervals(names: Sequence[str], spec: str) -> dict[str, str]:
    """Return a table's columns for some figures and their intervals."""
    return {f"{name}{part}": spec for name in names for part in ("", "_interval")}


ACCURACY = {
    "agent": "",
    "threshold": "",
    "n": "",
    **with_intervals(MEASURES, ".3f"),
    "steps": ".1f",
}
GAINS = {"of": "", "less": "", "n": "", **with_intervals(MEASURES, "+.3f")}


def played_by(records: Sequence[Record], *cells: Cell) -> list[Record]:
    """Return the goals that have a plan in each of some cells."""
    return [r for r in records if all(agent in r["plans"].get(at, ()) for agent, at in cells)]


def accuracies(records: Sequence[Record], cells: Iterable[Cell]) -> list[Row]:
    """Return the measures of those of some cells that were played."""
    return [accuracy(records, cell) for cell in cells if played_by(records, cell)]


def differences(records: Sequence[Record], pairs: Iterable[tuple[Cell, Cell]]) -> list[Row]:
    """Return the differences of those of some pairs of cells that were played."""
    return [difference(records, *pair) for pair in pairs if played_by(records, *pair)]


def accuracy(records: Sequence[Record], cell: Cell, matching: str = "exact") -> Row:
    """Return the measures of one agent at one threshold."""
    agent, threshold = cell
    played = played_by(records, cell)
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
    played = played_by(records, first, second)
    ours, theirs = (_estimate(played, cell, "exact") for cell in (first, second))
    return {
        "of": " at ".join(first),
        "less": " at ".join(second),
        "n": len(played),
        **_named(ours[0] - theirs[0], ours[1] - theirs[1], len(played)),
    }


def f1_gain(
    first: tuple[Sequence[Record], Cell], second: tuple[Sequence[Record], Cell], is_paired: bool
) -> Row:
    """Return the F1 of one run's goals and of another's, and the second less the first."""
    (before, old), (after, new) = (_estimate(*side, "exact") for side in (first, second))
    # Samples of one length are resampled alike, so shift one of them if they are independent.
    gains = new[:, -1] - np.roll(old[:, -1], 0 if is_paired else 1)
    has_spread = min(len(first[0]), len(second[0])) > 1
    return {
        "first": float(before[-1]),
        "second": float(after[-1]),
        "difference": float(after[-1] - before[-1]),
        "interval": percentile_interval(gains) if has_spread else None,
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
