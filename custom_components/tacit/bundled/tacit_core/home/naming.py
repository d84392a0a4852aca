"""Tell what each device and room is from its names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from .devices import Ability, Device, Home
from .tables import KINDS, WORDS

UNKNOWN = "other"
DEVICE_KINDS: tuple[str, ...] = tuple(
    dict.fromkeys(kind for kinds in KINDS["domains"].values() for kind in kinds)
)
ROOM_KINDS: tuple[str, ...] = tuple(WORDS["rooms"])

_LIKELY = 0.5  # a switch is left alone unless one kind is more likely than not
_PLAUSIBLE = 0.1  # a sensitive kind this likely is enough to need consent


class Namer(Protocol):
    """Gives the probability of each kind for a name."""

    def embed_names(self, names: Sequence[str]) -> object:
        """Prepare for many names at once."""

    def device_kinds(self, name: str, kinds: Sequence[str]) -> Mapping[str, float]:
        """Return a distribution over the given kinds of device."""

    def room_kinds(self, name: str) -> Mapping[str, float]:
        """Return a distribution over the kinds of room."""


@dataclass(frozen=True)
class Identity:
    """A device's kind, the name that shows it, and every kind that it might be."""

    kind: str
    name: str
    suspects: frozenset[str]


@dataclass(frozen=True)
class Naming:
    """The identities by entity id, and the kinds of room by area name."""

    devices: Mapping[str, Identity]
    rooms: Mapping[str, str]


def possible_kinds(device: Device) -> Sequence[str]:
    """Return the kinds that a device's domain and class allow: none, if Tacit cannot set it."""
    kinds: Sequence[str] = KINDS["domains"].get(device.domain, ())
    if device.domain == "light" and Ability.BRIGHTNESS not in device.can:
        return [*kinds, *KINDS["groups"]["plugged_in_as_lights"]]
    narrowed: Sequence[str] = KINDS["classes"].get(f"{device.domain}.{device.device_class}", kinds)
    return narrowed


def name_home(home: Home, namer: Namer) -> Naming:
    """Identify everything in a home."""
    namer.embed_names([name for area in home.areas for name in (area.name, *area.aliases)])
    rooms = {}
    for area in home.areas:
        readings = {name: namer.room_kinds(name) for name in (area.name, *area.aliases)}
        rooms[area.name] = _most_telling(readings)[1]
    texts = {
        device: {name: _in_context(name, rooms.get(device.area or "")) for name in device.names}
        for device in home.devices
        if possible_kinds(device)
    }
    namer.embed_names([t for d in texts if len(possible_kinds(d)) > 1 for t in texts[d].values()])
    return Naming({d.entity_id: _identify(d, texts[d], namer) for d in texts}, rooms)


def _in_context(name: str, room_kind: str | None) -> str:
    """Add the room to a name of one word: the Fan of a bathroom is a bathroom fan."""
    if room_kind in (None, UNKNOWN) or len(name.split()) > 1:
        return name
    return f"{WORDS['rooms'][room_kind][0]} {name}"


def _identify(device: Device, texts: Mapping[str, str], namer: Namer) -> Identity:
    kinds = possible_kinds(device)
    if len(kinds) == 1:
        return Identity(kinds[0], device.name, frozenset(kinds))
    readings = {name: namer.device_kinds(text, kinds) for name, text in texts.items()}
    name, kind = _most_telling(readings)
    if UNKNOWN in kinds and readings[name][kind] < _LIKELY:
        kind = UNKNOWN
    plausible = {k for odds in readings.values() for k, p in odds.items() if p >= _PLAUSIBLE}
    return Identity(kind, name, frozenset(plausible - {UNKNOWN} | {kind}))


def _most_telling(readings: Mapping[str, Mapping[str, float]]) -> tuple[str, str]:
    """Return a name and its kind: the first name that is clear, else the least unclear."""
    guesses = [(name, max(odds, key=odds.__getitem__)) for name, odds in readings.items()]
    telling = [(name, kind) for name, kind in guesses if kind != UNKNOWN] or guesses
    return max(telling, key=lambda guess: min(readings[guess[0]][guess[1]], 1 - _PLAUSIBLE))
