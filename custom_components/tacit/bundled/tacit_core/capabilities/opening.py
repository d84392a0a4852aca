"""Opening and closing covers and valves. Their positions are levels."""

from collections.abc import Iterator
from dataclasses import replace

from ..entities import Ability, Device
from ..frames import Act, Value
from ..messages import Message, Quantity, say
from .actions import Action, Call, Setting
from .contract import Capability, Occasion, Order, Query
from .level import dial_of, end_of_scale
from .moves import move, moves

_OPENS = {Act.OPEN: True, Act.UP: True, Act.CLOSE: False, Act.DOWN: False}


def tilt_fully(device: Device, opens: bool) -> Action | None:
    """Return opening or closing a blind by its slats."""
    setting, end = (Setting.OPEN, 100) if opens else (Setting.CLOSE, 0)
    if Ability.SLATS in device.can:
        call = Call(f"{setting}_cover_tilt")
    elif Ability.TILT in device.can:
        call = Call("set_cover_tilt_position", {"tilt_position": end})
    else:
        return None
    return Action(device, setting, (call,), needless=device.tilt == end)


def only_tilts(device: Device) -> bool:
    """Return whether a cover neither lifts nor lowers, so that its state says nothing."""
    return device.can.isdisjoint({Ability.OPEN, Ability.CLOSE})


def _propose(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield the moves. A device that reports no state may go either way."""
    if only_tilts(device):
        tilts = (tilt_fully(device, opens) for opens in (True, False))
        yield from (tilt for tilt in tilts if tilt and not tilt.needless)
    if not device.active or (device.position is not None and device.position < 100):
        yield from moves("opening", device, Act.OPEN)
    if device.active or device.state == "unknown":
        yield from moves("opening", device, Act.CLOSE)


def _command(device: Device, order: Order) -> Action | None:
    if order.sign and (order.amount or order.aspect == "tilt"):
        return None
    if found := move("opening", device, order.act):
        is_ajar = found.setting is Setting.OPEN and 0 < (device.position or 0) < 100
        return replace(found, needless=found.needless and not is_ajar)
    opens = _OPENS.get(order.act)
    return None if opens is None else tilt_fully(device, opens)


def _set(device: Device, _: Order, value: Value) -> Action | None:
    act = end_of_scale(value) if dial_of(device, None) is None else None
    return _command(device, Order(act)) if act else None


def _state(device: Device, query: Query) -> Message | None:
    if not device.active or device.position is None:
        return None
    is_told = device.position < 100 or query.aspect == "position"
    return say("state_part_open", level=Quantity(round(device.position), "%")) if is_told else None


OPENING = Capability(propose=_propose, command=_command, set=_set, state=_state)
