"""Tell what each device and room is from its names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Protocol

from ..entities import Ability, Device, Home, Label
from ..locale import GRAMMAR, NAMES, WORDS
from ..text import phrase
from .kinds import KINDS

UNKNOWN = "other"
DEVICE_KINDS: tuple[str, ...] = tuple(
    dict.fromkeys(kind for kinds in KINDS["domains"].values() for kind in kinds)
)
ROOM_KINDS: tuple[str, ...] = tuple(WORDS["rooms"])

_LIKELY = 0.5  # a switch is left alone unless one kind is more likely than not
_CLEAR = 0.6  # any odd name looks a little like a status LED's, and a room would lose its light
_PLAUSIBLE = 0.1  # a sensitive kind this likely is enough to need consent
_WAYS_IN = ("garage_door", "gate", "door")
_BATCH = 32  # devices
_LIGHTS = frozenset(KINDS["domains"]["light"])
_ROOM_LIGHTS = frozenset(KINDS["groups"]["room_lights"])
_SET_APART = ("indicator_light", "festive_light", "grow_light")
_SWEPT = _LIGHTS - {"festive_light"} | set(KINDS["groups"]["swept"])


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


class Description(NamedTuple):
    """All that an identity depends on: the names, as they are read, and the kinds to pick from."""

    names: tuple[str, ...]
    texts: tuple[str, ...]
    kinds: tuple[str, ...]
    is_vouched_for: bool = False  # the household has labelled it harmless
    is_outdoors: bool = False


class Identities(Mapping[str, Identity]):
    """Identifies a device when it is first looked up, so none is ever taken on trust."""

    def __init__(
        self, described: Mapping[str, Description], namer: Namer, known: dict[Description, Identity]
    ) -> None:
        self._described, self._namer, self._known = described, namer, known
        self._found = {e: known[d] for e, d in described.items() if d in known}
        self._queue = iter([e for e in described if e not in self._found])  # shared by threads

    def __getitem__(self, entity_id: str) -> Identity:
        """Return an identity."""
        if entity_id not in self._found:
            self.identify([entity_id])
        return self._found[entity_id]

    def __contains__(self, entity_id: object) -> bool:
        """Return whether a device has an identity, without working it out."""
        return entity_id in self._described

    def __iter__(self) -> Iterator[str]:
        """Go through the entity ids."""
        return iter(self._described)

    def __len__(self) -> int:
        """Count the devices."""
        return len(self._described)

    def identify(self, entity_ids: Iterable[str]) -> None:
        """Identify some devices together, which is quicker than one by one."""
        wanted = (e for e in entity_ids if e in self._described and e not in self._found)
        while batch := {e: self._described[e] for e in islice(wanted, _BATCH)}:
            self._namer.embed_names([t for d in batch.values() if d.kinds[1:] for t in d.texts])
            for entity_id, description in batch.items():
                identity = self._known.get(description) or _identify(description, self._namer)
                self._found[entity_id] = self._known[description] = identity

    def identify_next(self) -> bool:
        """Identify a few more devices. Return whether there were any."""
        self.identify(batch := list(islice(self._queue, _BATCH)))
        return bool(batch)


@dataclass(frozen=True)
class Naming:
    """The identities by entity id, and the kinds of room by area name."""

    devices: Mapping[str, Identity]
    rooms: Mapping[str, str]

    def expect(self, entity_ids: Iterable[str]) -> None:
        """Get ready for some devices to be looked up."""
        if isinstance(self.devices, Identities):
            self.devices.identify(entity_ids)

    def advance(self) -> bool:
        """Get ready for a few more devices. Return whether there were any."""
        return isinstance(self.devices, Identities) and self.devices.identify_next()

    def finish(self) -> None:
        """Get ready for every device."""
        while self.advance():
            pass


def possible_kinds(device: Device) -> Sequence[str]:
    """Return the kinds that a device's domain and class allow: none, if Tacit cannot set it."""
    kinds: Sequence[str] = KINDS["domains"].get(device.domain, ())
    if device.domain == "light" and Ability.BRIGHTNESS not in device.can:
        kinds = [*kinds, *KINDS["groups"]["plugged_in_as_lights"]]
    else:
        kinds = KINDS["classes"].get(f"{device.domain}.{device.device_class}", kinds)
    return [device.kind] if device.kind and device.kind in kinds else kinds


