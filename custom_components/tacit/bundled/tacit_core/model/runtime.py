"""A loaded model: it embeds text and classifies sentences and names."""

import copy
import re
import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ..frames import Act, Preceding
from .bundle import ROUTINE, SHIPPED, STUDENT_TOKENS, Bundle, Need, load_bundle, need_labels
from .features import Features, Floats
from .layers import softmax
from .numpy_backend import NumpyBackend
from .sureness import of_a_goal, of_a_reading
from .tokenizer import positions_by_length, tokenizer_of

_BATCH_TOKENS = 512
_MOST_NAMES, _MOST_ROUTINES = 8_000, 2_000
_RECENT = 8
_SEVERAL = re.compile(r"[.;:!?]\W*\s\W*\w")  # sentences, of which a later one may void the first
_SLIGHT, _TINY = 1e-4, 1e-12


class Backend(Protocol):
    """Runs the networks."""

    def encode(self, ids: NDArray[np.int64]) -> Floats:
        """Return a vector for each token."""

    def guess(self, ids: NDArray[np.int64], /) -> Floats:
        """Return the student's guess at the same."""

    def score(self, needs: NDArray[np.int64], features: Features) -> Floats:
        """Return the PMI of each candidate (columns) with each need (rows)."""


class Meaning(NamedTuple):
    """What a sentence wants, if it is a goal."""

    vector: Floats  # of unit length
    situations: Floats
    needs: Floats


class Guess(NamedTuple):
    """The student's token vectors, their meaning if they are a goal's, and how sure it is."""

    tokens: Floats
    meaning: Meaning | None
    sureness: float


