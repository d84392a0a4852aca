"""Learn from a verdict on a whole plan: praise, a no, an undo."""

from dataclasses import replace

from ...dialogue.plans import Plan, saying
from ...frames import Frame
from ...learning.lessons import HINTS, Change, Kind, Lesson, Scope, StoredAction
from ...messages import Message, say
from ...resolve.context import Context
from ...resolve.focus import anew, last_served, learner_of
from .. import reversal


def praise(context: Context) -> Plan:
    """Count for each step that was taken for the last goal, and has not been corrected."""
    if asked := context.dialogue.asked:
        return asked.asked_again(say("praised"))
    served, learner = last_served(context), learner_of(context)
    lessons = []
    if served and served.aim.scope is Scope.GOAL:
        since = [x for x in learner.lessons if x.aim.time >= served.aim.time]
        corrected = {
            x.entity_id for x in since if x.kind not in (Kind.LEVEL, Kind.AGREED, Kind.CHOSE)
        }
        firsts = {s.action.device.entity_id: s.action for s in reversed(served.done.steps)}
        aim = anew(served.aim, context)
        lessons = [
            Lesson(aim, Kind.AGREED, entity_id, StoredAction(action.setting))
            for entity_id, action in firsts.items()
            if entity_id not in corrected
        ]
    return saying(say("praised"), change=learner.noting(lessons))


def object_to(context: Context) -> Plan | None:
    """Count a bare "no" against the plan that was just reported. Nothing is put back unasked."""
    dialogue, served = context.dialogue, last_served(context)
    if not (served and dialogue.said and served.done.time == dialogue.time):
        return None
    if taken_back := take_back(context):
        return taken_back
    ids = [step.action.device.entity_id for step in served.done.steps]
    change = _against(ids, context, say("will_check"))
    return Plan(change=change) if change else None


def undo(clause: Frame, context: Context) -> Plan:
    """Undo a plan and count against it, or undo a correction and unlearn it."""
    dialogue = context.dialogue
    has_steps = dialogue.done is not None and dialogue.done.time == dialogue.time
    if (taken_back := take_back(context)) and not has_steps:
        return taken_back
    plan, served = reversal.undo(clause, context), last_served(context)
    if taken_back:
        return replace(plan, change=taken_back.change, aim=served.aim if served else None)
    if not (served and dialogue.done and dialogue.done.time == served.done.time):
        return plan
    asked = plan.question.steps if plan.question else ()
    ids = [step.action.device.entity_id for step in (*plan.steps, *asked)]
    planned = {step.action.device.entity_id: step.action.device for step in served.done.steps}
    ids = [e for e, device in planned.items() if not {e, *(device.members or ())}.isdisjoint(ids)]
    return replace(plan, change=_against(ids, context, say("will_check_next")))


def take_back(context: Context) -> Plan | None:
    """Reverse what the last turn said that it had learned or forgotten."""
    last = context.dialogue.change
    if not (last.removed or any(lesson.kind not in HINTS for lesson in last.added)):
        return None
    promise = say("let_go" if last.added else "remembered")
    return Plan(change=Change(last.removed, last.added, (promise,)))


def _against(entity_ids: list[str], context: Context, promise: Message) -> Change:
    served, learner = last_served(context), learner_of(context)
    if served is None or served.aim.scope is not Scope.GOAL:
        return Change()
    since = (x for x in learner.lessons if x.aim.time >= served.aim.time and x.kind is Kind.REFUSED)
    counted, aim = {lesson.entity_id for lesson in since}, anew(served.aim, context)
    fresh = [entity_id for entity_id in dict.fromkeys(entity_ids) if entity_id not in counted]
    return learner.noting([Lesson(aim, Kind.REFUSED, entity_id) for entity_id in fresh], promise)
