"""Learn from answers, and give the answer that the household always gives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ..dialogue.plans import Continuation, Plan, Question
from ..home.rooms import Room
from ..learning.beliefs import usual
from ..learning.lessons import Aim, Deed, Kind, Lesson, Scope
from ..resolve.context import Circumstances
from ..resolve.focus import anew, pupil_of, room_id
from ..understand.answers import Answer
from .resume import About, Pending, Sequel, awaiting, resume, throughout


def heeding(
    turn: Plan, aim: Aim, lessons: Sequence[Lesson], around: Circumstances, is_moved: bool = False
) -> Plan:
    """Return a plan whose question is answered by the lessons, or else adds to them.

    A goal that `is_moved` has had its room named, and is not sent on to another.
    """
    if turn.question is None or aim.scope is Scope.PHRASE:
        return turn
    match _usual_answer(turn.question, aim, lessons, around):
        case Answer() as known:
            return turn.followed_by(resume(turn, known, around))
        case Room(name=name) if name and aim.scope is Scope.GOAL and not is_moved:
            rest = resume(turn, Answer(unclear=True, room=name), around)
            if not rest.repeats:
                return turn.followed_by(rest)
    return awaiting(turn, _Learned(turn.question.then, aim))


@dataclass(frozen=True)
class _Learned(Pending):
    first: Continuation
    aim: Aim

    def resume(self, asked: Plan, answer: Answer, around: Circumstances) -> Plan:
        assert asked.question is not None
        result = resume(awaiting(asked, self.first), answer, around)
        if result.repeats:
            return asked.asked_again()
        noted = pupil_of(around).noting(_shown(asked, asked.question, result, self.aim))
        return replace(result, change=replace(noted, recited=result.change.recited))


def _shown(asked: Plan, prompt: Question, result: Plan, aim: Aim) -> list[Lesson]:
    """Return what an answer shows, going by what it led to."""
    taken = [*result.actions, *(later.action for later in result.later)]
    devices = {action.device for action in taken}
    lower = asked.thresholds.lower if asked.thresholds else -math.inf
    if prompt.is_choice and taken:
        picked = [s.action for s in prompt.steps if s.action.device in devices] or taken[:1]
        suggested = [s.action for s in prompt.steps if s.score < lower and s.action in taken]
        adopted = suggested if aim.scope is Scope.GOAL else []
        return [
            *(Lesson(aim, Kind.CHOSE, action.device.entity_id) for action in picked),
            *(Lesson(aim, Kind.ADOPTED, a.device.entity_id, Deed(a.setting)) for a in adopted),
        ]
    if aim.scope is Scope.NAME:
        return []
    if prompt.is_choice and result.question:  # another room was named
        return [Lesson(aim, Kind.CHOSE, result.question.steps[0].action.device.entity_id)]
    lessons = []
    for step in prompt.steps[: prompt.listed]:
        vouched = step.score >= lower
        kind, entity_id = Kind.AGREED if vouched else Kind.ADOPTED, step.action.device.entity_id
        agreed = Lesson(aim, kind, entity_id, Deed(step.action.setting))
        lessons.append(
            agreed if step.action.device in devices else Lesson(aim, Kind.REFUSED, entity_id)
        )
    return lessons


def _usual_answer(
    prompt: Question, aim: Aim, lessons: Sequence[Lesson], around: Circumstances
) -> Answer | Room | None:
    """Return the options that are always picked, or a room that is always named instead."""
    if not prompt.is_choice or prompt.is_sensitive:
        return None
    survey, devices = around.survey, [step.action.device for step in prompt.steps]
    rooms = [survey.room_of.get(device) for device in devices]

    def meaning(lesson: Lesson) -> int | Room | None:
        if (device := survey.devices.get(lesson.entity_id)) in devices:
            return devices.index(device)
        room = survey.room_of.get(device) if device else None
        if room in rooms:
            return rooms.index(room) if prompt.is_about_rooms else None
        return room

    kinds = (Kind.CHOSE, Kind.WANT) if aim.scope is Scope.NAME else (Kind.CHOSE,)
    chosen = [x for x in lessons if x.kind in kinds and x.aim.room == aim.room]
    answers = [list(group) for _, group in groupby(chosen, lambda x: (x.aim, x.kind))]
    outcomes = [frozenset(map(meaning, answer)) for answer in answers]
    at = (
        usual(outcomes, [answer[0] for answer in answers], around.moment.clock.now)
        if answers
        else None
    )
    if at is None:
        return None
    picked = sorted(number for number in outcomes[at] if isinstance(number, int))
    if len(picked) == len(outcomes[at]):
        return Answer(tuple(picked))
    return next((room for room in outcomes[at] if isinstance(room, Room)), None)


def with_usual_choice(turn: Plan, around: Circumstances) -> Plan:
    """Answer a command's "which one?" as the household always does, or learn how it does."""
    subject, pupil = turn.subject, pupil_of(around)
    if not (turn.question and turn.question.is_choice and subject and subject.things):
        return turn
    words = f"{subject.place} {subject.things}".strip()
    aim = pupil.aim(Scope.NAME, words, room_id(around.speaker, around.survey))
    turn = heeding(turn, aim, pupil.about(Scope.NAME, words), around)
    return throughout(turn, About(aim), around)


def with_corrected_choice(turn: Plan, around: Circumstances) -> Plan:
    """Count "no, the other one" against the answer that was given or assumed."""
    served = around.memory.served
    if served is None or served.aim.scope is not Scope.NAME:
        return turn
    before = frozenset(step.action.device.entity_id for step in served.done.steps)
    return throughout(turn, _Corrected(anew(served.aim, around), before), around)


@dataclass(frozen=True)
class _Corrected(Sequel):
    aim: Aim
    before: frozenset[str]

    def apply(self, turn: Plan, around: Circumstances) -> Plan:
        meant = [action for action in turn.actions if action.device.entity_id not in self.before]
        lessons = [Lesson(self.aim, Kind.WANT, a.device.entity_id, Deed(a.setting)) for a in meant]
        return replace(turn, change=pupil_of(around).noting(lessons))
