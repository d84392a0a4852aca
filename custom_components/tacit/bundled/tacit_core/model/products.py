"""Matrix products that stay on the calling thread.

OpenBLAS shares any larger product between a thread for each core, and then spins until all are
done. While speech-to-text has the cores, each of a sentence's hundred products waits a time slice.
Its thread count belongs to all of Home Assistant, so the products are cut into tiles instead.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .features import Floats

_MOST = 262_144  # multiplications that OpenBLAS keeps on one thread (interface/gemm.c)
_OUTPUTS, _INPUTS = 64, 128  # of one tile
_UNCUT = 200  # so few inputs are all in each tile, which leaves no partial sums to add
_PASS = 128  # rows at a time, which bounds the memory for partial sums
# A sentence is a few rows against megabytes of weights, so fetching those is most of the work. They
# stay 8-bit, and become floats this many tiles at a time, which stay in the cache.
_BLOCK = 12
# BLAS takes rows 8 at a time, then 4, 2 and 1, at a pass each. These additions leave it one pass.
_PADDING = (0, 0, 0, 1, 0, 3, 2, 1)


class Matrix:
    """The weights of a linear layer, as floats or bytes."""

    def __init__(self, weight: NDArray[Any]) -> None:
        self._outputs, inputs = weight.shape
        height, length = min(_OUTPUTS, self._outputs), inputs if inputs <= _UNCUT else _INPUTS
        padded = np.pad(weight, ((0, -self._outputs % height), (0, -inputs % length)))
        tiles = padded.reshape(-1, height, padded.shape[1] // length, length).swapaxes(1, 2)
        self._tiles, self._rows = np.ascontiguousarray(tiles), _MOST // (height * length)

    def apply(self, rows: NDArray[Any]) -> Floats:
        """Return `rows @ weight.T`."""
        tiles, count = self._tiles, len(rows)
        if tiles.shape[1] == 1 and count <= self._rows:
            columns = tiles.astype(np.float32, copy=False) @ rows.astype(np.float32, copy=False).T
            return np.ascontiguousarray(columns.reshape(-1, count)[: self._outputs].T)
        if count <= _PASS:
            return self._pass(rows)
        return np.concatenate([self._pass(rows[at : at + _PASS]) for at in range(0, count, _PASS)])

    def _pass(self, rows: NDArray[Any]) -> Floats:
        tiles, (count, inputs) = self._tiles, rows.shape
        groups, (_, parts, _, length) = -(-count // (self._rows & -len(_PADDING))), tiles.shape
        width = -(-count // groups)
        width += _PADDING[width % len(_PADDING)]
        padded = np.zeros((groups * width, parts * length), np.float32)
        padded[:count, :inputs] = rows
        columns = padded.reshape(groups, 1, width, parts, length).transpose(0, 1, 3, 4, 2)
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
        whole = np.add.reduce(sums, axis=2).transpose(0, 3, 1, 2).reshape(len(padded), -1)
        return np.ascontiguousarray(whole[:count, : self._outputs])
