"""The levels and tones of white that a goal can want of a light."""

from collections.abc import Iterator
from functools import lru_cache

from ..entities import Ability, Daypart, Device
from .actions import Action, Call, Setting

WARM, NEUTRAL, COOL = 2700, 3500, 5000  # kelvin
UNNOTICEABLE = 5  # per cent of brightness
_SUBDUED = {Setting.GLOW: 8, Setting.DIM: 20, Setting.SOFT: 40}
_EVERYDAY = {
    Daypart.MORNING: (80, NEUTRAL),
    Daypart.DAY: (90, NEUTRAL),
    Daypart.EVENING: (75, WARM),
    Daypart.NIGHT: (35, WARM),
}


def presets(device: Device, daypart: Daypart) -> Iterator[Action]:
    """Yield each that would show. A plain bulb is just switched on, whatever level was meant."""
    level, dims = device.brightness or 100, Ability.BRIGHTNESS in device.can
    if not device.active:
        yield _shine(device, Setting.ON, *_EVERYDAY[daypart])
    for setting, target in _SUBDUED.items():
        if not device.active or (dims and level > target + UNNOTICEABLE):
            yield _shine(device, setting, target, WARM)
    if not device.active or (dims and level < 100 - UNNOTICEABLE):
        late = daypart in (Daypart.EVENING, Daypart.NIGHT)
        yield _shine(device, Setting.BRIGHT, 100, NEUTRAL if late else COOL)


def _shine(device: Device, setting: Setting, level: int, kelvin: int) -> Action:
    dims, tones = Ability.BRIGHTNESS in device.can, Ability.COLOR_TEMP in device.can
    calls = _calls(level if dims else None, kelvin if tones else None)
    return Action(device, setting, calls, "" if dims else Setting.ON)


@lru_cache(256)  # a large home's lights have tens of thousands of actions, and few different calls
def _calls(level: int | None, kelvin: int | None) -> tuple[Call]:
    data = {"brightness_pct": level, "color_temp_kelvin": kelvin}
    return (Call("turn_on", {key: value for key, value in data.items() if value is not None}),)
