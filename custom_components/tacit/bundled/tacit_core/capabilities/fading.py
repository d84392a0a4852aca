"""Levels that can move by degrees: a light's brightness, and a player's volume."""

from collections.abc import Sequence

from ..entities import Ability, Device
from .actions import Call


def fade_target(device: Device, calls: Sequence[Call]) -> float | None:
    """Return the level at which some calls leave a device, if it can fade there."""
    data = {key: value for call in calls for key, value in call.data.items()}
    if device.domain == "media_player":
        volume = data.get("volume_level")
        return 100 * volume if isinstance(volume, int | float) else None
    if device.domain != "light" or Ability.BRIGHTNESS not in device.can or not calls:
        return None
    if any(call.service == "turn_off" for call in calls):
        return 0
    level = data.get("brightness_pct", None if data else 100)
    return level if isinstance(level, int | float) else None


def fade_level(device: Device) -> float:
    """Return the level that a device is at."""
    if device.domain == "media_player":
        return device.volume or 0
    return (device.brightness or 100) if device.active else 0


def fade_call(device: Device, level: float) -> Call:
    """Return one step of a fade. A light stays on until the last."""
    if device.domain == "media_player":
        return Call("volume_set", {"volume_level": round(level) / 100})
    return Call("turn_on", {"brightness_pct": max(1, round(level))})
