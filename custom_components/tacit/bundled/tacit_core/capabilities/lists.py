"""Add, remove and tick off the items of a to-do list."""

from difflib import get_close_matches

from ..entities import Device
from ..frames import LIST_COMMANDS, Act
from ..messages import Message, say
from ..spelling import SLIGHT_KEYS, stems
from .actions import Action, Call, Setting
from .contract import Capability, Order

_ALIKE = 0.85


def _command(device: Device, order: Order) -> Action | None:
    """Return the change. It is needless if every item is already there, or is not there to take."""
    if order.act not in LIST_COMMANDS or not order.items:
        return None
    found = {
        item: find_item(item, device, loosely=order.act is not Act.ADD) for item in order.items
    }
    if order.act is Act.ADD:
        items = [item for item, listed in found.items() if listed is None]
        calls = [Call("add_item", {"item": item}) for item in items]
    else:
        items = list(dict.fromkeys(filter(None, found.values())))
        ticked = {"status": "completed"} if order.act is Act.TICK else {}
        calls = [
            Call("update_item" if ticked else "remove_item", {"item": i, **ticked}) for i in items
        ]
    setting = Setting.ON if order.act is Act.ADD else Setting.OFF
    return Action(device, setting, tuple(calls), order.act, tuple(items or found), not items)


def unlisted(action: Action, order: Order) -> Message | None:
    """Return a note on the items that an action leaves out because the list has or lacks them."""
    if order.act is Act.ADD:
        there = [item for item in order.items if find_item(item, action.device, loosely=False)]
        return say("list_had", items=there) if there and not action.needless else None
    if order.act not in LIST_COMMANDS:
        return None
    missing = [item for item in order.items if find_item(item, action.device) is None]
    return say("items_not_found", items=missing) if missing else None


def find_item(said: str, device: Device, loosely: bool = True) -> str | None:
    """Return the open item that some words mean."""
    listed = {_core(item): item for item in device.items or ()}
    core = _core(said)
    if core in listed or not loosely:
        return listed.get(core)
    holding = [item for item in listed if set(core.split()) <= set(item.split())]
    near = holding if len(holding) == 1 else get_close_matches(core, listed, 1, _ALIKE)
    return listed[near[0]] if near else None


def _core(item: str) -> str:
    return " ".join([s for s in stems(item) if s not in SLIGHT_KEYS] or stems(item)) or item


def _invert(before: Device, call: Call) -> Action:
    service, setting, extra = {
        "add_item": ("remove_item", Setting.OFF, {}),
        "remove_item": ("add_item", Setting.ON, {}),
        "update_item": ("update_item", Setting.ON, {"status": "needs_action"}),
    }[call.service]
    item, operation = str(call.data["item"]), Act.ADD if setting is Setting.ON else Act.REMOVE
    return Action(before, setting, (Call(service, {"item": item, **extra}),), operation, (item,))


LIST = Capability(command=_command, invert=_invert)
