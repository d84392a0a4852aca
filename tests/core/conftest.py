import math
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tacit_core.agent import Agent, respond
from tacit_core.dialogue.state import Memory, Moment, Waiting
from tacit_core.entities import Area
from tacit_core.frames import Act, Clock
from tacit_core.home.safety import needs_consent
from tacit_core.model.runtime import Model
from tacit_core.render.wording import Wording
from tacit_core.turn import Turn
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_harness.household.house import House, obeyed
from tacit_training.corpus.marked import parse, plain

NOW = datetime(2027, 3, 3, 19, 0, tzinfo=UTC)


@pytest.fixture(scope="session")
def agent():
    return Agent(Model.load())


def waiting_after(turn, waiting, cancelled=()):
    """Return what is scheduled after a turn, as the integration's schedule lists it."""
    added = [
        Waiting(
            x.id,
            x.due,
            turn.renderer.instruction(x.action),
            x.action.device.entity_id,
            x.ends,
            needs_consent(turn.context.survey, x.action),
            x.follows,
        )
        for x in turn.later
    ]
    restored = [job for job in cancelled if job.id in turn.restored]
    return [job for job in (*waiting, *added, *restored) if job.id not in turn.cancelled]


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
            turn = Turn.of(respond(plain(line), parse(line), around), around)
            memory = turn.remembered(memory, [], NOW)
            told.waiting = waiting_after(turn, told.waiting)
        return turn

    return told


MARKED = {}


class Told(Agent):
    def read(self, text, survey=None):
        return MARKED[text]


class Talk(House):
    """A house that hears marked sentences, and keeps a schedule that never runs."""

    room, person, is_alone = "Bathroom", None, False

    def reset(self, now):
        super().reset(now)
        self.waiting, self.cancelled = [], []

    def say(self, text, room=None, person=None):
        self.now += timedelta(seconds=15)
        home = replace(self.morning, devices=tuple(self.devices.values()))
        memory, clock = self.memory.at(self.now), Clock(self.now)
        moment = Moment(
            clock, room, memory, self.waiting, self.notebook, person, self.cancelled, self.is_alone
        )
        turn = self.agent.hear(text, home, moment)
        for action in turn.actions:
            entity_id = action.device.entity_id
            self.devices[entity_id] = obeyed(self.devices[entity_id], action)
        if self.notebook and turn.change:
            self.notebook = self.notebook.after(turn.change)
        known = [*self.cancelled, *self.waiting]
        self.waiting = waiting_after(turn, self.waiting, self.cancelled)
        self.cancelled = [job for job in known if job not in self.waiting]
        self.memory = turn.remembered(memory, [], self.now)
        return turn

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

    def add(self, *devices, rooms=()):
        home = self.morning
        areas = (*home.areas, *map(Area, rooms))
        self.morning = replace(home, devices=(*home.devices, *devices), areas=areas)
        self.reset(self.now)

    @property
    def agenda(self):
        """Return each scheduled step with its minutes from now, the soonest first."""
        jobs = sorted(self.waiting, key=lambda job: job.due)
        return [
            (
                Wording(NOW).format_field(j.instruction),
                math.ceil((j.due - self.now).total_seconds() / 60),
            )
            for j in jobs
        ]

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
