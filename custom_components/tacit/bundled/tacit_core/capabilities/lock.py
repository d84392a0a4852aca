"""Locks."""

from collections.abc import Iterator
from functools import partial

from ..entities import Device
from ..frames import Act
from .actions import Action
from .contract import Capability, Occasion, Order
from .moves import move, move_back, moves


def _propose(device: Device, _: Occasion) -> Iterator[Action]:
    return moves("lock", device, Act.UNLOCK if device.state in ("locked", "locking") else Act.LOCK)


def _command(device: Device, order: Order) -> Action | None:
    if order.act is Act.TOGGLE:  # "off" is only a guess at unlocking, and so is a toggle
        return move("lock", device, Act.ON if device.active else Act.OFF)
    return (
        None if order.sign and (order.amount or order.aspect) else move("lock", device, order.act)
    )


LOCK = Capability(propose=_propose, command=_command, invert=partial(move_back, "lock"))
