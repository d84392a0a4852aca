"""Describe one room to the scoring network, whatever the request."""

from dataclasses import dataclass
from functools import lru_cache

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


def describe_room(room: Room, schema: Schema) -> RoomFeatures:
    """Return a room's features. It lasts from survey to survey until one of its devices changes."""
    known: RoomFeatures | None = vars(room).get("features")
    if known is None or known.schema is not schema:
        known = vars(room)["features"] = _describe(room, schema)
    return known


def _describe(room: Room, schema: Schema) -> RoomFeatures:
    """Flag the kinds that a room has, those at work, its conditions and its possible settings."""
    sensed = (schema.conditions[own] for own in room.conditions if own in schema.conditions)
    flags = sum(1 << schema.sensed.start + number for number in sensed)
    occasions, codes = room.actions.occasions, b""
    for at, device in enumerate(room.devices):
        if device in occasions and device.available:
            occasion, dims = occasions[device], Ability.BRIGHTNESS in device.can
            state = device.domain, _state(device), dims
            own, rows = _device(schema, occasion.kind, state, possible_settings(device, occasion))
            flags |= own
            codes += _number(at).join(rows)
    return RoomFeatures(flags.to_bytes(-(-schema.room_width // 8), "little"), codes, schema)


@lru_cache(2000)
def _device(
    schema: Schema, kind: str, state: tuple[str, str, bool], settings: tuple[Setting, ...]
) -> tuple[int, tuple[bytes, ...]]:
    """Return a device's flags, and its actions' codes, to be joined by its number in the room."""
    domain, play, dims = state
    if kind not in schema.kinds or domain not in schema.domains:
        return 0, ()
    row = schema.kinds[kind]
    flags = {row, len(schema.kinds) + row} if play in ("on", "playing") else {row}
    code = 2 * (schema.domains[domain] * len(STATES_OF_PLAY) + STATES_OF_PLAY[play]) + dims
    known = [(at, schema.settings[s]) for at, s in enumerate(settings) if s in schema.settings]
    possible = schema.sensed.stop + len(schema.settings) * (domain == "light")
    flags.update(possible + setting for _, setting in known)
    rows = (np.array([row, setting, code, at], CODE).tobytes() for at, setting in known)
    return sum(1 << flag for flag in flags), (*rows, b"")


@lru_cache(500)
def _number(at: int) -> bytes:
    return CODE(at).tobytes()


def _state(device: Device) -> str:
    if device.domain == "scene":  # its state is the time when it last ran
        return "off"
    if device.state in STATES_OF_PLAY:
        return device.state
    return "on" if device.active else "off"
