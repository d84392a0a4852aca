import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tacit_core.estimator.runtime import Model
from tacit_core.home.agent import Agent
from tacit_core.home.circumstances import Moment, Waiting
from tacit_core.home.dialogue.memory import Memory
from tacit_core.home.routing import respond
from tacit_core.language.clauses import Act
from tacit_core.language.times import Clock
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_harness.household.house import House
from tacit_training.corpus.marked import parse, plain

NOW = datetime(2027, 3, 3, 19, 0, tzinfo=UTC)


@pytest.fixture(scope="session")
def agent():
    return Agent(Model.load())


@pytest.fixture
def told(agent):
    """Give marked sentences, one a turn, so that what follows the reader is tested on its own."""

    def told(*lines, room=None, extra=(), confirms=False, fahrenheit=False, **by_slug):
        home = read_home(EXAMPLE)
        devices = (
            replace(d, **by_slug.get(d.entity_id.replace(".", "_"), {})) for d in home.devices
        )
        home, memory = replace(home, devices=(*devices, *extra), fahrenheit=fahrenheit), Memory()
        told.waiting = []
        for line in lines:
            moment = Moment(Clock(NOW), room, memory, told.waiting)
            around = replace(agent, confirms=confirms).circumstances(home, moment)
            turn = respond(plain(line), parse(line), around)
            memory = memory.after(turn, [], NOW)
            told.waiting = [job for job in told.waiting if job.id not in turn.cancelled] + [
                Waiting(x.id, x.due, turn.voice.step(x.action), x.action.device.entity_id, x.ends)
                for x in turn.later
            ]
        return turn

    return told


MARKED = {}


class Told(Agent):
    def read(self, text, survey=None):
        return MARKED[text]


class Talk(House):
    room, person = "Bathroom", None

    def __call__(self, *lines):
        for line in lines:
            line = line if re.match(r"\w+: ", line) else f"name: {line}"
            MARKED[plain(line)] = [
                replace(c, chances=dict.fromkeys(Act, 0.0) | c.chances) for c in parse(line)
            ]
            turn = self.say(plain(line), self.room, self.person)
        return turn

    def tomorrow(self, *lines, days=1):
        self.reset(self.now + timedelta(days=days))
        return self(*lines)

    def alter(self, entity_id, **fields):
        devices = (
            replace(d, **fields) if d.entity_id == entity_id else d for d in self.morning.devices
        )
        self.morning = replace(self.morning, devices=tuple(devices))
        self.reset(self.now)

    @property
    def kinds(self):
        return [lesson.kind for lesson in self.notebook.lessons]


@pytest.fixture
def talk(agent):
    return Talk(Told(agent.model, surveyor=agent.surveyor), read_home(EXAMPLE), NOW)


@pytest.fixture
def lounge(talk):
    talk.room = "Living Room"
    return talk
