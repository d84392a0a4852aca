"""What stays the same about a home while its devices' states change."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count
from operator import attrgetter, is_not

from ..entities import Ability, Device, Home
from ..locale import NAMES, PATTERNS, WORDS
from ..spelling import keys
from ..text import phrase, words
from .naming import Naming
from .rooms import MIXED_KINDS, NOWHERE, Room, find_mention

# Everything that a layout, a naming or a lexicon may read of a device, but whether it dims.
_LASTING = attrgetter(
    "entity_id", "name", "aliases", "area", "device_class", "exposed", "members", "modes",
    "label", "kind", "only_by_name", "model", "glosses",
)  # fmt: skip
_SET_APART = {domain: list(map(phrase, own)) for domain, own in NAMES["only_by_name"].items()}


class Layout:
    """Which room each device is in. A device is known by its position in the home."""

    def __init__(self, home: Home, naming: Naming) -> None:
        self.positions = {device.entity_id: at for at, device in enumerate(home.devices)}
        named = {
            area.name: Room(
                area.name,
                naming.rooms[area.name],
                _phrases(area.names),
                area.floor and phrase(area.floor),
            )
            for area in home.areas
        }
        self.rooms = [Room("", NOWHERE), *named.values()]  # empty; each survey fills its own
        self.areas = {name: number for number, name in enumerate(named, start=1)}
        exposed = {device.entity_id for device in home.devices if device.exposed}
        self.room_at = {
            at: self._place(device)
            for at, device in enumerate(home.devices)
            if _stands_alone(device, exposed)
        }
        self.held: list[list[int]] = [[] for _ in self.rooms]
        called = defaultdict(list)
        for at, room in self.room_at.items():
            self.held[room].append(at)
            for name in set(map(phrase, home.devices[at].names)):
                called[name].append(at)
        self.called = dict(called)
        self.room_names = {name for room in self.rooms for name in room.phrases}

    def _place(self, device: Device) -> int:
        """Return a device's area, else the one room that its name gives, area or not."""
        if device.area in self.areas:
            return self.areas[device.area]
        mention = find_mention(device.gloss, self.rooms)
        if mention and not (mention.rooms or device.glosses) and mention.kind not in MIXED_KINDS:
            word = WORDS["rooms"][mention.kind][0]
            self.rooms.append(Room(word, mention.kind, (phrase(word),)))
            return len(self.rooms) - 1
        return self.rooms.index(mention.rooms[0]) if mention and len(mention.rooms) == 1 else 0


class Devices(Mapping[str, Device]):
    """A home's devices by entity id. A view, since a large home is surveyed on every turn."""

    def __init__(self, layout: Layout, home: Home) -> None:
        self._positions, self._devices = layout.positions, home.devices

    def __getitem__(self, entity_id: str) -> Device:
        """Return a device."""
        return self._devices[self._positions[entity_id]]

    def __iter__(self) -> Iterator[str]:
        """Go through the entity ids."""
        return iter(self._positions)

    def __len__(self) -> int:
        """Count the devices."""
        return len(self._positions)


class RoomsOf(Mapping[Device, Room]):
    """A view of the room of each exposed device that stands alone."""

    def __init__(self, layout: Layout, home: Home, rooms: Sequence[Room]) -> None:
        self._layout, self._devices, self._rooms = layout, home.devices, rooms

    def __getitem__(self, device: Device) -> Room:
        """Return the room of one of this home's own devices."""
        at = self._layout.positions[device.entity_id]
        if self._devices[at] is not device:
            raise KeyError(device)
        return self._rooms[self._layout.room_at[at]]

    def __iter__(self) -> Iterator[Device]:
        """Go through the devices."""
        return map(self._devices.__getitem__, self._layout.room_at)

    def __len__(self) -> int:
        """Count the devices."""
        return len(self._layout.room_at)


def same_layout(first: Home, second: Home) -> bool:
    """Return whether two homes differ only in their states."""
    if first.areas != second.areas or len(first.devices) != len(second.devices):
        return False
    pairs = ((first.devices[at], second.devices[at]) for at in differences(first, second))
    return all(_LASTING(a) == _LASTING(b) and _dims(a) == _dims(b) for a, b in pairs)


def differences(first: Home, second: Home) -> Iterator[int]:
    """Yield the positions at which two homes of one size hold different devices."""
    return compress(count(), map(is_not, first.devices, second.devices))


def _dims(device: Device) -> bool:
    return Ability.BRIGHTNESS in device.can


def _is_set_apart(device: Device) -> bool:
    """Return whether an entity is a device's setting or a car's climate."""
    telling = (*_SET_APART["any"], *_SET_APART.get(device.domain, ()))
    said = phrase(" ".join(device.names))
    return device.only_by_name or any(words in said for words in telling)


def _stands_alone(device: Device, exposed: set[str]) -> bool:
    """Leave out what is unexposed or set apart, and groups whose members can be set one by one."""
    is_group = device.domain != "scene" and not exposed.isdisjoint(device.members or ())
    return device.exposed and not is_group and not _is_set_apart(device)


def _phrases(names: Sequence[str]) -> tuple[str, ...]:
    """Return a room's names. "James's Room" is also without its ending, as references have it."""
    ending = PATTERNS["possessive"]
    bare = (" ".join(word.removesuffix(ending) for word in words(name)) for name in names)
    odd = (own for own, name in zip(bare, names, strict=True) if keys(own) != keys(phrase(name)))
    return tuple(map(phrase, (*names, *odd)))
