"""Acts that take no value, from the table in `domains.toml`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..entities import Device
from ..frames import Act
from .actions import Action, Call, Setting
from .domains import ACT_OF_STATE, SERVICES

_MOVES: dict[tuple[str, str, str], list[dict[str, Any]]] = defaultdict(list)
for _capability, _rows in SERVICES["moves"].items():
    for _row in _rows:
        for _domain in _row["domains"].split():
            for _act in f"{_row['acts']} {_row.get('guesses', '')}".split():
                _MOVES[_capability, _domain, _act].append(_row)


def move(capability: str, device: Device, act: Act) -> Action | None:
    """Return the first of a capability's moves that an act can mean and the device can make."""
    for row in _MOVES.get((capability, device.domain, act), ()):
        if "needs" not in row or row["needs"] in device.can:
            is_moot = device.state in row.get("moot", "").split() and not device.assumed
            return Action(
                device,
                Setting(row.get("setting", row["operation"])),
                () if is_moot else (Call(row["service"]),),
                row["operation"],
                needless=is_moot or device.state in row.get("so", "").split(),
                guess=act not in row["acts"].split(),
            )
    return None


def moves(capability: str, device: Device, *acts: Act) -> Iterator[Action]:
    """Yield a goal's action for each of some acts, where a move means just that."""
    for act in acts:
        if (found := move(capability, device, act)) and found.operation == act:
            yield Action(device, found.setting, found.calls)


def sent(capability: str, before: Device, act: Act | None) -> Action | None:
    """Return an act's move, whatever the state was before."""
    found = act and move(capability, replace(before, assumed=True), act)
    return replace(found, device=before, needless=False) if found else None


def move_back(capability: str, before: Device, call: Call) -> Action | None:
    """Return the move to a device's earlier state, if a call was one of a capability's moves."""
    is_own = any(row["service"] == call.service for row in SERVICES["moves"][capability])
    return sent(capability, before, ACT_OF_STATE.get(before.state)) if is_own else None
