"""The encoder and scorer through onnxruntime: twice as quick in bulk, for 170 MiB more."""

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from .bundle import ENCODER, SCORER, Bundle
from .features import Features, Floats
from .layers import WordVectors
from .numpy_backend import NumpyStudent


class OnnxBackend:
    """Runs the bundle's graphs on one thread."""

    def __init__(self, bundle: Bundle) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._encoder, self._scorer = (
            onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
            for graph in (bundle.folder / ENCODER, (bundle.scoring or bundle).folder / SCORER)
        )
        self.guess = NumpyStudent(bundle, WordVectors(bundle.tensors))

    def encode(self, ids: NDArray[np.int64]) -> Floats:
        """Return a vector for each token."""
        vectors: Floats = self._encoder.run(None, {"ids": ids})[0]
        return vectors

    def score(self, needs: NDArray[np.int64], features: Features) -> Floats:
        """Return the PMI of each candidate (columns) with each need (rows)."""
        inputs = {
            "situations": needs,
            "context": features.context[None].astype(np.float32),
            "codes": features.codes[None],
            "rooms": features.rooms[None].astype(np.float32),
        }
        scores: Floats = self._scorer.run(None, inputs)[0]
        return scores
