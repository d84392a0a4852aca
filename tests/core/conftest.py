import math
import re
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, date, datetime, timedelta
from enum import Enum
from functools import partial
from uuid import UUID

import pytest

from tacit_core.agent import Agent, respond
from tacit_core.dialogue.plans import Waiting
from tacit_core.dialogue.state import DialogueState, Moment
from tacit_core.entities import Area, Device, Home
from tacit_core.frames import Act, Clock
from tacit_core.home.safety import needs_consent
from tacit_core.locale import SPOKEN, replies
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


def pseudo(table):
    """Return a locale in which every letter outside a placeholder is a Greek one."""
    if isinstance(table, dict):
        return {key: own if key == "grammar" else pseudo(own) for key, own in table.items()}
    if isinstance(table, list):
        return list(map(pseudo, table))
    return re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda match: match[1] or "\u03be", table)


SPOKEN["xx"] = pseudo(replies())


def english_in(turn, said):
    """Return the words of a reply in the pseudo-locale that are not the household's own."""
    context, home = turn.context, turn.context.survey.home
    foreign = (
        replace(own, moment=replace(own.moment, language="xx")) for own in (context, turn.asked_in)
    )
    reply = replace(turn, **dict(zip(("context", "asked_in"), foreign, strict=True))).reply()
    own = [*said, *(room.name for room in context.survey.rooms)]
    for d in home.devices:
        own += [*d.names, d.title, d.artist, d.unit, *(d.items or ())]
        own += [
            *(o for c in d.choices.values() for o in c.options),
            *(e.summary for e in d.events or ()),
        ]
        own += [d.state] if d.domain in ("sensor", "person", "select", "input_select") else []
    latin = partial(re.findall, "[a-z]+")
    return set(latin(reply.lower())) - set(latin(" ".join(filter(None, own)).lower()))


def is_plain_data(value):
    """Return whether a value is made only of records, containers and scalars."""
    if isinstance(value, Home | Device):
        return True
    if is_dataclass(value):
        return all(is_plain_data(getattr(value, own.name)) for own in fields(value))
    if isinstance(value, dict):
        return is_plain_data(list(value.items()))
    if isinstance(value, tuple | list | frozenset):
        return all(map(is_plain_data, value))
    return value is None or isinstance(value, str | int | float | date | Enum | UUID)


def remembered(turn, dialogue, now, said):
    """Return the next state. Every turn of the dialogue tests is held to two rules on the way."""
    assert not english_in(turn, said)
    dialogue = turn.remembered(dialogue, [], now)
    assert is_plain_data(dialogue)
    return dialogue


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
        home, dialogue = (
            replace(home, devices=(*devices, *extra), fahrenheit=fahrenheit),
            DialogueState(),
        )
        told.waiting = []
        for line in lines:
            moment = Moment(Clock(NOW), room, dialogue, told.waiting)
            context = replace(agent, confirms=confirms).context_of(home, moment)
            turn = Turn.of(respond(plain(line), parse(line), context), context)
            dialogue = remembered(turn, dialogue, NOW, map(plain, lines))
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
    said = ()

    def reset(self, now):
        super().reset(now)
        self.waiting, self.cancelled = [], []

    def say(self, text, room=None, person=None):
        self.now += timedelta(seconds=15)
        self.said += (text,)
        home = replace(self.morning, devices=tuple(self.devices.values()))
        dialogue, clock = self.dialogue.at(self.now), Clock(self.now)
        moment = Moment(
            clock,
            room,
            dialogue,
            self.waiting,
            self.notebook,
            person,
            self.cancelled,
            self.is_alone,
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
        self.dialogue = remembered(turn, dialogue, self.now, self.said)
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


@pytest.fixture
def checks():
    return english_in, is_plain_data
