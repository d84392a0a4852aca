"""Learn from answers, and give the answer that the household always gives."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ..dialogue.plans import Turn
from ..home.rooms import Room
from ..learning.beliefs import usual
from ..learning.learner import Pupil
from ..learning.lessons import Aim, Deed, Kind, Lesson, Scope
from ..understand.answers import Answer
from .questions import Prompt


def heeding(
    turn: Turn, aim: Aim, lessons: Sequence[Lesson], pupil: Pupil, is_moved: bool = False
) -> Turn:
    """Return a turn whose question is answered by the lessons, or else adds to them.

    A goal that `is_moved` has had its room named, and is not sent on to another.
    """
    prompt, follow = turn.question, turn.on_answer
    if prompt is None or follow is None or aim.scope is Scope.PHRASE:
        return turn
    rest = None
    match _usual_answer(turn, prompt, aim, lessons, pupil):
        case Answer() as known:
            presumed = replace(prompt, menu=replace(prompt.menu, known=known))
            rest = follow(replace(turn, question=presumed), "")
        case Room(name=name) if aim.scope is Scope.GOAL and not is_moved:
            rest = follow(turn, name)
    if rest:
        return turn.followed_by(rest)

    def on_answer(asked: Turn, text: str) -> Turn | None:
        result = follow(asked, text)
        if result is None or result.question is prompt:
            return result and replace(result, on_answer=asked.on_answer)
        noted = pupil.noting(_shown(asked, prompt, result, aim))
        return replace(result, change=replace(noted, recited=result.change.recited))

    return replace(turn, on_answer=on_answer)


def _shown(asked: Turn, prompt: Prompt, result: Turn, aim: Aim) -> list[Lesson]:
    """Return what an answer shows, going by what it led to."""
    taken = [*result.actions, *(later.action for later in result.later)]
    devices = {action.device for action in taken}
    lower = asked.thresholds.lower if asked.thresholds else -math.inf
    if prompt.menu.is_choice and taken:
        picked = [s.action for s in prompt.steps if s.action.device in devices] or taken[:1]
        suggested = [s.action for s in prompt.steps if s.score < lower and s.action in taken]
        adopted = suggested if aim.scope is Scope.GOAL else []
        return [
            *(Lesson(aim, Kind.CHOSE, action.device.entity_id) for action in picked),
            *(Lesson(aim, Kind.ADOPTED, a.device.entity_id, Deed(a.setting)) for a in adopted),
        ]
    if aim.scope is Scope.NAME:
        return []
    if prompt.menu.is_choice and result.question:  # another room was named
        return [Lesson(aim, Kind.CHOSE, result.question.steps[0].action.device.entity_id)]
    lessons = []
    for step in prompt.steps[: prompt.menu.listed]:
        vouched = step.score >= lower
        kind, entity_id = Kind.AGREED if vouched else Kind.ADOPTED, step.action.device.entity_id
        agreed = Lesson(aim, kind, entity_id, Deed(step.action.setting))
        lessons.append(
            agreed if step.action.device in devices else Lesson(aim, Kind.REFUSED, entity_id)
        )
    return lessons


def _usual_answer(
    turn: Turn, prompt: Prompt, aim: Aim, lessons: Sequence[Lesson], pupil: Pupil
) -> Answer | Room | None:
    """Return the options that are always picked, or a room that is always named instead."""
    if not prompt.menu.is_choice or prompt.menu.is_sensitive:
        return None
    survey, devices = turn.voice.survey, [step.action.device for step in prompt.steps]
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
    at = usual(outcomes, [answer[0] for answer in answers], pupil.now) if answers else None
    if at is None:
        return None
    picked = sorted(number for number in outcomes[at] if isinstance(number, int))
    if len(picked) == len(outcomes[at]):
        return Answer(tuple(picked))
    return next((room for room in outcomes[at] if isinstance(room, Room)), None)
