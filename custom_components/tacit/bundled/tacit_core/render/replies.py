"""Put a plan's outcome into one reply."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from ..capabilities.actions import Action
from ..dialogue.plans import Plan
from ..messages import Duration, Message, say


def reply(plan: Plan, failed: Sequence[Action], unconfirmed: Sequence[Action]) -> list[Message]:
    """Return what to say, up to any question, once the steps have been tried."""
    done = [a for a in plan.actions if a not in failed and a not in unconfirmed]
    outcomes = {"done": done, "unconfirmed": unconfirmed, "failed": failed}
    times = defaultdict(list)
    for later in plan.still_due(failed):
        times[later.cue or later.due].append(later.action)
    fades = dict.fromkeys(later.fade for later in plan.still_due(failed))
    return [
        *(say(key, steps=tuple(actions)) for key, actions in outcomes.items() if actions),
        *(say(_promise(actions, due), steps=actions, due=due) for due, actions in times.items()),
        *(say("fading", length=Duration(own)) for own in fades if own),
        *plan.remarks,
        *plan.change.promise,
    ]


def _promise(actions: Sequence[Action], due: object) -> str:
    """Return the key of what promises some steps. An alarm is given by the clock, however near."""
    is_alarm = isinstance(due, datetime) and any(action.wording == "wake" for action in actions)
    return "will_ring" if is_alarm else "will_do"
