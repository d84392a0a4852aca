"""The two networks in numpy, for systems that cannot install onnxruntime."""

import numpy as np
from numpy.typing import NDArray

from .bundle import Bundle
from .features import Features, Floats

_NORM_EPSILON = 1e-12
_EMBEDDINGS = "encoder.words"


class NumpyBackend:
    """Mirrors `tacit_training.networks`, on the weights of the ONNX graphs."""

    def __init__(self, bundle: Bundle) -> None:
        self._weights = dict(bundle.tensors)
        self._heads = bundle.attention_heads
        self._layers = sum(name.endswith(".attended.weight") for name in bundle.tensors)
        # Word vectors stay 8-bit, since a sentence reads only a few of them.
        for name, tensor in bundle.tensors.items():
            layer = name.removesuffix(".weight")
            if tensor.dtype == np.int8 and layer != _EMBEDDINGS:
                self._weights[name] = tensor * bundle.tensors[f"{layer}.scale"]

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
        flat = x.reshape(-1, x.shape[-1]) @ self._weights[f"{name}.weight"].T
        result: Floats = flat.reshape(*x.shape[:-1], -1) + self._weights[f"{name}.bias"]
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


def _relu(x: Floats) -> Floats:
    return np.maximum(x, 0)


def _gelu(x: Floats) -> Floats:
    """Return GELU in its tanh form, which training uses too because numpy has no erf."""
    result: Floats = 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))
    return result
