"""Lessons and routines: list, teach, change, forget, undo, export and import."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import probatio
from homeassistant.const import UnitOfTemperature

from ..bundled.tacit_core.errors import SpokenError
from ..bundled.tacit_core.learning.lessons import HINTS, Change, Kind, Lesson, Scope
from ..bundled.tacit_core.learning.similarity import phrase_key
from ..bundled.tacit_core.messages import Named, say
from ..bundled.tacit_core.plan.feedback.routines import check_phrase, steps_of
from ..bundled.tacit_core.plan.feedback.summaries import occasion, summary
from ..bundled.tacit_core.resolve.focus import learner_of
from ..bundled.tacit_core.understand.codes import split_code
from ..bundled.tacit_core.understand.sentences import check_sentence
from .commands import PAGING, Caller, Fields, command, matches, paged
from .teaching import read_steps
from .turns import find_turn

_HAVE_STEPS = (Scope.GOAL, Scope.PHRASE)
_LESSON = {probatio.Required("lesson"): str}


async def _async_list(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Return a page of lessons, those of one goal together and the latest goal first."""
    lessons, people = _visible(caller), await caller.async_names()
    states = map(caller.hass.states.get, filter(caller.may_read, {x.entity_id for x in lessons}))
    names = {state.entity_id: state.name for state in states if state}
    fahrenheit = caller.hass.config.units.temperature_unit == UnitOfTemperature.FAHRENHEIT

    def row(lesson: Lesson, group: Sequence[Lesson]) -> dict[str, Any]:
        name = names.get(lesson.entity_id)
        return {
            "id": lesson.id,
            "group": group[0].id,
            "group_size": len(group),
            "goal": caller.phrase(occasion(group[-1].aim)),
            "person": people.get(lesson.aim.person, "") if lesson.aim.person else None,
            "step": caller.phrase(
                summary(lesson, Named(name) if name else lesson.entity_id, fahrenheit)
            ),
            "time": lesson.aim.time.isoformat(),
            "is_hint": lesson.kind in HINTS,
            "can_change": lesson.aim.scope in _HAVE_STEPS,
        }

    def listing() -> dict[str, Any]:
        groups = sorted(_groups(lessons), key=lambda group: group[-1].aim.time, reverse=True)
        found = [
            (lesson, group)
            for group in groups
            for lesson in group
            if matches(fields["search"], lesson.aim.words, names.get(lesson.entity_id))
        ]
        page, place = paged(found, fields["page"])
        return {"lessons": [row(*pair) for pair in page], **place}

    return await caller.hass.async_add_executor_job(listing) | {
        "is_learning": caller.runtime.learning.notebook is not None,
        "can_undo": caller.user.id in caller.runtime.undoable,
    }


