"""A model bundle on disk: an ONNX graph with external weights, a vocabulary and thresholds."""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..calibration import Caution, Thresholds
from ..errors import ModelError, SpokenError
from ..frames import Act, Mark
from ..messages import say
from .schema import VOCABULARIES, Schema

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "shipped"
INDEX, WEIGHTS, VOCABULARY = "bundle.json", "weights.bin", "vocab.txt"
ENCODER, SCORER = "encoder.onnx", "scorer.onnx"
FILES = (ENCODER, SCORER, WEIGHTS, VOCABULARY)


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


@dataclass(frozen=True)
class Bundle:
    """A checked bundle."""

    folder: Path
    tensors: Mapping[str, NDArray[Any]]  # the ONNX graphs' own external data
    vocabulary: list[str]
    attention_heads: int
    thresholds: Mapping[Caution, Thresholds]
    command_thresholds: Mapping[Caution, Thresholds]
    acts: tuple[Act, ...]  # the rows of their heads; an older model knows fewer
    marks: tuple[Mark, ...]
    situations: tuple[str, ...]
    schema: Schema
    repertoires: NDArray[np.bool_]  # [situations, families]: what each was taught to do


def checksum(index: Mapping[str, object], folder: Path) -> str:
    """Return one digest of a bundle's index and files."""
    digest = hashlib.sha256(json.dumps(index, sort_keys=True).encode())
    for name in FILES:
        with (folder / name).open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def load_bundle(folder: Path) -> Bundle:
    """Open a bundle, or say what is wrong with it."""
    try:
        return _load(folder)
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise ModelError(say("model_damaged", folder=folder, why=error)) from error


def _load(folder: Path) -> Bundle:
    index = json.loads((folder / INDEX).read_bytes())
    if index["version"] != FORMAT_VERSION:
        found = f"{index['version']!r:.20}"
        raise ModelError(say("model_format", folder=folder, found=found, known=FORMAT_VERSION))
    if index.pop("sha256") != checksum(index, folder):
        raise ValueError(SpokenError(say("model_checksum")))
    features = index["features"]
    schema = Schema(*(tuple(features[key]) for key in VOCABULARIES))
    # A command's score is against a uniform prior, over more acts than an older model knew.
    shift = math.log(len(Act) / len(features["acts"]))
    return Bundle(
        folder,
        Tensors(folder / WEIGHTS, index["tensors"]),
        (folder / VOCABULARY).read_text(encoding="utf-8").split("\n"),
        index["attention_heads"],
        _thresholds(index["thresholds"], 0.0),
        _thresholds(index["command_thresholds"], shift),
        tuple(map(Act, features["acts"])),
        tuple(map(Mark, features["marks"])),
        tuple(index["situations"]),
        schema,
        _repertoires(index, schema.families),
    )


def _repertoires(index: Mapping[str, Any], count: int) -> NDArray[np.bool_]:
    """Flag each situation's families. A bundle that lists none allows them all."""
    listed = index.get("repertoires", ())
    flags = np.full((len(index["situations"]), count), not listed)
    for row, families in zip(flags, listed, strict=False):
        row[:] = np.isin(np.arange(count), families)
    return flags


def _thresholds(stored: Mapping[str, Any], shift: float) -> dict[Caution, Thresholds]:
    return {
        level: Thresholds(stored[level]["lower"] + shift, stored[level]["upper"] + shift)
        for level in Caution
    }
