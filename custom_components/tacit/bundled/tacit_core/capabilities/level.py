"""Levels: brightness, speed, position, volume, humidity and number helpers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..entities import Ability, Daypart, Device
from ..frames import Act, Amount, Unit, Value
from ..messages import Message, Quantity, say
from .actions import Action, Call, Setting, action
from .contract import Capability, Occasion, Order, Query
from .domains import DOMAINS, SERVICES
from .light_presets import UNNOTICEABLE, presets

_DIMMED_FROM_OFF, _BRIGHTENED_FROM_OFF = 30, 70
_MOST_SPEEDS, _USUAL_SPEEDS = 10, 5
AUDIBLE = ("playing", "on")  # many televisions report only "on"
_FAN_LOW, _FAN_MEDIUM = 33, 66
_LARGE, _SMALL = Amount(size=2), Amount(size=0.5)
_FAN_LEVELS = {25: 33, 50: 66}  # low and medium of three speeds


@dataclass(frozen=True)
class Dial:
    """One entry of the dials in `domains.toml`."""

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
        unit = device.unit or "" if self.field == "number" else "%"
        lower = level < now if now is not None else not level
        same = now is not None and abs(level - now) < (1e-9 if self.field == "number" else 0.5)
        step = self.aspect if self.aspect in ("volume", "tilt") else "set"
        setting = Setting.DOWN if lower else Setting.UP
        return Action(device, setting, (call,), step, (Quantity(level, unit),), same)


_DIALS = [Dial(**entry) for entry in SERVICES["dials"]]
_BY_DOMAIN = {domain: [d for d in _DIALS if domain in d.domains.split()] for domain in DOMAINS}


def dial_of(device: Device, aspect: str | None) -> Dial | None:
    """Return a device's dial for an aspect, or its usual one."""
    for dial in dials_of(device):
        if (dial.needs is None or dial.needs in device.can) and (
            dial.aspect in (aspect, "value") or (aspect is None and dial.acts)
        ):
            return dial
    return None


def set_to(device: Device, order: Order, value: Value) -> Action | None:
    """Return turning a dial to a value."""
    dial = _dial(device, order)
    if device.domain == "light" and (value.colour or value.kelvin):
        return None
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


def starts_at_a_level(device: Device) -> bool:
    """Return whether a goal switches a device on by giving it a level."""
    return device.domain == "light" or (device.domain == "fan" and Ability.SPEED in device.can)


def end_of_scale(value: Value) -> Act | None:
    """Return on for 100% and off for 0, which suit a device that has no dial too."""
    if value.colour or value.kelvin or not (value.share == 100 or value.numbers in ((0,), (100,))):
        return None
    return Act.OFF if value.numbers == (0,) else Act.ON


def nudged(device: Device, act: Act, amount: Amount | None = None) -> Iterator[Action]:
    """Yield a goal's "up" or "down", which moves a dial just as the command does."""
    if (found := _command(device, Order(act, amount=amount))) and not found.needless:
        yield Action(device, Setting(act), found.calls)


def _propose(device: Device, occasion: Occasion) -> Iterator[Action]:
    """Yield a goal's levels. A fan starts lower at night, and a player gets less louder."""
    is_night = occasion.daypart is Daypart.NIGHT
    if device.domain == "light":
        yield from presets(device, occasion.daypart)
        level = (device.brightness or 100) if device.active else 0
        lit = device if device.brightness else replace(device, brightness=level)
        for act, has_room in (
            (Act.UP, level < 100 - UNNOTICEABLE),
            (Act.DOWN, level > UNNOTICEABLE),
        ):
            if device.active and has_room:
                yield from (replace(a, device=device) for a in nudged(lit, act, _LARGE))
    elif device.domain == "fan" and Ability.SPEED in device.can:
        yield from _speeds_for_goals(device, is_night)
    elif device.domain == "media_player" and device.state in AUDIBLE and not device.muted:
        yield from nudged(device, Act.UP, _SMALL if is_night else None)
        yield from nudged(device, Act.DOWN, _LARGE)


