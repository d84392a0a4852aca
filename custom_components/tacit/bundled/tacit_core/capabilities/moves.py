"""Acts that take no value, from the table in `data/services.toml`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..entities import Ability, Device
from ..frames import Act
from .actions import Action, Call, Setting
from .appliances import tilt_fully
from .domains import SERVICES
from .heat import switch_water
from .orders import Order

SEARCH_AND_PLAY = "search_media"  # the executor plays the first result
CLEAN_AREA, AREAS = "clean_area", "cleaning_area_id"
ROBOTS = ("vacuum", "lawn_mower")

_TILTS = dict.fromkeys((Act.OPEN, Act.UP), True) | dict.fromkeys((Act.CLOSE, Act.DOWN), False)
_MOVES: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
for _move in SERVICES["moves"]:
    for _domain in _move["domains"].split():
        for _act in f"{_move['acts']} {_move.get('guesses', '')}".split():
            _MOVES[_domain, _act].append(_move)


def move(device: Device, order: Order) -> Action | None:
    """Return the first move that the act can mean and the device can make."""
    act = order.act
    if act is Act.TOGGLE and (device.domain, act) not in _MOVES:
        flipped = move(
            device, Order(Act.OFF if device.active != (device.domain == "lock") else Act.ON)
        )
        return flipped and replace(flipped, guess=device.domain == "lock" and not device.active)
    if (
        device.domain in ROBOTS
        and act in (Act.CLEAN, Act.ON)
        and (order.areas or order.spared_areas)
    ):
        return _clean(device, order)
    if device.domain == "water_heater" and act in (Act.ON, Act.OFF, Act.STOP):
        switch = switch_water(device, on=act is Act.ON)
        same = device.active if act is Act.ON else device.state == "off"
        return switch and replace(switch, needless=same)
    for entry in _MOVES.get((device.domain, act), ()):
        if "needs" not in entry or entry["needs"] in device.can:
            part_open = entry["step"] == "open" and 0 < (device.position or 0) < 100
            moot = device.state in entry.get("moot", "").split() and not device.assumed
            return Action(
                device,
                Setting(entry.get("setting", entry["step"])),
                () if moot else (Call(entry["service"]),),
                entry["step"],
                needless=moot or (device.state in entry.get("so", "").split() and not part_open),
                guess=act not in entry["acts"].split(),
            )
    opens = _TILTS.get(act) if device.domain == "cover" else None
    return None if opens is None else tilt_fully(device, opens)


def _clean(device: Device, order: Order) -> Action | None:
    """Return sending a robot to some rooms. One that knows no rooms can only do them all."""
    if Ability.CLEAN_AREA in device.can:
        wanted = [a for a in order.areas or device.mapped_areas if a not in order.spared_areas]
        call = Call(CLEAN_AREA, {AREAS: wanted})
        return Action(device, Setting.CLEAN, (call,)) if wanted else None
    return None if order.spared_areas else move(device, Order(order.act))


def roughly(device: Device, order: Order) -> Action | None:
    """Return what comes closest to a change of level, on a device that has no such level."""
    if device.domain == "media_player" and Ability.VOLUME_STEP in device.can and device.active:
        if order.act not in (Act.UP, Act.DOWN, Act.LOUDER, Act.QUIETER):
            return None
        setting = Setting.UP if order.sign > 0 else Setting.DOWN
        return Action(device, setting, (Call(f"volume_{setting}"),))
    if order.act in (Act.OPEN, Act.CLOSE) and not order.amount and order.aspect is None:
        return move(device, order)
    if order.act is Act.BRIGHTER and device.domain == "light" and not device.active:
        return move(device, Order(Act.ON))
    return None


def search(device: Device, items: Sequence[str]) -> Action | None:
    """Return playing the best match for some words."""
    if Ability.SEARCH not in device.can or not items:
        return None
    query = " ".join(items)
    call = Call(SEARCH_AND_PLAY, {"search_query": query})
    return Action(device, Setting.PLAY, (call,), "search", query)
