"""The networks in numpy, as every home runs them."""

import numpy as np
from numpy.typing import NDArray

from .bundle import STUDENT_HEADS, Bundle
from .features import Features, Floats
from .layers import Layers, WordVectors


class NumpyStudent:
    """The small encoder that reads a short sentence first."""

    def __init__(self, bundle: Bundle, words: WordVectors) -> None:
        self._layers, self._words = Layers(bundle.tensors, "student", STUDENT_HEADS), words

    def __call__(self, ids: NDArray[np.int64]) -> Floats:
        """Return a guess at the encoder's vectors."""
        layers = self._layers
        return layers.linear(layers.transform(layers.linear(self._words[ids], "narrow")), "widen")


class NumpyBackend:
    """Mirrors `tacit_training.networks`, on the weights of the ONNX graphs."""

    def __init__(self, bundle: Bundle) -> None:
        self._words = WordVectors(bundle.tensors)
        self._encoder = Layers(bundle.tensors, "encoder", bundle.attention_heads)
        self._scorer = Layers((bundle.scoring or bundle).tensors, "scorer")
        self.guess = NumpyStudent(bundle, self._words)

    def encode(self, ids: NDArray[np.int64]) -> Floats:
        """Return a vector for each token."""
        return self._encoder.transform(self._words[ids])

    def score(self, needs: NDArray[np.int64], features: Features) -> Floats:
        """Return the PMI of each candidate (columns) with each need (rows)."""
        linear, weights = self._scorer.linear, self._scorer.weights
        goals = weights["goals.weight"][needs].reshape(len(needs), 1, 3, -1)
        summed = np.add.reduce(weights["codes.weight"][features.codes.T])
        action, candidate = summed.reshape(len(summed), 2, -1).swapaxes(0, 1)
        candidate += linear(features.rooms, "rooms")
        candidate += linear(features.context, "context")
        joint = np.empty((len(needs), len(summed), *goals.shape[2:]), np.float32)
        np.multiply(goals[:, :, 0], action, out=joint[:, :, 0])
        np.multiply(goals[:, :, 1], linear(np.maximum(candidate, 0), "situated"), joint[:, :, 1])
        np.maximum(goals[:, :, 2] + candidate, 0, out=joint[:, :, 2])
        hidden = _relu(linear(joint.reshape(*joint.shape[:2], -1), "first"))
        return linear(_relu(linear(hidden, "second")), "output")[..., 0]


def _relu(x: Floats) -> Floats:
    """Rectify in place."""
    return np.maximum(x, 0, out=x)
