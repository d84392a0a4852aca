"""The two networks in numpy, for systems that cannot install onnxruntime."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bundle import Bundle
from .features import Features, Floats
from .products import Matrix

_NORM_EPSILON = 1e-12
_EMBEDDINGS = "encoder.words"


class NumpyBackend:
    """Mirrors `tacit_training.networks`, on the weights of the ONNX graphs."""

    def __init__(self, bundle: Bundle) -> None:
        tensors = bundle.tensors
        self._heads = bundle.attention_heads
        self._layers = sum(name.endswith(".attended.weight") for name in tensors)
        scorer = (bundle.scoring or bundle).tensors
        self._weights = {n: scorer[n] for n in scorer if n.startswith("scorer.")}
        self._weights |= _encoder_weights(tensors)
        layers = [name.removesuffix(".bias") for name in self._weights if name.endswith(".bias")]
        self._matrices = {
            name: Matrix(self._weights.pop(f"{name}.weight"))
            for name in layers
            if self._weights[f"{name}.weight"].ndim == 2
        }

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

    def score(self, needs: NDArray[np.int64], features: Features) -> Floats:
        """Return the PMI of each candidate (columns) with each need (rows)."""
        weights = self._weights
        wanted, fitting, prior = np.split(weights["scorer.goals.weight"][needs, None], 3, 2)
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
        product = self._matrices[name].apply(x.reshape(-1, x.shape[-1]))
        if (scale := self._weights.get(f"{name}.scale")) is not None:
            product *= scale.T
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
