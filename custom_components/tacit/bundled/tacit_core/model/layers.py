"""Linear and transformer layers in numpy. They mirror `tacit_training.networks`."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .features import Floats
from .products import Matrix

_NORM_EPSILON = 1e-12


class Layers:
    """The weights of one network, by their names after its prefix."""

    def __init__(self, tensors: Mapping[str, NDArray[Any]], prefix: str, heads: int = 0) -> None:
        self._heads, self.weights = heads, _joined(tensors, f"{prefix}.")
        self._depth = sum(name.endswith(".attended.weight") for name in self.weights)
        layers = [name.removesuffix(".bias") for name in self.weights if name.endswith(".bias")]
        self._matrices = {
            name: Matrix(self.weights.pop(f"{name}.weight"))
            for name in layers
            if self.weights[f"{name}.weight"].ndim == 2
        }

    def transform(self, words: Floats) -> Floats:
        """Return a vector for each token of some texts of one length, given its word's."""
        x = self._norm(words + self.weights["positions"][: words.shape[1]], "norm")
        for number in range(self._depth):
            layer = f"layers.{number}"
            x = self._norm(x + self._attend(x, layer), f"{layer}.attention_norm")
            hidden = _gelu(self.linear(x, f"{layer}.expand"))
            x = self._norm(x + self.linear(hidden, f"{layer}.contract"), f"{layer}.output_norm")
        return x

    def linear(self, x: Floats | NDArray[np.bool_], name: str) -> Floats:
        """Apply a linear layer along the last axis."""
        product = self._matrices[name].apply(x.reshape(-1, x.shape[-1]))
        if (scale := self.weights.get(f"{name}.scale")) is not None:
            product *= scale.T
        product += self.weights[f"{name}.bias"]
        return product.reshape(*x.shape[:-1], -1)

    def _attend(self, x: Floats, layer: str) -> Floats:
        batch, length, width = x.shape
        parts = self.linear(x, f"{layer}.all").reshape(batch, length, 3, self._heads, -1)
        query, key, value = parts.transpose(2, 0, 3, 1, 4)
        logits = query @ key.swapaxes(2, 3) * (width // self._heads) ** -0.5
        mixed = (softmax(logits) @ value).swapaxes(1, 2).reshape(x.shape)
        return self.linear(mixed, f"{layer}.attended")

    def _norm(self, x: Floats, name: str) -> Floats:
        """Normalise in place."""
        share = np.float32(1 / x.shape[-1])
        x -= np.add.reduce(x, axis=-1, keepdims=True) * share
        x /= np.sqrt(np.vecdot(x, x)[..., None] * share + _NORM_EPSILON)
        x *= self.weights[f"{name}.weight"]
        x += self.weights[f"{name}.bias"]
        return x


class WordVectors:
    """The encoder's table of 8-bit word vectors, which its student reads too."""

    def __init__(self, tensors: Mapping[str, NDArray[Any]]) -> None:
        self._rows, self._scales = tensors["encoder.words.weight"], tensors["encoder.words.scale"]

    def __getitem__(self, ids: NDArray[np.int64]) -> Floats:
        """Return the vectors of some token ids."""
        vectors: Floats = self._rows[ids] * self._scales[ids]
        return vectors


def softmax(logits: Floats) -> Floats:
    """Return probabilities along the last axis."""
    odds: Floats = np.exp(logits - np.maximum.reduce(logits, axis=-1, keepdims=True))
    odds /= np.add.reduce(odds, axis=-1, keepdims=True)
    return odds


def _joined(tensors: Mapping[str, NDArray[Any]], prefix: str) -> dict[str, NDArray[Any]]:
    """Read a network's tensors but its words, with each layer's query, key and value joined."""
    weights = {}
    for name in (name for name in tensors if name.startswith(prefix)):
        own = name.removeprefix(prefix)
        if ".query." in name:
            parts = [tensors[name.replace("query", part)] for part in ("query", "key", "value")]
            weights[own.replace("query", "all")] = np.concatenate(parts)
        elif not re.search(r"\.(key|value|words)\.", name):
            weights[own] = tensors[name]
    return weights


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
