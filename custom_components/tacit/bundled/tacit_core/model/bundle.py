"""A model bundle on disk: an ONNX graph with external weights, a vocabulary and thresholds."""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..calibration import Caution, Thresholds
from ..errors import ModelError, SpokenError
from ..frames import Act, Mark
from ..locale import READ
from ..messages import say
from .schema import VOCABULARIES, Schema

FORMAT_VERSION = 2
SHIPPED = Path(__file__).parent / "shipped"
SHIPPED_LANGUAGES = SHIPPED / "languages"  # reads every other language
PIECE_SCORES = "pieces.scores"
INDEX, WEIGHTS, VOCABULARY = "bundle.json", "weights.bin", "vocab.txt"
ENCODER, SCORER = "encoder.onnx", "scorer.onnx"
FILES = (ENCODER, SCORER, WEIGHTS, VOCABULARY)
UNLISTED = "unlisted"  # the situation of a goal that has no name
ROUTINE = "routine"  # the need that a household's scene or script serves
STUDENT_TOKENS, STUDENT_HEADS = 20, 4  # the most that it reads, and its attention heads
WAYS, HAZARDS = ("", "start", "stop"), ("harmless", "hazard")  # the classes of two heads

_schema = lru_cache(4)(Schema)  # models with one schema share what is worked out for a room

Need = tuple[str, str]  # its name, and the kinds of room where it is, by preference


def need_labels(needs: Sequence[Need]) -> tuple[list[str], list[str]]:
    """Return the classes of the heads for needs and for places."""
    return sorted({name for name, _ in needs} - {ROUTINE}), sorted({place for _, place in needs})


@dataclass(frozen=True)
class Odds:
    """What calibration found of the scores, beside the thresholds."""

    even: float = -math.inf  # a step with this score is as often true as false
    certain: float = 5.7  # the score of a step that is beyond doubt, or a bound on it
    purpose: Sequence[float] = ()  # the slope and bias that make a logit of a cosine
    beside: float = -math.inf  # as `even`, for a step that follows the best one


class Tensors(Mapping[str, NDArray[Any]]):
    """Reads a tensor when asked, and keeps none. A memory map would crash on an update."""

    def __init__(self, file: Path, places: Mapping[str, Mapping[str, Any]]) -> None:
        self._file, self._places = file, places

    def __getitem__(self, name: str) -> NDArray[Any]:
        """Read a tensor."""
        at = self._places[name]
        flat = np.fromfile(self._file, at["dtype"], math.prod(at["shape"]), offset=at["offset"])
        return flat.reshape(at["shape"])

    def __iter__(self) -> Iterator[str]:
        """Go through the names."""
        return iter(self._places)

    def __len__(self) -> int:
        """Count the tensors."""
        return len(self._places)


@dataclass(frozen=True, eq=False)
class Bundle:
    """A checked bundle."""

    folder: Path
    tensors: Mapping[str, NDArray[Any]]  # the ONNX graphs' own external data
    vocabulary: list[str]
    hears_pauses: bool  # it was trained with the commas of its sentences
    attention_heads: int
    thresholds: Mapping[Caution, Thresholds]
    command_thresholds: Mapping[Caution, Thresholds]
    acts: tuple[Act, ...]  # the rows of their heads; an older model knows fewer
    marks: tuple[Mark, ...]
    situations: tuple[str, ...]
    schema: Schema
    needs: tuple[Need, ...]  # the scorer's rows
    routine_needs: NDArray[np.int64]  # for each named situation, the row that scores its scenes
    situation_needs: NDArray[np.bool_]  # [named situations, needs]: what each is made of
    repertoires: NDArray[np.bool_]  # [needs, families]: what each was taught to do
    odds: Odds
    # How sure its student must be, of any other request and of a goal, to spare the encoder.
    sureness: tuple[float, float] | None = None
    language: str = READ  # that the thresholds and odds above are for
    scoring: "Bundle | None" = None  # whose scorer it uses, if it has none of its own
    # The thresholds and odds of each language that it reads, unless that is only `READ`.
    calibrations: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def languages(self) -> tuple[str, ...]:
        """Return the codes of the languages that it reads."""
        return tuple(self.calibrations) or (READ,)

    @property
    def piece_scores(self) -> list[float]:
        """Return the log chance of each piece of a unigram vocabulary, and none for another."""
        return self.tensors[PIECE_SCORES].tolist() if self.calibrations else []

    def in_language(self, language: str) -> "Bundle":
        """Return the bundle with the gate that was calibrated for one of its languages."""
        return replace(self, language=language, **self.calibrations[language])


