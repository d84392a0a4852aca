"""A light's colour and tone of white."""

from ..entities import Ability, Device
from ..understand.values import Amount, Unit, Value
from .actions import Action, Call, Setting
from .orders import Order

_NEUTRAL, _STEP, _USUAL_LIMITS = 4000, 800, (2000, 6500)  # kelvin


def set_to(device: Device, value: Value) -> Action | None:
    """Return giving a light a colour or a tone."""
    spoken = f"{value.kelvin:g} kelvin" if value.unit is Unit.KELVIN else value.words.strip()
    if value.numbers or value.share is not None:  # the level is spoken apart
        spoken = " ".join(w for w in spoken.split() if w.isalpha() and w != "percent")
    if value.kelvin:
        return _tone(device, value.kelvin, spoken)
    if Ability.COLOR not in device.can:
        return None
    same = device.active and device.color == value.colour
    call = Call("turn_on", {"hs_color": value.colour})
    return Action(device, Setting.COLOUR, (call,), "set", spoken, same)


def shift(device: Device, order: Order) -> Action | None:
    """Return a warmer or cooler tone. Warmer is fewer kelvin."""
    amount = order.amount or Amount()
    if amount.unit in (Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT):
        return None
    change = amount.number if amount.number and amount.number > 100 else _STEP * amount.size
    return _tone(device, (device.color_temp or _NEUTRAL) - order.sign * change, "")


def _tone(device: Device, kelvin: float, spoken: str) -> Action | None:
    # Home Assistant turns a colour temperature into a colour for a light that has only those.
    if device.can.isdisjoint({Ability.COLOR_TEMP, Ability.COLOR}):
        return None
    low, high = device.limits or _USUAL_LIMITS
    kelvin = round(min(high, max(low, kelvin)))
    setting = Setting.WARM_WHITE if kelvin < (device.color_temp or _NEUTRAL) else Setting.COOL_WHITE
    same = device.active and device.color_temp == kelvin
    call = Call("turn_on", {"color_temp_kelvin": kelvin})
    return Action(
        device, setting, (call,), "set" * bool(spoken), spoken or f"{kelvin} kelvin", same
    )