def name_home(home: Home, namer: Namer) -> Naming:
    """Identify everything in a home."""
    naming = name_lazily(home, namer, {})
    naming.finish()
    return Naming(dict(naming.devices), naming.rooms)


def name_lazily(home: Home, namer: Namer, known: dict[Description, Identity]) -> Naming:
    """Identify the rooms now and the devices on demand, adding to those already `known`."""
    namer.embed_names([name for area in home.areas for name in area.glosses or area.names])
    rooms = {}
    for area in home.areas:
        readings = {name: namer.room_kinds(name) for name in area.glosses or area.names}
        rooms[area.name] = _most_telling(readings)[1]
    described, shared = {}, dict[tuple[str, ...], tuple[str, ...]]()
    for device in home.devices:
        if kinds := tuple(possible_kinds(device)):
            room = rooms.get(device.area or "")
            texts = tuple(_in_context(name, room) for name in device.glossed_names)
            kinds = shared.setdefault(kinds, kinds)
            described[device.entity_id] = Description(
                device.glossed_names, texts, kinds, device.label is Label.HARMLESS, room == "garden"
            )
    return Naming(Identities(described, namer, known), rooms)


def _in_context(name: str, room_kind: str | None) -> str:
    """Add the room to a name of one word: the Fan of a bathroom is a bathroom fan."""
    if room_kind in (None, UNKNOWN) or len(name.split()) > 1:
        return name
    return f"{WORDS['rooms'][room_kind][0]} {name}"


def _identify(description: Description, namer: Namer) -> Identity:
    names, texts, kinds, is_vouched_for, is_outdoors = description
    if len(kinds) == 1:
        return Identity(kinds[0], names[0], frozenset(kinds))
    readings = {n: namer.device_kinds(text, kinds) for n, text in zip(names, texts, strict=True)}
    name, kind = _most_telling(readings)
    if UNKNOWN in kinds and readings[name][kind] < _LIKELY:
        kind = UNKNOWN
    elif UNKNOWN not in kinds and kind in _SET_APART and readings[name][kind] < _CLEAR:
        kind = max((k for k in kinds if k in _ROOM_LIGHTS), key=readings[name].__getitem__)
    if is_outdoors and kind == "ceiling_light":  # the Main Light of a patio
        kind = "outdoor_light"
    plausible = {k for odds in readings.values() for k, p in odds.items() if p >= _PLAUSIBLE}
    suspects = plausible - {UNKNOWN} | {kind}
    if UNKNOWN not in kinds:  # a cover called Garage lets people in, whatever the model says
        bare = [
            name for name in names if not any(f" {w}" in phrase(name) for w in NAMES["screens"])
        ]
        suspects |= {k for k in _WAYS_IN if k in kinds and any(_is_plainly(k, n) for n in bare)}
    if UNKNOWN in kinds and not is_vouched_for and not _is_plainly(kind, name):
        suspects.add(UNKNOWN)
        kind = UNKNOWN if kind in _SWEPT else kind
    return Identity(kind, name, frozenset(suspects))


def _is_plainly(kind: str, name: str) -> bool:
    """Return whether a plug's name has a word for the kind that the model takes it to be."""
    plainly, said = NAMES["plainly"], phrase(name)
    known = [*plainly.get(kind, ()), *(plainly["lights"] if kind in _LIGHTS else ())]
    return any(f" {word}{ending} " in said for word in known for ending in GRAMMAR["name_endings"])


def _most_telling(readings: Mapping[str, Mapping[str, float]]) -> tuple[str, str]:
    """Return a name and its kind: the first name that is clear, else the least unclear."""
    guesses = [(name, max(odds, key=odds.__getitem__)) for name, odds in readings.items()]
    telling = [(name, kind) for name, kind in guesses if kind != UNKNOWN] or guesses
    return max(telling, key=lambda guess: min(readings[guess[0]][guess[1]], 1 - _PLAUSIBLE))
