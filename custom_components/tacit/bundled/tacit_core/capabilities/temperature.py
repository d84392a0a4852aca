"""Set-points of thermostats and water heaters, in the home's units."""

from collections.abc import Iterator
from dataclasses import replace

from ..entities import Ability, Device
from ..frames import Act, Amount, Unit, Value
from ..messages import Message, Quantity, say
from ..units import FAHRENHEIT_PER_DEGREE, SCALES, converted, to_celsius, to_fahrenheit
from .actions import Action, Call, Setting, merged
from .choice import choose, picked
from .contract import Capability, Occasion, Order, Query
from .set_points import (
    heated_to,
    propose_climate,
    propose_water,
    scale_of,
    settable,
    switch_water,
    to_comfort,
)

_RUNNING_MODES = ("heat_cool", "auto", "heat", "cool")
_MODE_OF = {Act.WARMER: "heat", Act.COOLER: "cool"}


def _switch(device: Device, order: Order) -> Action | None:
    """Return turning a thermostat on or off."""
    act = order.act
    if act in (Act.OFF, Act.STOP) and ("off" in device.modes or Ability.TURN_OFF in device.can):
        call = _mode("off") if "off" in device.modes else Call("turn_off")
        return Action(device, Setting.OFF, (call,), needless=device.state == "off")
    if act is not Act.ON:
        return None
    if order.side in device.modes and device.state not in (order.side, "heat_cool", "auto"):
        return Action(device, Setting.ON, (_mode(order.side),))
    if device.active and device.state in device.modes:  # switching on again may pick another mode
        return Action(device, Setting.ON, (_mode(device.state),), needless=True)
    mode = next((mode for mode in _RUNNING_MODES if mode in device.modes), None)
    if Ability.TURN_ON not in device.can and mode is None:
        return None
    call = Call("turn_on") if Ability.TURN_ON in device.can else _mode(mode or "")
    return Action(device, Setting.ON, (call,), needless=device.active)


def _set_to(device: Device, order: Order, value: Value) -> Action | None:
    """Return reaching a set-point or a range."""
    low, high = limits(device)
    wanted = [_in_own_unit(number, value.unit, device, order) for number in value.numbers[:2]]
    if not wanted and (value.share in (1, 100) or (value.utmost and order.sign)):
        wanted = [high if value.share == 100 or (value.utmost and order.sign > 0) else low]
    if not wanted or not all(low <= degrees <= high and abs(degrees) < 1e4 for degrees in wanted):
        return None
    if len(wanted) == 2:
        return _range(device, order, *sorted(wanted)) if _has_range(device) else None
    [degrees] = wanted
    if not _in_range_mode(device):
        return _single(device, order, degrees)
    gap = scale_of(order.fahrenheit).nudge
    side = _MODE_OF.get(order.act, order.side)
    if side == "heat":
        return _range(device, order, degrees, max(device.high or 0, degrees + gap))
    if side == "cool":
        return _range(device, order, min(device.low or degrees, degrees - gap), degrees)
    return _range(device, order, degrees - gap / 2, degrees + gap / 2)


def _shift(device: Device, order: Order) -> Action | None:
    """Return moving the set-point, or both ends of a range."""
    amount, scale = order.amount or Amount(), scale_of(order.fahrenheit)
    if order.act not in (Act.UP, Act.DOWN, Act.WARMER, Act.COOLER) or amount.unit is Unit.PERCENT:
        return None
    if device.domain == "climate" and (amount.number or 0) >= scale.eco_heat:
        # Nobody wants a room twenty degrees warmer, so that is more likely the set-point.
        set_point = _set_to(device, order, Value(numbers=(amount.number or 0,), unit=amount.unit))
        return set_point and replace(set_point, guess=True)
    usual = scale.water_nudge if device.domain == "water_heater" else scale.nudge
    change = amount.number or amount.share or max(1, round(usual * amount.size))
    if amount.unit is (Unit.CELSIUS if order.fahrenheit else Unit.FAHRENHEIT):
        change *= FAHRENHEIT_PER_DEGREE if order.fahrenheit else 1 / FAHRENHEIT_PER_DEGREE
    change = order.sign * max(change, device.temp_step or 0)
    if _in_range_mode(device) and device.low is not None and device.high is not None:
        return _range(device, order, device.low + change, device.high + change)
    now = device.current_temperature if device.temperature is None else device.temperature
    if now is None:
        return None
    mode = "heat" if order.sign > 0 else "cool"
    is_set_back = order.complains and not amount.number and device.state == mode
    return _single(
        device, order, to_comfort(now + change, mode, scale) if is_set_back else now + change
    )


def limits(device: Device) -> tuple[float, float]:
    """Return the lowest and highest set-point."""
    low, high = device.min_temp, device.max_temp
    return -float("inf") if low is None else low, float("inf") if high is None else high


def _in_own_unit(number: float, unit: Unit | None, device: Device, order: Order) -> float:
    """Convert a named unit, and a bare number that makes sense only in the other one."""
    other = to_fahrenheit(number) if order.fahrenheit else to_celsius(number)
    if unit in (Unit.CELSIUS, Unit.FAHRENHEIT):
        return number if (unit is Unit.FAHRENHEIT) == order.fahrenheit else other
    low, high = limits(device)
    scale = scale_of(order.fahrenheit)
    homely = abs(other - scale.comfortable) <= 3 * scale.nudge
    return other if homely and not low <= number <= high else number


def _single(device: Device, order: Order, degrees: float) -> Action | None:
    if Ability.TEMPERATURE not in device.can:
        return None
    degrees = settable(device, scale_of(order.fahrenheit), degrees)
    before = device.temperature
    setting = Setting.COOLER if before is not None and degrees < before else Setting.WARMER
    action = replace(
        heated_to(device, setting, degrees), operation="set", needless=degrees == before
    )
    return _running(action, order)


