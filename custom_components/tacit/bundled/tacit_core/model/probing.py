"""Pick a few candidates to stand for thousands, so that a large home need not score them all.

A family is one setting of one kind of device, such as "dim a lamp in another room". For any one
request nearly every family scores far below any threshold, whichever room that is.
"""

from collections.abc import Iterable

import numpy as np

from .features import Rows

HOPELESS = -10.0  # in PMI, where no threshold lies below 0


def probes(families: Rows, columns: Iterable[Rows]) -> Rows:
    """Return positions that show each family with each value that it takes in each column."""
    chosen = np.zeros(len(families), np.bool_)
    for column in columns:
        pairs = families * (column.max() + 1) + column
        latest = np.empty(pairs.max() + 1, np.int64)
        latest[pairs] = np.arange(len(pairs))
        chosen[latest[pairs]] = True
    return np.flatnonzero(chosen)
