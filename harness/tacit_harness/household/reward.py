"""The baseline that learns from a number, and not from what a correction says."""

import random
from dataclasses import dataclass, field, replace

from tacit_core.capabilities.aspects import HEAT, TONE, levels_of
from tacit_core.frames import Act
from tacit_core.learning.lessons import HINTS, Change, Kind, Lesson, Level, StoredAction
from tacit_core.turn import Turn

from .house import House

_DEGREES, _PERCENT = range(19, 27), range(10, 101, 10)
_STARTS = {"cover": Act.CLOSE, "lock": Act.LOCK}
_TRIED = ("light", "switch", "fan", "humidifier", "cover", "lock")


def only_hints(change: Change) -> Change:
    """Keep the answers and the praise, which are rewards, and drop the corrections."""
    return Change(tuple(lesson for lesson in change.added if lesson.kind in HINTS))


@dataclass
class Climber:
    """Tries one random change to a goal's plan a day, and keeps it if fewer tastes go unmet."""

    house: House
    rng: random.Random
    best: dict[str, int] = field(default_factory=dict)
    trying: dict[str, Lesson] = field(default_factory=dict)

    def observe(self, goal: str, turn: Turn, unmet: int) -> None:
        """Weigh the day's reward for a goal, and set up tomorrow's trial."""
        trial, change = self.trying.pop(goal, None), Change()
        if trial and unmet >= self.best[goal]:
            change = Change(removed=(trial,))
        else:
            self.best[goal] = unmet
        if self.best[goal] and turn.aim:
            self.trying[goal] = self._variation(turn)
            change = replace(change, added=(self.trying[goal],))
        assert self.house.notebook is not None
        self.house.notebook = self.house.notebook.after(change)

    def _variation(self, turn: Turn) -> Lesson:
        """Drop a step, move a level, or add a device, with equal chance."""
        assert turn.aim is not None
        aim = replace(turn.aim, time=self.house.now)
        drops = [Lesson(aim, Kind.AVOID, action.device.entity_id) for action in turn.actions]
        moves = [
            Lesson(aim, Kind.LEVEL, action.device.entity_id, level=Level(aspect, level))
            for action in turn.actions
            for aspect in sorted(levels_of(action, fahrenheit=False).keys() - {TONE})
            for level in (_DEGREES if aspect == HEAT else _PERCENT)
        ]
        adds = [
            Lesson(aim, Kind.WANT, d.entity_id, StoredAction(act=_STARTS.get(d.domain, Act.ON)))
            for d in self.house.morning.devices
            if d.domain in _TRIED
        ]
        return self.rng.choice(self.rng.choice(list(filter(None, (drops, moves, adds)))))
