"""Turn a stored deed into an action that the device can take today."""

from dataclasses import replace

from ..capabilities.actions import Action
from ..capabilities.aspects import HEAT, TONE, levels_of
from ..capabilities.choice import choose
from ..capabilities.commands import change
from ..capabilities.contract import Order
from ..capabilities.registry import possible_actions
from ..entities import Device
from ..frames import Act, Unit, Value
from ..home.kinds import occasion_of
from ..home.survey import Survey
from .lessons import Deed


def action_for(deed: Deed, device: Device, survey: Survey) -> Action | None:
    """Return the action, or None if the device cannot take it or a goal would not propose it."""
    if deed.act is None:
        return next((a for a in options_of(device, survey) if a.setting is deed.setting), None)
    order = Order(
        deed.act,
        deed.values,
        deed.amount,
        deed.aspect,
        items=deed.items,
        fahrenheit=survey.home.fahrenheit,
    )
    return change(device, order)


def options_of(device: Device, survey: Survey) -> list[Action]:
    """Return what a goal could do with one device."""
    if (kind := survey.kind(device)) is None:
        return []
    return possible_actions(device, occasion_of(kind, survey.daypart, survey.home.fahrenheit))


def deed_like(action: Action, device: Device, survey: Survey) -> Deed | None:
    """Return the deed that does to one device what an action did to another."""
    levels = levels_of(action, survey.home.fahrenheit)
    deeds = [Deed(action.setting)] * (action.operation != "set")
    deeds += [
        Deed(act=Act.SET, values=(Value(numbers=(round(levels[a]),), unit=Unit.PERCENT),))
        for a in levels
        if a not in (HEAT, TONE)
    ]
    return next((deed for deed in deeds if action_for(deed, device, survey)), None)


def for_device(deed: Deed, device: Device) -> Deed:
    """Return a stored action whose values keep their words only where those name an option."""
    values = (v if choose(device, v, deed.aspect) else replace(v, name="") for v in deed.values)
    return replace(deed, values=tuple(values))