def checksum(index: Mapping[str, object], folder: Path) -> str:
    """Return one digest of a bundle's index and files."""
    digest = hashlib.sha256(json.dumps(index, sort_keys=True).encode())
    for name in (own for own in FILES if own != SCORER or "scorer" not in index):
        with (folder / name).open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def load_bundle(folder: Path, parent: Bundle | None = None) -> Bundle:
    """Open a bundle, or say what is wrong with it. Its `parent` folder's may be open already."""
    try:
        return _load(folder, parent if parent and parent.folder == folder.parent else None)
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise ModelError(say("model_damaged", folder=folder, why=error)) from error


def _load(folder: Path, parent: Bundle | None = None) -> Bundle:
    index = json.loads((folder / INDEX).read_bytes())
    if index["version"] not in (1, FORMAT_VERSION):
        found = f"{index['version']!r:.20}"
        raise ModelError(say("model_format", folder=folder, found=found, known=FORMAT_VERSION))
    if index.pop("sha256") != checksum(index, folder):
        raise ValueError(SpokenError(say("model_checksum")))
    index = _migrated(index)
    features = index["features"]
    schema = _schema(*(tuple(features[key]) for key in VOCABULARIES))
    # A command's score is against a uniform prior, over more acts than an older model knew.
    shift = math.log(len(Act) / len(features["acts"]))
    calibrations = {
        language: {
            "thresholds": _thresholds(own["thresholds"], 0.0),
            "command_thresholds": _thresholds(own["command_thresholds"], shift),
            "odds": Odds(**own["odds"]),
        }
        for language, own in index.get("languages", {}).items()
    }
    return Bundle(
        folder,
        Tensors(folder / WEIGHTS, index["tensors"]),
        (folder / VOCABULARY).read_text(encoding="utf-8").split("\n"),
        index["hears_pauses"],
        index["attention_heads"],
        _thresholds(index["thresholds"], 0.0),
        _thresholds(index["command_thresholds"], shift),
        tuple(map(Act, features["acts"])),
        tuple(map(Mark, features["marks"])),
        tuple(index["situations"]),
        schema,
        tuple((name, place) for name, place in index["needs"]),
        np.array(index["routine_needs"], np.int64),
        _flags(index["situation_needs"], len(index["needs"])),
        _repertoires(index, schema.families),
        Odds(**index["odds"]),
        tuple(index["sureness"]) if "sureness" in index else None,
        scoring=(parent or _load(folder.parent)) if "scorer" in index else None,
        calibrations=calibrations,
    )


def _migrated(index: dict[str, Any]) -> dict[str, Any]:
    """Return an index of any version in the present one.

    Version 1 scored whole situations. Each is one need, which its scenes serve too.
    """
    if index["version"] == FORMAT_VERSION:
        return index
    needs = [(situation, "") for situation in index["situations"]]
    own = range(len(needs))
    rows = {"needs": needs, "routine_needs": own, "situation_needs": [[row] for row in own]}
    return index | rows | {"odds": {}, "hears_pauses": False}


def _repertoires(index: Mapping[str, Any], count: int) -> NDArray[np.bool_]:
    """Flag each need's families. A bundle that lists none allows them all."""
    return _flags(index.get("repertoires") or [range(count)] * len(index["needs"]), count)


def _flags(rows: Sequence[Sequence[int]], count: int) -> NDArray[np.bool_]:
    flags = np.zeros((len(rows), count), np.bool_)
    for row, columns in zip(flags, rows, strict=True):
        row[list(columns)] = True
    return flags


def _thresholds(stored: Mapping[str, Any], shift: float) -> dict[Caution, Thresholds]:
    return {
        level: Thresholds(stored[level]["lower"] + shift, stored[level]["upper"] + shift)
        for level in Caution
    }
