"""Turn a stored action into an action that the device can take today."""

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
from .lessons import StoredAction


def action_for(stored: StoredAction, device: Device, survey: Survey) -> Action | None:
    """Return the action, or None if the device cannot take it or a goal would not propose it."""
    if stored.act is None:
        return next((a for a in options_of(device, survey) if a.setting is stored.setting), None)
    order = Order(
        stored.act,
        stored.values,
        stored.amount,
        stored.aspect,
        items=stored.items,
        fahrenheit=survey.home.fahrenheit,
    )
    return change(device, order)


def options_of(device: Device, survey: Survey) -> list[Action]:
    """Return what a goal could do with one device."""
    if (kind := survey.kind(device)) is None:
        return []
    return possible_actions(device, occasion_of(kind, survey.daypart, survey.home.fahrenheit))


def stored_like(action: Action, device: Device, survey: Survey) -> StoredAction | None:
    """Return the stored action that does to one device what an action did to another."""
    levels = levels_of(action, survey.home.fahrenheit)
    stored_actions = [StoredAction(action.setting)] * (action.operation != "set")
    stored_actions += [
        StoredAction(act=Act.SET, values=(Value(numbers=(round(levels[a]),), unit=Unit.PERCENT),))
        for a in levels
        if a not in (HEAT, TONE)
    ]
    return next((stored for stored in stored_actions if action_for(stored, device, survey)), None)


def for_device(stored: StoredAction, device: Device) -> StoredAction:
    """Return a stored action whose values keep their words only where those name an option."""
    values = (v if choose(device, v, stored.aspect) else replace(v, name="") for v in stored.values)
    return replace(stored, values=tuple(values))
