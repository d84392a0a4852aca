"""Learn levels from "too bright", "a bit warmer" and "no, 30%"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from ...language.clauses import FALLING, RISING, Act, Clause, Mark
from ...language.tables import QUANTITIES
from ...language.values import read_amount
from ...planner import Step
from ..actions import Action
from ..circumstances import Circumstances
from ..commands.changes import change
from ..commands.interpret import interpret
from ..commands.orders import Order
from ..devices import Device
from ..dialogue import follow_ups
from ..dialogue.memory import Served
from ..turn import Turn
from .context import about, anew, devices_of, last_served, pupil_of
from .hypotheses import level_from
from .kinship import complaint_in
from .lessons import Aim, Kind, Lesson, Level
from .levels import TONE, at_level, levels_of, present_level
from .tables import SAYINGS, says

ADJUSTING = RISING | FALLING | {Act.SET}
_AT_ONCE, _SOON = timedelta(minutes=2), timedelta(minutes=10)
_SIZES = frozenset({*QUANTITIES["amounts"]["small"], *QUANTITIES["amounts"]["large"]})
# What a bare comparative is about, where the plan set several kinds of device.
_MEANT = {
    Act.WARMER: "climate", Act.COOLER: "climate", Act.LOUDER: "media_player",
    Act.QUIETER: "media_player",
}  # fmt: skip


def correct_level(clause: Clause, around: Circumstances) -> Turn | None:
    """Mend and learn a level that the last goal set. None if the clause is about something else.

    A plain command counts only at once, and only for a device of that plan.
    """
    complains = _complains(clause)
    served = last_served(around, within=_SOON if complains else _AT_ONCE)
    if served is None or clause.spans(Mark.TIME) or (says(clause.text, "once") and not complains):
        return None
    devices = devices_of(served, around)
    if clause.act in (Act.MORE, Act.LESS) and around.memory.subject and around.memory.done:
        turn = follow_ups.adjust(clause, around)
    elif clause.act is Act.GOAL and complains:
        if not (ordered := _as_command(clause, around)):
            return None
        pool = [
            d
            for d in adjustable(ordered, devices, around)
            if d.domain != "light" or ordered.act not in _MEANT
        ]
        mention = around.survey.request(clause.text, around.moment.area).mention
        pool = [d for d in pool if not mention or around.survey.room_of.get(d) in mention.rooms]
        if not pool:
            return None
        turn = interpret([clause := ordered], about(pool, around)).plan()
    elif clause.act in ADJUSTING or (clause.act in (Act.OPEN, Act.CLOSE) and _has_level(clause)):
        pool = adjustable(clause, devices, around)
        turn = interpret([clause], about(pool, around) if pool else around).plan()
    else:
        return None
    asked = turn.question.steps if turn.question else ()
    if not any(step.action.device in devices for step in (*turn.steps, *asked)):
        return None
    return turn.throughout(lambda part: _noted(part, clause, served, devices, around))


def adjustable(clause: Clause, devices: Sequence[Device], around: Circumstances) -> list[Device]:
    """Return those of a plan's devices that a comparative with no target is about."""
    if clause.act not in RISING | FALLING:
        return []
    order, survey = Order(clause.act, fahrenheit=around.survey.home.fahrenheit), around.survey
    pool = [d for d in devices if d.active and change(d, order)]
    pool = [d for d in pool if d.domain == _MEANT.get(clause.act)] or pool
    return [d for d in pool if survey.room_of.get(d) is around.speaker] or pool


def level_lessons(action: Action, clause: Clause, aim: Aim, around: Circumstances) -> list[Lesson]:
    """Return what an action that was asked for says of its device's levels."""
    fahrenheit = around.survey.home.fahrenheit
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


def converged(action: Action, lessons: Sequence[Lesson], around: Circumstances) -> Action:
    """Return an action at the level that tomorrow will get, given its own new lessons."""
    for lesson in lessons:
        assert lesson.level is not None
        aspect, aim = lesson.level.aspect, lesson.aim
        known = [
            x
            for x in pupil_of(around).about(aim.scope, aim.words, as_topic=True)
            if x.entity_id == lesson.entity_id and x.level and x.level.aspect == aspect
        ]
        level = level_from([*known, lesson])
        if aspect != TONE or level != lesson.level.to:
            action = at_level(action, aspect, level, around.survey.home.fahrenheit)
    return action


def _noted(
    turn: Turn, clause: Clause, served: Served, devices: Sequence[Device], around: Circumstances
) -> Turn:
    aim, lessons, steps = anew(served.aim, around), list[Lesson](), []
    for step in turn.steps:
        own = level_lessons(step.action, clause, aim, around) * (step.action.device in devices)
        steps.append(Step(converged(step.action, own, around), step.score))
        lessons += own
    noted = pupil_of(around).noting(lessons, SAYINGS["noted"])
    return replace(turn, steps=tuple(steps), aim=served.aim, change=noted)


def _complains(clause: Clause) -> bool:
    """Return whether a clause finds fault. The "too" of "dim the hall too" does not."""
    opening = " ".join(word.text for word in clause.words[:-1])
    objects = says(clause.words[0].text, "objecting")
    return objects or says(opening, "complaining") or clause.words[-1].text == "enough"


def _has_level(clause: Clause) -> bool:
    return bool(clause.spans(Mark.VALUE) or clause.spans(Mark.AMOUNT))


def _as_command(clause: Clause, around: Circumstances) -> Clause | None:
    """Return "way too bright", which reads as a goal, as the command that it comes to."""
    act, chance = complaint_in(around.model, clause.text)
    words = [replace(w, mark=Mark.AMOUNT if w.text in _SIZES else Mark.NONE) for w in clause.words]
    return Clause(tuple(words), {act: chance}) if chance > 0.5 else None