class Model:
    """A bundle with a backend. Safe to share between threads."""

    def __init__(self, bundle: Bundle, backend: Backend) -> None:
        self.bundle, self.backend = bundle, backend
        self._namer: Model | None = None
        self._tokenize = tokenizer_of(bundle.vocabulary, bundle.piece_scores, bundle.hears_pauses)
        heads = (name for name in bundle.tensors if name.startswith("heads."))
        self._heads = {name: bundle.tensors[name].astype(np.float32, copy=False) for name in heads}
        self._need_rows = _need_rows(bundle.needs)
        self._names: OrderedDict[str, NDArray[np.float16]] = OrderedDict()  # least recent first
        self._lock = threading.Lock()
        self.workspace = threading.local()  # where each thread keeps its latest request's tables
        # The reader and the goal estimator share one pass over a sentence.
        self._aligned = lru_cache(_RECENT)(self._tokenize.aligned)
        self._encode = lru_cache(_RECENT)(self._encoded)
        self._sure_guess = lru_cache(_RECENT)(self._guess_if_sure)
        self.meaning = lru_cache(_RECENT)(self._meaning)
        self.situations_of = lru_cache(_MOST_ROUTINES)(self._situations_of)

    @classmethod
    def load(
        cls, folder: Path = SHIPPED, lean: bool = False, parent: Bundle | None = None
    ) -> "Model":
        """Open a bundle with onnxruntime where it imports, unless memory matters more than bulk."""
        bundle = load_bundle(folder, parent)
        if not lean:
            with suppress(ImportError):
                from .onnx_backend import OnnxBackend

                return cls(bundle, OnnxBackend(bundle))
        return cls(bundle, NumpyBackend(bundle))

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
                vectors.update(zip(batch, _unit(encoded.mean(axis=1)), strict=True))
        return [vectors[position] for position in range(len(texts))]

    def knows(self, word: str) -> bool:
        """Return whether a word is common enough to be whole in the vocabulary."""
        ids, _ = self._tokenize.aligned(word)
        return len(ids) == 3

    def _meaning(self, text: str) -> Meaning:
        """Return what a sentence wants."""
        guess = self._sure_guess(text)
        return (guess and guess.meaning) or self.meaning_of(self._encode(text))

    def meaning_of(self, tokens: Floats) -> Meaning:
        """Return the meaning of a sentence's token vectors."""
        vectors = _unit(np.array([np.add.reduce(tokens[part]) for part in windows(len(tokens))]))
        situations = self.situations(vectors[0])
        return Meaning(vectors[0], situations, self.needs(vectors, situations))

    def word_vectors(self, text: str, is_in_context: bool = False) -> Floats:
        """Return a vector for each word of a sentence: that of its first piece.

        The student was taught only sentences that stand alone.
        """
        guess = None if is_in_context else self._sure_guess(text)
        vectors: Floats = (guess.tokens if guess else self._encode(text))[self._aligned(text)[1]]
        return vectors

    def guess(self, text: str) -> Guess | None:
        """Return what the student makes of a sentence, unless that is too long, or is several."""
        ids, starts = self._aligned(text)
        if not starts or len(ids) > STUDENT_TOKENS or _SEVERAL.search(text):
            return None
        tokens = self.backend.guess(np.array([ids], np.int64))[0]
        words = tokens[starts]
        acts, marks = self.logits("act", words.mean(axis=0)), self.logits("mark", words)
        act, chance = of_a_reading(self.bundle, acts, marks, self.logits("opens", words))
        if act is not Act.GOAL:
            return Guess(tokens, None, chance)
        meaning = self.meaning_of(tokens)
        return Guess(tokens, meaning, chance * of_a_goal(meaning.situations, meaning.needs))

    def _guess_if_sure(self, text: str) -> Guess | None:
        least = self.bundle.sureness
        guess = self.guess(text) if least else None
        return guess if guess and least and guess.sureness > least[bool(guess.meaning)] else None

    def _encoded(self, text: str) -> Floats:
        tokens: Floats = self.backend.encode(np.array([self._aligned(text)[0]], np.int64))[0]
        return tokens

    def embed_names(self, names: Sequence[str]) -> list[Floats]:
        """Embed names, which recur from turn to turn, through a cache."""
        with self._lock:
            found = {name: self._names[name] for name in names if name in self._names}
        # Not under the lock, or a command would wait for a whole home to be encoded.
        new = [name for name in dict.fromkeys(names) if name not in found]
        found |= zip(new, (vector.astype(np.float16) for vector in self.embed(new)), strict=True)
        with self._lock:
            for name, vector in found.items():
                self._names[name] = vector
                self._names.move_to_end(name)
            while len(self._names) > _MOST_NAMES:
                self._names.popitem(last=False)
        return [found[name].astype(np.float32) for name in names]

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

    def _situations_of(self, names: tuple[str, ...]) -> Floats:
        """Return the highest chance that any of a scene's names gives each situation."""
        meant: Floats = np.max([self.situations(own) for own in self.embed_names(names)], axis=0)
        return meant

    def needs(self, vectors: Floats, situations: Floats) -> Floats:
        """Return the chance of each of the bundle's needs, in its place. Several may be likely.

        It is the mean of two opinions: the head for needs, and the needs of the likely situations.
        The head goes by the window that speaks most for a need, so that one cannot drown another.
        """
        vector, made_of = vectors[0], self.bundle.situation_needs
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
        return _unit(self.logits("purpose", vectors))

    def has_head(self, head: str) -> bool:
        """Return whether the model was trained with a head. An older one has fewer."""
        return f"heads.{head}.weight" in self._heads

    def logits(self, head: str, vectors: Floats, preceding: Iterable[Preceding] = ()) -> Floats:
        """Apply one of the linear heads, with what each thing that came before adds to it."""
        weight, bias = self._heads[f"heads.{head}.weight"], self._heads[f"heads.{head}.bias"]
        for part in filter(self.has_head, (f"{head}_after_{own}" for own in sorted(preceding))):
            weight = weight + self._heads[f"heads.{part}.weight"]
            bias = bias + self._heads[f"heads.{part}.bias"]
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
                vars(self).update(vars(Model.load(lean=True)))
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


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.sqrt(np.vecdot(vectors, vectors))[..., None]
    return unit
