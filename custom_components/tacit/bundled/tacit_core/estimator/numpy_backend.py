"""The two networks in numpy, for systems that cannot install onnxruntime."""

import math
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bundle import Bundle
from .features import Features, Floats

_NORM_EPSILON = 1e-12
_EMBEDDINGS = "encoder.words"
# A sentence is a few rows against megabytes of weights, where BLAS spends most of its time
# repacking them. Narrow tiles stay in the cache, and some processors take them unpacked.
_TILE = 32
_LINE = 16  # floats in a cache line


class NumpyBackend:
    """Mirrors `tacit_training.networks`, on the weights of the ONNX graphs."""

    def __init__(self, bundle: Bundle) -> None:
        tensors = bundle.tensors
        self._heads = bundle.attention_heads
        self._layers = sum(name.endswith(".attended.weight") for name in tensors)
        self._weights = {n: tensors[n] for n in tensors if n.startswith("scorer.")}
        self._weights |= _encoder_weights(tensors)

    def encode(self, ids: NDArray[np.int64]) -> Floats:
        """Return a vector for each token."""
        weights = self._weights
        x = weights[f"{_EMBEDDINGS}.weight"][ids] * weights[f"{_EMBEDDINGS}.scale"][ids]
        x = self._norm(x + weights["encoder.positions"][: ids.shape[1]], "encoder.norm")
        for number in range(self._layers):
            layer = f"encoder.layers.{number}"
            x = self._norm(x + self._attend(x, layer), f"{layer}.attention_norm")
            hidden = _gelu(self._linear(x, f"{layer}.expand"))
            x = self._norm(x + self._linear(hidden, f"{layer}.contract"), f"{layer}.output_norm")
        vectors: Floats = x
        return vectors

    def score(self, situations: NDArray[np.int64], features: Features) -> Floats:
        """Return the PMI of each candidate (columns) with each situation (rows)."""
        weights = self._weights
        wanted, fitting, prior = np.split(weights["scorer.goals.weight"][situations, None], 3, 2)
        codes = weights["scorer.codes.weight"]
        summed = codes[features.codes[:, 0]]
        for column in features.codes.T[1:]:
            summed += codes[column]
        action, own = np.split(summed, 2, 1)
        candidate = self._linear(features.rooms.astype(np.float32), "scorer.rooms")
        candidate += own
        candidate += self._linear(features.context.astype(np.float32), "scorer.context")
        situated = self._linear(np.maximum(candidate, 0), "scorer.situated")
        joint = [wanted * action, fitting * situated, _relu(prior + candidate)]
        hidden = _relu(self._linear(np.concatenate(joint, 2), "scorer.first"))
        hidden = _relu(self._linear(hidden, "scorer.second"))
        return self._linear(hidden, "scorer.output")[..., 0]

    def _attend(self, x: Floats, layer: str) -> Floats:
        batch, length, width = x.shape
        parts = self._linear(x, f"{layer}.all").reshape(batch, length, 3, self._heads, -1)
        query, key, value = parts.transpose(2, 0, 3, 1, 4)
        logits = query @ key.swapaxes(2, 3) * (width // self._heads) ** -0.5
        mixed = (softmax(logits) @ value).swapaxes(1, 2).reshape(x.shape)
        return self._linear(mixed, f"{layer}.attended")

    def _linear(self, x: Floats, name: str) -> Floats:
        rows, weight = x.reshape(-1, x.shape[-1]), self._weights[f"{name}.weight"]
        if weight.ndim == 2:
            product = rows @ weight.T
        else:
            product = np.empty((len(rows), len(weight), weight.shape[2]), np.float32)
            np.matmul(rows, weight, out=product.swapaxes(0, 1))
        result: Floats = product.reshape(*x.shape[:-1], -1)
        result += self._weights[f"{name}.bias"]
        return result

    def _norm(self, x: Floats, name: str) -> Floats:
        """Normalise in place."""
        share = np.float32(1 / x.shape[-1])
        x -= np.add.reduce(x, axis=-1, keepdims=True) * share
        x /= np.sqrt(np.vecdot(x, x)[..., None] * share + _NORM_EPSILON)
        x *= self._weights[f"{name}.weight"]
        x += self._weights[f"{name}.bias"]
        return x


def softmax(logits: Floats) -> Floats:
    """Return probabilities along the last axis."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    result: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return result


def _encoder_weights(tensors: Mapping[str, NDArray[Any]]) -> dict[str, NDArray[Any]]:
    """Join each layer's query, key and value, and expand the 8-bit matrices to tiles of floats."""

    def read(name: str) -> NDArray[Any]:
        parts = ("query", "key", "value") if ".all." in name else ("all",)
        found = [tensors[name.replace(".all.", f".{part}.")] for part in parts]
        return np.concatenate(found) if found[1:] else found[0]

    own = (n for n in tensors if n.startswith("encoder.") and not re.search(r"\.(key|value)\.", n))
    names = [name.replace(".query.", ".all.") for name in own]
    # Word vectors stay 8-bit, since a sentence reads only a few of them.
    layers = [n.removesuffix(".scale") for n in names if n.endswith(".scale")]
    layers = [layer for layer in layers if layer != _EMBEDDINGS]
    matrices = {f"{layer}.{part}" for layer in layers for part in ("weight", "scale")}
    weights = {name: read(name) for name in names if name not in matrices}
    # One block, which the system can give huge pages, and whose tiles start on cache lines.
    # The matrices are read one at a time, and twice, since freed memory is seldom given back.
    block = np.empty(sum(read(f"{layer}.weight").size for layer in layers) + _LINE, np.float32)
    free = block[-block.ctypes.data // block.itemsize % _LINE :]
    for layer in layers:
        whole = read(f"{layer}.weight")
        width = math.gcd(len(whole), _TILE)
        tiles, free = free[: whole.size].reshape(-1, whole.shape[1], width), free[whole.size :]
        tiles[:] = whole.reshape(-1, width, whole.shape[1]).swapaxes(1, 2)
        tiles *= read(f"{layer}.scale").reshape(-1, 1, width)
        weights[f"{layer}.weight"] = tiles
    return weights


def _relu(x: Floats) -> Floats:
    """Rectify in place."""
    return np.maximum(x, 0, out=x)


def _gelu(x: Floats) -> Floats:
    """Return GELU in its tanh form, which training uses too because numpy has no erf."""
    y = x * x
    y *= 0.7978845608 * 0.044715
    y += 0.7978845608
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    return y
