"""Notifications about steps that went wrong after the reply was given."""

from collections import defaultdict
from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback

from .bundled.tacit_core.messages import Message, say
from .executor import Outcome, Result
from .notifying import async_notify

_OUTCOMES = {
    Outcome.FAILED: say("problem_failed"),
    Outcome.FORBIDDEN: say("problem_forbidden"),
    Outcome.UNKNOWN: say("problem_unknown"),
}


def problem_of(result: Result) -> Message | None:
    """Return what went wrong, or nothing if nothing is known to have."""
    return _OUTCOMES.get(result.outcome)


def with_reason(step: object, result: Result) -> object:
    """Return a step, and the reason for its result if one was given."""
    return say("with_reason", step=step, reason=result.reason) if result.reason else step


@callback
def async_report(
    hass: HomeAssistant, title: Message, problems: Iterable[tuple[object, Message]]
) -> None:
    """Leave one notification for each thing that went wrong, with the steps that it befell."""
    steps = defaultdict(list)
    for step, why in problems:
        steps[why].append(step)
    for why, own in steps.items():
        async_notify(hass, title, why, own)


@callback
def async_report_later(hass: HomeAssistant, pending: Iterable[tuple[object, Result]]) -> None:
    """Keep watching some steps, and leave a notification for those that do not work out."""

    async def watch(step: object, result: Result) -> None:
        if result.sequel and (why := problem_of(final := await result.sequel)):
            async_report(hass, say("title_command"), [(with_reason(step, final), why)])

    for step, result in pending:
        hass.async_create_background_task(watch(step, result), "tacit watch")
