"""Find the sensor behind a condition that names none: "when the office is empty"."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..entities import Device
from ..frames import Act, Frame, Mark
from ..home.rooms import Room, find_mention
from ..locale import NOUNS, RULES
from ..spelling import SLIGHT_KEYS, keys
from ..text import phrase, words
from ..understand.nouns import ROOM_KEYS
from .context import Context

_WORDS = {group: frozenset(own) for group, own in RULES["sensed"].items()}
_KNOWN = frozenset[str]().union(
    *_WORDS.values(),
    RULES["negating"],
    RULES["stative"],
    *(words(" ".join(own)) for own in RULES["openings"].values()),
)
_WET = ("rainy", "pouring", "lightning-rainy", "snowy-rainy")
_PRESENCE = (("occupancy", "presence"), ("motion",))  # the first kind that a room has


@dataclass(frozen=True)
class Sensed:
    """Some sensors, and the states that are meant. With none, any new state is."""

    devices: Sequence[Device]
    states: tuple[str, ...]
    is_negated: bool = False


def sensed(clause: Frame, context: Context) -> Sensed | None:
    """Return what shows a doorbell, rain, or people in a room."""
    said, devices = set(words(clause.text)), [entry.device for entry in context.catalogue.entries]
    rooms, is_negated = rooms_in(clause, context), not said.isdisjoint(RULES["negating"])
    people = (device.name for device in devices if device.domain == "person")
    named = set(keys(" ".join((*people, *(own for room in rooms for own in room.phrases)))))
    others = {word.text for word in clause.words if word.mark is not Mark.TIME} - _KNOWN
    if set(keys(" ".join(others))) - named - SLIGHT_KEYS - ROOM_KEYS:  # "the bell's battery is low"
        return None
    if said & _WORDS["bell"]:
        return None if is_negated else _doorbell(devices)
    if said & _WORDS["rain"]:
        return _rain(devices, bool(said & _WORDS["ending"]) != is_negated)
    is_leaving = bool(said & (_WORDS["vacant"] | _WORDS["ending"]))
    if not (is_leaving or clause.act is Act.ARRIVES or said & _WORDS["moving"]):
        return None
    is_vacant = is_leaving != is_negated
    present = [device for room in rooms for device in room.devices]
    bells = [d for d in _named(present, "bell_names") if d.device_class != "motion"]
    sensors = [device for device in present if device not in bells]
    for classes in _PRESENCE:
        if own := [d for d in sensors if d.domain == "binary_sensor" and d.device_class in classes]:
            return Sensed(own, ("off" if is_vacant else "on",))
    return None


def rooms_in(clause: Frame, context: Context) -> Sequence[Room]:
    """Return the rooms that a condition names, or the speaker's for "in here"."""
    if mention := find_mention(clause.text, context.survey.rooms):
        return mention.rooms
    is_here = any(phrase(own) in phrase(clause.text) for own in NOUNS["words"]["here"])
    return [context.speaker] if is_here and context.speaker else []


def _doorbell(devices: Sequence[Device]) -> Sensed | None:
    if events := [d for d in devices if d.domain == "event" and d.device_class == "doorbell"]:
        return Sensed(events, ())
    bells = [
        device
        for device in _named(devices, "bell_names")
        if device.device_class in (None, "occupancy", "sound")
    ]
    return Sensed(bells, ("on",)) if len(bells) == 1 else None


def _rain(devices: Sequence[Device], ends: bool) -> Sensed | None:
    if gauges := _named(devices, "rain"):
        return Sensed(gauges[:1], ("off" if ends else "on",))
    stations = [device for device in devices if device.domain == "weather"]
    return Sensed(stations[:1], _WET, ends) if stations else None


def _named(devices: Sequence[Device], group: str) -> list[Device]:
    wanted = set(keys(" ".join(_WORDS[group])))
    sensors = (device for device in devices if device.domain == "binary_sensor")
    return [device for device in sensors if wanted.intersection(keys(" ".join(device.names)))]
