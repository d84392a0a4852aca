"""What stays the same about a home while its devices' states change."""

from collections import defaultdict
from operator import attrgetter

from ..text import phrase
from .devices import Ability, Device, Home
from .naming import Naming
from .rooms import MIXED_KINDS, NOWHERE, Room, find_mention
from .tables import WORDS

# Everything that a layout, a naming or a lexicon may read of a device, but whether it dims.
_LASTING = attrgetter(
    "entity_id", "name", "aliases", "area", "device_class", "exposed", "members", "modes"
)


class Layout:
    """Which room each device is in. A device is known by its position in the home."""

    def __init__(self, home: Home, naming: Naming) -> None:
        self.entity_ids = [device.entity_id for device in home.devices]
        named = {
            area.name: Room(
                area.name,
                naming.rooms[area.name],
                tuple(phrase(name) for name in (area.name, *area.aliases)),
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

    def _place(self, device: Device) -> int:
        """Return a device's area, else the one room that its name gives, area or not."""
        if device.area in self.areas:
            return self.areas[device.area]
        mention = find_mention(device.name, self.rooms)
        if mention and not mention.rooms and mention.kind not in MIXED_KINDS:
            word = WORDS["rooms"][mention.kind][0]
            self.rooms.append(Room(word, mention.kind, (phrase(word),)))
            return len(self.rooms) - 1
        return self.rooms.index(mention.rooms[0]) if mention and len(mention.rooms) == 1 else 0


def same_layout(first: Home, second: Home) -> bool:
    """Return whether two homes differ only in their states."""
    return (
        first.areas == second.areas
        and len(first.devices) == len(second.devices)
        and all(
            _LASTING(a) == _LASTING(b) and _dims(a) == _dims(b)
            for a, b in zip(first.devices, second.devices, strict=True)
            if a is not b
        )
    )


def _dims(device: Device) -> bool:
    return Ability.BRIGHTNESS in device.can


def _stands_alone(device: Device, exposed: set[str]) -> bool:
    """Leave out unexposed devices, and groups whose members can be set one by one."""
    return device.exposed and (device.domain == "scene" or exposed.isdisjoint(device.members or ()))
