"""Tell what "you forgot the kettle" wants done with the kettle."""

from ...capabilities.actions import Setting
from ...entities import Device
from ...frames import Act
from ...learning.lessons import StoredAction
from ...learning.stored_actions import action_for
from ..goals import Goal

# These depend on a device's present state, so they are kept as the commands that they come to.
_AS_ACTS = {
    Setting.OFF: Act.OFF, Setting.OPEN: Act.OPEN, Setting.CLOSE: Act.CLOSE, Setting.LOCK: Act.LOCK,
    Setting.UNLOCK: Act.UNLOCK, Setting.PLAY: Act.PLAY, Setting.PAUSE: Act.PAUSE,
}  # fmt: skip
_STOPS = (Setting.OFF, Setting.PAUSE, Setting.ECO)
_NEAR = 1.0  # how far under the lower threshold the estimator's best step is still trusted


def default_action(
    device: Device, goal: Goal, winds_down: bool = False, wanted: bool = False
) -> StoredAction | None:
    """Return the estimator's step for a device if it has one, and otherwise the plain one.

    A device that is `wanted` is never switched off.
    """
    own = goal.context.survey.actions_of(device)
    own = [action for action in own if not (wanted and action.setting in _STOPS)]
    scores = dict(zip(own, goal.estimator.score([], own), strict=True)) if own else {}
    best = max(own, key=scores.__getitem__, default=None)
    if best and scores[best] >= goal.thresholds.lower - _NEAR:
        return (
            StoredAction(act=_AS_ACTS[best.setting])
            if best.setting in _AS_ACTS
            else StoredAction(best.setting)
        )
    if device.domain == "lock":
        acts = [Act.LOCK]
    elif device.domain in ("cover", "valve"):
        acts = [Act.CLOSE if device.active else Act.OPEN]
    elif device.active and winds_down and not wanted:
        acts = [Act.OFF]
    else:
        acts = [Act.PLAY] * (device.state in ("idle", "paused")) + [Act.ON]
    stored_actions = (StoredAction(act=act) for act in acts)
    return next(
        (stored for stored in stored_actions if action_for(stored, device, goal.context.survey)),
        None,
    )
