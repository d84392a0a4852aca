"""Find the action that carries out an order on one device."""

from collections.abc import Sequence
from dataclasses import replace

from ..entities import Ability, Device
from ..frames import LIST_COMMANDS, Act
from ..understand.values import Value
from . import colour, level, lists, moves, temperature
from .actions import Action, Call, Setting
from .choice import choose
from .orders import Order

_STATE_ACTS = {
    "on": Act.ON, "off": Act.OFF, "open": Act.OPEN, "closed": Act.CLOSE, "shut": Act.CLOSE,
    "locked": Act.LOCK, "unlocked": Act.UNLOCK, "mute": Act.MUTE, "muted": Act.MUTE,
}  # fmt: skip
_TAKE_VALUES = frozenset({Act.SET, Act.ON, Act.PLAY, Act.CLEAN, Act.TOGGLE, Act.UNMUTE})
_HEATED = ("climate", "water_heater")


def change(device: Device, order: Order) -> Action | None:
    """Return the action, or None if the device cannot do what is ordered."""
    if (device.domain == "todo") != (order.act in LIST_COMMANDS):
        return None
    if device.domain == "todo":
        return lists.edit(device, order)
    values = [value for value in order.values if not _only_stresses(value, order, device)]
    if not values or not (order.act in _TAKE_VALUES or order.sign):
        action = _without_value(device, order)
    else:
        action = _with_values(device, order, values)
    if action and device.assumed and action.calls:
        return replace(action, needless=False)
    return action


def _with_values(device: Device, order: Order, values: Sequence[Value]) -> Action | None:
    """Apply every value. Words that mean nothing, to Tacit or the device, make it a guess."""
    parts = {value: _with_value(device, order, value) for value in values}
    if any(part is None and value.has_sense for value, part in parts.items()):
        return None
    if applied := [part for part in parts.values() if part]:
        guess = len(applied) < len(parts) or any(_goes_against(part, order) for part in applied)
        return replace(_merged([*_start(device, order), *applied]), guess=guess)
    action = None if order.act is Act.SET else _without_value(device, order)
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
    if order.act is Act.SEARCH:
        return moves.search(device, order.items)
    if order.act in (Act.MUTE, Act.UNMUTE) or (
        order.aspect == "volume" and order.act in (Act.ON, Act.OFF)
    ):
        return level.mute(device, order.act in (Act.MUTE, Act.OFF))
    if order.act in (Act.WARMER, Act.COOLER) and device.domain == "light":
        return colour.shift(device, order) if order.aspect != "temperature" else None
    if order.sign and device.domain in _HEATED and order.aspect in (None, "temperature"):
        return temperature.shift(device, order)
    if order.aspect == "tone":
        return None
    in_full = device.domain in ("cover", "valve") and not order.amount and order.aspect != "tilt"
    if order.sign and (
        not in_full or (device.domain == "valve" and order.act in (Act.UP, Act.DOWN))
    ):
        return level.shift(device, order) or moves.roughly(device, order)
    return (
        temperature.switch(device, order)
        if device.domain == "climate"
        else moves.move(device, order)
    )


def _with_value(device: Device, order: Order, value: Value) -> Action | None:
    if act := _STATE_ACTS.get(value.words.strip()):
        return change(device, Order(act))
    if chosen := choose(device, value, order.aspect):
        if not (value.numbers and device.domain in _HEATED):
            return chosen
        set_point = temperature.set_to(replace(device, state=chosen.detail), order, value)
        return _merged([chosen, replace(set_point, device=device)]) if set_point else None
    if (
        device.domain in _HEATED
        and order.aspect in (None, "temperature", "mode")
        and value.unit != "percent"
    ):
        return temperature.set_to(device, order, value)
    if device.domain == "light" and (value.colour or value.kelvin):
        tint = colour.set_to(device, value)
        dimmed = level.set_to(
            device,
            replace(order, aspect=None),
            replace(value, unit=value.unit if value.numbers else None),
        )
        return _merged([tint, *filter(None, [dimmed])]) if tint else None
    if action := level.set_to(device, order, value):
        return action
    if value.share == 100 or value.numbers in ((0,), (100,)):  # the ends suit a plain switch too
        on = value.numbers != (0,)
        return (
            moves.move(device, Order(Act.ON if on else Act.OFF))
            if device.domain in ("light", "cover", "valve", "fan")
            else None
        )
    return None


def _start(device: Device, order: Order) -> list[Action]:
    """Return switching on, where setting a value would not do that by itself."""
    idle = order.act is Act.ON and not device.active
    needs_it = device.domain in ("media_player", "humidifier") and (
        Ability.TURN_ON in device.can or device.domain == "humidifier"
    )
    start = moves.move(device, Order(Act.ON)) if idle and needs_it else None
    return [start] if start else []


def _merged(parts: Sequence[Action]) -> Action:
    """Return one action that does several, with one call a service."""
    if len(parts) == 1:
        return parts[0]
    calls: dict[str, dict[str, object]] = {}
    for part in parts:
        for call in part.calls:
            if (
                call.service not in calls
                or part.step == "choose"
                or call.service != "set_hvac_mode"
            ):
                calls.setdefault(call.service, {}).update(call.data)
    first = sorted(calls, key=lambda service: service != "set_hvac_mode")
    return Action(
        parts[0].device,
        Setting.ON if any(part.increases for part in parts) else parts[-1].setting,
        tuple(Call(service, calls[service]) for service in first),
        "set",
        " and ".join(part.detail for part in parts if part.detail),
        all(part.needless for part in parts),
    )
