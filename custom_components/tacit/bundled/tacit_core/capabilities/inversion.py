"""The action that puts a device back as it was."""

from dataclasses import replace

from ..entities import Device
from .actions import Action, Call, Setting
from .commands import change
from .contract import Order
from .domains import ACT_OF_STATE, DOMAINS
from .level import dial_of
from .opening import only_tilts, tilt_fully
from .playback import resumed
from .registry import capabilities_of
from .temperature import restored

_FINAL = (
    "clear",
    "group",
    "ungroup",
    "transfer",
    "forward",
    "rewind",
    "seek",
    "loop",
    "loop_one",
    "unloop",
)
_STARTING = ("turn_on", "set_cover_position", "set_valve_position")


def reverse(action: Action) -> Action | None:
    """Return what undoes an action, or None if nothing can. Its device holds the earlier state."""
    before = action.device
    how = DOMAINS[before.domain].get("undo", "calls") if before.domain in DOMAINS else "never"
    if (
        how == "never"
        or action.operation in _FINAL
        or (action.operation == "search" and before.state == "playing")
    ):
        return None
    if how == "state":
        return restore(before)
    if before.domain == "media_player" and before.active and action.setting is Setting.OFF:
        return resumed(before)
    calls = action.calls if before.domain == "todo" else reversed(action.calls)
    if not (parts := list(filter(None, (_inverted(before, call) for call in calls)))):
        return None
    last = parts[-1]
    opens = any(part.increases for part in parts) and last.setting is not Setting.OFF
    return Action(
        before,
        last.setting if opens == last.increases else Setting.ON,
        tuple(call for part in parts for call in part.calls),
        last.operation,
        tuple(o for part in parts if part.operation == last.operation for o in part.value),
    )


def _inverted(before: Device, call: Call) -> Action | None:
    return next(filter(None, (own.invert(before, call) for own in capabilities_of(before))), None)


def restore(before: Device) -> Action | None:
    """Return what brings a device to a state that it once had."""
    if before.domain == "climate":
        return restored(before)
    if before.tilt is not None and only_tilts(before):
        tilt = dial_of(before, "tilt")
        back = tilt.turned_to(before, before.tilt) if tilt else tilt_fully(before, before.tilt > 0)
        return back and replace(back, needless=False)
    act = ACT_OF_STATE.get(before.state)
    if act is None or (action := change(replace(before, assumed=True), Order(act))) is None:
        return None
    finer: dict[str, dict[str, object]] = {}
    for call in (call for own in reversed(capabilities_of(before)) for call in own.restore(before)):
        finer.setdefault(call.service, {}).update(call.data)
    if not finer:
        return replace(action, device=before, needless=False)
    # A light's or a cover's own level switches it on or opens it.
    is_implied = before.active and not finer.keys().isdisjoint(_STARTING)
    calls = (*(() if is_implied else action.calls), *(Call(*pair) for pair in finer.items()))
    return Action(before, action.setting, calls, "restore")


def with_former_level(back: Action, taken: Action) -> Action:
    """Give a light its old level before it goes off again, or it would keep ours for next time."""
    level = taken.device.former_brightness
    if back.setting is not Setting.OFF or not level:
        return back
    if not any("brightness_pct" in call.data for call in taken.calls):
        return back
    return replace(
        back, calls=(Call("turn_on", {"brightness_pct": max(1, round(level))}), *back.calls)
    )
