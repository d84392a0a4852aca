"""The two networks in numpy, for systems that cannot install onnxruntime."""

import math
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


class NumpyBackend:
    """Mirrors `tacit_training.networks`, on the weights of the ONNX graphs."""

    def __init__(self, bundle: Bundle) -> None:
        tensors = bundle.tensors
        self._heads = bundle.attention_heads
        self._layers = sum(name.endswith(".attended.weight") for name in tensors)
        self._weights: dict[str, NDArray[Any]] = {}
        for name in (name for name in tensors if not name.startswith("heads.")):
            layer, tensor = name.removesuffix(".weight"), tensors[name]
            # Word vectors stay 8-bit, since a sentence reads only a few of them.
            if tensor.dtype == np.int8 and layer != _EMBEDDINGS:
                tensor = _tiled(tensor, tensors[f"{layer}.scale"])
            self._weights[name] = tensor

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
        query, key, value = (
            self._linear(x, f"{layer}.{part}")
            .reshape(batch, length, self._heads, -1)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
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
        centred = x - x.mean(axis=-1, keepdims=True)
        unit = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + _NORM_EPSILON)
        result: Floats = unit * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return result


def softmax(logits: Floats) -> Floats:
    """Return probabilities along the last axis."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    result: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return result


def _tiled(weight: NDArray[np.int8], scale: Floats) -> Floats:
    """Expand an [outputs, inputs] matrix to floats, as [tiles, inputs, outputs of a tile]."""
    width = math.gcd(len(weight), _TILE)
    tiles = weight.reshape(-1, width, weight.shape[1]).swapaxes(1, 2).astype(np.float32, order="C")
    tiles *= scale.reshape(-1, 1, width)
    return tiles


def _relu(x: Floats) -> Floats:
    return np.maximum(x, 0)


def _gelu(x: Floats) -> Floats:
    """Return GELU in its tanh form, which training uses too because numpy has no erf."""
    result: Floats = 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))
    return result
