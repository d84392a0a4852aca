"""Find a device by what its names say that it is for: the planning paper's two towers."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..capabilities.actions import Action, Setting
from ..entities import Device
from ..home.layout import Layout
from ..home.survey import Survey
from ..locale import NAMES
from ..text import words
from .features import Floats
from .layers import softmax
from .runtime import Meaning, Model

_DOMAINS = frozenset({"switch", "fan", "humidifier", "light", "valve"})
_ORDINARY = frozenset({"ceiling_light", "lamp", "bedside_lamp", "indicator_light"})
_SETTINGS = ((Setting.ON, Setting.OPEN), (Setting.OFF, Setting.CLOSE))  # to start, and to stop
_MOST = 3  # devices that a request may be for
_UNLIKELY = 0.05  # the chance of a hazard below which a name shows a device to be mild
_ANY_GOAL = 0.25  # an ordinary goal is taught as having no purpose, but a vague one may have one
_NEGLIGIBLE, _TINY = 1e-3, 1e-12


@dataclass(frozen=True)
class _Names:
    """A vector for each name, with a device's names together."""

    positions: NDArray[np.int64]  # of the devices in the home
    starts: NDArray[np.int64]  # of each device's names among the vectors
    vectors: Floats


# A layout lasts until a name changes, so a request costs one product however large the home is.
_NAMES = WeakKeyDictionary[Layout, dict[Path, _Names]]()  # by the model's folder


def names_in(model: Model, survey: Survey) -> _Names | None:
    """Return the names of the devices that may have a purpose, if the model can judge any."""
    if not model.has_head("purpose"):
        return None
    known, own_key = _NAMES.setdefault(survey.layout, {}), model.bundle.folder
    if own_key not in known:
        survey.naming.finish()
        devices = survey.home.devices
        positions = [at for at in survey.layout.room_at if _may_have_one(devices[at], survey)]
        texts = [_texts(devices[at]) for at in positions]
        vectors = model.embed_names([text for own in texts for text in own])
        known[own_key] = _Names(
            np.array(positions, np.int64),
            np.cumsum([0, *map(len, texts)])[:-1],
            model.purposes(np.array(vectors)) if vectors else np.empty((0, 0), np.float32),
        )
    return names if len((names := known[own_key]).positions) else None


def evidence(model: Model, survey: Survey, meaning: Meaning) -> tuple[list[Device], Floats, Floats]:
    """Return the nearest devices, their cosines, and the log chances of starting and stopping."""
    vector, situations, _ = meaning
    ways = softmax(model.logits("way", vector))[1:]
    unserved = 1 - model.needs(vector[None], situations).max()
    ways[0] += _ANY_GOAL * situations.sum() * unserved**2
    if (names := names_in(model, survey)) is None:
        return [], np.empty(0, np.float32), np.log(ways + _TINY)
    cosines = np.maximum.reduceat(np.vecdot(names.vectors, model.purposes(vector)), names.starts)
    nearest = np.argsort(-cosines, kind="stable")[:_MOST]
    devices = [survey.home.devices[at] for at in names.positions[nearest]]
    return devices, cosines[nearest], np.log(ways + _TINY)


def purposeful(model: Model, survey: Survey, meaning: Meaning) -> Iterator[tuple[Action, float]]:
    """Yield the steps that a request may be for, with their chances. At most one is meant."""
    if not model.bundle.odds.purpose:
        return
    devices, cosines, ways = evidence(model, survey, meaning)
    slope, bias = model.bundle.odds.purpose
    logits = (slope * cosines[:, None] + bias + ways).ravel()
    chances = softmax(np.append(logits, np.float32(0)))[:-1].reshape(len(devices), len(ways))
    for device, own in zip(devices, chances.tolist(), strict=True):
        for action in survey.actions_of(device) if max(own) > _NEGLIGIBLE else ():
            each = zip(_SETTINGS, own, strict=True)
            yield from ((action, chance) for settings, chance in each if action.setting in settings)


def is_mild(model: Model, device: Device) -> bool:
    """Return whether each of a device's names is that of something which is harmless unwatched."""
    vectors = np.array(model.namer.embed_names(device.glossed_names))
    return bool(softmax(model.namer.logits("hazard", vectors))[:, 1].max() < _UNLIKELY)


def _may_have_one(device: Device, survey: Survey) -> bool:
    is_able = device.domain in _DOMAINS and survey.kind(device) not in _ORDINARY
    return is_able and bool(_texts(device))


def _texts(device: Device) -> tuple[str, ...]:
    """Return those of a device's names that say something, as "Smart Plug 3" does not."""
    texts = (*device.glossed_names, device.model or "")
    return tuple(text for text in texts if any(map(_is_telling, words(text))))


def _is_telling(word: str) -> bool:
    return word not in NAMES["blank"] and not any(map(str.isdigit, word))
