"""A loaded model: it embeds text and classifies sentences and names."""

import copy
import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ..frames import Preceding
from .bundle import ROUTINE, SHIPPED, Bundle, Need, load_bundle, need_labels
from .features import Features, Floats
from .numpy_backend import NumpyBackend, softmax
from .tokenizer import positions_by_length, tokenizer_of

_BATCH_TOKENS = 512
_MOST_NAMES = 8_000
_RECENT = 8
_SLIGHT, _TINY = 1e-4, 1e-12


class Backend(Protocol):
    """Runs the two networks."""

    def encode(self, ids: NDArray[np.int64]) -> Floats:
        """Return a vector for each token."""

    def score(self, needs: NDArray[np.int64], features: Features) -> Floats:
        """Return the PMI of each candidate (columns) with each need (rows)."""


class Model:
    """A bundle with a backend. Safe to share between threads."""

    def __init__(self, bundle: Bundle, backend: Backend) -> None:
        self.bundle, self.backend = bundle, backend
        self._namer: Model | None = None
        self._tokenize = tokenizer_of(bundle.vocabulary, bundle.piece_scores, bundle.hears_pauses)
        heads = (name for name in bundle.tensors if name.startswith("heads."))
        self._heads = {name: bundle.tensors[name].astype(np.float32, copy=False) for name in heads}
        self._need_rows = _need_rows(bundle.needs)
        self._names: OrderedDict[str, Floats] = OrderedDict()  # the least recently used first
        self._lock = threading.Lock()
        self.workspace = threading.local()  # where each thread keeps its latest request's tables
        # The reader and the goal estimator share one pass over a sentence.
        self._encode = lru_cache(_RECENT)(lambda ids: backend.encode(np.array([ids], np.int64))[0])

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Model":
        """Open a bundle with onnxruntime where it imports, and with numpy elsewhere."""
        bundle = load_bundle(folder)
        try:
            from .onnx_backend import OnnxBackend
        except ImportError:
            return cls(bundle, NumpyBackend(bundle))
        return cls(bundle, OnnxBackend(bundle))

    @property
    def namer(self) -> "Model":
        """Return the model that reads names and other glosses, which is one for all languages."""
        return self._namer or self

    def in_language(self, language: str, namer: "Model") -> "Model":
        """Return the same networks and caches, behind the gate of one of the bundle's languages."""
        own = copy.copy(self)
        own.bundle, own._namer = self.bundle.in_language(language), namer
        return own

    def embed(self, texts: Sequence[str]) -> list[Floats]:
        """Return a unit vector a text. Texts of one length share a batch, so none is padded."""
        tokens = [self._tokenize(text) for text in texts]
        vectors: dict[int, Floats] = {}
        for length, positions in positions_by_length(tokens).items():
            size = max(1, _BATCH_TOKENS // length)
            for start in range(0, len(positions), size):
                batch = positions[start : start + size]
                encoded = self.backend.encode(np.array([tokens[p] for p in batch], np.int64))
                vectors.update(zip(batch, _pooled(encoded), strict=True))
        return [vectors[position] for position in range(len(texts))]

    def knows(self, word: str) -> bool:
        """Return whether a word is common enough to be whole in the vocabulary."""
        ids, _ = self._tokenize.aligned(word)
        return len(ids) == 3

    def sentence_vector(self, text: str) -> Floats:
        """Return the unit vector of one sentence."""
        return _pooled(self._encode(tuple(self._tokenize(text))))

    def window_vectors(self, text: str) -> Floats:
        """Return a unit vector for each of a sentence's `windows`. The first is all of it."""
        tokens = self._encode(tuple(self._tokenize(text)))
        return np.array([_pooled(tokens[part]) for part in windows(len(tokens))])

    def word_vectors(self, text: str) -> Floats:
        """Return a vector for each word of a sentence: that of its first piece."""
        ids, starts = self._tokenize.aligned(text)
        vectors: Floats = self._encode(tuple(ids))[starts]
        return vectors

    def embed_names(self, names: Sequence[str]) -> list[Floats]:
        """Embed names, which recur from turn to turn, through a cache."""
        with self._lock:
            found = {name: self._names[name] for name in names if name in self._names}
        # Not under the lock, or a command would wait for a whole home to be encoded.
        new = [name for name in dict.fromkeys(names) if name not in found]
        found |= zip(new, map(np.copy, self.embed(new)), strict=True)
        with self._lock:
            for name, vector in found.items():
                self._names[name] = vector
                self._names.move_to_end(name)
            while len(self._names) > _MOST_NAMES:
                self._names.popitem(last=False)
        return [found[name] for name in names]

    def device_kinds(self, name: str, kinds: Sequence[str]) -> Mapping[str, float]:
        """Return a distribution over those of some kinds of device that the model knows."""
        rows = self.bundle.schema.kinds
        known = [kind for kind in kinds if kind in rows]
        if not known:
            return dict.fromkeys(kinds, 1 / len(kinds))
        odds = softmax(
            self.logits("kind", self.embed_names([name])[0])[[rows[kind] for kind in known]]
        )
        return dict(zip(known, odds.tolist(), strict=True))

    def room_kinds(self, name: str) -> Mapping[str, float]:
        """Return a distribution over the kinds of room."""
        odds = softmax(self.logits("room", self.embed_names([name])[0]))
        return dict(
            zip(self.bundle.schema.rooms, odds.tolist(), strict=False)
        )  # the last is no room

    def situations(self, vector: Floats) -> Floats:
        """Return the chance of each of the bundle's situations. The rest is "no request"."""
        return softmax(self.logits("situation", vector))[1:]

    def needs(self, vectors: Floats) -> Floats:
        """Return the chance of each of the bundle's needs, in its place. Several may be likely.

        It is the mean of two opinions: the head for needs, and the needs of the likely situations.
        The head goes by the window that speaks most for a need, so that one cannot drown another.
        """
        vector = vectors[0]
        situations, made_of = self.situations(vector), self.bundle.situation_needs
        named = situations[: len(made_of)]
        likely = np.flatnonzero(named > _SLIGHT)
        implied: Floats = named[likely] @ made_of[likely]
        if not self.has_head("need"):
            return implied
        need, place = self._need_rows
        chances = np.append(0.5 + 0.5 * np.tanh(self.logits("need", vectors).max(axis=0) / 2), 0)
        where = softmax(self.logits("place", vector))[place] + _TINY
        direct = chances[need] * where / np.bincount(need, where)[need]
        mean: Floats = (implied + direct * (2 * situations.sum() - named.sum())) / 2
        return mean.astype(np.float32)

    def purposes(self, vectors: Floats) -> Floats:
        """Return unit vectors that are close where a request is what a named device is for."""
        own = self.logits("purpose", vectors)
        unit: Floats = own / np.linalg.norm(own, axis=-1, keepdims=True)
        return unit

    def has_head(self, head: str) -> bool:
        """Return whether the model was trained with a head. An older one has fewer."""
        return f"heads.{head}.weight" in self._heads

    def logits(self, head: str, vectors: Floats, preceding: Iterable[Preceding] = ()) -> Floats:
        """Apply one of the linear heads, with what each thing that came before adds to it."""
        parts = [head, *filter(self.has_head, (f"{head}_after_{own}" for own in sorted(preceding)))]
        weight, bias = (
            reduce(np.add, (self._heads[f"heads.{part}.{leaf}"] for part in parts))
            for leaf in ("weight", "bias")
        )
        # A row at a time, since a larger product would wait for other threads: see `products`.
        logits: Floats = (weight @ vectors[..., None])[..., 0] + bias
        return logits


class LazyModel(Model):
    """The shipped model, loaded by whichever thread first uses it."""

    def __init__(self) -> None:
        self._loading = threading.Lock()

    def __getattr__(self, name: str) -> object:
        """Load the model for an attribute that is not there yet."""
        with self._loading:
            if "bundle" not in vars(self):
                vars(self).update(vars(Model.load()))
        return super().__getattribute__(name)


def windows(length: int) -> list[slice]:
    """Return the stretches of some tokens that may each hold a need: all, halves and the middle."""
    half, quarter = (length + 1) // 2, length // 4
    return [slice(None), slice(half), slice(-half, None), slice(quarter, length - quarter)]


def _need_rows(needs: Sequence[Need]) -> NDArray[np.int64]:
    """Return each need's class under two heads. A routine's lies past the last of the first."""
    names, places = need_labels(needs)
    names.append(ROUTINE)
    return np.array([(names.index(name), places.index(place)) for name, place in needs]).T


def _pooled(tokens: Floats) -> Floats:
    mean = tokens.mean(axis=-2)
    unit: Floats = mean / np.linalg.norm(mean, axis=-1, keepdims=True)
    return unit
