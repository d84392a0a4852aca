"""What a piece of feedback is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...capabilities.actions import Action
from ...dialogue.plans import Plan
from ...dialogue.state import Served
from ...entities import Device
from ...frames import Clause, Mark
from ...home.safety import needs_consent
from ...learning.lessons import Aim, Lesson, Scope
from ...messages import say
from ...resolve.context import Circumstances
from ...resolve.focus import anew, devices_of, last_served, offered, pupil_of, room_id
from ...understand.cues import says
from ..commands.gate import Errand, Reading
from ..commands.vetting import vetted
from ..goals import goal_of
from ..resume import About, Sequel, throughout
from .summaries import promised
from .targets import Teaching

# These serve the room that they are in. A kettle or a lock serves the whole home.
_ROOM_BOUND = ("light", "fan", "cover", "climate", "media_player", "humidifier")


@dataclass(frozen=True)
class Topic:
    """What some feedback is about: the last plan, a goal that it names, or else any goal."""

    around: Circumstances
    aim: Aim
    served: Served | None = None
    planned: Sequence[Action] = ()  # what a named goal would do now

    @property
    def devices(self) -> list[Device]:
        """Return the devices that were set, offered, or would be."""
        if self.served is None:
            return list(dict.fromkeys(action.device for action in self.planned))
        return list(dict.fromkeys([*devices_of(self.served, self.around), *offered(self.around)]))

    @property
    def latest(self) -> dict[str, Action]:
        """Return the last step that each device got, or would get, by entity id."""
        steps = [step.action for step in self.served.done.steps] if self.served else self.planned
        return {action.device.entity_id: action for action in steps}

    def widened(self, clause: Clause, devices: Sequence[Device], guards: bool = False) -> "Topic":
        """Return any goal, if a lasting wish only happens to follow a plan for other rooms.

        One that `guards` a device, as "never turn it off" does, holds whatever came before it.
        """
        room_of = self.around.survey.room_of
        tied = clause.spans(Mark.TOPIC) or says(clause.text, "recurring")
        if not (self.served and clause.spans(Mark.HABIT) and clause.spans(Mark.TARGET)) or tied:
            return self
        is_near = not set(map(room_of.get, devices)).isdisjoint(map(room_of.get, self.devices))
        if is_near and not guards:
            return self
        return Topic(self.around, pupil_of(self.around).aim(Scope.ANY_GOAL, ""))

    def aim_for(self, device: Device) -> Aim:
        """Return the aim under which a device is wanted: in the room where it would serve."""
        room = self.around.survey.room_of.get(device)
        if self.served or self.aim.scope is not Scope.GOAL or device.domain not in _ROOM_BOUND:
            return self.aim
        there = goal_of(self.aim.words, self.around).moved_to(room).plan().aim if room else None
        return replace(self.aim, room=there.room if there else room_id(room, self.around.survey))

    def carried_out(
        self, actions: Sequence[Action], clause: Clause, chance: float, first: Errand | None = None
    ) -> Plan:
        """Return the turn that takes some actions after any errand. A sensitive one needs a yes."""
        useful, notes = vetted(actions)
        risky = [action for action in useful if needs_consent(self.around.survey, action)]
        groups = {False: [action for action in useful if action not in risky], True: risky}
        readings = tuple(Reading(key, tuple(g), chance, key) for key, g in groups.items() if g)
        first = first or Errand(self.around, clause.text, ())
        both = (*first.readings, *readings)
        turn = replace(
            first, request=clause.text, readings=both, notes=(*first.notes, *notes)
        ).plan()
        aim = self.served.aim if self.served else None
        return throughout(turn, About(aim), self.around)

    def noted(self, turn: Plan, lessons: Sequence[Lesson], guessed: bool = False) -> Plan:
        """Add lessons to a turn, and say them back unless its steps already do.

        If all that the turn does is to check with the person, they wait for the yes. Consent
        is no such check, unless the sensitive step was `guessed`.
        """
        checks = turn.question and (guessed or not turn.question.is_sensitive)
        waits = bool(checks) and not (turn.steps or turn.goal)
        note = _Noted(tuple(lessons), self.served is not None, waits)
        return throughout(turn, note, self.around) if waits else note.apply(turn, self.around)


@dataclass(frozen=True)
class _Noted(Sequel):
    lessons: tuple[Lesson, ...]
    mends: bool  # it is about the last plan
    needs_steps: bool

    def apply(self, turn: Plan, around: Circumstances) -> Plan:
        if self.needs_steps and not turn.steps:
            return turn
        is_shown = turn.steps and self.mends
        promise = [say("noted")] if is_shown else promised(self.lessons, around.survey)
        return replace(turn, change=pupil_of(around).noting(self.lessons, *promise, asked=True))


@dataclass(frozen=True)
class Correction(Teaching):
    """A clause of feedback and its topic, without the context that they came in."""

    clause: Clause
    aim: Aim
    served: Served | None
    planned: Sequence[Action]

    @classmethod
    def of(cls, clause: Clause, topic: Topic) -> Self:
        """Return the correction that a clause makes."""
        return cls(clause, topic.aim, topic.served, topic.planned)

    def topic(self, around: Circumstances) -> Topic:
        """Return the topic in a context."""
        return Topic(around, self.aim, self.served, self.planned)


def topic_for(words: str, around: Circumstances) -> Topic:
    """Return what feedback with some words for its topic, or none, is about."""
    pupil = pupil_of(around)
    if served := last_served(around, words):
        return Topic(around, anew(served.aim, around), served)
    if not words:
        return Topic(around, pupil.aim(Scope.ANY_GOAL, ""))
    if steps := pupil.about(Scope.PHRASE, words):
        return Topic(around, pupil.aim(Scope.PHRASE, steps[0].aim.words))
    turn = goal_of(words, around).plan()
    asked = turn.question.steps if turn.question else ()
    planned = [*turn.actions, *(step.action for step in asked)]
    return Topic(around, pupil.aim(Scope.GOAL, words), planned=planned)