def _range(device: Device, order: Order, low: float, high: float) -> Action:
    low, high = (settable(device, scale_of(order.fahrenheit), end) for end in (low, high))
    lower = low + high < (device.low or 0) + (device.high or 0)
    action = heated_to(device, Setting.COOLER if lower else Setting.WARMER, low, high)
    if device.low is None and "heat_cool" in device.modes:
        action = replace(action, calls=(_mode("heat_cool"), *action.calls))
    same = (low, high) == (device.low, device.high)
    return _running(replace(action, operation="set", needless=same), order)


def _running(action: Action, order: Order) -> Action:
    """Start a thermostat that is off, if the words ask for heat or cold. Otherwise say so."""
    device = action.device
    if device.domain != "climate" or device.state != "off" or len(action.calls) > 1:
        return action
    mode = _MODE_OF.get(order.act, order.side)
    wanted, room = action.calls[0].data.get("temperature"), device.current_temperature
    cools = isinstance(wanted, int | float) and room is not None and wanted < room
    start = _switch(device, Order(Act.ON, side=mode or ("cool" if cools else "heat")))
    if start and (order.act is Act.ON or mode in device.modes):
        return replace(
            action, setting=Setting.ON, calls=(*start.calls, *action.calls), needless=False
        )
    return replace(action, operation="set_while_off")


def _has_range(device: Device) -> bool:
    return device.low is not None or Ability.RANGE in device.can


def _in_range_mode(device: Device) -> bool:
    return device.low is not None and (device.temperature is None or device.state == "heat_cool")


def _mode(mode: str) -> Call:
    return Call("set_hvac_mode", {"hvac_mode": mode})


def _propose(device: Device, occasion: Occasion) -> Iterator[Action]:
    return (propose_climate if device.domain == "climate" else propose_water)(device, occasion)


def _command(device: Device, order: Order) -> Action | None:
    if order.sign:
        return _shift(device, order) if order.aspect in (None, "temperature") else None
    if device.domain == "climate":
        return _switch(device, order)
    if order.act not in (Act.ON, Act.OFF, Act.STOP):
        return None
    switch = switch_water(device, on=order.act is Act.ON)
    same = device.active if order.act is Act.ON else device.state == "off"
    return switch and replace(switch, needless=same)


def _set(device: Device, order: Order, value: Value) -> Action | None:
    """Return a set-point, with any mode that the same words give: "cool 21"."""
    if chosen := choose(device, value, order.aspect):
        if not value.numbers:
            return chosen
        set_point = _set_to(replace(device, state=str(chosen.value[0])), order, value)
        return set_point and merged([chosen, replace(set_point, device=device)])
    is_heat = order.aspect in (None, "temperature", "mode") and value.unit is not Unit.PERCENT
    return _set_to(device, order, value) if is_heat else None


def _former_set_point(before: Device) -> Action | None:
    low, high = (
        (before.low, before.high) if before.temperature is None else (before.temperature, None)
    )
    if low is None:
        return None
    return replace(heated_to(before, Setting.WARMER, low, high), operation="set")


def _invert(before: Device, call: Call) -> Action | None:
    setting = Setting.ON if before.active else Setting.OFF
    if call.service == "set_temperature":
        back = _former_set_point(before)
        sent = [degrees for degrees in call.data.values() if isinstance(degrees, int | float)]
        was = [before.temperature] if sent[1:] == [] else [before.low, before.high]
        is_lower = sum(filter(None, was)) < sum(sent)
        return back and replace(back, setting=Setting.COOLER if is_lower else Setting.WARMER)
    if call.service == "set_operation_mode" and before.state in before.modes:
        return Action(
            before, setting, (Call(call.service, {"operation_mode": before.state}),), "restore"
        )
    if call.service not in ("turn_on", "turn_off", "set_hvac_mode"):
        return None
    if before.domain == "climate":
        return Action(before, setting, (_mode(before.state),), "restore")
    return switch_water(before, on=call.service == "turn_off" or before.active)


def restored(before: Device) -> Action | None:
    """Return a thermostat's earlier mode and set-point."""
    if before.state not in before.modes:
        return None
    mode, set_point = picked(before, "hvac_mode", before.state), _former_set_point(before)
    # The set-point goes in while the thermostat is running, since one that is off may drop it.
    parts = (mode, set_point) if before.active else (set_point, mode)
    calls = tuple(call for part in parts if part for call in part.calls)
    return Action(before, mode.setting, calls, "restore")


def set_point(device: Device, query: Query) -> Quantity | None:
    """Return what a thermostat is set to."""
    unit = SCALES[query.fahrenheit]
    if device.temperature is not None:
        return converted(device.temperature, unit, query.units)
    if device.low is None or device.high is None:
        return None
    low, high = (converted(end, unit, query.units) for end in (device.low, device.high))
    return replace(low, high=high.number)


def room_temperature(device: Device, query: Query) -> Quantity | None:
    """Return what a device's own thermometer reads."""
    if device.current_temperature is None or not device.available:
        return None
    return converted(
        device.current_temperature, device.unit or SCALES[query.fahrenheit], query.units
    )


def _describe(device: Device, query: Query) -> Iterator[Message]:
    for key, read in (("state_set_to", set_point), ("state_reading", room_temperature)):
        if query.aspect != "humidity" and (value := read(device, query)):
            yield say(key, value=value)


TEMPERATURE = Capability(_propose, _command, _set, _invert, describe=_describe)
