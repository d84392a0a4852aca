"""Actions on lights."""

from collections.abc import Iterator
from functools import lru_cache

from ..entities import Ability, Daypart, Device
from .actions import Action, Call, Setting, action
from .occasion import Occasion

WARM, NEUTRAL, COOL = 2700, 3500, 5000  # kelvin
PARTY_COLOUR = (290, 90)  # hue and saturation

_SUBDUED = {Setting.GLOW: 8, Setting.DIM: 20, Setting.SOFT: 40}
_EVERYDAY = {
    Daypart.MORNING: (80, NEUTRAL),
    Daypart.DAY: (90, NEUTRAL),
    Daypart.EVENING: (75, WARM),
    Daypart.NIGHT: (35, WARM),
}
_UNNOTICEABLE = 5  # per cent of brightness


def light(device: Device, occasion: Occasion) -> Iterator[Action]:
    """Yield what a light can do. A plain bulb is just switched on, whatever level was meant."""
    level = (device.brightness or 100) if device.active else 0
    dimmable = Ability.BRIGHTNESS in device.can
    if device.active:
        yield action(device, Setting.OFF, "turn_off")
        yield from _tones(device)
    else:
        yield _shine(device, Setting.ON, *_EVERYDAY[occasion.daypart])
    for setting, target in _SUBDUED.items():
        if not device.active or (dimmable and level > target + _UNNOTICEABLE):
            yield _shine(device, setting, target, WARM)
    if not device.active or (dimmable and level < 100 - _UNNOTICEABLE):
        late = occasion.daypart in (Daypart.EVENING, Daypart.NIGHT)
        yield _shine(device, Setting.BRIGHT, 100, NEUTRAL if late else COOL)
    if device.active and dimmable:
        if level < 100 - _UNNOTICEABLE:
            yield _shine(device, Setting.UP, min(100, round(level) + 40))
        if level > _UNNOTICEABLE:
            yield _shine(device, Setting.DOWN, round(level / 2))
    if Ability.COLOR in device.can:
        yield action(device, Setting.COLOUR, "turn_on", hs_color=PARTY_COLOUR)


def _tones(device: Device) -> Iterator[Action]:
    if Ability.COLOR_TEMP not in device.can:
        return
    kelvin = device.color_temp or NEUTRAL
    if kelvin > WARM:
        yield action(device, Setting.WARM_WHITE, "turn_on", color_temp_kelvin=WARM)
    if kelvin < COOL:
        yield action(device, Setting.COOL_WHITE, "turn_on", color_temp_kelvin=COOL)


def _shine(device: Device, setting: Setting, level: int, kelvin: int | None = None) -> Action:
    dims, tones = Ability.BRIGHTNESS in device.can, Ability.COLOR_TEMP in device.can
    return Action(device, setting, _calls(level if dims else None, kelvin if tones else None))


@lru_cache(256)  # a large home's lights have tens of thousands of actions, and few different calls
def _calls(level: int | None, kelvin: int | None) -> tuple[Call]:
    data = {"brightness_pct": level, "color_temp_kelvin": kelvin}
    return (Call("turn_on", {key: value for key, value in data.items() if value is not None}),)
