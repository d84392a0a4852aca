"""On and off, and running a scene, a script or a button."""

from collections.abc import Iterator

from ..entities import ROUTINE_DOMAINS, Device
from ..frames import Act, Value
from .actions import Action, Call, Setting, action
from .contract import Capability, Occasion, Order
from .level import end_of_scale, starts_at_a_level
from .moves import move, move_back, moves, sent


def _propose(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield the other state. What starts at a level is started by that capability."""
    if device.domain in ROUTINE_DOMAINS:
        if device.state != "on":
            yield action(device, Setting.RUN, "turn_on")
    elif device.active:
        yield from moves("power", device, Act.OFF)
    elif not starts_at_a_level(device):
        yield from moves("power", device, Act.ON)


def _command(device: Device, order: Order) -> Action | None:
    if order.act is Act.BRIGHTER and device.domain == "light" and not device.active:
        return move("power", device, Act.ON)  # a plain bulb has no other way to give more
    is_partly = order.sign and (order.amount or order.aspect)
    return None if is_partly else move("power", device, order.act)


def _set(device: Device, _: Order, value: Value) -> Action | None:
    act = end_of_scale(value) if device.domain in ("light", "fan") else None
    return move("power", device, act) if act else None


def _invert(before: Device, call: Call) -> Action | None:
    if call.service == "turn_off":
        return sent("power", before, Act.ON)
    return move_back("power", before, call)


POWER = Capability(propose=_propose, command=_command, set=_set, invert=_invert)
