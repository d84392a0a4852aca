"""Learn from a verdict on a whole plan: praise, a no, an undo."""

from dataclasses import replace

from ...dialogue.plans import Plan, saying
from ...frames import Clause
from ...learning.lessons import HINTS, Change, Deed, Kind, Lesson, Scope
from ...messages import Message, say
from ...resolve.context import Circumstances
from ...resolve.focus import anew, last_served, pupil_of
from .. import recall


def praise(around: Circumstances) -> Plan:
    """Count for each step that was taken for the last goal, and has not been corrected."""
    if asked := around.memory.asked:
        return asked.asked_again(say("praised"))
    served, pupil = last_served(around), pupil_of(around)
    lessons = []
    if served and served.aim.scope is Scope.GOAL:
        since = [x for x in pupil.lessons if x.aim.time >= served.aim.time]
        corrected = {
            x.entity_id for x in since if x.kind not in (Kind.LEVEL, Kind.AGREED, Kind.CHOSE)
        }
        firsts = {s.action.device.entity_id: s.action for s in reversed(served.done.steps)}
        aim = anew(served.aim, around)
        lessons = [
            Lesson(aim, Kind.AGREED, entity_id, Deed(action.setting))
            for entity_id, action in firsts.items()
            if entity_id not in corrected
        ]
    return saying(say("praised"), change=pupil.noting(lessons))


def object_to(around: Circumstances) -> Plan | None:
    """Count a bare "no" against the plan that was just reported. Nothing is put back unasked."""
    memory, served = around.memory, last_served(around)
    if not (served and memory.said and served.done.time == memory.time):
        return None
    if taken_back := take_back(around):
        return taken_back
    ids = [step.action.device.entity_id for step in served.done.steps]
    change = _against(ids, around, say("will_check"))
    return Plan(change=change) if change else None


def undo(clause: Clause, around: Circumstances) -> Plan:
    """Undo a plan and count against it, or undo a correction and unlearn it."""
    memory = around.memory
    has_steps = memory.done is not None and memory.done.time == memory.time
    if (taken_back := take_back(around)) and not has_steps:
        return taken_back
    turn, served = recall.undo(clause, around), last_served(around)
    if taken_back:
        return replace(turn, change=taken_back.change, aim=served.aim if served else None)
    if not (served and memory.done and memory.done.time == served.done.time):
        return turn
    asked = turn.question.steps if turn.question else ()
    ids = [step.action.device.entity_id for step in (*turn.steps, *asked)]
    planned = {step.action.device.entity_id: step.action.device for step in served.done.steps}
    ids = [e for e, device in planned.items() if not {e, *(device.members or ())}.isdisjoint(ids)]
    return replace(turn, change=_against(ids, around, say("will_check_next")))


def take_back(around: Circumstances) -> Plan | None:
    """Reverse what the last turn said that it had learned or forgotten."""
    last = around.memory.change
    if not (last.removed or any(lesson.kind not in HINTS for lesson in last.added)):
        return None
    promise = say("let_go" if last.added else "remembered")
    return Plan(change=Change(last.removed, last.added, (promise,)))


def _against(entity_ids: list[str], around: Circumstances, promise: Message) -> Change:
    served, pupil = last_served(around), pupil_of(around)
    if served is None or served.aim.scope is not Scope.GOAL:
        return Change()
    since = (x for x in pupil.lessons if x.aim.time >= served.aim.time and x.kind is Kind.REFUSED)
    counted, aim = {lesson.entity_id for lesson in since}, anew(served.aim, around)
    fresh = [entity_id for entity_id in dict.fromkeys(entity_ids) if entity_id not in counted]
    return pupil.noting([Lesson(aim, Kind.REFUSED, entity_id) for entity_id in fresh], promise)
