"""Learn levels from "too bright", "a bit warmer" and "no, 30%"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from ...capabilities.actions import Action
from ...dialogue.plans import Plan
from ...dialogue.state import AT_ONCE, LastGoal
from ...entities import Device
from ...frames import ADJUSTING, FALLING, RISING, Act, Frame, Mark
from ...learning.lessons import Aim, Kind, Lesson
from ...learning.similarity import complaint_in, mending_in
from ...locale import QUANTITIES
from ...messages import say
from ...planner import Step
from ...resolve.context import Context
from ...resolve.focus import (
    about,
    adjustable,
    anew,
    devices_of,
    last_served,
    learner_of,
    names_a_target,
    offered,
)
from ...understand.comparatives import finds_fault, is_about_heat, way_of
from ...understand.cues import says
from .. import follow_ups
from ..commands.interpret import interpret
from ..resume import Sequel, throughout
from .level_lessons import converged, effective, level_lessons, part_way

_SOON = timedelta(minutes=10)
_SLIGHT, _HINTED = 0.25, 0.6  # a need this likely is worth an offer, which that chance gives
_SIZES = frozenset({*QUANTITIES["amounts"]["small"], *QUANTITIES["amounts"]["large"]})


def correct_level(clause: Frame, context: Context) -> Plan | None:
    """Mend and learn a level that the last goal set. None if the clause is about something else.

    A plain command counts only at once, and only for a device of that plan.
    """
    complains = finds_fault(clause)
    served = last_served(context, within=_SOON if complains else AT_ONCE)
    if served is None or clause.spans(Mark.TIME) or (says(clause.text, "once") and not complains):
        return None
    devices = devices_of(served, context)
    if clause.act in (Act.MORE, Act.LESS) and context.dialogue.subject and context.dialogue.done:
        plan = follow_ups.adjust(clause, context)
        own = {
            a: level_lessons(a, clause, anew(served.aim, context), context) for a in plan.actions
        }
        lessons = {
            converged(a, found, context): effective(found, clause, served, context)
            for a, found in own.items()
        }
        steps = tuple(Step(a, step.score) for a, step in zip(lessons, plan.steps, strict=True))
        return (
            _Noted(lessons, served.aim).apply(replace(plan, steps=steps), context)
            if steps
            else None
        )
    if clause.act is Act.GOAL and (ordered := _as_command(clause, devices, context)):
        mention = context.survey.request(clause.text, context.moment.area).mention
        near = [d for d in devices if not mention or context.survey.room_of.get(d) in mention.rooms]
        pool = adjustable(ordered, near, context)
        return _mended(ordered, pool, served, context) if pool else None
    if clause.act in ADJUSTING or (clause.act in (Act.OPEN, Act.CLOSE) and _has_level(clause)):
        pool = adjustable(clause, devices, context)
        if complains and is_about_heat(clause) and not (pool or names_a_target(clause)):
            # "Too warm" is about the room, though the plan's lamp could take a cooler tone.
            return interpret([clause], about([], context)).plan()
        return _mended(clause, pool, served, context)
    return None


def _mended(
    clause: Frame, pool: Sequence[Device], served: LastGoal, context: Context
) -> Plan | None:
    """Carry out a command at the learned levels, if it is for any device of the plan."""
    command = interpret([clause], about(pool, context) if pool else context)
    devices = [*devices_of(served, context), *offered(context)]
    # A plan that lights a room answers for the room's other lights too.
    room_of, is_fault = context.survey.room_of, finds_fault(clause)
    lit = {room_of.get(d) for d in devices if d.domain == "light" and d.active and is_fault}
    aim, lessons = anew(served.aim, context), dict[Action, list[Lesson]]()

    def tuned(action: Action) -> Action:
        device = action.device
        if device in devices or (device.domain == "light" and room_of.get(device) in lit):
            own = level_lessons(
                action := part_way(action, clause, served, context), clause, aim, context
            )
            action = converged(action, own, context)
            lessons[action] = effective(own, clause, served, context)
        return action

    readings = tuple(replace(r, actions=tuple(map(tuned, r.actions))) for r in command.readings)
    is_at_its_end = pool and readings and not any(reading.actions for reading in readings)
    if not (lessons or is_at_its_end):
        return None
    plan = replace(command, readings=readings).plan()
    return throughout(plan, _Noted(lessons, served.aim), context)


@dataclass(frozen=True)
class _Noted(Sequel):
    lessons: Mapping[Action, list[Lesson]]
    aim: Aim

    def apply(self, plan: Plan, context: Context) -> Plan:
        taken = [lesson for action in plan.actions for lesson in self.lessons.get(action, ())]
        promise = say("not_unasked" if all(x.kind is Kind.REFUSED for x in taken) else "noted")
        return replace(plan, aim=self.aim, change=learner_of(context).noting(taken, promise))


def _has_level(clause: Frame) -> bool:
    return bool(clause.spans(Mark.VALUE) or clause.spans(Mark.AMOUNT))


def _as_command(clause: Frame, planned: Sequence[Device], context: Context) -> Frame | None:
    """Return "way too bright", which reads as a goal, as the command that it comes to."""
    act, chance = complaint_in(context.model, clause.said)
    if way := way_of(clause):
        act, chance = way, clause.chance(RISING | FALLING | {Act.GOAL})
    elif not chance:
        hints = mending_in(context.model, clause.said)
        fitting = (a for a in hints if adjustable(Frame(clause.words, {a: 1.0}), planned, context))
        act = max(fitting, key=hints.__getitem__, default=act)
        chance = _HINTED if hints[act] > _SLIGHT else 0
    sized = (w.mark is not Mark.TARGET and w.text in _SIZES for w in clause.words)
    words = [
        replace(w, mark=Mark.AMOUNT) if is_size else w
        for w, is_size in zip(clause.words, sized, strict=True)
    ]
    return Frame(tuple(words), {act: chance}) if chance > 0.5 else None
