"""What one speaker's last turns leave behind, and for how long."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from ..calibration import Thresholds
from ..capabilities.actions import Action
from ..capabilities.effects import Effect
from ..entities import Device, Home
from ..frames import Clock, Preceding
from ..home.survey import Survey
from ..learning.lessons import Aim, Change, Notebook, Scope
from ..locale import READ
from ..messages import Message
from ..planner import Step
from ..understand.echo import is_echo
from ..understand.glossing import gloss
from .plans import Ending, Later, Plan, Subject, Waiting

# A satellite keeps its conversation between wake-ups, so a later "yes" must find nothing waiting.
QUESTION_LIFE = timedelta(seconds=90)
SUBJECT_LIFE = timedelta(minutes=5)
UNDO_LIFE = timedelta(minutes=30)
AT_ONCE = timedelta(minutes=2)  # for so long, a loose remark may be feedback on a plan
_DIALS = {
    "light": Preceding.LIGHT,
    "media_player": Preceding.SOUND,
    "climate": Preceding.HEAT,
    "fan": Preceding.FAN,
}


@dataclass(frozen=True)
class LastPlan:
    """The last plan that changed something. Its devices hold the states from before."""

    request: str
    steps: tuple[Step[Action], ...]
    later: tuple[Later, ...]
    members: Mapping[str, Device]  # of its scenes and groups
    thresholds: Thresholds | None
    time: datetime
    cancelled: tuple[str, ...] = ()
    reasons: tuple[Message, ...] = ()


@dataclass(frozen=True)
class LastGoal:
    """The last aim, with all that has been done for it and for its corrections."""

    aim: Aim
    done: LastPlan


@dataclass(frozen=True)
class DialogueState:
    """The open question, the last reply, the subject and the last plan."""

    asked: Plan | None = None
    asked_in: "Situation | None" = None
    said: str = ""
    subject: Subject | None = None
    done: LastPlan | None = None
    time: datetime | None = None
    subject_time: datetime | None = None
    served: LastGoal | None = None
    change: Change = field(default_factory=Change)  # what the last turn learned or forgot
    missed: str = ""  # the last sentence, if it may have been a goal
    listed: tuple[tuple[str, ...], ...] = ()  # the ids behind each thing that was last read out
    told: tuple[Message, ...] = ()  # the last reply, less its question
    opener: str = ""  # what an automation has just said on the satellite

    def at(self, now: datetime) -> "DialogueState":
        """Return what has not expired."""
        fresh = self.time is not None and now - self.time <= QUESTION_LIFE
        is_lately = self.time is not None and now - self.time <= SUBJECT_LIFE
        recent = self.subject_time is not None and now - self.subject_time <= SUBJECT_LIFE
        return replace(
            self,
            asked=self.asked if fresh else None,
            asked_in=self.asked_in if fresh else None,
            said=self.said if fresh else "",
            subject=self.subject if recent else None,
            done=self.done if self.done and now - self.done.time <= UNDO_LIFE else None,
            served=self.served
            if self.served and now - self.served.done.time <= UNDO_LIFE
            else None,
            change=self.change if is_lately else Change(),
            listed=self.listed if is_lately else (),
            told=self.told if is_lately else (),
        )

    def is_echo(self, text: str, language: str = READ) -> bool:
        """Return whether a text is Tacit's own last reply, heard back."""
        question = self.asked.question if self.asked else None
        heard, said = (gloss(own, language) for own in (text, self.said))
        return is_echo(heard, said, question.is_sensitive if question else None)

    @property
    def awaits_code(self) -> bool:
        """Return whether the last turn was about an alarm, so that a number may be its code."""
        steps = self.asked.question.steps if self.asked and self.asked.question else ()
        about = self.subject.entity_ids if self.subject and self.said else ()
        ids = (*about, *(step.action.device.entity_id for step in steps))
        return any(entity_id.startswith("alarm_control_panel.") for entity_id in ids)

    def preceding(self, now: datetime) -> frozenset[Preceding]:
        """Return what the reader is told: of an open question, and of a goal just served."""
        told = {Preceding.QUESTION} if self.asked else set()
        served = self.served
        if served and served.aim.scope is not Scope.NAME and now - served.done.time <= AT_ONCE:
            dials = (_DIALS.get(step.action.device.domain) for step in served.done.steps)
            told |= {Preceding.PLAN, *filter(None, dials)}
        return frozenset(told)

    def unasked(self) -> "DialogueState":
        """Return the state without its open question."""
        return replace(self, asked=None, asked_in=None)

    def after(
        self, plan: Plan, failed: Sequence[Action], now: datetime, survey: Survey
    ) -> "DialogueState":
        """Return the state once a plan has been carried out, less what was said and asked."""
        steps, done = tuple(s for s in plan.steps if s.action not in failed), self.done
        later = tuple(plan.still_due(failed))
        is_idle_command = bool(plan.resent) and not (plan.continues or plan.repeats)
        if (
            plan.repeats and done and done.time == self.time
        ):  # its plan is still the last thing done
            done = replace(done, time=now)
        if steps or later or (plan.cancelled and not plan.actions):
            members = survey.members((s.action.device for s in steps), hidden_too=True)
            done = LastPlan(
                plan.request,
                steps,
                later,
                members,
                plan.thresholds,
                now,
                plan.cancelled,
                plan.reasons,
            )
            if (
                plan.continues
                and (first := self.done)
                and first.request == plan.request
                and first.time == self.time
            ):
                done = replace(
                    done,
                    steps=first.steps + steps,
                    later=first.later + done.later,
                    cancelled=first.cancelled + done.cancelled,
                    members={**members, **first.members},
                    reasons=tuple(dict.fromkeys(first.reasons + done.reasons)),
                )
        elif plan.restored or plan.actions or is_idle_command:
            # "Undo" must not reach past a command that failed, or had nothing to change.
            done = None
        return DialogueState(
            subject=plan.subject or self.subject,
            done=done,
            time=now,
            subject_time=now if plan.subject else self.subject_time,
            served=self._served(plan, now, survey),
            change=plan.change,
            missed=plan.missed,
            listed=plan.listed or (() if steps or later or plan.change.added else self.listed),
        )

    def _served(self, plan: Plan, now: datetime, survey: Survey) -> LastGoal | None:
        """Return what feedback is now about. Any other plan ends that."""
        if plan.aim is None:
            moves_on = plan.subject and plan.ending is not Ending.UNMATCHED
            return None if plan.steps or plan.later or moves_on else self.served
        members = survey.members(action.device for action in plan.actions)
        done = LastPlan(plan.request, plan.steps, (), members, plan.thresholds, now)
        if self.served and self.served.aim is plan.aim:
            first = self.served.done
            done = replace(
                done, steps=first.steps + done.steps, members={**members, **first.members}
            )
        return LastGoal(plan.aim, done)


