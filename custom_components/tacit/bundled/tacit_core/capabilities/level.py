"""Levels: brightness, speed, position, volume, humidity and number helpers."""

from dataclasses import dataclass

from ..entities import Ability, Device
from ..frames import Act
from ..understand.values import Amount, Unit, Value
from .actions import Action, Call, Setting
from .domains import SERVICES
from .orders import Order

_DIMMED_FROM_OFF, _BRIGHTENED_FROM_OFF = 30, 70
_MOST_SPEEDS, _USUAL_SPEEDS = 10, 5
_FAN_LEVELS = {25: 33, 50: 66}  # low and medium of three speeds


@dataclass(frozen=True)
class Dial:
    """One entry of `data/services.toml`."""

    domains: str
    aspect: str
    field: str
    service: str
    key: str
    step: float
    acts: str
    needs: str | None = None
    scale: float = 1

    def level(self, device: Device) -> float | None:
        """Return the present level, if the device reports one."""
        if not device.active and self.field in ("brightness", "percentage"):
            return 0
        level: float | None = getattr(device, self.field)
        return level

    def limits(self, device: Device) -> tuple[float, float]:
        """Return the lowest and highest level."""
        return (self.field in ("humidity", "number") and device.limits) or (0, 100)

    def turned_to(self, device: Device, level: float) -> Action:
        """Return the action that reaches a level."""
        level, now = round(level, 3 if self.field == "number" else None), self.level(device)
        if device.domain == "fan" and level and (device.percentage_step or 0) >= 100 / _MOST_SPEEDS:
            # A fan rounds up to a speed, so 67% of three speeds would be the third.
            level = 100 * max(1, round(level * _speeds(device) / 100)) // _speeds(device)
        if not level and device.domain == "light":
            return Action(device, Setting.OFF, (Call("turn_off"),), needless=not device.active)
        call = Call(
            self.service, {self.key: level * self.scale if self.scale == 1 else level / 100}
        )
        if device.domain == "fan" and level and not device.active and Ability.TURN_ON in device.can:
            call = Call("turn_on", call.data)
        unit = f" {device.unit or ''}".rstrip() if self.field == "number" else "%"
        lower = level < now if now is not None else not level
        same = now is not None and abs(level - now) < (1e-9 if self.field == "number" else 0.5)
        step = self.aspect if self.aspect in ("volume", "tilt") else "set"
        setting = Setting.DOWN if lower else Setting.UP
        return Action(device, setting, (call,), step, f"{level:g}{unit}", same)


DIALS = [Dial(**entry) for entry in SERVICES["dials"]]


def dial_of(device: Device, aspect: str | None) -> Dial | None:
    """Return a device's dial for an aspect, or its usual one."""
    for dial in DIALS:
        if (
            device.domain in dial.domains.split()
            and (dial.needs is None or dial.needs in device.can)
            and (dial.aspect in (aspect, "value") or (aspect is None and dial.acts))
        ):
            return dial
    return None


def set_to(device: Device, order: Order, value: Value) -> Action | None:
    """Return turning a dial to a value."""
    dial = _dial(device, order)
    if dial is None or (
        value.unit not in (None, Unit.PERCENT, Unit.STEPS) and dial.aspect != "value"
    ):
        return None
    low, high = dial.limits(device)
    if value.numbers:
        level = value.numbers[0]
        if device.domain == "fan" and value.unit is not Unit.PERCENT and level <= _speeds(device):
            level = 100 * level // _speeds(device)
    elif value.share is not None:
        level = _named_level(device, order, value, low, high)
    elif value.utmost and order.sign:
        level = high if order.sign > 0 else _lowest(device, low)
    else:
        return None
    return dial.turned_to(device, level) if low <= level <= high else None


def shift(device: Device, order: Order) -> Action | None:
    """Return turning a dial up or down from where it is."""
    dial, amount = _dial(device, order), order.amount or Amount()
    if dial is None or (now := dial.level(device)) is None:
        return None
    if amount.unit not in (None, Unit.PERCENT, Unit.STEPS) and dial.aspect != "value":
        return None
    if device.domain == "light" and not device.active and order.sign < 0 and order.only_less:
        return Action(device, Setting.OFF, (), needless=True)
    low, high = dial.limits(device)
    usual = device.step or 1 if dial.aspect == "value" else dial.step
    if amount.share is not None:
        change = amount.share * (high if device.domain in ("cover", "valve") else now)
    elif amount.number is None:
        change = max(usual * amount.size, device.percentage_step or 0, device.step or 0)
        if device.domain == "light" and not device.active:
            level = _BRIGHTENED_FROM_OFF if order.sign > 0 else _DIMMED_FROM_OFF
            return dial.turned_to(device, change if order.amount and order.sign > 0 else level)
        if order.sign < 0 and dial.aspect in ("brightness", "volume", "speed"):
            change = min(change, max(now / 2, device.percentage_step or 0))
    elif amount.unit is Unit.STEPS or (
        device.domain == "fan" and amount.unit is None and amount.number <= _speeds(device)
    ):
        change = amount.number * (
            100 / _speeds(device) if device.domain == "fan" else min(usual, 10)
        )
    else:
        change = amount.number
    return dial.turned_to(
        device, min(high, max(now + order.sign * change, min(now, _lowest(device, low))))
    )


def mute(device: Device, muted: bool) -> Action | None:
    """Return muting or unmuting. A player with no mute is turned to nothing."""
    if device.domain != "media_player":
        return None
    dial = dial_of(device, "volume")
    if dial and not muted and device.volume == 0 and not device.muted:
        return dial.turned_to(device, 2 * dial.step)
    if Ability.MUTE not in device.can:
        return dial.turned_to(device, 0) if dial and muted else None
    call = Call("volume_mute", {"is_volume_muted": muted})
    return Action(
        device, Setting.MUTE if muted else Setting.UNMUTE, (call,), needless=device.muted == muted
    )


def _dial(device: Device, order: Order) -> Dial | None:
    dial = dial_of(device, None if order.aspect in ("mode", "power") else order.aspect)
    return dial if dial and (not order.sign or order.act in dial.acts.split()) else None


def _named_level(device: Device, order: Order, value: Value, low: float, high: float) -> float:
    share = value.share or 0
    if device.domain == "fan" and "half" not in value.words and "quarter" not in value.words:
        share = _FAN_LEVELS.get(round(share), share)
    closing = order.act is Act.CLOSE or (device.domain == "cover" and order.act is Act.DOWN)
    if (closing and " open " not in value.words) or (
        share not in (0, 100) and {"closed", "shut"} & set(value.words.split())
    ):
        share = 100 - share
    return _lowest(device, low) if share == 1 else low + (high - low) * share / 100


def _lowest(device: Device, low: float) -> float:
    """Return the lowest level that does not switch the device off."""
    if device.domain == "fan":
        return 100 // max(_speeds(device), _MOST_SPEEDS * ((device.percentage_step or 1) < 10))
    return 1 if device.domain == "light" else low


def _speeds(device: Device) -> int:
    count = round(100 / (device.percentage_step or 1))
    return count if 0 < count <= _MOST_SPEEDS else _USUAL_SPEEDS
