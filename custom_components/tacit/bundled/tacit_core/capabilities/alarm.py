"""Alarm panels. An action never holds a code: the executor adds one as it makes the call."""

from dataclasses import replace

from ..entities import Device
from ..frames import Act, Value
from ..locale import NOUNS
from ..spelling import keys
from .actions import Action, Call, Setting
from .contract import Capability, Order
from .moves import move, sent

_AWAY = "armed_away"


def needs_code(action: Action) -> bool:
    """Return whether an action's panel would refuse it without a code."""
    return ("disarm" if action.operation == "disarm" else "arm") in action.device.needs_code


def _armed(device: Device, mode: str) -> Action:
    # Going from one mode to another may switch sensors off, so it counts as disarming.
    is_lesser = device.state.startswith("armed_") and mode not in (_AWAY, device.state)
    call = Call(mode.replace("armed", "alarm_arm"))
    setting = Setting.UNLOCK if is_lesser else Setting.LOCK
    return Action(device, setting, (call,), mode, needless=device.state == mode)


def _command(device: Device, order: Order) -> Action | None:
    if order.act not in (Act.ARM, Act.ON, Act.LOCK):
        return move("alarm", device, order.act)
    usual = (mode for mode in (device.state, _AWAY, *device.modes) if mode in device.modes)
    mode = next(usual, None)
    # "Turn on the alarm" may be about a clock.
    return replace(_armed(device, mode), guess=order.act is not Act.ARM) if mode else None


def _set(device: Device, _: Order, value: Value) -> Action | None:
    said = set(keys(value.name))
    named = [
        m for m in device.modes if any(set(keys(w)) <= said for w in NOUNS["arming"].get(m, ()))
    ]
    return _armed(device, named[0]) if len(named) == 1 else None


def _invert(before: Device, _: Call) -> Action | None:
    if before.state == "disarmed":
        return sent("alarm", before, Act.DISARM)
    return (
        replace(_armed(before, before.state), needless=False)
        if before.state in before.modes
        else None
    )


ALARM = Capability(command=_command, set=_set, invert=_invert)
