"""Tell where a goal takes place, so that the lamp for reading here is not lit from another room."""

from collections.abc import Sequence

from ..capabilities.actions import Action
from ..home.rooms import Room
from ..home.survey import Request, Survey
from ..learning.lessons import Aim, Kind, Lesson, Scope
from ..planner import Rollout, Step
from ..resolve.context import Context
from ..resolve.focus import learner_of, room_id

_IN_ANY_ROOM = (Kind.AVOID, Kind.LEVEL)  # these start nothing, so they can do no harm elsewhere


def place(
    context: Context,
    request: Request,
    rollout: Rollout[Action],
    chosen: Sequence[Step[Action]] = (),
) -> tuple[Aim, tuple[Lesson, ...]]:
    """Return a request's aim and lessons, given its plan without them.

    A goal whose plan is for several rooms or for another, such as leaving, is tied to none.
    """
    learner, survey = learner_of(context), context.survey
    asked = rollout.question.steps if rollout.question else ()
    rooms = _rooms([*chosen, *rollout.steps, *asked], survey)
    in_doubt = rollout.question is not None and rollout.question.is_choice and len(rooms) > 1
    sure = _rooms([*chosen, *rollout.steps], survey) if in_doubt else rooms
    named = request.mention.rooms if request.mention else (request.speaker,)
    here = named[0] if len(named) == 1 else None
    if here is None:
        main = next(iter(rooms)) if len(rooms) == 1 else None
    else:
        main = here if not rooms or (here in rooms and len(rooms) <= 2) else None
    lessons = learner.about(Scope.GOAL, request.text)
    ids = {None, *(room_id(room, survey) for room in (*sure, here))}
    if (
        not (rooms or here or request.mention)
        and len(taught := {x.aim.room for x in lessons} - {None}) == 1
    ):
        ids |= taught
    lessons = [x for x in lessons if x.kind in _IN_ANY_ROOM or x.aim.room in ids]
    aim = learner.aim(Scope.GOAL, request.text, room_id(main, survey))
    return aim, tuple(lessons)


def _rooms(steps: Sequence[Step[Action]], survey: Survey) -> set[Room]:
    rooms = {survey.room_of.get(step.action.device, survey.nowhere) for step in steps}
    return rooms - {survey.nowhere}
