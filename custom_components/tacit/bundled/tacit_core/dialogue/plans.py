"""What one sentence leads to. Nothing in it has been executed yet."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import Any, Self
from uuid import uuid4

from ..calibration import Thresholds
from ..capabilities.actions import Action
from ..entities import Device
from ..frames import Cue, Frame, Mark
from ..learning.lessons import Aim, Change, Lesson
from ..messages import Instruction, Message, RoomName
from ..planner import Step


class Ending(Enum):
    """How a turn came out, where its steps and question do not say."""

    PLAIN = auto()
    ANSWERED = auto()  # it gave information
    REFUSED = auto()  # it was understood, and could not be done
    UNMATCHED = auto()  # it wanted something that was not understood or not found
    OFF_TOPIC = auto()  # it was not about the home
    ECHO = auto()  # it was Tacit's own voice


NOTHING_FOUND = frozenset({Ending.UNMATCHED, Ending.OFF_TOPIC})


@dataclass(frozen=True)
class Later:
    """An action to take at a time. `ends` says that it takes back an earlier one."""

    due: datetime
    action: Action
    ends: bool = False
    id: str = field(default_factory=lambda: uuid4().hex)
    follows: str | None = None  # the id of the action that it ends, if that is for later too
    cue: Cue | None = None  # which makes it a rule
    fade: float = 0  # seconds up to its time, in which its level moves there


@dataclass(frozen=True)
class Waiting:
    """A scheduled action that has not run yet."""

    id: str
    due: datetime
    instruction: Instruction
    entity_id: str
    ends: bool
    is_sensitive: bool = False
    follows: str | None = None  # the id of the command that it ends, if that was put off too
    cue: Cue | None = None
    is_paused: bool = False


@dataclass(frozen=True)
class Subject:
    """What a sentence was about, for "it" and "the hall too"."""

    entity_ids: tuple[str, ...] = ()
    clause: Frame | None = None
    things: str = ""  # its words for the device
    place: str = ""


@dataclass(frozen=True)
class GoalState:
    """A goal, with what its earlier turns did and ruled out."""

    text: str
    moved_to: str | None = None  # the name of a room that it is taken to be said in
    earlier: tuple[Action, ...] = ()
    declined: frozenset[Device] = frozenset()
    learns: bool = True
    is_local: bool = True  # it reaches only as far as the speaker's words do
    aim: Aim | None = None
    lessons: tuple[Lesson, ...] = ()  # that bear on it, once it has an aim


@dataclass(frozen=True)
class Continuation:
    """What a question leaves to be planned. `plan.resume` takes it up, given the answer."""


@dataclass(frozen=True)
class Question:
    """Option i stands for step i, where there are steps. The first `listed` are read out."""

    message: Message
    options: tuple[Action | RoomName | Message, ...]
    listed: int
    steps: tuple[Step[Action], ...] = ()
    is_choice: bool = False
    is_sensitive: bool = False
    is_about_reach: bool = False  # its steps are sure, but are for other people's rooms
    has_sequel: bool = False  # another question waits behind it
    takes_any_room: bool = False  # a room that is no option is an answer too
    then: Continuation = field(default_factory=Continuation)
    lacking: tuple[Frame, Mark] | None = None  # a clause, and the part of it that the answer is

    @property
    def is_about_rooms(self) -> bool:
        """Return whether it asks which room."""
        return isinstance(self.options[0], RoomName)


@dataclass(frozen=True)
class Plan:
    """Steps to execute now and later, lessons to store, and what to ask or say."""

    steps: tuple[Step[Action], ...] = ()
    question: Question | None = None
    remarks: tuple[Message, ...] = ()
    later: tuple[Later, ...] = ()
    cancelled: tuple[str, ...] = ()  # ids of what was scheduled before
    restored: tuple[str, ...] = ()  # ids of cancelled commands that are to run after all
    amended: tuple[Waiting, ...] = ()  # scheduled commands as they are to be: moved, or paused
    resent: tuple[Action, ...] = ()  # sent though the state says that it is so, and not reported
    change: Change = field(default_factory=Change)  # to what has been learned
    ending: Ending = Ending.PLAIN
    subject: Subject | None = None
    request: str = ""  # the words that led to the steps
    reasons: tuple[Message, ...] = ()  # why those steps, where the words alone do not say
    thresholds: Thresholds | None = None
    goal: GoalState | None = None  # what was planned for, if another proposer may add to it
    aim: Aim | None = None  # what feedback on this plan would be about
    listed: tuple[tuple[str, ...], ...] = ()  # the ids behind each thing that the reply reads out
    missed: str = ""  # words that may have been a goal, though they were not served as one
    is_shaky: bool = False  # its words were not all made out, so a template's reading is better
    continues: bool = False  # it follows the answer to a question
    repeats: bool = False  # it only asks the open question again

    @property
    def actions(self) -> list[Action]:
        """Return the steps without their scores."""
        return [step.action for step in self.steps]

    @property
    def has_effect(self) -> bool:
        """Return whether carrying it out changes a device, the schedule or the lessons."""
        scheduled = self.later or self.cancelled or self.restored or self.amended
        return bool(self.steps or scheduled or self.change)

    def still_due(self, failed: Sequence[Action] = ()) -> list[Later]:
        """Return what to schedule. What never started need not be ended."""
        lost = {action.device for action in failed}
        return [later for later in self.later if not (later.ends and later.action.device in lost)]

    def noting(self, *remarks: Message) -> Self:
        """Return this plan with more to say."""
        return replace(self, remarks=(*self.remarks, *remarks))

    def asked_again(self, *remarks: Message) -> "Plan":
        """Return the question alone, since the steps before it have been taken."""
        taken = replace(self, steps=(), later=(), cancelled=(), restored=(), resent=())
        return replace(taken, amended=(), remarks=remarks, change=Change(), repeats=True)

    def followed_by(self, rest: "Plan") -> "Plan":
        """Return this plan and another as one, with the other's question."""
        first, second = self.change, rest.change
        steps = self.steps + rest.steps
        subject = rest.subject or self.subject
        if subject and steps:
            subject = replace(subject, entity_ids=tuple(s.action.device.entity_id for s in steps))
        return replace(
            rest,
            steps=steps,
            remarks=self.remarks + rest.remarks,
            later=self.later + rest.later,
            cancelled=self.cancelled + rest.cancelled,
            resent=self.resent + rest.resent,
            restored=self.restored + rest.restored,
            amended=self.amended + rest.amended,
            ending=Ending.PLAIN if self.steps or first else rest.ending,
            subject=subject,
            request=self.request or rest.request,
            reasons=tuple(dict.fromkeys(self.reasons + rest.reasons)),
            thresholds=rest.thresholds or self.thresholds,
            aim=rest.aim or self.aim,
            change=Change(
                first.added + second.added,
                first.removed + second.removed,
                tuple(dict.fromkeys(first.promise + second.promise)),
                first.recited + second.recited,
            ),
        )


def saying(*remarks: Message, **others: Any) -> Plan:
    """Return a plan that is mainly something to say."""
    return Plan(remarks=remarks, **others)
