"""Keep a goal to one direction: never more of what is complained of, nor "up or down?"."""

from dataclasses import replace

from ..capabilities.actions import Action, Setting
from ..frames import RISING, Act
from ..home.survey import Request
from ..learning.similarity import complaint_in
from ..model.runtime import Model
from ..planner import Doubt, Rollout
from ..understand.comparatives import understated, way_in

_COMPLAINED_OF: dict[Act | None, str] = {
    Act.BRIGHTER: "light",
    Act.DIMMER: "light",
    Act.LOUDER: "media_player",
    Act.QUIETER: "media_player",
}
_TONES = (Setting.WARM_WHITE, Setting.COOL_WHITE)


def mending_act(model: Model, request: Request) -> Act | None:
    """Return the act that mends a goal, if it is a complaint about a level."""
    act, chance = complaint_in(model, request.text)
    return way_in(request.gloss) or understated(request.gloss) or (act if chance > 0.5 else None)


def worsens(action: Action, mending: Act | None) -> bool:
    """Return whether a step goes the way that is complained of."""
    if action.device.domain != _COMPLAINED_OF.get(mending) or action.setting in _TONES:
        return False
    return action.increases != (mending in RISING)


def one_way(rollout: Rollout[Action]) -> Rollout[Action]:
    """Leave out of a choice the steps that go against its best one, on the same sort of device."""
    if not (rollout.question and rollout.question.is_choice):
        return rollout
    best = rollout.question.steps[0].action
    steps = tuple(
        step
        for step in rollout.question.steps
        if step.action.device.domain != best.device.domain
        or step.action.increases == best.increases
    )
    return replace(rollout, question=Doubt(steps, is_choice=len(steps) > 1))
