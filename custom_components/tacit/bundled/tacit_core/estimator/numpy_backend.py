"""The two networks in numpy, for systems that cannot install onnxruntime."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bundle import Bundle
from .features import Features, Floats

_NORM_EPSILON = 1e-12
_EMBEDDINGS = "encoder.words"
# A sentence is a few rows against megabytes of weights, so fetching those is most of the work. They
# stay 8-bit, and become floats in blocks of this many, which stay in the cache.
_BLOCK = 96 * 1024
# BLAS takes rows 8 at a time, then 4, 2 and 1, at a pass each. These additions leave it one pass.
_PADDING = (0, 0, 0, 1, 0, 3, 2, 1)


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
        if weight.dtype == np.int8:
            product = _times_bytes(rows, weight)
            product *= self._weights[f"{name}.scale"].T
        else:
            product = rows @ weight.T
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
    """Read the encoder's tensors, with each layer's query, key and value joined."""
    weights = {}
    for name in tensors:
        if ".query." in name:
            parts = [tensors[name.replace("query", part)] for part in ("query", "key", "value")]
            weights[name.replace("query", "all")] = np.concatenate(parts)
        elif name.startswith("encoder.") and not re.search(r"\.(key|value)\.", name):
            weights[name] = tensors[name]
    return weights


def _times_bytes(rows: Floats, weight: NDArray[np.int8]) -> Floats:
    """Return `rows @ weight.T`."""
    height, count = max(1, _BLOCK // weight.shape[1]), len(rows)
    block = np.empty((height, weight.shape[1]), np.float32)
    if padding := _PADDING[count % len(_PADDING)]:
        rows = np.concatenate([rows, np.zeros((padding, rows.shape[1]), np.float32)])
    product = np.empty((len(weight), len(rows)), np.float32)
    for start in range(0, len(weight), height):
        part = weight[start : start + height]
        block[: len(part)] = part
        np.matmul(block[: len(part)], rows.T, out=product[start : start + height])
    return np.ascontiguousarray(product.T[:count])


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
