"""Learn from answers, and give the answer that the household always gives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ..dialogue.plans import Continuation, Plan, Question
from ..home.rooms import Room
from ..learning.beliefs import usual
from ..learning.lessons import Aim, Kind, Lesson, Scope, StoredAction
from ..resolve.context import Context
from ..resolve.focus import anew, learner_of, room_id
from ..understand.answers import Answer
from .resume import About, Pending, Sequel, awaiting, resume, throughout


def with_usual_answer(
    plan: Plan, aim: Aim, lessons: Sequence[Lesson], context: Context, is_moved: bool = False
) -> Plan:
    """Return a plan whose question is answered by the lessons, or else adds to them.

    A goal that `is_moved` has had its room named, and is not sent on to another.
    """
    if plan.question is None or aim.scope is Scope.PHRASE:
        return plan
    match _usual_answer(plan.question, aim, lessons, context):
        case Answer() as known:
            return plan.followed_by(resume(plan, known, context))
        case Room(name=name) if name and aim.scope is Scope.GOAL and not is_moved:
            rest = resume(plan, Answer(unclear=True, room=name), context)
            if not rest.repeats:
                return plan.followed_by(rest)
    return awaiting(plan, _Learned(plan.question.then, aim))


@dataclass(frozen=True)
class _Learned(Pending):
    first: Continuation
    aim: Aim

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        assert asked.question is not None
        result = resume(awaiting(asked, self.first), answer, context)
        if result.repeats:
            return asked.asked_again()
        noted = learner_of(context).noting(_shown(asked, asked.question, result, self.aim))
        return replace(result, change=replace(noted, recited=result.change.recited))


def _shown(asked: Plan, question: Question, result: Plan, aim: Aim) -> list[Lesson]:
    """Return what an answer shows, going by what it led to."""
    taken = [*result.actions, *(later.action for later in result.later)]
    devices = {action.device for action in taken}
    lower = asked.thresholds.lower if asked.thresholds else -math.inf
    if question.is_choice and taken:
        picked = [s.action for s in question.steps if s.action.device in devices] or taken[:1]
        suggested = [s.action for s in question.steps if s.score < lower and s.action in taken]
        adopted = suggested if aim.scope is Scope.GOAL else []
        return [
            *(Lesson(aim, Kind.CHOSE, action.device.entity_id) for action in picked),
            *(
                Lesson(aim, Kind.ADOPTED, a.device.entity_id, StoredAction(a.setting))
                for a in adopted
            ),
        ]
    if aim.scope is Scope.NAME:
        return []
    if question.is_choice and result.question:  # another room was named
        return [Lesson(aim, Kind.CHOSE, result.question.steps[0].action.device.entity_id)]
    lessons = []
    for step in question.steps[: question.listed]:
        vouched = step.score >= lower
        kind, entity_id = Kind.AGREED if vouched else Kind.ADOPTED, step.action.device.entity_id
        agreed = Lesson(aim, kind, entity_id, StoredAction(step.action.setting))
        lessons.append(
            agreed if step.action.device in devices else Lesson(aim, Kind.REFUSED, entity_id)
        )
    return lessons


def _usual_answer(
    question: Question, aim: Aim, lessons: Sequence[Lesson], context: Context
) -> Answer | Room | None:
    """Return the options that are always picked, or a room that is always named instead."""
    if not question.is_choice or question.is_sensitive:
        return None
    survey, devices = context.survey, [step.action.device for step in question.steps]
    rooms = [survey.room_of.get(device) for device in devices]

    def meaning(lesson: Lesson) -> int | Room | None:
        if (device := survey.devices.get(lesson.entity_id)) in devices:
            return devices.index(device)
        room = survey.room_of.get(device) if device else None
        if room in rooms:
            return rooms.index(room) if question.is_about_rooms else None
        return room

    kinds = (Kind.CHOSE, Kind.WANT) if aim.scope is Scope.NAME else (Kind.CHOSE,)
    chosen = [x for x in lessons if x.kind in kinds and x.aim.room == aim.room]
    answers = [list(group) for _, group in groupby(chosen, lambda x: (x.aim, x.kind))]
    outcomes = [frozenset(map(meaning, answer)) for answer in answers]
    at = (
        usual(outcomes, [answer[0] for answer in answers], context.moment.clock.now)
        if answers
        else None
    )
    if at is None:
        return None
    picked = sorted(number for number in outcomes[at] if isinstance(number, int))
    if len(picked) == len(outcomes[at]):
        return Answer(tuple(picked))
    return next((room for room in outcomes[at] if isinstance(room, Room)), None)


def with_usual_choice(plan: Plan, context: Context) -> Plan:
    """Answer a command's "which one?" as the household always does, or learn how it does."""
    subject, learner = plan.subject, learner_of(context)
    if not (plan.question and plan.question.is_choice and subject and subject.things):
        return plan
    words = f"{subject.place} {subject.things}".strip()
    words = subject.clause.quote(words) if subject.clause else words
    aim = learner.aim(Scope.NAME, words, room_id(context.speaker, context.survey))
    plan = with_usual_answer(plan, aim, learner.about(Scope.NAME, words), context)
    return throughout(plan, About(aim), context)


def with_corrected_choice(plan: Plan, context: Context) -> Plan:
    """Count "no, the other one" against the answer that was given or assumed."""
    served = context.dialogue.served
    if served is None or served.aim.scope is not Scope.NAME:
        return plan
    before = frozenset(step.action.device.entity_id for step in served.done.steps)
    return throughout(plan, _Corrected(anew(served.aim, context), before), context)


@dataclass(frozen=True)
class _Corrected(Sequel):
    aim: Aim
    before: frozenset[str]

    def apply(self, plan: Plan, context: Context) -> Plan:
        meant = [action for action in plan.actions if action.device.entity_id not in self.before]
        lessons = [
            Lesson(self.aim, Kind.WANT, a.device.entity_id, StoredAction(a.setting)) for a in meant
        ]
        return replace(plan, change=learner_of(context).noting(lessons))
