"""A light's colour and tone of white."""

from collections.abc import Iterator
from dataclasses import replace

from ..entities import Ability, Device
from ..frames import Act, Amount, Unit, Value
from ..messages import Colour, Message, Quantity, say
from .actions import Action, Call, Setting, action, merged
from .contract import Capability, Occasion, Order, Query
from .level import LEVEL
from .light_presets import COOL, NEUTRAL, WARM

_MIDDLE, _STEP, _USUAL_LIMITS = 4000, 800, (2000, 6500)  # kelvin
PARTY_COLOUR = (290, 90)  # hue and saturation


def _propose(device: Device, _: Occasion) -> Iterator[Action]:
    if device.active and Ability.COLOR_TEMP in device.can:
        kelvin = device.color_temp or NEUTRAL
        if kelvin > WARM:
            yield action(device, Setting.WARM_WHITE, "turn_on", color_temp_kelvin=WARM)
        if kelvin < COOL:
            yield action(device, Setting.COOL_WHITE, "turn_on", color_temp_kelvin=COOL)
    if Ability.COLOR in device.can:
        yield action(device, Setting.COLOUR, "turn_on", hs_color=PARTY_COLOUR)


def _command(device: Device, order: Order) -> Action | None:
    """Return a warmer or cooler tone. Warmer is fewer kelvin."""
    amount = order.amount or Amount()
    if order.act not in (Act.WARMER, Act.COOLER) or order.aspect == "temperature":
        return None
    if amount.unit in (Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT):
        return None
    change = amount.number if amount.number and amount.number > 100 else _STEP * amount.size
    return _tone(device, (device.color_temp or _MIDDLE) - order.sign * change, "")


def _set(device: Device, order: Order, value: Value) -> Action | None:
    """Return giving a light a colour or a tone, with any level that the same words give."""
    tint = None
    if value.kelvin:
        tint = _tone(device, value.kelvin, "set")
    elif value.colour and Ability.COLOR in device.can:
        same = device.active and device.color == value.colour
        call = Call("turn_on", {"hs_color": value.colour})
        tint = Action(device, Setting.COLOUR, (call,), "set", (Colour(*value.colour),), same)
    rest = replace(value, colour=None, kelvin=None, unit=value.unit if value.numbers else None)
    dimmed = LEVEL.set(device, replace(order, aspect=None), rest)
    return tint and merged([tint, *filter(None, [dimmed])])


def _tone(device: Device, kelvin: float, operation: str) -> Action | None:
    # Home Assistant turns a colour temperature into a colour for a light that has only those.
    if device.can.isdisjoint({Ability.COLOR_TEMP, Ability.COLOR}):
        return None
    low, high = device.limits or _USUAL_LIMITS
    kelvin = round(min(high, max(low, kelvin)))
    setting = Setting.WARM_WHITE if kelvin < (device.color_temp or _MIDDLE) else Setting.COOL_WHITE
    same = device.active and device.color_temp == kelvin
    call = Call("turn_on", {"color_temp_kelvin": kelvin})
    return Action(device, setting, (call,), operation, (Quantity(kelvin, "K"),), same)


def _restore(before: Device) -> Iterator[Call]:
    if before.active and before.color_temp:
        yield Call("turn_on", {"color_temp_kelvin": before.color_temp})
    elif before.active and before.color:
        yield Call("turn_on", {"hs_color": before.color})


def _describe(device: Device, query: Query) -> Iterator[Message]:
    if query.aspect == "tone" and device.active and device.color_temp:
        yield say("state_tone", kelvin=round(device.color_temp))
    elif query.aspect == "tone" and device.active and device.color:
        yield say("state_colour", colour=Colour(*device.color))


COLOUR = Capability(_propose, _command, _set, restore=_restore, describe=_describe)
