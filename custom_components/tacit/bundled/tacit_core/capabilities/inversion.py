"""The action that puts a device back as it was."""

from collections.abc import Iterator
from dataclasses import replace

from ..entities import Ability, Device
from ..frames import Act
from .actions import Action, Call, Setting
from .appliances import tilt_fully
from .choice import picked
from .commands import change
from .level import DIALS, dial_of
from .orders import Order

OPPOSITES = {
    Act.ON: Act.OFF, Act.OFF: Act.ON, Act.STOP: Act.ON, Act.OPEN: Act.CLOSE, Act.CLOSE: Act.OPEN,
    Act.LOCK: Act.UNLOCK, Act.UNLOCK: Act.LOCK, Act.PLAY: Act.PAUSE, Act.PAUSE: Act.PLAY,
    Act.MUTE: Act.UNMUTE, Act.UNMUTE: Act.MUTE, Act.CLEAN: Act.DOCK, Act.NEXT: Act.PREVIOUS,
    Act.PREVIOUS: Act.NEXT,
}  # fmt: skip
_ACT_OF_STATE = {
    "on": Act.ON, "off": Act.OFF, "standby": Act.OFF, "open": Act.OPEN, "opening": Act.OPEN,
    "closed": Act.CLOSE, "closing": Act.CLOSE, "locked": Act.LOCK, "unlocked": Act.UNLOCK,
    "playing": Act.PLAY, "paused": Act.PAUSE, "idle": Act.STOP, "docked": Act.DOCK,
    "returning": Act.DOCK, "cleaning": Act.CLEAN, "mowing": Act.CLEAN,
}  # fmt: skip
_TURNED = {Setting.WARMER: Setting.COOLER, Setting.COOLER: Setting.WARMER}
_FINAL = ("scene", "script", "button", "input_button")


def reverse(action: Action) -> Action | None:
    """Return what undoes an action, or None if nothing can. Its device holds the earlier state."""
    before = action.device
    if before.domain in _FINAL or (action.step == "search" and before.state == "playing"):
        return None
    if before.domain == "todo":
        return _unlisted(action)
    if before.domain == "media_player" and before.active and action.setting is Setting.OFF:
        return resumed(before)
    if before.domain in ("light", "fan", "cover", "valve"):
        return restore(before)
    parts = [part for call in reversed(action.calls) for part in _undone(before, call)]
    if not parts:
        return None
    calls = tuple(call for part in parts for call in part.calls)
    opens = any(part.increases for part in parts) and parts[-1].setting is not Setting.OFF
    setting = parts[-1].setting if opens == parts[-1].increases else Setting.ON
    if (
        before.domain in ("climate", "water_heater")
        and len(calls) == 1
        and action.setting in _TURNED
    ):
        setting = _TURNED[action.setting]
    return replace(parts[-1], setting=setting, calls=calls, needless=False)


def restore(before: Device) -> Action | None:
    """Return what brings a device to a state that it once had."""
    if before.domain == "climate" and before.state in before.modes:
        parts = [picked(before, "hvac_mode", before.state), *_set_point(before)]
        # The set-point goes in while the thermostat is running, since one that is off may drop it.
        calls = tuple(c for part in parts[:: 1 if before.active else -1] for c in part.calls)
        return Action(before, parts[0].setting, calls, "restore")
    if before.tilt is not None and before.can.isdisjoint({Ability.OPEN, Ability.CLOSE}):
        tilt = dial_of(before, "tilt")  # it only tilts, so its state says nothing
        back = tilt.turned_to(before, before.tilt) if tilt else tilt_fully(before, before.tilt > 0)
        return back and replace(back, needless=False)
    act = _ACT_OF_STATE.get(before.state)
    if act is None or (action := _sent(before, act)) is None:
        return None
    finer = tuple(_levels(before))
    if not finer:
        return replace(action, needless=False)
    starts = (
        not before.active
        or before.domain in ("fan", "media_player")
        or finer[0].service.endswith("tilt_position")
    )
    return Action(before, action.setting, action.calls * starts + finer, "restore")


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


def resumed(before: Device) -> Action | None:
    """Return switching a player on, and playing if it was."""
    acts = [Act.ON] * (Ability.TURN_ON in before.can) + [Act.PLAY] * (before.state == "playing")
    calls = tuple(call for act in acts if (part := _sent(before, act)) for call in part.calls)
    return Action(before, Setting.ON, calls, "restore" if calls[1:] else "") if calls else None


