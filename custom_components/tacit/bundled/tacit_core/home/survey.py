"""A home as the planner sees it at one moment."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from ..capabilities.actions import Action
from ..entities import Daypart, Device, Home
from ..text import phrase
from .layout import Devices, Layout, RoomsOf, differences
from .naming import Naming
from .rooms import Mention, Room, find_mention


@dataclass(frozen=True)
class Request:
    """A sentence, where it was said, and the rooms that it names."""

    text: str
    speaker: Room | None
    mention: Mention | None
    gloss: str  # the sentence in the words of the core's tables


class Survey:
    """Rooms, kinds and every possible action.

    Given an `earlier` survey of the same layout and naming, it keeps the rooms that are unchanged,
    and with them whatever has been worked out about them.
    """

    def __init__(
        self, home: Home, naming: Naming, daypart: Daypart, earlier: "Survey | None" = None
    ) -> None:
        self.home, self.naming, self.daypart = home, naming, daypart
        layout = earlier.layout if earlier else Layout(home, naming)
        if earlier and (earlier.daypart, earlier.home.fahrenheit) == (daypart, home.fahrenheit):
            rooms = list(earlier.rooms)
            stale = {layout.room_at.get(at, 0) for at in differences(earlier.home, home)}
        else:
            rooms = [
                replace(r, identities=naming.devices, daypart=daypart, fahrenheit=home.fahrenheit)
                for r in layout.rooms
            ]
            stale = set(range(len(rooms)))
        for number in stale:
            devices = [home.devices[at] for at in layout.held[number]]
            if devices != rooms[number].devices:
                rooms[number] = rooms[number].with_devices(devices)
        self.layout: Layout = layout
        self.rooms: list[Room] = rooms
        self.nowhere = rooms[0]
        self.devices: Mapping[str, Device] = Devices(layout, home)
        self.room_of: Mapping[Device, Room] = RoomsOf(layout, home, rooms)

    @cached_property
    def numbers(self) -> dict[Room, int]:
        """Return each room's place among the rooms."""
        return {room: number for number, room in enumerate(self.rooms)}

    @cached_property
    def actions(self) -> list[Action]:
        """Return every action that a goal could want."""
        self.naming.finish()
        devices, rooms, placed = self.home.devices, self.rooms, self.layout.room_at.items()
        return [a for at, room in placed for a in rooms[room].actions.get(devices[at], ())]

    def actions_of(self, device: Device) -> Sequence[Action]:
        """Return those of one device."""
        room = self.room_of.get(device)
        return room.actions.get(device, ()) if room else ()

    def proposed(self, action: Action) -> Action | None:
        """Return the action that a goal could want with the same device and setting."""
        return next(
            (a for a in self.actions_of(action.device) if a.setting is action.setting), None
        )

    def members(self, devices: Iterable[Device], hidden_too: bool = False) -> dict[str, Device]:
        """Return the exposed members of some scenes and groups, by entity id."""
        held = (self.devices.get(member) for device in devices for member in device.members or ())
        return {m.entity_id: m for m in held if m and (m.exposed or hidden_too)}

    def room_named(self, area: str | None) -> Room | None:
        """Return the room of an area."""
        return self.rooms[self.layout.areas[area]] if area in self.layout.areas else None

    def room_called(self, name: str) -> Room:
        """Return one of the rooms, which need not be an area, by its name."""
        return next(room for room in self.rooms if room.name == name)

    def kind(self, device: Device) -> str | None:
        """Return what a device is, or None for one that Tacit only reads."""
        identity = self.naming.devices.get(device.entity_id)
        return identity.kind if identity else None

    def spoken_name(self, device: Device) -> str:
        """Return the one of a device's names that shows best what it is."""
        identity = self.naming.devices.get(device.entity_id) if device.aliases else None
        return device.names[device.glossed_names.index(identity.name)] if identity else device.name

    def is_shared(self, name: str) -> bool:
        """Return whether several devices are spoken of by one name."""
        called = (self.home.devices[at] for at in self.layout.called.get(phrase(name), ()))
        spoken = (device for device in called if phrase(self.spoken_name(device)) == phrase(name))
        return len(list(islice(spoken, 2))) > 1

    def request(self, text: str, area: str | None, gloss: str = "") -> Request:
        """Place a sentence said in an area. One in another language needs its gloss."""
        speaker, gloss = self.room_named(area), gloss or text
        mention = find_mention(gloss, self.rooms)
        if mention and speaker in mention.rooms and len({r.kind for r in mention.rooms}) == 1:
            mention = Mention(mention.kind, (speaker,))
        return Request(text, speaker, mention, gloss)
