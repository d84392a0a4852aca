"""A home as the planner sees it at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..text import phrase
from .actions import Action
from .conditions import Condition, sensed_conditions
from .devices import Daypart, Device, Home
from .naming import Naming
from .proposer import Occasion, possible_actions
from .rooms import MIXED_KINDS, NOWHERE, Mention, Room, find_mention
from .tables import KINDS, WORDS


@dataclass(frozen=True)
class Request:
    """A sentence, where it was said, and the rooms that it names."""

    text: str
    speaker: Room | None
    mention: Mention | None


class Survey:
    """Rooms, kinds and every possible action."""

    def __init__(self, home: Home, naming: Naming, daypart: Daypart) -> None:
        self.home, self.naming, self.daypart = home, naming, daypart
        self.devices = {device.entity_id: device for device in home.devices}
        self.nowhere = Room("", NOWHERE)
        self._by_name = {
            area.name: Room(
                area.name,
                naming.rooms[area.name],
                tuple(phrase(name) for name in (area.name, *area.aliases)),
                area.floor and phrase(area.floor),
            )
            for area in home.areas
        }
        self.rooms = [self.nowhere, *self._by_name.values()]
        self.room_of = {d: self._place(d) for d in home.devices if self._stands_alone(d)}
        for device, room in self.room_of.items():
            room.devices.append(device)
        for room in self.rooms:
            room.conditions.update(sensed_conditions(room.devices, home.fahrenheit))
            lights = (d for d in room.devices if self.kind(d) in KINDS["groups"]["room_lights"])
            if not any(light.active for light in lights):
                room.conditions.add(Condition.UNLIT)

    @cached_property
    def actions(self) -> list[Action]:
        """Return every action that a goal could want."""
        return [
            action
            for device in self.room_of
            if (kind := self.kind(device))
            for action in possible_actions(
                device, Occasion(kind, self.daypart, self.home.fahrenheit)
            )
        ]

    def members(self, devices: Iterable[Device]) -> dict[str, Device]:
        """Return the exposed members of some scenes and groups, by entity id."""
        held = (self.devices.get(member) for device in devices for member in device.members or ())
        return {member.entity_id: member for member in held if member and member.exposed}

    def room_named(self, area: str | None) -> Room | None:
        """Return the room of an area."""
        return self._by_name.get(area or "")

    def kind(self, device: Device) -> str | None:
        """Return what a device is, or None for one that Tacit only reads."""
        identity = self.naming.devices.get(device.entity_id)
        return identity.kind if identity else None

    def request(self, text: str, area: str | None) -> Request:
        """Place a sentence said in an area."""
        speaker = self.room_named(area)
        mention = find_mention(text, self.rooms)
        if mention and speaker in mention.rooms and len({r.kind for r in mention.rooms}) == 1:
            mention = Mention(mention.kind, (speaker,))
        return Request(text, speaker, mention)

    def _stands_alone(self, device: Device) -> bool:
        """Leave out unexposed devices, and groups whose members can be set one by one."""
        if device.domain == "scene" or not device.members:
            return device.exposed
        members = (self.devices.get(member) for member in device.members)
        return device.exposed and not any(member and member.exposed for member in members)

    def _place(self, device: Device) -> Room:
        """Return a device's area, else the one room that its name gives, area or not."""
        if device.area in self._by_name:
            return self._by_name[device.area]
        mention = find_mention(device.name, self.rooms)
        if mention and not mention.rooms and mention.kind not in MIXED_KINDS:
            word = WORDS["rooms"][mention.kind][0]
            self.rooms.append(Room(word, mention.kind, (phrase(word),)))
            return self.rooms[-1]
        return mention.rooms[0] if mention and len(mention.rooms) == 1 else self.nowhere
