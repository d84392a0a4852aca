"""Matrix products that stay on the calling thread.

OpenBLAS shares any larger product between a thread for each core, and then spins until all are
done. While speech-to-text has the cores, each of a sentence's hundred products waits a time slice.
Its thread count belongs to all of Home Assistant, so the products are cut into tiles instead.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .features import Floats

# One tile. OpenBLAS keeps up to 262,144 multiplications on one thread (interface/gemm.c).
_OUTPUTS, _INPUTS, _ROWS = 64, 128, 32
_PASS = 4 * _ROWS  # rows at a time, which bounds the state for partial sums
# A sentence is a few rows against megabytes of weights, so fetching those is most of the work. They
# stay 8-bit, and become floats this many tiles at a time, which stay in the cache.
_BLOCK = 12
# BLAS takes rows 8 at a time, then 4, 2 and 1, at a pass each. These additions leave it one pass.
_PADDING = (0, 0, 0, 1, 0, 3, 2, 1)


class Matrix:
    """The weights of a linear layer, as floats or bytes."""

    def __init__(self, weight: NDArray[Any]) -> None:
        self._outputs, inputs = weight.shape
        height = min(_OUTPUTS, self._outputs)
        padded = np.pad(weight, ((0, -self._outputs % height), (0, -inputs % _INPUTS)))
        tiles = padded.reshape(-1, height, padded.shape[1] // _INPUTS, _INPUTS).swapaxes(1, 2)
        self._tiles = np.ascontiguousarray(tiles)

    def apply(self, rows: Floats) -> Floats:
        """Return `rows @ weight.T`."""
        result = np.empty((len(rows), self._outputs), np.float32)
        for start in range(0, len(rows), _PASS):
            result[start : start + _PASS] = self._pass(rows[start : start + _PASS])
        return result

    def _pass(self, rows: Floats) -> Floats:
        tiles, (count, inputs) = self._tiles, rows.shape
        groups, parts = -(-count // _ROWS), tiles.shape[1]
        width = -(-count // groups)
        width += _PADDING[width % len(_PADDING)]
        padded = np.zeros((groups * width, parts * _INPUTS), np.float32)
        padded[:count, :inputs] = rows
        columns = padded.reshape(groups, 1, width, parts, _INPUTS).transpose(0, 1, 3, 4, 2)
        sums = np.empty((groups, *tiles.shape[:3], width), np.float32)
        if tiles.dtype == np.float32:
            np.matmul(tiles, columns, out=sums)
        else:
            step = max(1, _BLOCK // parts)
            block = np.empty((step, *tiles.shape[1:]), np.float32)
            for start in range(0, len(tiles), step):
                own = tiles[start : start + step]
                block[: len(own)] = own
                np.matmul(block[: len(own)], columns, out=sums[:, start : start + step])
        whole: Floats = sums.sum(axis=2).transpose(0, 3, 1, 2).reshape(len(padded), -1)
        return whole[:count, : self._outputs]
