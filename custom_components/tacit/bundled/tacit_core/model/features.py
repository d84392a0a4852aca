"""Describe a request, a home and its actions to the scoring network."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, filterfalse

import numpy as np
from numpy.typing import NDArray

from ..capabilities.actions import Action, Setting
from ..home.conditions import Condition
from ..home.survey import Request, Survey
from .room_features import CODE, COLUMNS, describe_room
from .schema import CURRENT, PLACES, Schema

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]


@dataclass(frozen=True)
class Features:
    """The scoring network's input for one step, apart from the need."""

    context: NDArray[np.bool_]  # [context_width]
    codes: NDArray[np.int64]  # [candidates, code_columns]
    rooms: NDArray[np.bool_]  # [candidates, room_width]


class HomeFeatures:
    """Computes once what does not depend on the request. Each action has a row."""

    def __init__(self, survey: Survey, schema: Schema = CURRENT) -> None:
        survey.naming.finish()
        self._schema, self._identities = schema, survey.naming.devices
        self._survey, self._rooms = survey, survey.numbers
        parts = [describe_room(room, schema) for room in survey.rooms]
        self._flags, codes = [part.flags for part in parts], [part.codes for part in parts]
        packed = np.frombuffer(b"".join(self._flags), np.uint8).reshape(len(parts), -1)
        self._contents = np.unpackbits(packed, 1, schema.room_width, "little").view(np.bool_)
        kinds = [room.kind for room in survey.rooms]
        numbers = {kind: schema.room(kind) for kind in set(kinds)}
        self._room_kinds = np.array(list(map(numbers.__getitem__, kinds)))
        self._overview = np.concatenate(
            [
                self._contents.any(axis=0),
                np.bincount(self._room_kinds, minlength=len(self._schema.rooms)) > 0,
                np.arange(len(self._schema.dayparts)) == self._schema.dayparts[survey.daypart],
            ]
        )
        self._row: dict[Action, int] = {}  # filled as needed, since a large home has thousands
        self._daypart = self._schema.dayparts[survey.daypart]
        self._codes = np.frombuffer(b"".join(codes), CODE).reshape(-1, COLUMNS).astype(np.int64)
        self.families: Rows = self._codes[:, 0] * len(self._schema.settings) + self._codes[:, 1]
        counts = np.array(list(map(len, codes))) // (COLUMNS * CODE().itemsize)
        self._room_index = np.repeat(np.arange(len(parts)), counts)

    def actions(self, rows: Rows) -> list[Action]:
        """Return the actions of some rows, in the order of the survey's own list."""
        held, rooms = self._survey.layout.held, self._survey.rooms
        columns = (rows, self._room_index[rows], *self._codes[rows, 3:].T)
        placed = zip(*(column.tolist() for column in columns), strict=True)
        ordered = sorted((held[room][at], row, room, at, n) for row, room, n, at in placed)
        found = {
            rooms[room].actions[rooms[room].devices[at]][number]: row
            for _, row, room, at, number in ordered
        }
        self._row |= found
        return list(found)

    def rows(self, actions: Sequence[Action]) -> Rows:
        """Return the rows of some actions."""
        if new := list(filterfalse(self._row.__contains__, actions)):
            rooms = [self._rooms[self._survey.room_of[action.device]] for action in new]
            self.actions(np.flatnonzero(np.isin(self._room_index, rooms)))
        return np.fromiter(map(self._row.__getitem__, actions), np.int64, len(actions))

    def has_row(self, action: Action) -> bool:
        """Return whether an action is one that `actions` or `rows` has met."""
        return action in self._row

    def knows(self, action: Action) -> bool:
        """Return whether the model was trained with an action's kind, domain and setting."""
        schema, device = self._schema, action.device
        is_kind = self._identities[device.entity_id].kind in schema.kinds
        return is_kind and device.domain in schema.domains and action.setting in schema.settings

    def with_setting(self, setting: Setting) -> Rows:
        """Return the rows of the actions of one setting."""
        return np.flatnonzero(self._codes[:, 1] == self._schema.settings[setting])

    def describe(
        self, request: Request, taken: Sequence[Action], candidates: Sequence[Action]
    ) -> Features:
        """Return the features of each candidate as the next step."""
        done, rows = self.rows(taken), self.rows(candidates)
        context = self.context(request, done)
        return self.describe_rows(request, context, rows, self.progress(done, rows))

    def describe_rows(
        self, request: Request, context: NDArray[np.bool_], rows: Rows, progress: Rows
    ) -> Features:
        """Return the same as `describe`, from the results of `context`, `rows` and `progress`."""
        (kind, setting, state), where = self._codes[rows, :3].T, self._room_index[rows]
        contents = self._contents[where]
        columns = [
            kind,
            setting,
            self.families[rows],
            self._room_kinds[where],
            state,
            self._places(request)[where],
            progress,
            setting * len(self._schema.dayparts) + self._daypart,
            2 * setting[:, None] + contents[:, self._schema.sensed],
        ]
        return Features(context, np.column_stack(columns) + self._schema.offsets, contents)

    def without(self, condition: Condition, features: Features) -> Features:
        """Return the features of some candidates in rooms with a condition, as if none had it."""
        context, codes, rooms = (
            features.context.copy(),
            features.codes.copy(),
            features.rooms.copy(),
        )
        number = self._schema.conditions[condition]
        flag, focus = self._schema.sensed.start + number, len(self._overview)
        context[[flag, focus + flag]] = rooms[:, flag] = False
        codes[:, number - len(self._schema.conditions)] -= 1
        return Features(context, codes, rooms)

    def placed_families(self, request: Request, rows: Rows) -> Rows:
        """Return each row's family, with those in the speaker's room or a named one set apart."""
        places = self._places(request)[self._room_index[rows]]
        placed = self.families[rows] * PLACES + places
        numbers: Rows = np.cumsum(np.bincount(placed) > 0)[placed]
        return numbers

    def distinctions(self, done: Rows, rows: Rows) -> list[Rows]:
        """Return, for each row, the codes in which actions of one family can differ."""
        where = self._room_index[rows]
        state_and_room = self._codes[rows, 2] * len(self._schema.rooms) + self._room_kinds[where]
        sensed = (flags[where] for flags in self._contents[:, self._schema.sensed].T)
        return [state_and_room, self.progress(done, rows), *sensed]

    def progress(self, done: Rows, rows: Rows) -> Rows:
        """Code each candidate by whether steps were taken in its room and on its kind."""
        if not len(done):
            return np.zeros(len(rows), np.int64)
        return _progress(*self._counts(done, rows))

    def late_progress(self, done: Rows, rows: Rows) -> tuple[Rows, Rows]:
        """Code steps among those done twice: as last of all, and as first in the last room."""
        in_room, of_kind, both = self._counts(done, rows)
        last = _progress(in_room - 1, of_kind - 1, both - 1)
        return last, _progress(np.zeros_like(both), of_kind - both, np.zeros_like(both))

    def _counts(self, done: Rows, rows: Rows) -> tuple[Rows, Rows, Rows]:
        """Count the steps taken in each candidate's room, on its kind, and both."""
        rooms, kinds = self._room_index, self._codes[:, 0]
        in_room, of_kind = (
            np.bincount(codes[done], minlength=size)[codes[rows]]
            for codes, size in ((rooms, len(self._rooms)), (kinds, len(self._schema.kinds)))
        )
        steps = np.zeros((len(self._rooms), len(self._schema.kinds)), np.int16)
        np.add.at(steps, (rooms[done], kinds[done]), 1)
        return in_room, of_kind, steps[rooms[rows], kinds[rows]].astype(np.int64)

    def likeness(self, request: Request) -> Rows:
        """Return a number for each row. Rows that share it, and their `progress`, look the same."""
        places = self._room_kinds * PLACES + self._places(request)
        looks = list(zip(self._flags, places.tolist(), strict=True))
        alike = list(map(dict(zip(looks, count(), strict=False)).__getitem__, looks))
        placed = np.array(alike)[self._room_index] * self._schema.families + self.families
        numbers: Rows = placed * self._schema.states + self._codes[:, 2]
        return numbers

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

    def context(self, request: Request, done: Rows) -> NDArray[np.bool_]:
        """Return the flags that all candidates share."""
        focus, speaker, named = (
            np.zeros(n, np.bool_)
            for n in (self._schema.room_width, len(self._schema.rooms), len(self._schema.rooms))
        )
        if request.mention:
            named[self._schema.room(request.mention.kind)] = True
            focus[:] = self._contents[[self._rooms[r] for r in request.mention.rooms]].any(axis=0)
        elif request.speaker:
            focus[:] = self._contents[self._rooms[request.speaker]]
        if request.speaker:
            speaker[self._schema.room(request.speaker.kind)] = True
        history = np.zeros(len(self._schema.kinds) + len(self._schema.settings), np.bool_)
        history[self._codes[done, 0]] = history[len(self._schema.kinds) + self._codes[done, 1]] = (
            True
        )
        return np.concatenate([self._overview, focus, speaker, named, history])


def _progress(in_room: Rows, of_kind: Rows, both: Rows) -> Rows:
    codes: Rows = 3 * (1 + (in_room > 0)) + (of_kind > 0) + (both > 0)
    return codes
