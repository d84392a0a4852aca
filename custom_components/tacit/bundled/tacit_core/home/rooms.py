"""Rooms, and which of them a text names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..capabilities.actions import Action
from ..capabilities.contract import Occasion
from ..entities import Daypart, Device
from ..locale import WORDS
from ..text import phrase
from .conditions import Condition, sensed_conditions
from .kinds import KINDS, occasion_of
from .naming import Identity
from .proposals import Proposals

NOWHERE = "none"  # the kind of the room that holds devices with no area

MIXED_KINDS = ("storage", "other")  # a pantry is no stand-in for an attic, though both are storage

_SYNONYMS = {phrase(word): kind for kind, group in WORDS["rooms"].items() for word in group}
_THEIRS, _BELONGINGS = ([*map(phrase, WORDS["owners"][k])] for k in ("theirs", "belongings"))
_OWNER = re.compile(WORDS["owners"]["name"], re.IGNORECASE)
_BARE_OWNER = re.compile(WORDS["owners"]["bare_name"])


@dataclass(eq=False)
class Room:
    """An area with its exposed devices."""

    name: str
    kind: str
    phrases: tuple[str, ...] = ()
    floor: str | None = None
    devices: list[Device] = field(default_factory=list)
    identities: Mapping[str, Identity] = field(default_factory=dict, repr=False)
    daypart: Daypart = Daypart.DAY
    fahrenheit: bool = False
    proposed: Mapping[Device, Sequence[Action]] = field(default_factory=dict, repr=False)
    notes: object = field(default=None, repr=False)  # the model's, of it or of its last version

    @cached_property
    def conditions(self) -> set[Condition]:
        """Return what the room's sensors and lights say about it."""
        found = set(sensed_conditions(self.devices, self.fahrenheit))
        lights = KINDS["groups"]["room_lights"]
        active = (device for device in self.devices if device.domain != "sensor" and device.active)
        if not any(self.kind_of(device) in lights for device in active):
            found.add(Condition.UNLIT)
        return found

    @cached_property
    def actions(self) -> Proposals:
        """Return every action that a goal could want of each device."""
        occasions = {device: own for device in self.devices if (own := self.occasion_of(device))}
        # Actions are told apart by identity, so threads that race here must share the winner's.
        first: Proposals = vars(self).setdefault("actions", Proposals(occasions, self.proposed))
        return first

    def with_devices(self, devices: list[Device]) -> "Room":
        """Return the room with some devices changed. The others keep their actions."""
        known = self.actions.made if "actions" in vars(self) else self.proposed
        kept = {device: known[device] for device in devices if device in known} if known else {}
        return replace(self, devices=devices, proposed=kept)

    def occasion_of(self, device: Device) -> Occasion | None:
        """Return what a device's levels depend on, or None for one that Tacit only reads."""
        kind = self.kind_of(device)
        return occasion_of(kind, self.daypart, self.fahrenheit) if kind else None

    def kind_of(self, device: Device) -> str | None:
        """Return what a device is, or None for one that Tacit only reads."""
        entity_id = device.entity_id
        return self.identities[entity_id].kind if entity_id in self.identities else None


@dataclass(frozen=True)
class Mention:
    """The rooms that a text names. It has a kind and no rooms when the home lacks the one named."""

    kind: str
    rooms: tuple[Room, ...]


def find_mention(text: str, rooms: Sequence[Room]) -> Mention | None:
    """Find rooms by their names or their people's, else by a word for their kind, else by floor."""
    said = phrase(text)
    own = [(p, room) for room in rooms for p in room.phrases if p in said]
    common = [p for p in _SYNONYMS if p in said]
    heard = [*(p for p, _ in own), *common]

    def is_whole(part: str) -> bool:  # "guest bedroom" does not name the Bedroom
        return not any(part != other and part in other for other in heard)

    named = tuple(dict.fromkeys(room for p, room in own if is_whole(p)))
    # "Her bedroom" is not the room that is called Bedroom.
    is_theirs = not named or all(
        any(theirs.endswith(p) and theirs in said for theirs in _THEIRS) for p, _ in own
    )
    if found := (is_theirs and owned_rooms(text, rooms)) or named:
        return Mention(found[0].kind, found)
    if words := list(filter(is_whole, common)):
        kind = _SYNONYMS[words[0]]
        alike = () if kind in MIXED_KINDS else [r for r in rooms if r.kind == kind]
        partly = [r for r in rooms if any(words[0] in p for p in r.phrases)]
        if not (alike or partly) and (other := WORDS["stand_ins"].get(kind)):
            kind, alike = other, [room for room in rooms if room.kind == other]
        return Mention(kind, tuple(alike or partly))
    if on_floor := tuple(room for room in rooms if room.floor and room.floor in said):
        return Mention("other", on_floor)
    return None


def owned_rooms(text: str, rooms: Sequence[Room]) -> tuple[Room, ...]:
    """Return Ann's Room for "Ann ... her room" or "Ann's music", if just one room is so meant."""
    said = phrase(text)
    is_theirs = any(own in said for own in _THEIRS)
    if not (is_theirs or any(own in said for own in _BELONGINGS)):
        return ()
    found = tuple(room for room in rooms if _is_spoken_of(room, said, is_theirs))
    return () if found[1:] else found


def _is_spoken_of(room: Room, said: str, is_theirs: bool) -> bool:
    """Return whether a sentence has the room's person, beside "her room" or a belonging."""
    if is_theirs:
        owners = filter(None, map(_BARE_OWNER.fullmatch, room.phrases))
        if any(f" {own[1] or own[2]}{end} " in said for own in owners for end in ("", "s")):
            return True
    if (owner := _OWNER.match(room.name)) is None:
        return False
    is_named = is_theirs and (phrase(owner[1]) in said or phrase(owner[0]) in said)
    return is_named or any(phrase(owner[0] + own) in said for own in _BELONGINGS)
