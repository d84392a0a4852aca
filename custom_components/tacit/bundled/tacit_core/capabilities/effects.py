"""What service calls do to a device: to build on before it reports, and to check once it does."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..entities import ROUTINE_DOMAINS, Ability, Device, Home
from .actions import Call
from .domains import SERVICES

Effect = Mapping[str, Any]  # new values for some of a device's fields

_EFFECTS = SERVICES["effects"]
_CLOSE_ENOUGH = {"position": 5, "tilt": 5, "temperature": 0.6, "low": 0.6, "high": 0.6, "number": 0}


def effect_of(domain: str, calls: Sequence[Call]) -> dict[str, Any]:
    """Return the fields that some calls set. A script, a button or a list has none."""
    effect: dict[str, Any] = {}
    for call in calls if domain not in ROUTINE_DOMAINS else ():
        effect |= _EFFECTS["services"].get(call.service, {})
        effect |= {_EFFECTS["keys"][k]: v for k, v in call.data.items() if k in _EFFECTS["keys"]}
        if isinstance(volume := call.data.get("volume_level"), int | float):
            effect["volume"] = round(100 * volume)
        if "position" in call.data:
            effect["state"] = "open" if call.data["position"] else "closed"
        if call.service == "set_value":
            effect["number"] = call.data["value"]
        if "percentage" in call.data:
            effect["state"] = "on" if call.data["percentage"] else "off"
    return effect


def unmet(device: Device, effect: Effect) -> dict[str, Any]:
    """Return the part of an effect that a device does not show."""
    return {field: value for field, value in effect.items() if not _shows(device, field, value)}


def affected(device: Device, effect: Effect) -> Device:
    """Return a device as it is once it has obeyed."""
    changes = unmet(device, effect)
    if "number" in changes:
        changes["state"] = str(changes.pop("number"))
    after = replace(device, **changes)
    if after.active and after.brightness is None and Ability.BRIGHTNESS in after.can:
        return replace(after, brightness=device.former_brightness or 100)
    return after


def as_sent(home: Home, unreported: Mapping[str, Effect]) -> Home:
    """Return a home in which what was last sent stands for the states that have yet to come."""
    if not unreported:
        return home

    def sent(device: Device) -> Device:
        if not ((effect := unreported.get(device.entity_id)) and device.available):
            return device
        # A player that is off shows no volume, which leaves no doubt that it is off.
        return replace(affected(device, effect), assumed=device.assumed or "state" in effect)

    return replace(home, devices=tuple(map(sent, home.devices)))


def _shows(device: Device, field: str, value: Any) -> bool:
    now = getattr(device, field)
    if field == "state":
        return device.active if value == "on" else now in (value, *_EFFECTS["also"].get(value, ()))
    if field in ("position", "tilt") and now is None:  # it has no such reading to wait for
        return True
    if isinstance(now, int | float) and not isinstance(now, bool):
        return bool(abs(now - value) <= _CLOSE_ENOUGH.get(field, 1))
    return bool(now == value)
