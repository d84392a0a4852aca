"""The set-points that a goal can want of a thermostat or water heater, in the home's units."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..entities import Ability, Device
from ..messages import Quantity
from .actions import Action, Call, Setting, action
from .contract import Occasion


@dataclass(frozen=True)
class Scale:
    """The usual temperatures in one unit."""

    resolution: float
    nudge: float
    comfortable: float
    eco_heat: float
    eco_cool: float
    water_nudge: float
    water_safe: tuple[float, float]  # bacteria grow below it, and water scalds above


_CELSIUS = Scale(0.5, 2, 21, 17, 27, 5, (50, 60))
_FAHRENHEIT = Scale(1, 3, 70, 62, 80, 10, (120, 140))


def scale_of(fahrenheit: bool) -> Scale:
    """Return the scale of a home's unit."""
    return _FAHRENHEIT if fahrenheit else _CELSIUS


def propose_climate(device: Device, occasion: Occasion) -> Iterator[Action]:
    """Yield warmer, cooler, a setback and off."""
    scale = scale_of(occasion.fahrenheit)
    if device.active and "off" in device.modes:
        yield action(device, Setting.OFF, "set_hvac_mode", hvac_mode="off")
    if device.active and device.low is not None and device.high is not None:
        yield from _shift_range(device, scale, device.low, device.high)
        return
    if Ability.TEMPERATURE not in device.can:
        return
    yield from _nudge(device, scale, Setting.WARMER, occasion)
    yield from _nudge(device, scale, Setting.COOLER, occasion)
    if device.temperature is not None and device.state in ("heat", "cool"):
        heats = device.state == "heat"
        eco = settable(device, scale, scale.eco_heat if heats else scale.eco_cool)
        if device.temperature > eco if heats else device.temperature < eco:
            yield heated_to(device, Setting.ECO, eco)


def propose_water(device: Device, occasion: Occasion) -> Iterator[Action]:
    """Yield on or off, and a set-point that stays in the safe range."""
    scale = scale_of(occasion.fahrenheit)
    yield from filter(None, [switch_water(device, on=not device.active)])
    if not device.active:
        return
    now = device.temperature
    if Ability.TEMPERATURE in device.can and now is not None and occasion.kind == "water_heater":
        coolest, hottest = scale.water_safe
        if (target := settable(device, scale, min(hottest, now + scale.water_nudge))) > now:
            yield heated_to(device, Setting.WARMER, target)
        if (target := settable(device, scale, max(coolest, now - scale.water_nudge))) < now:
            yield heated_to(device, Setting.COOLER, target)


def switch_water(device: Device, on: bool) -> Action | None:
    """Return starting or stopping a water heater. Many have no switch, only a mode named "off"."""
    setting = Setting.ON if on else Setting.OFF
    modes = [mode for mode in device.modes if (mode != "off") == on]
    keeps_mode = on and device.state in modes  # switching on again may pick another
    if (Ability.TURN_ON if on else Ability.TURN_OFF) in device.can and not keeps_mode:
        return action(device, setting, f"turn_{setting}")
    mode = device.state if keeps_mode else next(iter(modes), None)
    return action(device, setting, "set_operation_mode", operation_mode=mode) if mode else None


def to_comfort(degrees: float, mode: str, scale: Scale) -> float:
    """Return a set-point, or a comfortable one if it would still be a setback."""
    if mode == "heat":
        return max(degrees, scale.comfortable - scale.nudge / 2)
    return min(degrees, scale.comfortable + 2 * scale.nudge)


def _nudge(device: Device, scale: Scale, setting: Setting, occasion: Occasion) -> Iterator[Action]:
    """Move the set-point past the room's temperature, in a mode that can get there."""
    sign, mode, opposite = (
        (1, "heat", "cool") if setting is Setting.WARMER else (-1, "cool", "heat")
    )
    now = device.current_temperature
    target = next(t for t in (device.temperature, now, scale.comfortable) if t is not None)
    now = target if now is None else now
    further, nearer = (max, min) if sign > 0 else (min, max)
    comfort_limit = scale.comfortable + sign * scale.nudge
    # Turning the heating down does not cool a room that is already far above its set-point.
    futile = device.state == opposite and sign * (target - now) > 2 * scale.nudge
    able = mode in device.modes and (mode == "heat" or occasion.can_cool)
    idle = device.state in ("off", "unknown", "fan_only", "dry")
    calls = []
    if able and (idle or futile):
        calls.append(Call("set_hvac_mode", {"hvac_mode": mode}))
        start = further(now, nearer(target, scale.comfortable))  # the set-point is another mode's
    elif idle or device.temperature is None:
        return
    else:
        start = further(target, nearer(now, comfort_limit))
    wanted = start + sign * scale.nudge
    if occasion.is_room_climate and (calls or device.state != opposite):
        wanted = to_comfort(wanted, mode, scale)
    wanted = settable(device, scale, wanted)
    if calls or sign * (wanted - target) > 0:
        nudge = heated_to(device, setting, wanted)
        yield replace(nudge, calls=(*calls, *nudge.calls))


def _shift_range(device: Device, scale: Scale, low: float, high: float) -> Iterator[Action]:
    warm, cool = (
        to_comfort(low + scale.nudge, "heat", scale),
        to_comfort(high - scale.nudge, "cool", scale),
    )
    ranges = {
        Setting.WARMER: (warm, max(high, warm) + scale.nudge),
        Setting.COOLER: (min(low, cool) - scale.nudge, cool),
        Setting.ECO: (min(low, scale.eco_heat), max(high, scale.eco_cool)),
    }
    for setting, ends in ranges.items():
        bottom, top = (settable(device, scale, end) for end in ends)
        if (bottom, top) != (low, high):
            yield heated_to(device, setting, bottom, top)


def settable(device: Device, scale: Scale, value: float) -> float:
    """Return the nearest set-point that the device accepts."""
    step = device.temp_step or scale.resolution
    value = round(round(value / step) * step, 1)
    if device.min_temp is not None:
        value = max(value, device.min_temp)
    return value if device.max_temp is None else min(value, device.max_temp)


def heated_to(device: Device, setting: Setting, low: float, high: float | None = None) -> Action:
    """Return the action for a set-point, or for a range if it has a `high` end."""
    data = (
        {"temperature": low} if high is None else {"target_temp_low": low, "target_temp_high": high}
    )
    return Action(
        device, setting, (Call("set_temperature", data),), "", (Quantity(low, "°", high),)
    )