def _sent(before: Device, act: Act) -> Action | None:
    """Return an act's action, whatever the state was before."""
    action = change(replace(before, assumed=True), Order(act))
    return action and replace(action, device=before)


def _levels(before: Device) -> Iterator[Call]:
    """Yield the calls for what a light, fan, player, cover or valve had beyond on and off."""
    dial, tilt = dial_of(before, None), dial_of(before, "tilt")
    level = dial.level(before) if dial else None
    if before.domain == "light" and before.active:
        tone = {"color_temp_kelvin": before.color_temp} if before.color_temp else {}
        colour = {"hs_color": before.color} if before.color and not tone else {}
        if data := ({"brightness_pct": max(1, round(level))} if level else {}) | tone | colour:
            yield Call("turn_on", data)
    elif (
        dial
        and level
        and (dial.aspect in ("speed", "volume") or (dial.aspect == "position" and level < 100))
    ):
        yield from dial.turned_to(before, level).calls
    if tilt and before.tilt is not None:
        yield from tilt.turned_to(before, before.tilt).calls
    for setting, choice in before.choices.items():
        if before.domain in ("light", "fan") and before.active and choice.chosen in choice.options:
            yield from picked(before, setting, choice.chosen).calls


def _undone(before: Device, call: Call) -> Iterator[Action]:
    setting = next((key for key in call.data if key in before.choices), None)
    dial = next(
        (d for d in DIALS if d.service == call.service and before.domain in d.domains.split()), None
    )
    if call.service in ("volume_up", "volume_down"):
        other = "volume_down" if call.service == "volume_up" else "volume_up"
        yield Action(before, Setting(other.removeprefix("volume_")), (Call(other),))
    elif dial and (level := dial.level(before)) is not None:
        yield dial.turned_to(before, level)
    elif call.service == "set_temperature":
        yield from _set_point(before)
    elif before.domain == "climate" and setting in (None, "hvac_mode"):
        direction = Setting.ON if before.active else Setting.OFF
        yield Action(
            before, direction, (Call("set_hvac_mode", {"hvac_mode": before.state}),), "restore"
        )
    elif call.service == "set_operation_mode" and before.state in before.modes:
        direction = Setting.ON if before.active else Setting.OFF
        yield Action(
            before, direction, (Call(call.service, {"operation_mode": before.state}),), "restore"
        )
    elif setting and (chosen := before.choices[setting].chosen):
        yield picked(before, setting, chosen)
    elif call.service == "media_play" and before.state != "paused" and Ability.STOP in before.can:
        yield Action(before, Setting.PAUSE, (Call("media_stop"),), "stop")
    elif not setting and not dial and (act := _earlier_act(before, call)):
        yield from filter(None, [_sent(before, act)])


def _earlier_act(before: Device, call: Call) -> Act | None:
    acts = {
        "volume_mute": Act.UNMUTE if call.data.get("is_volume_muted") else Act.MUTE,
        "media_next_track": Act.PREVIOUS,
        "media_previous_track": Act.NEXT,
        "turn_off": Act.ON,
    }
    return acts.get(call.service, _ACT_OF_STATE.get(before.state))


def _set_point(before: Device) -> Iterator[Action]:
    if before.temperature is not None:
        call, spoken = (
            Call("set_temperature", {"temperature": before.temperature}),
            f"{before.temperature:g}",
        )
    elif before.low is not None and before.high is not None:
        call = Call(
            "set_temperature", {"target_temp_low": before.low, "target_temp_high": before.high}
        )
        spoken = f"between {before.low:g} and {before.high:g}"
    else:
        return
    yield Action(before, Setting.WARMER, (call,), "set", f"{spoken} degrees")


def _unlisted(action: Action) -> Action:
    service, step, extra = {
        "add_item": ("remove_item", "remove", {}),
        "remove_item": ("add_item", "add", {}),
        "update_item": ("update_item", "add", {"status": "needs_action"}),
    }[action.calls[0].service]
    calls = tuple(Call(service, {"item": call.data["item"], **extra}) for call in action.calls)
    return replace(action, calls=calls, step=step)
