"""Tell lists apart by what they are for: milk is shopping, and "ring the vet" is a task."""

from collections.abc import Sequence

import numpy as np

from ..entities import Device
from ..locale import HOUSEHOLD
from ..model.runtime import Model
from ..text import words

_PURPOSES: dict[str, dict[str, list[str]]] = HOUSEHOLD["lists"]
_NEAREST = 2  # examples that speak for each purpose
_CLEAR = 0.06  # in cosine, by which an item must be nearer to one purpose than to any other


def list_for(items: Sequence[str], lists: Sequence[Device], model: Model) -> Device | None:
    """Return the one list whose name gives the purpose that all of some items clearly have."""
    said = np.array(model.embed(items))
    examples = (np.array(model.embed_names(own["items"])) for own in _PURPOSES.values())
    cosines = np.stack([np.sort(said @ own.T)[:, -_NEAREST:].mean(axis=1) for own in examples], 1)
    ranked = np.sort(cosines, axis=1)
    best = {list(_PURPOSES)[at] for at in cosines.argmax(axis=1)}
    if len(best) > 1 or (ranked[:, -1] - ranked[:, -2]).min() < _CLEAR:
        return None
    suited = [todo for todo in lists if _purpose_of(todo) in best]
    return suited[0] if len(suited) == 1 else None


def _purpose_of(todo: Device) -> str | None:
    said = set(words(" ".join(todo.names)))
    return next((key for key, own in _PURPOSES.items() if not said.isdisjoint(own["names"])), None)
