"""Set aside the actions that would change nothing or cannot be taken, and say why."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.actions import Action
from ...capabilities.description import is_are, plain_state, unavailable
from ...capabilities.effects import effect_of, unmet
from ...capabilities.orders import Order
from ...capabilities.temperature import limits
from ...entities import Device
from ...frames import Act
from ...render.speech import figure, sentence
from ...resolve.context import Circumstances


def vetted(actions: Sequence[Action], around: Circumstances) -> tuple[list[Action], list[str]]:
    """Return the actions worth taking now, and what to say of the rest."""
    dead = [action.device for action in actions if not action.device.available]
    useful = [a for a in actions if a.device.available and not a.needless]
    notes = [unavailable(dead, around.voice)] if dead else []
    if not useful:
        notes += _already([action for action in actions if action.device.available], around)
    return useful, notes


def by_its_members(action: Action, around: Circumstances) -> Action:
    """Judge a group by its members, since it is on or open if any one of them is."""
    group = action.device
    if not (action.needless and action.calls and group.members):
        return action
    effect = effect_of(group.domain, action.calls)
    members = map(around.survey.devices.get, group.members)
    return replace(action, needless=all(m and not unmet(m, effect) for m in members))


def inability(devices: Sequence[Device], order: Order, around: Circumstances) -> str:
    """Say why some devices cannot carry out an order."""
    first, names = devices[0], around.voice.several(devices)
    if not any(device.available for device in devices):
        return unavailable(devices, around.voice)
    low, high = first.limits or limits(first)
    outside = any(not low <= n <= high for value in order.values for n in value.numbers)
    if outside and first.domain != "light" and math.isfinite(high - low):
        return sentence(f"{names} can only go from {figure(low)} to {figure(high)}")
    if first.domain == "media_player" and order.sign and not any(d.active for d in devices):
        return sentence(f"{is_are(devices, around.voice)} off")
    if order.spared_areas:
        return sentence(f"{names} can't leave a room out, so I didn't start it")
    if order.act is Act.SET and not order.values:
        return f"I didn't catch what to set {names} to."
    return sentence(f"{names} can't do that")


def _already(actions: Sequence[Action], around: Circumstances) -> list[str]:
    groups, notes = defaultdict(list), []
    for action in actions:
        device = action.device
        if device.domain == "todo":
            where = around.voice.device(device)
            had = action.step == "add"
            notes.append(
                f"You already have {action.detail} on {where}."
                if had
                else f"I can't find {action.detail} on {where}."
            )
        elif action.setting in ("open", "close") and device.tilt is not None:
            groups["open" if action.increases else "closed"].append(device)
        elif action.setting in ("mute", "unmute"):
            groups[f"{action.setting}d"].append(device)
        else:
            groups[f"set to {action.detail}" if action.detail else plain_state(device)].append(
                device
            )
    return notes + [
        sentence(f"{is_are(devices, around.voice)} already {how}")
        for how, devices in groups.items()
    ]
