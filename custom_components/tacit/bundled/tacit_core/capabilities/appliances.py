"""Actions on switches, fans, covers, valves, locks, vacuums, scenes and scripts."""

from collections.abc import Iterator

from ..entities import Ability, Daypart, Device
from .actions import Action, Call, Setting, action
from .occasion import Occasion

_FAN_LOW, _FAN_MEDIUM, _FAN_STEP = 33, 66, 33


def switch(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield the other state of something that is only on or off."""
    if device.active:
        yield action(device, Setting.OFF, "turn_off")
    else:
        yield action(device, Setting.ON, "turn_on")


def fan(device: Device, occasion: Occasion) -> Iterator[Action]:
    """Yield what a fan can do. It starts more quietly at night."""
    speed = device.percentage or 0
    if device.active and Ability.TURN_OFF in device.can:
        yield action(device, Setting.OFF, "turn_off")
    if Ability.SPEED not in device.can:
        if not device.active and Ability.TURN_ON in device.can:
            yield action(device, Setting.ON, "turn_on")
        return
    if device.active:
        step = max(_FAN_STEP, device.percentage_step or 0)
        speeds = {Setting.UP: speed + step, Setting.HIGH: 100.0} if speed < 100 else {}
        if speed - step >= _FAN_STEP / 2:
            speeds[Setting.DOWN] = speed - step
    else:
        usual = _FAN_LOW if occasion.daypart is Daypart.NIGHT else _FAN_MEDIUM
        speeds = {Setting.ON: usual, Setting.LOW: _FAN_LOW, Setting.HIGH: 100}
    service = "turn_on" if Ability.TURN_ON in device.can else "set_percentage"
    for setting, percentage in speeds.items():
        yield action(device, setting, service, percentage=min(100, int(percentage)))


def opening(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield the moves of a cover or valve. One that reports no state may go either way."""
    if device.can.isdisjoint({Ability.OPEN, Ability.CLOSE}):
        tilts = (tilt_fully(device, opens) for opens in (True, False))
        yield from (tilt for tilt in tilts if tilt and not tilt.needless)
    partly_open = device.position is not None and device.position < 100
    if Ability.OPEN in device.can and (not device.active or partly_open):
        yield action(device, Setting.OPEN, f"open_{device.domain}")
    if Ability.CLOSE in device.can and (device.active or device.state == "unknown"):
        yield action(device, Setting.CLOSE, f"close_{device.domain}")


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


def lock(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield the other state of a lock."""
    if device.state in ("locked", "locking"):
        yield action(device, Setting.UNLOCK, "unlock")
    else:
        yield action(device, Setting.LOCK, "lock")


def vacuum(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield starting or docking."""
    if device.state != "cleaning" and Ability.CLEAN in device.can:
        yield action(device, Setting.CLEAN, "start")
    if device.state == "cleaning" and Ability.DOCK in device.can:
        yield action(device, Setting.DOCK, "return_to_base")


def routine(device: Device, _: Occasion) -> Iterator[Action]:
    """Yield running a scene, or a script that is not running."""
    if device.state != "on":
        yield action(device, Setting.RUN, "turn_on")
