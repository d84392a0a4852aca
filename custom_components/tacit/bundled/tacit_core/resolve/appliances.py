"""Find which of an appliance's, a car's or an inverter's sensors a question is about."""

from ..entities import Device
from ..locale import APPLIANCES
from ..spelling import keys
from ..text import phrase
from ..understand.nouns import NOUN_KEYS
from .catalogue import Catalogue, Entry
from .references import Reference

_THINGS = {phrase(said): own for own in APPLIANCES["things"].values() for said in own["said"]}
_CAR = APPLIANCES["things"]["car"]
_THINGS |= dict.fromkeys(map(phrase, _CAR["named"]), _CAR)  # people call one by its make
_GROUPS = (*APPLIANCES["things"].values(), *APPLIANCES["measures"].values())
_KNOWN = frozenset(keys(" ".join(said for group in _GROUPS for said in group["said"])))
_TELLING = ("running", "battery", "duration", "power", "energy")
_MOST = 2  # sensors in one answer


def sensors_of(text: str, catalogue: Catalogue) -> list[Entry]:
    """Return the sensors of the thing that a text speaks of."""
    said = phrase(text)
    if not (heard := [own for own in _THINGS if own in said]):
        return []
    named = set(keys(" ".join(_THINGS[max(heard, key=len)]["named"])))
    sensors = catalogue.at(catalogue.perhaps(["sensor", "binary_sensor"]))
    return [entry for entry in sensors if not named.isdisjoint(entry.keys)]


def is_all_about_one(reference: Reference, catalogue: Catalogue) -> bool:
    """Return whether a target has no word of another device, as "the laundry light" has."""
    own = _KNOWN.union(*(entry.keys for entry in sensors_of(reference.text, catalogue)))
    others = {reference.keys[at] for at in reference.things} - own
    return others.isdisjoint(NOUN_KEYS) and not catalogue.with_any(others)


def measuring(text: str, catalogue: Catalogue) -> list[Device]:
    """Return the sensors that measure what a text asks of such a thing: the best named of them."""
    said, sensors = phrase(text), sensors_of(text, catalogue)
    for measure in APPLIANCES["measures"].values() if sensors else ():
        if not any(phrase(own) in said for own in measure["said"]):
            continue
        named, barred = (set(keys(" ".join(measure.get(k, ())))) for k in ("named", "unless_named"))
        able = [
            entry
            for entry in sensors
            if barred.isdisjoint(entry.keys)
            and (
                entry.device.device_class in measure["classes"]
                or (named & entry.keys and not (measure["classes"] and entry.device.device_class))
            )
        ]
        shared = [len(entry.keys.intersection(keys(text))) for entry in able]
        if best := [e.device for e, n in zip(able, shared, strict=True) if n == max(shared)]:
            return best[:_MOST]
    return []


def overview(text: str, catalogue: Catalogue) -> list[Device]:
    """Return the few sensors that best say how such a thing is."""
    sensors, named = sensors_of(text, catalogue), set(keys(" ".join(APPLIANCES["states"])))
    states = [
        entry.device
        for entry in sensors
        if entry.device.number is None and not named.isdisjoint(entry.keys)
    ]
    firsts = {entry.device.device_class: entry.device for entry in reversed(sensors)}
    return [*states[:_MOST], *(firsts[own] for own in _TELLING if own in firsts)][: _MOST + 1]
