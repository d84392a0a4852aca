"""Describe a request, a home and its actions to the scoring network."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..home.actions import Action, Setting
from ..home.conditions import Condition
from ..home.devices import Ability, Daypart, Device
from ..home.naming import DEVICE_KINDS, ROOM_KINDS
from ..home.rooms import NOWHERE, Room
from ..home.survey import Request, Survey
from ..home.tables import KINDS

Floats = NDArray[np.float32]


def _index(values: Sequence[str]) -> dict[str, int]:
    return {value: number for number, value in enumerate(values)}


# A model is tied to these lists. Its bundle records them, and loading compares them.
VOCABULARIES: dict[str, list[str]] = {
    "kinds": list(DEVICE_KINDS),
    "rooms": [*ROOM_KINDS, NOWHERE],
    "settings": list(Setting),
    "domains": list(KINDS["domains"]),
    "conditions": list(Condition),
    "dayparts": list(Daypart),
}
_KIND, _ROOM, _SETTING, _DOMAIN, _CONDITION, _DAYPART = map(_index, VOCABULARIES.values())
_STATES = _index(["off", "on", "playing", "paused", "idle"])

# The categorical columns of a candidate, and how many values each takes.
_COLUMNS = {
    "kind": len(_KIND),
    "setting": len(_SETTING),
    "kind and setting": len(_KIND) * len(_SETTING),
    "room": len(_ROOM),
    "domain, state and dimmer": len(_DOMAIN) * len(_STATES) * 2,
    "place": 3 * 4,
    "steps taken, by room and kind": 3 * 3,
    # The scorer overlooks these among the room's flags, so each is also crossed with the setting.
    "setting and time of day": len(_SETTING) * len(_DAYPART),
    **{f"setting and {condition}": len(_SETTING) * 2 for condition in _CONDITION},
}
_OFFSETS = np.cumsum([0, *_COLUMNS.values()])[:-1]
CODE_COLUMNS, CODE_VALUES = len(_COLUMNS), sum(_COLUMNS.values())
_POSSIBLE = 2 * len(_KIND) + len(_CONDITION)  # where a room's possible settings start
ROOM_WIDTH = _POSSIBLE + 2 * len(_SETTING)
CONTEXT_WIDTH = 2 * ROOM_WIDTH + 3 * len(_ROOM) + len(_DAYPART) + len(_KIND) + len(_SETTING)


@dataclass(frozen=True)
class Features:
    """The scoring network's input for one step, apart from the situation."""

    context: NDArray[np.bool_]  # [CONTEXT_WIDTH]
    codes: NDArray[np.int64]  # [candidates, CODE_COLUMNS]
    rooms: NDArray[np.bool_]  # [candidates, ROOM_WIDTH]


class HomeFeatures:
    """Computes once what does not depend on the request."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._rooms = {room: number for number, room in enumerate(survey.rooms)}
        self._contents = np.stack([self._room_contents(room) for room in survey.rooms])
        for action in survey.actions:
            column = _SETTING[action.setting] + len(_SETTING) * (action.device.domain == "light")
            self._contents[self._rooms[survey.room_of[action.device]], _POSSIBLE + column] = True
        self._overview = np.concatenate(
            [
                self._contents.any(axis=0),
                np.isin(list(_ROOM), [room.kind for room in survey.rooms]),
                np.arange(len(_DAYPART)) == _DAYPART[survey.daypart],
            ]
        )
        self._row = {action: number for number, action in enumerate(survey.actions)}
        self._codes = np.zeros((len(survey.actions), CODE_COLUMNS), np.int64)
        for action, row in self._row.items():
            self._codes[row] = self._fixed_codes(action)
        places = [self._rooms[survey.room_of[action.device]] for action in survey.actions]
        self._room_index = np.array(places, np.int64)

    def describe(
        self, request: Request, taken: Sequence[Action], candidates: Sequence[Action]
    ) -> Features:
        """Return the features of each candidate as the next step."""
        rows = np.array([self._row[action] for action in candidates], np.int64)
        codes, where = self._codes[rows], self._room_index[rows]
        codes[:, 5] = self._places(request)[where]
        done = [self._row[action] for action in taken]
        if done:
            same_room = where[:, None] == self._room_index[done]
            same_kind = codes[:, :1] == self._codes[done, 0]
            by_kind = same_kind.any(axis=1).astype(np.int64) + (same_kind & same_room).any(axis=1)
            codes[:, 6] = 3 * (1 + same_room.any(axis=1)) + by_kind
        return Features(self._context(request, done), codes + _OFFSETS, self._contents[where])

    def _places(self, request: Request) -> NDArray[np.int64]:
        """Code each room by whether the speaker is in it and whether it was named."""
        places = np.zeros(len(self._rooms), np.int64)
        if request.speaker:
            places += 1
            places[self._rooms[request.speaker]] += 1
        if request.mention:
            places += 3 if request.mention.rooms else 9
            places[[self._rooms[room] for room in request.mention.rooms]] += 3
        return places

    def _context(self, request: Request, done: Sequence[int]) -> NDArray[np.bool_]:
        focus, speaker, named = (
            np.zeros(n, np.bool_) for n in (ROOM_WIDTH, len(_ROOM), len(_ROOM))
        )
        if request.mention:
            named[_ROOM[request.mention.kind]] = True
            focus[:] = self._contents[[self._rooms[r] for r in request.mention.rooms]].any(axis=0)
        elif request.speaker:
            focus[:] = self._contents[self._rooms[request.speaker]]
        if request.speaker:
            speaker[_ROOM[request.speaker.kind]] = True
        history = np.zeros(len(_KIND) + len(_SETTING), np.bool_)
        history[self._codes[done, 0]] = history[len(_KIND) + self._codes[done, 1]] = True
        return np.concatenate([self._overview, focus, speaker, named, history])

    def _room_contents(self, room: Room) -> NDArray[np.bool_]:
        """Flag the kinds that a room has, those at work, and its conditions."""
        flags = np.zeros(ROOM_WIDTH, np.bool_)
        for device in room.devices:
            if (kind := self._survey.kind(device)) and device.available:
                flags[_KIND[kind]] = True
                flags[len(_KIND) + _KIND[kind]] |= _state(device) in ("on", "playing")
        flags[[2 * len(_KIND) + _CONDITION[condition] for condition in room.conditions]] = True
        return flags

    def _fixed_codes(self, action: Action) -> list[int]:
        device = action.device
        kind = _KIND[self._survey.naming.devices[device.entity_id].kind]
        setting, room = _SETTING[action.setting], self._survey.room_of[device]
        state = _DOMAIN[device.domain] * len(_STATES) + _STATES[_state(device)]
        return [
            kind,
            setting,
            kind * len(_SETTING) + setting,
            _ROOM[room.kind],
            2 * state + (Ability.BRIGHTNESS in device.can),
            0,  # these two depend on the request
            0,
            setting * len(_DAYPART) + _DAYPART[self._survey.daypart],
            *(2 * setting + (condition in room.conditions) for condition in Condition),
        ]


def _state(device: Device) -> str:
    if device.domain == "scene":  # its state is the time when it last ran
        return "off"
    if device.state in _STATES:
        return device.state
    return "on" if device.active else "off"
