"""Read and move the levels that an action sets, by aspect. Heat is in °C, in any home."""

from dataclasses import replace

from ..entities import Device
from ..frames import Act, Unit, Value
from ..units import to_celsius, to_fahrenheit
from .actions import Action, Call, Setting
from .commands import change
from .contract import Order
from .level import Dial, dial_of, dials_of

HEAT, TONE = "temperature", "tone"
_RANGE = ("target_temp_low", "target_temp_high")
HAVE_NO_LEVEL = frozenset({Setting.OFF, Setting.PAUSE, Setting.MUTE, Setting.RUN})
RELATIVE = frozenset({Setting.UP, Setting.DOWN, Setting.WARMER, Setting.COOLER})
_MOVED_IN_ONE_CALL = ("cover", "valve", "fan")


def levels_of(action: Action, fahrenheit: bool) -> dict[str, float]:
    """Return the level that an action gives each aspect of its device."""
    data = {k: v for c in action.calls for k, v in c.data.items() if isinstance(v, int | float)}
    levels = {d.aspect: data[d.key] / d.scale for d in _dials(action.device) if d.key in data}
    if degrees := [data[key] for key in (HEAT, *_RANGE) if key in data]:
        levels[HEAT] = _celsius(sum(degrees) / len(degrees), fahrenheit)
    if "color_temp_kelvin" in data:
        levels[TONE] = data["color_temp_kelvin"]
    return {aspect: round(level, 2) for aspect, level in levels.items()}


def present_level(device: Device, aspect: str, fahrenheit: bool) -> float | None:
    """Return where one of a device's dials stands, if it is in use."""
    if not device.active and device.domain not in ("cover", "valve"):
        return None
    if aspect == HEAT:
        ends = [end for end in (device.low, device.high) if end is not None]
        degrees = sum(ends) / len(ends) if ends else device.temperature
        return None if degrees is None else round(_celsius(degrees, fahrenheit), 2)
    dial = dial_of(device, aspect)
    return device.color_temp if aspect == TONE else dial.level(device) if dial else None


def left_by(action: Action, fahrenheit: bool) -> Device:
    """Return a device at the levels that an action gives it."""
    device, fields = action.device, {d.aspect: d.field for d in _dials(action.device)}
    for aspect, level in levels_of(action, fahrenheit).items():
        field = (fields | {HEAT: HEAT, TONE: "color_temp"})[aspect]
        value = to_fahrenheit(level) if aspect == HEAT and fahrenheit else level
        device = replace(device, state=device.state if device.active else "on", **{field: value})  # type: ignore[arg-type]
    return device


def at_level(action: Action, aspect: str, level: float, fahrenheit: bool) -> Action:
    """Return an action that ends at a level instead, where its device can."""
    device = action.device
    if action.setting in HAVE_NO_LEVEL or not (moved := _move(device, aspect, level, fahrenheit)):
        return action
    if device.domain in _MOVED_IN_ONE_CALL and aspect != "tilt":
        return moved
    data = {call.service: dict(call.data) for call in action.calls}
    for call in moved.calls:
        data.setdefault(call.service, {}).update(call.data)
    calls = tuple(Call(service, own) for service, own in data.items())
    if len(calls) > 1 and aspect == HEAT:
        return replace(moved, setting=action.setting, calls=calls, operation="set", needless=False)
    if len(calls) > 1 or (aspect == TONE and "brightness" in levels_of(action, fahrenheit)):
        # It starts a player or dims a light, and that is what to report.
        return replace(action, calls=calls, needless=action.needless and moved.needless)
    return replace(moved, calls=calls)


def _move(device: Device, aspect: str, level: float, fahrenheit: bool) -> Action | None:
    if aspect == TONE:
        value = Value("", unit=Unit.KELVIN, kelvin=round(level, -1))
    elif aspect == HEAT:
        degrees = to_fahrenheit(level) if fahrenheit else level
        degrees = min(max(degrees, device.min_temp or degrees), device.max_temp or degrees)
        half = ((device.high or 0) - (device.low or 0)) / 2
        ends = (degrees - half, degrees + half) if half else (degrees,)
        value = Value("", ends, Unit.FAHRENHEIT if fahrenheit else Unit.CELSIUS)
    elif dial := dial_of(device, aspect):
        low, high = dial.limits(device)
        return dial.turned_to(device, min(max(level, low, device.domain == "light"), high))
    else:
        return None
    return change(device, Order(Act.SET, (value,), fahrenheit=fahrenheit))


def _dials(device: Device) -> list[Dial]:
    return [dial for dial in dials_of(device) if dial.aspect != "value"]


def _celsius(degrees: float, fahrenheit: bool) -> float:
    return to_celsius(degrees) if fahrenheit else degrees
