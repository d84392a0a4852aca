"""Playing, pausing, skipping, searching and muting. A player's volume is a level."""

from collections.abc import Iterator

from ..entities import Ability, Device
from ..frames import Act
from ..messages import Message, say
from .actions import Action, Call, Setting
from .contract import Capability, Occasion, Order, Query
from .domains import ACT_OF_STATE
from .level import AUDIBLE, dial_of
from .moves import move, moves, sent

SEARCH_AND_PLAY = "search_media"  # the executor plays the first result
_SKIPS = {"media_next_track": Act.PREVIOUS, "media_previous_track": Act.NEXT}


def _propose(device: Device, _: Occasion) -> Iterator[Action]:
    if device.state in ("paused", "idle"):
        yield from moves("playback", device, Act.PLAY)
    if device.state == "playing":
        yield from moves("playback", device, Act.NEXT, Act.PAUSE)
    if device.state in AUDIBLE and Ability.MUTE in device.can:
        yield from filter(None, [_mute(device, not device.muted)])


def _command(device: Device, order: Order) -> Action | None:
    if order.act is Act.SEARCH:
        query = " ".join(order.items)
        call = Call(SEARCH_AND_PLAY, {"search_query": query})
        can_search = Ability.SEARCH in device.can and query
        return Action(device, Setting.PLAY, (call,), "search", (query,)) if can_search else None
    if order.act in (Act.MUTE, Act.UNMUTE):
        return _mute(device, order.act is Act.MUTE)
    return move("playback", device, order.act)


def _mute(device: Device, muted: bool) -> Action | None:
    """Return muting or unmuting. A player with no mute is turned to nothing."""
    dial = dial_of(device, "volume")
    if dial and not muted and device.volume == 0 and not device.muted:
        return dial.turned_to(device, 2 * dial.step)
    if Ability.MUTE not in device.can:
        return dial.turned_to(device, 0) if dial and muted else None
    call = Call("volume_mute", {"is_volume_muted": muted})
    return Action(
        device, Setting.MUTE if muted else Setting.UNMUTE, (call,), needless=device.muted == muted
    )


def _invert(before: Device, call: Call) -> Action | None:
    if call.service == "volume_mute":
        return _mute(before, not call.data["is_volume_muted"])
    if call.service in _SKIPS:
        return sent("playback", before, _SKIPS[call.service])
    if call.service == "media_play" and before.state != "paused" and Ability.STOP in before.can:
        return Action(before, Setting.PAUSE, (Call("media_stop"),), "stop")
    is_own = call.service == SEARCH_AND_PLAY or call.service.startswith("media_")
    act = ACT_OF_STATE.get(before.state) if is_own else None
    return sent("power", before, act) or sent("playback", before, act)


def resumed(before: Device) -> Action | None:
    """Return switching a player on, and playing if it was."""
    play = sent("playback", before, Act.PLAY) if before.state == "playing" else None
    calls = tuple(c for part in (sent("power", before, Act.ON), play) if part for c in part.calls)
    return Action(before, Setting.ON, calls, "restore" if calls[1:] else "") if calls else None


def _state(device: Device, _: Query) -> Message | None:
    if device.state != "playing" or not device.title:
        return None
    return say(
        "state_playing_by" if device.artist else "state_playing",
        title=device.title,
        artist=device.artist,
    )


def _describe(device: Device, _: Query) -> Iterator[Message]:
    if device.muted:
        yield say("state_muted")


PLAYBACK = Capability(
    propose=_propose, command=_command, invert=_invert, state=_state, describe=_describe
)
