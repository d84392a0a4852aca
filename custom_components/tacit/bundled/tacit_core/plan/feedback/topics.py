"""What a piece of feedback is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...capabilities.actions import Action
from ...dialogue.plans import Plan
from ...dialogue.state import LastGoal
from ...entities import Device
from ...frames import Frame, Mark
from ...home.safety import needs_consent
from ...learning.lessons import Aim, Lesson, Scope
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import anew, devices_of, last_served, learner_of, offered, room_id
from ...understand.cues import says
from ...understand.nouns import LISTS
from ..commands.gate import Command, Reading
from ..commands.vetting import vetted
from ..goals import goal_of
from ..resume import About, Sequel, throughout
from .summaries import promised
from .targets import PendingLesson

# These serve the room that they are in. A kettle or a lock serves the whole home.
_ROOM_BOUND = ("light", "fan", "cover", "climate", "media_player", "humidifier")


@dataclass(frozen=True)
class Topic:
    """What some feedback is about: the last plan, a goal that it names, or else any goal."""

    context: Context
    aim: Aim
    served: LastGoal | None = None
    planned: Sequence[Action] = ()  # what a named goal would do now

    @property
    def devices(self) -> list[Device]:
        """Return the devices that were set, offered, or would be."""
        if self.served is None:
            return list(dict.fromkeys(action.device for action in self.planned))
        return list(dict.fromkeys([*devices_of(self.served, self.context), *offered(self.context)]))

    @property
    def latest(self) -> dict[str, Action]:
        """Return the last step that each device got, or would get, by entity id."""
        steps = [step.action for step in self.served.done.steps] if self.served else self.planned
        return {action.device.entity_id: action for action in steps}

    def widened(self, clause: Frame, devices: Sequence[Device], guards: bool = False) -> "Topic":
        """Return any goal, if a lasting wish only happens to follow a plan for other rooms.

        One that `guards` a device, as "never turn it off" does, holds whatever came before it.
        """
        room_of = self.context.survey.room_of
        tied = clause.spans(Mark.TOPIC) or says(clause.text, "recurring")
        if not (self.served and clause.spans(Mark.HABIT) and clause.spans(Mark.TARGET)) or tied:
            return self
        is_near = not set(map(room_of.get, devices)).isdisjoint(map(room_of.get, self.devices))
        if is_near and not guards:
            return self
        return Topic(self.context, learner_of(self.context).aim(Scope.ANY_GOAL, ""))

    def aim_for(self, device: Device) -> Aim:
        """Return the aim under which a device is wanted: in the room where it would serve."""
        room = self.context.survey.room_of.get(device)
        if self.served or self.aim.scope is not Scope.GOAL or device.domain not in _ROOM_BOUND:
            return self.aim
        there = goal_of(self.aim.words, self.context).moved_to(room).plan().aim if room else None
        return replace(self.aim, room=there.room if there else room_id(room, self.context.survey))

    def carried_out(
        self, actions: Sequence[Action], clause: Frame, chance: float, first: Command | None = None
    ) -> Plan:
        """Return the plan for some actions, after any command. A sensitive one needs a yes."""
        useful, notes = vetted(actions)
        risky = [action for action in useful if needs_consent(self.context.survey, action)]
        groups = {False: [action for action in useful if action not in risky], True: risky}
        readings = tuple(Reading(key, tuple(g), chance, key) for key, g in groups.items() if g)
        first = first or Command(self.context, clause.text, ())
        both = (*first.readings, *readings)
        plan = replace(
            first, request=clause.said, readings=both, notes=(*first.notes, *notes)
        ).plan()
        aim = self.served.aim if self.served else None
        return throughout(plan, About(aim), self.context)

    def noted(self, plan: Plan, lessons: Sequence[Lesson], guessed: bool = False) -> Plan:
        """Add lessons to a turn, and say them back unless its steps already do.

        If all that the turn does is to check with the person, they wait for the yes. Consent
        is no such check, unless the sensitive step was `guessed`.
        """
        checks = plan.question and (guessed or not plan.question.is_sensitive)
        waits = bool(checks) and not (plan.steps or plan.goal)
        note = _Noted(tuple(lessons), self.served is not None, waits)
        return throughout(plan, note, self.context) if waits else note.apply(plan, self.context)


@dataclass(frozen=True)
class _Noted(Sequel):
    lessons: tuple[Lesson, ...]
    mends: bool  # it is about the last plan
    needs_steps: bool

    def apply(self, plan: Plan, context: Context) -> Plan:
        if self.needs_steps and not plan.steps:
            return plan
        is_shown = plan.steps and self.mends
        promise = [say("noted")] if is_shown else promised(self.lessons, context.survey)
        return replace(plan, change=learner_of(context).noting(self.lessons, *promise, asked=True))


@dataclass(frozen=True)
class Correction(PendingLesson):
    """A clause of feedback and its topic, without the context that they came in."""

    clause: Frame
    aim: Aim
    served: LastGoal | None
    planned: Sequence[Action]

    @classmethod
    def of(cls, clause: Frame, topic: Topic) -> Self:
        """Return the correction that a clause makes."""
        return cls(clause, topic.aim, topic.served, topic.planned)

    def topic(self, context: Context) -> Topic:
        """Return the topic in a context."""
        return Topic(context, self.aim, self.served, self.planned)


def _bare(topic: str) -> str:
    """Return the phrase in "my office mode routine"."""
    said = topic.split()
    if not (said[1:] and says(said[-1], "routine")):
        return topic
    return " ".join(said[said[0].casefold() in LISTS["ignored"] : -1])


def topic_for(words: str, context: Context) -> Topic:
    """Return what feedback with some words for its topic, or none, is about."""
    learner = learner_of(context)
    if served := last_served(context, words):
        return Topic(context, anew(served.aim, context), served)
    if not words:
        return Topic(context, learner.aim(Scope.ANY_GOAL, ""))
    if steps := learner.about(Scope.PHRASE, words) or learner.about(Scope.PHRASE, _bare(words)):
        return Topic(context, learner.aim(Scope.PHRASE, steps[0].aim.words))
    plan = goal_of(words, context).plan()
    asked = plan.question.steps if plan.question else ()
    planned = [*plan.actions, *(step.action for step in asked)]
    return Topic(context, learner.aim(Scope.GOAL, words), planned=planned)
