"""The two networks in numpy, for systems that cannot install onnxruntime."""

import math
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
        action, own = np.split(weights["scorer.codes.weight"][features.codes].sum(axis=1), 2, 1)
        candidate = (
            own
            + self._linear(features.rooms.astype(np.float32), "scorer.rooms")
            + self._linear(features.context.astype(np.float32), "scorer.context")
        )
        situated = self._linear(_relu(candidate), "scorer.situated")
        joint = np.concatenate([wanted * action, fitting * situated, _relu(prior + candidate)], 2)
        hidden = _relu(self._linear(joint, "scorer.first"))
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
        product = (rows @ weight).swapaxes(0, 1) if weight.ndim == 3 else rows @ weight.T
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
    weights = {name: tensors[name] for name in tensors if name.startswith("encoder.")}
    for name in [name for name in weights if ".query." in name]:
        parts = [weights.pop(name.replace("query", part)) for part in ("query", "key", "value")]
        weights[name.replace("query", "all")] = np.concatenate(parts)
    # Word vectors stay 8-bit, since a sentence reads only a few of them.
    layers = [n.removesuffix(".scale") for n in weights if n.endswith(".scale")]
    layers = [layer for layer in layers if layer != _EMBEDDINGS]
    # One block, which the system can give huge pages, and whose tiles start on cache lines.
    block = np.empty(sum(weights[f"{layer}.weight"].size for layer in layers) + _LINE, np.float32)
    free = block[-block.ctypes.data // block.itemsize % _LINE :]
    for layer in layers:
        whole, scale = weights[f"{layer}.weight"], weights.pop(f"{layer}.scale")
        width = math.gcd(len(whole), _TILE)
        tiles, free = free[: whole.size].reshape(-1, whole.shape[1], width), free[whole.size :]
        tiles[:] = whole.reshape(-1, width, whole.shape[1]).swapaxes(1, 2)
        tiles *= scale.reshape(-1, 1, width)
        weights[f"{layer}.weight"] = tiles
    return weights


def _relu(x: Floats) -> Floats:
    return np.maximum(x, 0)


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
