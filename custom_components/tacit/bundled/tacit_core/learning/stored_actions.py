"""Turn a stored deed into an action that the device can take today."""

from ..capabilities.actions import Action
from ..capabilities.aspects import HEAT, TONE, levels_of
from ..capabilities.commands import change
from ..capabilities.occasion import Occasion
from ..capabilities.orders import Order
from ..entities import Device
from ..frames import Act
from ..home.survey import Survey
from ..plan.proposer import possible_actions
from ..understand.values import read_amount, read_value
from .lessons import Deed


def action_for(deed: Deed, device: Device, survey: Survey) -> Action | None:
    """Return the action, or None if the device cannot take it or a goal would not propose it."""
    if deed.act is None:
        return next((a for a in options_of(device, survey) if a.setting is deed.setting), None)
    order = Order(
        deed.act,
        tuple(map(read_value, deed.values)),
        read_amount(deed.amount) if deed.amount else None,
        deed.aspect,
        items=deed.items,
        fahrenheit=survey.home.fahrenheit,
    )
    return change(device, order)


def options_of(device: Device, survey: Survey) -> list[Action]:
    """Return what a goal could do with one device."""
    if (kind := survey.kind(device)) is None:
        return []
    return possible_actions(device, Occasion(kind, survey.daypart, survey.home.fahrenheit))


def deed_like(action: Action, device: Device, survey: Survey) -> Deed | None:
    """Return the deed that does to one device what an action did to another."""
    levels = levels_of(action, survey.home.fahrenheit)
    deeds = [Deed(action.setting)] * (action.step != "set")
    deeds += [
        Deed(act=Act.SET, values=(f"{levels[a]:.0f}%",)) for a in levels if a not in (HEAT, TONE)
    ]
    return next((deed for deed in deeds if action_for(deed, device, survey)), None)
