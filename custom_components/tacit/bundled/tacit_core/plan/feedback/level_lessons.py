"""What a request for another level teaches."""

import math
from collections.abc import Sequence

from ...capabilities.actions import Action
from ...capabilities.aspects import HAVE_NO_LEVEL, RELATIVE, at_level, levels_of, present_level
from ...dialogue.state import LastGoal
from ...frames import Act, Frame, Mark
from ...learning.beliefs import level_from
from ...learning.lessons import Aim, Kind, Lesson, Level, StoredAction
from ...resolve.context import Context
from ...resolve.focus import learner_of
from ...understand.comparatives import finds_fault
from ...understand.values import read_amount


def level_lessons(action: Action, clause: Frame, aim: Aim, context: Context) -> list[Lesson]:
    """Return what an action that was asked for says of its device's levels."""
    fahrenheit = context.survey.home.fahrenheit
    amount = read_amount(" ".join(clause.texts(Mark.AMOUNT)))
    exact = bool(clause.spans(Mark.VALUE)) or amount.number is not None or amount.share is not None
    lessons = []
    for aspect, level in levels_of(action, fahrenheit).items():
        was = None if exact else present_level(action.device, aspect, fahrenheit)
        was = None if was is None or was == level else round(was, 2)
        lessons.append(
            Lesson(aim, Kind.LEVEL, action.device.entity_id, level=Level(aspect, level, was))
        )
    return lessons


def part_way(action: Action, clause: Frame, served: LastGoal | None, context: Context) -> Action:
    """Take back only half of a nudge: who was cold at 20 and is too warm at 22 wants 21."""
    entity_id, fahrenheit = action.device.entity_id, context.survey.home.fahrenheit
    steps = (
        [s.action for s in served.done.steps if s.action.device.entity_id == entity_id]
        if served
        else []
    )
    amount = read_amount(" ".join(clause.texts(Mark.AMOUNT)))
    if len(steps) != 1 or clause.spans(Mark.VALUE) or amount.number or amount.size > 1:
        return action
    for aspect, level in levels_of(action, fahrenheit).items():
        if _turns_round(steps[0], Level(aspect, level), fahrenheit):
            ends = (
                present_level(d, aspect, fahrenheit) or 0 for d in (steps[0].device, action.device)
            )
            return at_level(action, aspect, sum(ends) / 2, fahrenheit)
    return action


def converged(action: Action, lessons: Sequence[Lesson], context: Context) -> Action:
    """Return an action at the level that tomorrow will get, given its own new lessons."""
    for lesson in lessons:
        assert lesson.level is not None
        aspect, aim = lesson.level.aspect, lesson.aim
        known = [
            x
            for x in learner_of(context).about(aim.scope, aim.words, as_topic=True)
            if x.entity_id == lesson.entity_id and x.level and x.level.aspect == aspect
        ]
        level = level_from([*known, lesson])
        if not math.isclose(level, lesson.level.to):
            action = at_level(action, aspect, level, context.survey.home.fahrenheit)
    return action


def effective(
    levels: list[Lesson], clause: Frame, served: LastGoal, context: Context
) -> list[Lesson]:
    """Return the lessons that will tell tomorrow, since a level needs a step to apply to.

    A complaint about a light that a scene set, or that the plan switched off, makes it a step.
    """
    if not levels:
        return []
    first = levels[0]
    steps = [s.action for s in served.done.steps if s.action.device.entity_id == first.entity_id]
    if steps and steps[-1].setting not in HAVE_NO_LEVEL:
        fahrenheit = context.survey.home.fahrenheit
        kept = [x for x in levels if x.level and not _turns_round(steps[0], x.level, fahrenheit)]
        # The goal may have been taken for its opposite, so the nudge is next time only offered.
        return kept or [Lesson(first.aim, Kind.REFUSED, first.entity_id)]
    if first.entity_id.startswith("light.") and (not steps or finds_fault(clause)):
        return [Lesson(first.aim, Kind.WANT, first.entity_id, StoredAction(act=Act.ON)), *levels]
    return []


def _turns_round(step: Action, level: Level, fahrenheit: bool) -> bool:
    """Return whether a nudge would come to nothing at a level, or go the other way."""
    before = present_level(step.device, level.aspect, fahrenheit)
    planned = levels_of(step, fahrenheit).get(level.aspect)
    if step.setting not in RELATIVE or before is None or planned is None:
        return False
    return (planned - before) * (level.to - before) <= 0
