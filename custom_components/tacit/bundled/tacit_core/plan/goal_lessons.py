"""Tell where a goal takes place, so that the lamp for reading here is not lit from another room."""

from collections.abc import Sequence

from ..capabilities.actions import Action
from ..home.rooms import Room
from ..home.survey import Request, Survey
from ..learning.learner import Pupil
from ..learning.lessons import Aim, Kind, Scope
from ..learning.preferences import Tastes
from ..learning.similarity import complaint_in
from ..planner import Plan, Step

_IN_ANY_ROOM = (Kind.AVOID, Kind.LEVEL)  # these start nothing, so they can do no harm elsewhere


def place(
    pupil: Pupil,
    survey: Survey,
    request: Request,
    plan: Plan[Action],
    chosen: Sequence[Step[Action]] = (),
) -> tuple[Aim, Tastes]:
    """Return a request's aim and tastes, given its plan without them.

    A goal whose plan is for several rooms or for another, such as leaving, is tied to none.
    """
    asked = plan.question.steps if plan.question else ()
    rooms = _rooms([*chosen, *plan.steps, *asked], survey)
    in_doubt = plan.question is not None and plan.question.is_choice and len(rooms) > 1
    sure = _rooms([*chosen, *plan.steps], survey) if in_doubt else rooms
    named = request.mention.rooms if request.mention else (request.speaker,)
    here = named[0] if len(named) == 1 else None
    if here is None:
        main = next(iter(rooms)) if len(rooms) == 1 else None
    else:
        main = here if not rooms or (here in rooms and len(rooms) <= 2) else None
    lessons = pupil.about(Scope.GOAL, request.text)
    ids = {None, *(room_id(room, survey) for room in (*sure, here))}
    if (
        not (rooms or here or request.mention)
        and len(taught := {x.aim.room for x in lessons} - {None}) == 1
    ):
        ids |= taught
    lessons = [x for x in lessons if x.kind in _IN_ANY_ROOM or x.aim.room in ids]
    mends = bool(lessons) and complaint_in(pupil.model, request.text)[1] > 0.5
    aim = pupil.aim(Scope.GOAL, request.text, room_id(main, survey))
    return aim, Tastes(survey, lessons, pupil.now, mends)


def room_id(room: Room | None, survey: Survey) -> str | None:
    """Return what a room is stored as: its area's id, which outlives a new name."""
    if room is None or room is survey.nowhere:
        return None
    return next((a.id for a in survey.home.areas if a.name == room.name and a.id), room.name)


def _rooms(steps: Sequence[Step[Action]], survey: Survey) -> set[Room]:
    rooms = {survey.room_of.get(step.action.device, survey.nowhere) for step in steps}
    return rooms - {survey.nowhere}