async def _async_teach(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Store a routine for some words, or for a recent turn's words and speaker."""
    past = find_turn(caller, fields["turn"]) if "turn" in fields else None
    words, agent = (past.heard if past else fields.get("words", "")).strip(), caller.runtime.agent
    check_sentence(words)
    if split_code(words, language=caller.language)[1]:
        raise SpokenError(say("no_code_later"))
    _check_learning(caller)
    home, moment = await caller.planning(past.area if past else None).async_surroundings()
    moment = replace(moment, person=past.user_id) if past else moment

    def routine() -> Change:
        context = agent.context_of(home, moment)
        check_phrase(words, context)
        aim = learner_of(context).aim(Scope.PHRASE, words)
        picks = read_steps(agent, fields["commands"], context)
        steps = (Lesson(aim, Kind.STEP, device.entity_id, stored) for device, stored in picks)
        return Change(tuple(steps), steps_of(aim, context))

    return await _async_apply(caller, await caller.hass.async_add_executor_job(routine))


async def _async_change(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Put some commands in the place of a lesson."""
    old, agent = _find(caller, fields["lesson"]), caller.runtime.agent
    if old.aim.scope not in _HAVE_STEPS:
        raise SpokenError(say("unsupported"))
    _check_learning(caller)
    home, moment = await caller.planning().async_surroundings()
    # A routine's steps are those of one aim. Any other lesson must be the last word on its device.
    is_step = old.kind is Kind.STEP
    aim = old.aim if is_step else replace(old.aim, time=moment.clock.now)

    def changed() -> Change:
        context = agent.context_of(home, moment)
        picks = read_steps(agent, fields["commands"], context, context.exposed([old.entity_id]))
        kind = Kind.STEP if is_step else Kind.WANT
        return Change(tuple(Lesson(aim, kind, d.entity_id, own) for d, own in picks), (old,))

    return await _async_apply(caller, await caller.hass.async_add_executor_job(changed))


async def _async_forget(caller: Caller, fields: Fields) -> dict[str, Any]:
    lessons = [lesson := _find(caller, fields["lesson"])]
    if fields["whole_goal"]:
        groups = await caller.hass.async_add_executor_job(_groups, _visible(caller))
        lessons = next((group for group in groups if lesson in group), lessons)
    return await _async_apply(caller, Change(removed=tuple(lessons)))


async def _async_undo(caller: Caller, _: Fields) -> dict[str, Any]:
    if (change := caller.runtime.undoable.get(caller.user.id)) is None:
        raise SpokenError(say("nothing_to_undo"))
    await caller.runtime.learning.async_apply(change)
    caller.runtime.undoable.pop(caller.user.id, None)
    return {}


async def _async_export(caller: Caller, _: Fields) -> dict[str, Any]:
    export = caller.runtime.learning.export()
    return export | {"lessons": [x for x in export["lessons"] if caller.may_see(x.get("person"))]}


async def _async_import(caller: Caller, fields: Fields) -> dict[str, Any]:
    learning = caller.runtime.learning
    before = learning.lessons
    count = await learning.async_import(fields["export"])
    ids = {record["id"] for record in fields["export"]["lessons"]}
    old, new = (tuple(x for x in own if x.id in ids) for own in (before, learning.lessons))
    caller.runtime.undoable[caller.user.id] = Change(old, new)
    return {"imported": count}


async def _async_apply(caller: Caller, change: Change) -> dict[str, Any]:
    await caller.runtime.learning.async_apply(change)
    caller.runtime.undoable[caller.user.id] = Change(change.removed, change.added)
    return {"added": len(change.added), "forgotten": len(change.removed)}


def _check_learning(caller: Caller) -> None:
    if caller.runtime.learning.notebook is None:
        raise SpokenError(say("switched_off"))


def _visible(caller: Caller) -> list[Lesson]:
    return [x for x in caller.runtime.learning.lessons if caller.may_see(x.aim.person)]


def _find(caller: Caller, lesson_id: str) -> Lesson:
    if lesson := next((x for x in _visible(caller) if x.id == lesson_id), None):
        return lesson
    raise SpokenError(say("gone"))


def _groups(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    """Group by person and words. A correction is filed under the clearest words of its goal."""
    groups: dict[object, list[Lesson]] = {}
    for lesson in lessons:
        aim = lesson.aim
        groups.setdefault((aim.person, aim.scope, phrase_key(aim.words)), []).append(lesson)
    return list(groups.values())


_COMMANDS = {probatio.Required("commands"): str}
_OCCASION = {probatio.Exclusive(key, "occasion"): str for key in ("words", "turn")}
COMMANDS = (
    command("lessons/list", _async_list, PAGING),
    command("lessons/teach", _async_teach, {**_OCCASION, **_COMMANDS}),
    command("lessons/change", _async_change, {**_LESSON, **_COMMANDS}),
    command(
        "lessons/forget",
        _async_forget,
        {**_LESSON, probatio.Optional("whole_goal", default=False): bool},
    ),
    command("lessons/undo", _async_undo),
    command("lessons/export", _async_export),
    command("lessons/import", _async_import, {probatio.Required("export"): object}, admin=True),
)
