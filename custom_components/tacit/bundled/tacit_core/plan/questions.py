"""Turn a doubt into a question."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..capabilities.actions import Action
from ..dialogue.plans import Plan, Question, saying
from ..frames import Frame, Mark, Timing
from ..home.rooms import Room
from ..home.safety import needs_consent
from ..home.survey import Survey
from ..messages import Duration, Message, RoomName, say
from ..planner import MOST_NAMED, Doubt, Step
from ..resolve.context import Context
from ..understand.answers import Answer
from .resume import Pending


def question_about(
    doubt: Doubt[Action], survey: Survey, also: bool = False, timing: Timing | None = None
) -> Question:
    """Return the question for the planner's doubt. `also` says that steps were taken before it."""
    if doubt.is_choice and (rooms := _rival_rooms(doubt.steps, survey)):
        return ask_room(rooms)
    steps = doubt.steps[:MOST_NAMED] if doubt.is_choice else doubt.steps
    actions = tuple(step.action for step in steps)
    key = "ask_choice" if doubt.is_choice else "offer_also" if also else "offer"
    start, end = (
        (timing.cue or timing.start, timing.end_cue or timing.end) if timing else (None, None)
    )
    when = start and say("offer_start", time=start)
    if timing and timing.fade:
        when = say("offer_fade", when=when, length=Duration(timing.fade))
    message = say(
        key,
        steps=actions,
        start=when,
        end=end and say("offer_end", time=end),
    )
    is_sensitive = any(needs_consent(survey, action) for action in actions)
    return Question(message, actions, len(steps), steps, doubt.is_choice, is_sensitive)


def ask_room(rooms: Mapping[Room, Step[Action]]) -> Question:
    """Ask which of some rooms is meant."""
    names = [RoomName(room.name) for room in rooms]
    return ask_which(names, names, rooms.values(), "which_room")


def ask_which(
    names: Sequence[object],
    options: Iterable[Action | RoomName | Message],
    steps: Iterable[Step[Action]] = (),
    key: str = "which_one",
) -> Question:
    """Ask for one of several things, of which only a few are read out."""
    listed = len(names) if len(names) <= MOST_NAMED else MOST_NAMED - 1
    spoken = [say("option", it=name) for name in names[:listed]]
    message = say(key, options=[*spoken, say("another")] if names[listed:] else spoken)
    return Question(message, tuple(options), listed, tuple(steps), is_choice=True)


def on_yes(message: Message, verb: str, then: Plan, declined: Message | None = None) -> Plan:
    """Return a plan that asks, and becomes another on a yes or on the verb said back."""
    agreed = _Agreed(then, declined or say("declined"))
    return Plan(question=Question(message, (say(verb),), 1, is_sensitive=True, then=agreed))


def ask_for(mark: Mark, message: Message, clause: Frame) -> Plan:
    """Return a plan that asks for a part that a clause lacks, in the speaker's own words."""
    question = Question(message, (say("ok"),), 1, then=_Lacking(), lacking=(clause, mark))
    return Plan(question=question)


@dataclass(frozen=True)
class _Lacking(Pending):
    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        return asked.asked_again() if answer.picked else saying(say("declined"))


@dataclass(frozen=True)
class _Agreed(Pending):
    then: Plan
    declined: Message

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        return self.then if answer.picked else saying(self.declined)


def _rival_rooms(steps: tuple[Step[Action], ...], survey: Survey) -> dict[Room, Step[Action]]:
    """Return each room's best step, if the room is what is in doubt.

    A sensitive step needs a question that names it, which "Which room?" does not.
    """
    rooms: dict[Room, Step[Action]] = {}
    for step in steps:
        rooms.setdefault(survey.room_of[step.action.device], step)
    rooms.pop(survey.nowhere, None)
    if len(steps) <= MOST_NAMED or any(needs_consent(survey, s.action) for s in rooms.values()):
        return {}
    return rooms if len(rooms) > 1 else {}