def _speeds_for_goals(device: Device, is_night: bool) -> Iterator[Action]:
    service, speed = (
        "turn_on" if Ability.TURN_ON in device.can else "set_percentage",
        device.percentage or 0,
    )
    if not device.active:
        yield action(device, Setting.ON, service, percentage=_FAN_LOW if is_night else _FAN_MEDIUM)
        yield action(device, Setting.LOW, service, percentage=_FAN_LOW)
    elif speed < 100:
        yield from nudged(device, Act.UP)
    if speed < 100 or not device.active:
        yield action(device, Setting.HIGH, service, percentage=100)
    if device.active and speed - max(_FAN_LOW, device.percentage_step or 0) >= _FAN_LOW / 2:
        yield from nudged(device, Act.DOWN)


def _command(device: Device, order: Order) -> Action | None:
    if not order.sign:
        return None
    if found := shift(device, order):
        return found
    is_volume = order.act in (Act.UP, Act.DOWN, Act.LOUDER, Act.QUIETER)
    if device.domain == "media_player" and Ability.VOLUME_STEP in device.can and device.active:
        return _volume_step(device, order.sign > 0) if is_volume else None
    return None


def _volume_step(device: Device, louder: bool) -> Action:
    setting = Setting.UP if louder else Setting.DOWN
    return action(device, setting, f"volume_{setting}")


def _invert(before: Device, call: Call) -> Action | None:
    if call.service in ("volume_up", "volume_down"):
        return _volume_step(before, call.service == "volume_down")
    dial = next((dial for dial in dials_of(before) if dial.service == call.service), None)
    level = dial.level(before) if dial else None
    return dial.turned_to(before, level) if dial and level is not None else None


def _restore(before: Device) -> Iterator[Call]:
    dial, tilt = dial_of(before, None), dial_of(before, "tilt")
    level = dial.level(before) if dial else None
    if dial and level and before.domain == "light":
        yield Call(dial.service, {dial.key: max(1, round(level))})
    elif (
        dial and level and dial.aspect != "humidity" and (dial.aspect != "position" or level < 100)
    ):
        yield from dial.turned_to(before, level).calls
    if tilt and before.tilt is not None:
        yield from tilt.turned_to(before, before.tilt).calls


def _state(device: Device, _: Query) -> Message | None:
    level = (device.brightness or device.percentage) if device.active else None
    return say("state_on_at", level=Quantity(round(level), "%")) if level else None


def _describe(device: Device, query: Query) -> Iterator[Message]:
    if device.volume is not None and (device.active or query.aspect == "volume"):
        yield say("state_volume", level=Quantity(round(device.volume), "%"))
    if device.domain == "humidifier" or query.aspect == "humidity":
        for key, level in (("set_to", device.humidity), ("reading", device.current_humidity)):
            if level:
                yield say(f"state_{key}", value=say("humidity", level=Quantity(level, "%")))


def dials_of(device: Device) -> list[Dial]:
    """Return the dials of a device's domain."""
    return _BY_DOMAIN.get(device.domain, [])


def _dial(device: Device, order: Order) -> Dial | None:
    dial = dial_of(device, None if order.aspect in ("mode", "power") else order.aspect)
    return dial if dial and (not order.sign or order.act in dial.acts.split()) else None


def _named_level(device: Device, order: Order, value: Value, low: float, high: float) -> float:
    share = value.share or 0
    if device.domain == "fan" and not value.is_fraction:
        share = _FAN_LEVELS.get(round(share), share)
    closing = order.act is Act.CLOSE or (device.domain == "cover" and order.act is Act.DOWN)
    if (closing and value.of is not Act.OPEN) or (share not in (0, 100) and value.of is Act.CLOSE):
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


LEVEL = Capability(_propose, _command, set_to, _invert, _restore, _state, _describe)
