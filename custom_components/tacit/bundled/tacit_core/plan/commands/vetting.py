"""Set aside the actions that would change nothing or cannot be taken, and say why."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.actions import Action, Setting
from ...capabilities.contract import Order
from ...capabilities.description import plain_state
from ...capabilities.effects import effect_of, unmet
from ...capabilities.temperature import limits
from ...entities import Device
from ...frames import Act
from ...messages import Message, Term, say
from ...resolve.context import Context


def vetted(actions: Sequence[Action]) -> tuple[list[Action], list[Message]]:
    """Return the actions worth taking now, and what to say of the rest."""
    dead = [action.device for action in actions if not action.device.available]
    useful = [a for a in actions if a.device.available and not a.needless]
    notes = [say("unavailable", devices=dead)] if dead else []
    if not useful:
        notes += already([action for action in actions if action.device.available])
    return useful, notes


def by_its_members(action: Action, context: Context) -> Action:
    """Judge a group by its members, since it is on or open if any one of them is."""
    group = action.device
    if not (action.needless and action.calls and group.members):
        return action
    effect = effect_of(group.domain, action.calls)
    members = map(context.survey.devices.get, group.members)
    return replace(action, needless=all(m and not unmet(m, effect) for m in members))


def inability(devices: list[Device], order: Order) -> Message:
    """Say why some devices cannot carry out an order."""
    first = devices[0]
    if not any(device.available for device in devices):
        return say("unavailable", devices=devices)
    low, high = first.limits or limits(first)
    outside = any(not low <= n <= high for value in order.values for n in value.numbers)
    if outside and first.domain != "light" and math.isfinite(high - low):
        return say("out_of_range", devices=devices, low=float(low), high=float(high))
    if first.domain == "media_player" and order.sign and not any(d.active for d in devices):
        return say("state_is", devices=devices, state=Term("states", "off"))
    if order.spared_areas:
        return say("cannot_leave_out", devices=devices)
    return say(
        "no_value" if order.act is Act.SET and not order.values else "cannot", devices=devices
    )


def already(actions: Sequence[Action]) -> list[Message]:
    """Say that some actions would change nothing."""
    groups, notes = defaultdict[Message | Term, list[Device]](list), []
    for action in actions:
        device = action.device
        if device.domain == "todo":
            key = "list_has_already" if action.operation == Act.ADD else "list_lacks"
            notes.append(say(key, items=action.value, it=device))
        elif action.setting in (Setting.OPEN, Setting.CLOSE) and device.tilt is not None:
            groups[Term("states", "open" if action.increases else "closed")].append(device)
        elif action.setting in (Setting.MUTE, Setting.UNMUTE):
            groups[say("state_unmuted" if action.increases else "state_muted")].append(device)
        else:
            how = say("state_set_to", value=action.value) if action.value else plain_state(device)
            groups[how].append(device)
    return notes + [say("is_already", devices=own, state=how) for how, own in groups.items()]
