"""Find the action that carries out an order on one device."""

from collections.abc import Sequence
from dataclasses import replace

from ..entities import Device
from ..frames import Act, Value
from .actions import Action, Setting, merged
from .colour import COLOUR
from .contract import Order
from .domains import DOMAINS
from .level import dial_of
from .moves import move
from .registry import capabilities_of

_TAKE_VALUES = frozenset({Act.SET, Act.ON, Act.PLAY, Act.CLEAN, Act.TOGGLE, Act.UNMUTE, Act.ARM})


def change(device: Device, order: Order) -> Action | None:
    """Return the action, or None if the device cannot do what is ordered."""
    values = [value for value in order.values if not _only_stresses(value, order, device)]
    if not values or not (order.act in _TAKE_VALUES or order.sign):
        action = _without_value(device, order)
    else:
        action = _with_values(device, order, values)
    takes_times = action and (
        action.operation in ("choose", "seek", "run_with") or dial_of(device, "value")
    )
    if not takes_times and any(value.is_time for value in order.values):
        return None  # "twenty minutes" is no level
    if action and device.assumed and action.calls:
        return replace(action, needless=False)
    return action


def _with_values(device: Device, order: Order, values: Sequence[Value]) -> Action | None:
    """Apply every value. Words that mean nothing, to Tacit or the device, make it a guess."""
    parts = {value: _with_value(device, order, value) for value in values}
    is_vital = device.domain == "script"  # it would do something else without its value
    if any(part is None and (value.has_sense or is_vital) for value, part in parts.items()):
        return None
    if applied := [part for part in parts.values() if part]:
        guess = len(applied) < len(parts) or any(_goes_against(part, order) for part in applied)
        return replace(merged([*_start(device, order), *applied]), guess=guess)
    action = None if order.act in (Act.SET, Act.ARM) else _without_value(device, order)
    return action and replace(action, guess=True)


def _goes_against(action: Action, order: Order) -> bool:
    """Return whether "up to 18" would turn something down. To dim to a level is only to set it."""
    is_level = action.setting in (Setting.UP, Setting.DOWN, Setting.WARMER, Setting.COOLER)
    has_way = order.sign and order.act not in (Act.DIMMER, Act.OPEN, Act.CLOSE)
    if not (is_level and has_way and action.device.active) or action.needless:
        return False
    return action.increases != (order.sign > 0)


def _only_stresses(value: Value, order: Order, device: Device) -> bool:
    """Return whether a value adds nothing, as in "close it completely"."""
    if not (value.utmost or value.share in (0, 100)) or value.numbers or order.act is Act.SET:
        return False
    return order.act in (Act.OFF, Act.OPEN, Act.CLOSE, Act.STOP, Act.MUTE, Act.LOCK) or (
        value.utmost and device.domain == "cover"
    )


def _without_value(device: Device, order: Order) -> Action | None:
    if order.aspect == "volume" and order.act in (Act.ON, Act.OFF):
        order = replace(order, act=Act.UNMUTE if order.act is Act.ON else Act.MUTE)
    asked = (own for own in capabilities_of(device) if order.aspect != "tone" or own is COLOUR)
    action = next(filter(None, (own.command(device, order) for own in asked)), None)
    if action is None and order.act is Act.TOGGLE:
        return _without_value(device, replace(order, act=Act.OFF if device.active else Act.ON))
    return action


def _with_value(device: Device, order: Order, value: Value) -> Action | None:
    if value.act and order.act is not Act.ARM:
        return change(device, Order(value.act))
    found = (own.set(device, order, value) for own in capabilities_of(device))
    return next(filter(None, found), None)


def _start(device: Device, order: Order) -> list[Action]:
    """Return switching on, where setting a value would not do that by itself."""
    is_needed = (
        order.act is Act.ON and not device.active and DOMAINS[device.domain].get("starts_apart")
    )
    return list(filter(None, [move("power", device, Act.ON)])) if is_needed else []
