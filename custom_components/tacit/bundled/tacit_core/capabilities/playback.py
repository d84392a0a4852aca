"""Playing, pausing, skipping, searching and muting. A player's volume is a level."""

from collections.abc import Iterator

from ..entities import Ability, Device
from ..frames import Act
from ..locale import HOUSEHOLD
from ..messages import Message, Quantity, say
from ..text import words
from .actions import Action, Call, Setting
from .contract import Capability, Occasion, Order, Query
from .domains import ACT_OF_STATE
from .level import AUDIBLE, dial_of
from .moves import move, moves, sent

SEARCH_AND_PLAY = "search_media"  # the executor plays the first result
SEEK_BY = "seek_by"  # the executor adds it to the position of the moment
_USUAL_JUMP = 15  # seconds
_WORDS = HOUSEHOLD["words"]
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
    if order.act in (Act.SHUFFLE, Act.LOOP):
        return _mode(device, order)
    if order.act in (Act.FORWARD, Act.REWIND):
        return _seek(device, order)
    return move("playback", device, order.act)


def _mode(device: Device, order: Order) -> Action | None:
    """Return switching shuffle or repeat on, or off."""
    said = {word for value in order.values for word in words(value.name)}
    ends = not said.isdisjoint(_WORDS["ending"])
    if Ability(order.act) not in device.can:
        return None
    if order.act is Act.SHUFFLE:
        return _shuffle(device, not ends)
    mode = "off" if ends else "all" if said.isdisjoint(_WORDS["one_track"]) else "one"
    operation = {"off": "unloop", "all": "loop", "one": "loop_one"}[mode]
    return Action(device, Setting.PLAY, (Call("repeat_set", {"repeat": mode}),), operation)


def _shuffle(device: Device, shuffles: bool) -> Action:
    call = Call("shuffle_set", {"shuffle": shuffles})
    return Action(device, Setting.PLAY, (call,), "shuffle" if shuffles else "unshuffle")


def _seek(device: Device, order: Order) -> Action | None:
    """Return a jump within what is playing: to a place if one is given, else by a length."""
    if Ability.SEEK not in device.can or device.state not in ("playing", "paused"):
        return None
    if order.values:
        is_start = any(not set(words(v.name)).isdisjoint(_WORDS["beginning"]) for v in order.values)
        if (place := 0 if is_start else order.seconds) is None:
            return None
        call = Call("media_seek", {"seek_position": place})
        return Action(device, Setting.NEXT, (call,), "seek", (Quantity(place, "s"),))
    seconds = order.seconds or _USUAL_JUMP
    call = Call(SEEK_BY, {"seconds": seconds if order.act is Act.FORWARD else -seconds})
    return Action(device, Setting.NEXT, (call,), order.act, (Quantity(seconds, "s"),))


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
    if call.service == "shuffle_set":
        return _shuffle(before, not call.data["shuffle"])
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