MOST_WAITING, MOST_RULES = 1000, 200  # steps, and those of them that have a cue


@dataclass(frozen=True)
class Timer:
    """One of Home Assistant's timers. Lengths are in seconds."""

    name: str
    started_at: tuple[int, int, int]  # the hours, minutes and seconds that it was set for
    left: float
    is_running: bool = True
    is_here: bool = True  # it rings on the device that is spoken to
    area: str | None = None  # of the device that it rings on


@dataclass(frozen=True)
class Voice:
    """What Tacit can do by itself for one speaker: ring, speak and notify."""

    agent: Device  # its own entity, on which such calls are made
    device_id: str | None = None  # of what is spoken to
    rings: bool = False  # that device has timers
    own: Device | None = None  # its satellite, if that can announce
    others: tuple[Device, ...] = ()  # the home's other such satellites
    timers: tuple[Timer, ...] = ()
    has_rung: bool = False  # an alarm sounded on it a moment ago


@dataclass(frozen=True)
class Moment:
    """When and where a sentence is said, and what came before it."""

    clock: Clock
    area: str | None = None
    dialogue: DialogueState = field(default_factory=DialogueState)
    waiting: Sequence[Waiting] = ()
    notebook: Notebook | None = None  # None while learning is off
    person: str | None = None  # None for the household
    cancelled: Sequence[Waiting] = ()  # lately, and not yet due
    is_alone: bool = False  # nobody else who is tracked is at home
    unreported: Mapping[str, Effect] = field(default_factory=dict)  # what was sent, by entity id
    has_code: bool = False  # the sentence came with an alarm's code
    language: str = READ  # of the reply
    own_players: frozenset[str] = frozenset()  # those of the device that is spoken to
    voice: Voice | None = None  # fetched only for a sentence that needs it


@dataclass(frozen=True)
class Situation:
    """All that a question was planned against. Its answer is planned against the same."""

    home: Home = field(repr=False)
    moment: Moment = field(repr=False)
    confirms: bool
