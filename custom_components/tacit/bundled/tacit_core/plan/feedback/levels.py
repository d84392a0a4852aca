"""Learn levels from "too bright", "a bit warmer" and "no, 30%"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from ...capabilities.actions import Action
from ...dialogue.plans import Plan
from ...dialogue.state import AT_ONCE, Served
from ...entities import Device
from ...frames import ADJUSTING, FALLING, RISING, Act, Clause, Mark
from ...learning.lessons import Aim, Kind, Lesson
from ...learning.similarity import complaint_in
from ...locale import QUANTITIES
from ...messages import say
from ...planner import Step
from ...resolve.context import Circumstances
from ...resolve.focus import (
    about,
    adjustable,
    anew,
    devices_of,
    last_served,
    names_a_target,
    offered,
    pupil_of,
)
from ...understand.comparatives import finds_fault, is_about_heat, way_of
from ...understand.cues import says
from .. import follow_ups
from ..commands.interpret import interpret
from ..resume import Sequel, throughout
from .level_lessons import converged, effective, level_lessons, part_way

_SOON = timedelta(minutes=10)
_SIZES = frozenset({*QUANTITIES["amounts"]["small"], *QUANTITIES["amounts"]["large"]})


def correct_level(clause: Clause, around: Circumstances) -> Plan | None:
    """Mend and learn a level that the last goal set. None if the clause is about something else.

    A plain command counts only at once, and only for a device of that plan.
    """
    complains = finds_fault(clause)
    served = last_served(around, within=_SOON if complains else AT_ONCE)
    if served is None or clause.spans(Mark.TIME) or (says(clause.text, "once") and not complains):
        return None
    devices = devices_of(served, around)
    if clause.act in (Act.MORE, Act.LESS) and around.memory.subject and around.memory.done:
        turn = follow_ups.adjust(clause, around)
        own = {a: level_lessons(a, clause, anew(served.aim, around), around) for a in turn.actions}
        lessons = {
            converged(a, found, around): effective(found, clause, served, around)
            for a, found in own.items()
        }
        steps = tuple(Step(a, step.score) for a, step in zip(lessons, turn.steps, strict=True))
        return (
            _Noted(lessons, served.aim).apply(replace(turn, steps=steps), around) if steps else None
        )
    if clause.act is Act.GOAL and (ordered := _as_command(clause, around)):
        mention = around.survey.request(clause.text, around.moment.area).mention
        near = [d for d in devices if not mention or around.survey.room_of.get(d) in mention.rooms]
        pool = adjustable(ordered, near, around)
        return _mended(ordered, pool, served, around) if pool else None
    if clause.act in ADJUSTING or (clause.act in (Act.OPEN, Act.CLOSE) and _has_level(clause)):
        pool = adjustable(clause, devices, around)
        if complains and is_about_heat(clause) and not (pool or names_a_target(clause)):
            # "Too warm" is about the room, though the plan's lamp could take a cooler tone.
            return interpret([clause], about([], around)).plan()
        return _mended(clause, pool, served, around)
    return None


def _mended(
    clause: Clause, pool: Sequence[Device], served: Served, around: Circumstances
) -> Plan | None:
    """Carry out a command at the learned levels, if it is for any device of the plan."""
    errand = interpret([clause], about(pool, around) if pool else around)
    devices = [*devices_of(served, around), *offered(around)]
    # A plan that lights a room answers for the room's other lights too.
    room_of, is_fault = around.survey.room_of, finds_fault(clause)
    lit = {room_of.get(d) for d in devices if d.domain == "light" and d.active and is_fault}
    aim, lessons = anew(served.aim, around), dict[Action, list[Lesson]]()

    def tuned(action: Action) -> Action:
        device = action.device
        if device in devices or (device.domain == "light" and room_of.get(device) in lit):
            own = level_lessons(
                action := part_way(action, clause, served, around), clause, aim, around
            )
            action = converged(action, own, around)
            lessons[action] = effective(own, clause, served, around)
        return action

    readings = tuple(replace(r, actions=tuple(map(tuned, r.actions))) for r in errand.readings)
    is_at_its_end = pool and readings and not any(reading.actions for reading in readings)
    if not (lessons or is_at_its_end):
        return None
    turn = replace(errand, readings=readings).plan()
    return throughout(turn, _Noted(lessons, served.aim), around)


@dataclass(frozen=True)
class _Noted(Sequel):
    lessons: Mapping[Action, list[Lesson]]
    aim: Aim

    def apply(self, turn: Plan, around: Circumstances) -> Plan:
        taken = [lesson for action in turn.actions for lesson in self.lessons.get(action, ())]
        promise = say("not_unasked" if all(x.kind is Kind.REFUSED for x in taken) else "noted")
        return replace(turn, aim=self.aim, change=pupil_of(around).noting(taken, promise))


def _has_level(clause: Clause) -> bool:
    return bool(clause.spans(Mark.VALUE) or clause.spans(Mark.AMOUNT))


def _as_command(clause: Clause, around: Circumstances) -> Clause | None:
    """Return "way too bright", which reads as a goal, as the command that it comes to."""
    act, chance = complaint_in(around.model, clause.text)
    if way := way_of(clause):
        act, chance = way, clause.chance(RISING | FALLING | {Act.GOAL})
    sized = (w.mark is not Mark.TARGET and w.text in _SIZES for w in clause.words)
    words = [
        replace(w, mark=Mark.AMOUNT) if is_size else w
        for w, is_size in zip(clause.words, sized, strict=True)
    ]
    return Clause(tuple(words), {act: chance}) if chance > 0.5 else None
