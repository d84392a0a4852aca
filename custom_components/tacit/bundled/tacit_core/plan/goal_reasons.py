"""Why a goal has its steps, or has none, in terms that a person would give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..capabilities.actions import Action, Setting
from ..capabilities.effects import effect_of, unmet
from ..capabilities.registry import possible_actions
from ..dialogue.plans import GoalState
from ..entities import Daypart, Device
from ..home.conditions import Condition
from ..home.kinds import occasion_of
from ..home.rooms import Mention
from ..home.survey import Request, Survey
from ..learning.lessons import Scope
from ..messages import Message, RoomName, Term, say
from ..model.bundle import UNLISTED
from ..model.estimator import RequestEstimator
from ..resolve.context import Context

_MATTERS = 0.5  # in PMI: a reading that gives a step less than this is no cause of it
_MOST_FLIPPED = 300  # devices. In a larger home only the rooms at hand are looked at
_FLIPPED = {"on": "off", "open": "closed", "locked": "unlocked", "playing": "paused"}
_FLIPPED |= {other: state for state, other in _FLIPPED.items()}
_OF_STATE = (
    Setting.ON,
    Setting.OFF,
    Setting.OPEN,
    Setting.CLOSE,
    Setting.LOCK,
    Setting.PAUSE,
    Setting.PLAY,
)


def reasons_for(
    actions: Sequence[Action],
    state: GoalState,
    request: Request,
    estimator: RequestEstimator,
    survey: Survey,
) -> Iterator[Message]:
    """Yield the goal as understood, and the room, readings, hour and lessons that counted."""
    ids = {action.device.entity_id for action in actions}
    taught = [lesson.aim.time for lesson in state.lessons if lesson.entity_id in ids]
    if state.aim and state.aim.scope is Scope.PHRASE:
        yield say("why_routine", time=state.lessons[0].aim.time)
        return
    named = [action for action in actions if estimator.is_by_purpose(action)]
    actions = [action for action in actions if action not in named]
    if named:
        yield say("why_purpose", devices=[action.device for action in named])
    if estimator.is_goal and actions:
        yield say("why_goal", goal=_understood(estimator))
    rooms = {survey.room_of.get(action.device, survey.nowhere) for action in actions}
    if len(rooms) == 1 and (room := next(iter(rooms))).name:
        is_named = state.moved_to is not None or (request.mention and room in request.mention.rooms)
        key = (
            "why_named_room"
            if is_named
            else "why_own_room"
            if room is request.speaker
            else "why_usual_room"
        )
        yield say(key, room=RoomName(room.name))
    for condition in Condition:
        rooms_with = (
            a
            for a in actions
            if condition in survey.room_of.get(a.device, survey.nowhere).conditions
        )
        sensed = (
            list(filter(None, map(survey.proposed, rooms_with)))
            if condition is not Condition.UNLIT
            else []
        )
        gains = dict(
            zip(sensed, estimator.owed_to(condition, sensed) if sensed else (), strict=True)
        )
        if (best := max(gains, key=gains.__getitem__, default=None)) and gains[best] > _MATTERS:
            yield say("why_sensor", condition=Term("conditions", condition))
    if survey.daypart is Daypart.NIGHT and any(_is_lower_at_night(a, survey) for a in actions):
        yield say("why_night")
    if taught:
        yield say("why_lesson", time=max(taught))


def _understood(estimator: RequestEstimator) -> Term:
    """Return the situation if it has a name, and else the likeliest need."""
    if estimator.situation != UNLISTED:
        return Term("situations", estimator.situation)
    return Term("needs", max(estimator.needs, key=estimator.needs.__getitem__, default=""))


def _is_lower_at_night(action: Action, survey: Survey) -> bool:
    kind = survey.kind(action.device)
    if kind is None or action.operation or action.setting not in (Setting.ON, Setting.UP):
        return False
    by_day = possible_actions(action.device, occasion_of(kind, Daypart.DAY, survey.home.fahrenheit))
    return any(a.setting is action.setting and a.calls != action.calls for a in by_day)


def already_so(request: Request, context: Context) -> list[Device]:
    """Return the devices that a goal would surely set, had they not been so already."""
    survey, near = context.survey, request.mention.rooms if request.mention else (request.speaker,)
    rooms = survey.rooms if len(survey.room_of) <= _MOST_FLIPPED else filter(None, near)
    own = (d for room in rooms for d in room.devices if d.state in _FLIPPED and room.kind_of(d))
    flipped = {d: replace(d, state=_FLIPPED[d.state], position=None) for d in own}
    home = replace(survey.home, devices=tuple(flipped.get(d, d) for d in survey.home.devices))
    other = Survey(home, survey.naming, survey.daypart, survey)
    speaker = request.speaker and other.room_called(request.speaker.name)
    mention = request.mention and Mention(
        request.mention.kind, tuple(other.room_called(room.name) for room in request.mention.rooms)
    )
    estimator = RequestEstimator(
        context.model, other, replace(request, speaker=speaker, mention=mention)
    )
    actions, upper = estimator.shortlist([]), context.model.bundle.thresholds[context.caution].upper
    scores = estimator.score([], actions) if actions else ()
    sure = (action for action, score in zip(actions, scores, strict=True) if score > upper)
    real = {survey.devices[action.device.entity_id]: action for action in sure}
    return [
        device for device, action in real.items() if device in flipped and _is_met(device, action)
    ]


def _is_met(device: Device, action: Action) -> bool:
    left = unmet(device, effect_of(device.domain, action.calls))
    return "state" not in left and (action.setting in _OF_STATE or left.keys() <= {"color_temp"})
