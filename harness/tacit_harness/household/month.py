"""One household's month: each day it states its goals, answers, and corrects what is wrong."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from tacit_core.agent import Agent
from tacit_core.entities import Home
from tacit_core.learning.lessons import Notebook
from tacit_core.turn import Turn

from ..running.benchmark import Record
from .house import House
from .person import Person
from .reward import Climber, only_hints
from .tastes import Taste, draw_tastes, table

DAYS = 30

_START = datetime(2027, 3, 1, tzinfo=UTC)
_GOALS, _TASTES, _WORDINGS = 4, 2, 4  # a household's goals, and the tastes and wordings of each
_CHANGE_OF_MIND = range(7, 21)  # the second and third weeks
_PATIENCE, _MOST_QUESTIONS = 3, 3  # corrections of one taste in a sitting; questions in a row
_PRAISE = 0.2


@dataclass
class _Progress:
    """A taste's corrections: until its goal next met it unprompted, and in the whole month."""

    taste: Taste
    corrections: int = 0
    in_all: int = 0
    learned: bool = False


@dataclass
class _Month:
    house: House
    person: Person
    climber: Climber | None
    corrections: list[int] = field(default_factory=lambda: [0] * DAYS)
    questions: list[int] = field(default_factory=lambda: [0] * DAYS)

    def sitting(self, day: int, wording: str, wanted: Sequence[_Progress]) -> None:
        """State a goal, and correct each taste until it is met or patience runs out."""
        goal, house = wanted[0].taste.goal, self.house
        habit = table("habits")[goal]
        house.reset(_START + timedelta(days=day, hours=habit["hour"]))
        morning, wanted = (
            dict(house.devices),
            [*wanted, _Progress(Taste(goal, "never", habit["bystander"]))],
        )
        tastes = [progress.taste for progress in wanted]
        turn = self._say(wording, day, tastes)
        unmet = [p for p in wanted if not p.taste.is_met(house.devices, morning)]
        for progress in wanted:
            progress.learned |= progress.corrections > 0 and progress not in unmet
        if not unmet and self.person.rng.random() < _PRAISE:
            self._say(self.person.praise(), day, tastes)
        for progress in wanted:
            for _ in range(_PATIENCE):
                if progress.taste.is_met(house.devices, morning):
                    break
                self.corrections[day] += 1
                progress.corrections += not progress.learned
                progress.in_all += 1
                self._say(self.person.correction(progress.taste, house.devices), day, tastes)
        if self.climber:
            self.climber.observe(goal, turn, len(unmet))

    def _say(self, text: str, day: int, tastes: Sequence[Taste]) -> Turn:
        """Return a sentence's turn, joined with those of its answers."""
        room = table("habits")[tastes[0].goal]["room"]
        morning = {device.entity_id: device for device in self.house.morning.devices}
        turn = self.house.say(text, room)
        for _ in range(_MOST_QUESTIONS):
            if turn.question is None:
                break
            self.questions[day] += 1
            reply = self.person.answer(turn.question, tastes, self.house.devices, morning)
            rest = self.house.say(reply, room)
            turn = rest.instead(turn.followed_by(rest))
        return turn


def live(
    agent: Agent,
    home: Home,
    wordings: Mapping[str, Sequence[str]],
    learner: str,
    noise: float,
    seeded: Callable[[str], random.Random],
) -> Record:
    """Return a month's counts. Every learner meets the same tastes, wordings and change of mind."""
    rng, house = seeded("household"), House(agent, home, _START)
    house.notebook = None if learner == "no-learning" else Notebook()
    month = _Month(house, Person(seeded("speech"), noise), None)
    if learner == "reward-only":
        house.keeps, month.climber = only_hints, Climber(house, seeded("trials"))
    habits = table("habits")
    goals = sorted(rng.sample(sorted(habits), _GOALS), key=lambda goal: habits[goal]["hour"])
    said = {goal: rng.sample(wordings[goal], _WORDINGS) for goal in goals}
    current = [_Progress(taste) for goal in goals for taste in draw_tastes(goal, _TASTES, rng)]
    every, turning = list(current), rng.choice(_CHANGE_OF_MIND)
    for day in range(DAYS):
        if day == turning:
            at = rng.choice([at for at, p in enumerate(current) if p.taste.kind != "never"])
            current[at] = _Progress(current[at].taste.changed(rng))
            every.append(current[at])
        for goal in goals:
            month.sitting(day, rng.choice(said[goal]), [p for p in current if p.taste.goal == goal])
    return {
        "value": (sum(month.corrections) + sum(month.questions)) / DAYS,
        "corrections": month.corrections,
        "questions": month.questions,
        "tastes": [
            {
                "kind": p.taste.kind,
                "corrections": p.corrections,
                "in_all": p.in_all,
                "learned": p.learned,
            }
            for p in every
            if p.corrections
        ],
    }
