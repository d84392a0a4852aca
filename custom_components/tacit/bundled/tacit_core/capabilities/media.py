"""Actions on media players."""

from collections.abc import Iterator

from ..entities import Ability, Daypart, Device
from .actions import Action, Setting, action
from .occasion import Occasion

_LOUDER_BY, _LOUDER_BY_AT_NIGHT = 12, 6  # points of volume
_QUIETER_TO = 0.6  # of the present volume


def player(device: Device, occasion: Occasion) -> Iterator[Action]:
    """Yield what a player can do."""
    if not device.active:
        if Ability.TURN_ON in device.can:
            yield action(device, Setting.ON, "turn_on")
        return
    if Ability.TURN_OFF in device.can:
        yield action(device, Setting.OFF, "turn_off")
    if device.state in ("paused", "idle") and Ability.PLAY in device.can:
        yield action(device, Setting.PLAY, "media_play")
    if device.state == "playing" and Ability.NEXT in device.can:
        yield action(device, Setting.NEXT, "media_next_track")
    if device.state == "playing" and Ability.PAUSE in device.can:
        yield action(device, Setting.PAUSE, "media_pause")
    if device.state in ("playing", "on"):  # many televisions report only "on"
        yield from _volume(device, occasion.daypart)


def _volume(device: Device, daypart: Daypart) -> Iterator[Action]:
    if Ability.MUTE in device.can:
        setting = Setting.UNMUTE if device.muted else Setting.MUTE
        yield action(device, setting, "volume_mute", is_volume_muted=not device.muted)
    if device.muted:
        return
    if Ability.VOLUME in device.can and device.volume is not None:
        step = _LOUDER_BY_AT_NIGHT if daypart is Daypart.NIGHT else _LOUDER_BY
        levels = {
            Setting.UP: min(100, round(device.volume) + step),
            Setting.DOWN: round(device.volume * _QUIETER_TO),
        }
        for setting, level in levels.items():
            if level != round(device.volume):
                yield action(device, setting, "volume_set", volume_level=level / 100)
    elif Ability.VOLUME_STEP in device.can:
        yield action(device, Setting.UP, "volume_up")
        yield action(device, Setting.DOWN, "volume_down")
