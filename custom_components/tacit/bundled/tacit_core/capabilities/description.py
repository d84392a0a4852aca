"""Describe a device's state, as it follows "is"."""

import re
from datetime import date, datetime

from ..entities import Device
from ..messages import Message, Quantity, Term, say
from ..units import converted
from .contract import Query
from .level import LEVEL
from .registry import capabilities_of
from .temperature import TEMPERATURE

_STAMPED = ("scene", "button", "input_button", "event")  # their state is when they last ran
_NOT_ZONES = ("home", "not_home", "unknown", "unavailable")


def plain_state(device: Device) -> Message | Term:
    """Return the state alone."""
    if device.domain == "binary_sensor" and device.state in ("on", "off"):
        return Term(f"binary_{device.state}", device.device_class or "other")
    if device.domain == "person" and device.state not in _NOT_ZONES:
        return say("state_in_zone", zone=device.state)
    if time := _time_of(device):
        return say("state_last_run" if device.domain in _STAMPED else "state_time", time=time)
    if device.domain == "climate" and device.active and device.activity:
        if device.activity in ("idle", "off"):
            return say("state_idle", mode=Term("states", device.state))
        return Term("states", device.activity)
    return Term("states", device.state)


def full_state(device: Device, query: Query) -> Message | Term | Quantity:
    """Return the state with its levels."""
    if not device.available:
        return plain_state(device)
    if (number := device.number) is not None and device.domain != "todo":
        return converted(number, device.unit, query.units)
    own = (TEMPERATURE, LEVEL) if device.domain == "weather" else capabilities_of(device)
    state = next(filter(None, (each.state(device, query) for each in own)), plain_state(device))
    details = [detail for each in own for detail in each.describe(device, query)]
    is_conditioned = TEMPERATURE in own or device.domain == "humidifier"
    return say("state_readings" if is_conditioned else "state_details", parts=[state, *details])


def _time_of(device: Device) -> date | None:
    """Return a state that is a date or a time, which must not be read out as it is written."""
    if not re.match(r"\d{4}-\d\d-\d\d", device.state):
        return None
    try:
        return (datetime if device.state[10:] else date).fromisoformat(device.state)
    except ValueError:
        return None
