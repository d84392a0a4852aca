"""Vacuums and mowers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from ..entities import Ability, Device
from ..frames import Act
from .actions import Action, Call, Setting, action
from .contract import Capability, Occasion, Order
from .domains import ACT_OF_STATE, domains_with
from .moves import move, move_back, moves, sent

ROBOTS = domains_with("robot")
CLEAN_AREA, AREAS = "clean_area", "cleaning_area_id"


def _propose(device: Device, _: Occasion) -> Iterator[Action]:
    return moves("robot", device, Act.DOCK if device.state == "cleaning" else Act.CLEAN)


def _command(device: Device, order: Order) -> Action | None:
    """Return a move, or sending it to some rooms. One that knows no rooms can only do them all."""
    is_placed = order.act in (Act.CLEAN, Act.ON) and (order.areas or order.spared_areas)
    if is_placed and Ability.CLEAN_AREA in device.can:
        wanted = [a for a in order.areas or device.mapped_areas if a not in order.spared_areas]
        return action(device, Setting.CLEAN, CLEAN_AREA, **{AREAS: wanted}) if wanted else None
    return None if is_placed and order.spared_areas else move("robot", device, order.act)


def both_rooms(first: Action, second: Action) -> Action | None:
    """Return one cleaning of two actions' rooms, since a second call would replace the first."""
    calls = (*first.calls, *second.calls)
    if first.device is not second.device or [call.service for call in calls] != [CLEAN_AREA] * 2:
        return None
    rooms = dict.fromkeys(room for call in calls for room in cast("list[str]", call.data[AREAS]))
    return replace(second, calls=(Call(CLEAN_AREA, {AREAS: list(rooms)}),))


def _invert(before: Device, call: Call) -> Action | None:
    if call.service == CLEAN_AREA:
        return sent("robot", before, ACT_OF_STATE.get(before.state))
    return move_back("robot", before, call)


ROBOT = Capability(propose=_propose, command=_command, invert=_invert)
