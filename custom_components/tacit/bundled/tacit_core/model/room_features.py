"""Describe one room to the scoring network, whatever the request."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import itemgetter, or_

import numpy as np

from ..capabilities.actions import Setting
from ..entities import Ability, Device
from ..home.proposals import possible_settings
from ..home.rooms import Room
from .schema import STATES_OF_PLAY, Schema

CODE = np.int32
COLUMNS = 5  # of an action: its kind, setting and state, its number, and its device's in the room


@dataclass(frozen=True, slots=True)
class RoomFeatures:
    """Bytes, since each turn joins those of hundreds of rooms."""

    flags: bytes  # a bit each, lowest first
    codes: bytes
    schema: Schema
    parts: Mapping[Device, tuple[int, bytes]]  # each device's share of those


def describe_room(room: Room, schema: Schema) -> RoomFeatures:
    """Return a room's features. It lasts from survey to survey until one of its devices changes."""
    known: RoomFeatures | None = vars(room).get("features")
    if known is None or known.schema is not schema:
        known = vars(room)["features"] = room.notes = _describe(room, schema)
    return known


def _describe(room: Room, schema: Schema) -> RoomFeatures:
    """Flag the kinds that a room has, those at work, its conditions and its possible settings."""
    notes = room.notes
    earlier = notes.parts if isinstance(notes, RoomFeatures) and notes.schema is schema else {}
    parts = {
        device: earlier.get(device) or _part(room, at, schema)
        for at, device in enumerate(room.devices)
    }
    sensed = (schema.conditions[own] for own in room.conditions if own in schema.conditions)
    flags = sum(1 << schema.sensed.start + number for number in sensed)
    flags = reduce(or_, map(itemgetter(0), parts.values()), flags)
    codes = b"".join(map(itemgetter(1), parts.values()))
    return RoomFeatures(flags.to_bytes(-(-schema.room_width // 8), "little"), codes, schema, parts)


def _part(room: Room, at: int, schema: Schema) -> tuple[int, bytes]:
    device = room.devices[at]
    if not (device.available and (occasion := room.occasion_of(device))):
        return 0, b""
    state = device.domain, _state(device), Ability.BRIGHTNESS in device.can
    return _coded(schema, occasion.kind, state, possible_settings(device, occasion), at)


@lru_cache(4000)
def _coded(
    schema: Schema, kind: str, state: tuple[str, str, bool], settings: tuple[Setting, ...], at: int
) -> tuple[int, bytes]:
    """Return the flags of a room's device, and its actions' codes."""
    domain, play, dims = state
    if kind not in schema.kinds or domain not in schema.domains:
        return 0, b""
    row = schema.kinds[kind]
    flags = {row, len(schema.kinds) + row} if play in ("on", "playing") else {row}
    code = 2 * (schema.domains[domain] * len(STATES_OF_PLAY) + STATES_OF_PLAY[play]) + dims
    known = [(n, schema.settings[s]) for n, s in enumerate(settings) if s in schema.settings]
    possible = schema.sensed.stop + len(schema.settings) * (domain == "light")
    flags.update(possible + setting for _, setting in known)
    codes = np.array([(row, setting, code, number, at) for number, setting in known], CODE)
    return sum(1 << flag for flag in flags), codes.tobytes()


def _state(device: Device) -> str:
    if device.domain == "scene":  # its state is the time when it last ran
        return "off"
    if device.state in STATES_OF_PLAY:
        return device.state
    return "on" if device.active else "off"
