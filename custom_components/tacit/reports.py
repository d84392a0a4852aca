"""Notifications about steps that went wrong after the reply was given."""

from collections import defaultdict
from collections.abc import Iterable

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from .executor import Outcome, Result

_OUTCOMES = {
    Outcome.FAILED: "The device did not do it.",
    Outcome.FORBIDDEN: "Whoever asked for this no longer has permission.",
    Outcome.UNKNOWN: "The device did not confirm it, so this may not have happened.",
}


def problem_of(result: Result) -> str:
    """Return what went wrong, or nothing if nothing is known to have."""
    return _OUTCOMES.get(result.outcome, "")


def with_reason(step: str, result: Result) -> str:
    """Return a step, and the reason for its result if one was given."""
    return f"{step}: {result.reason}" if result.reason else step


@callback
def async_report(hass: HomeAssistant, title: str, problems: Iterable[tuple[str, str]]) -> None:
    """Leave one notification for each thing that went wrong, with the steps that it befell."""
    lines = defaultdict(list)
    for step, why in problems:
        # An indented block, so that a name is not read as Markdown.
        lines[why].append("    " + " ".join(step.split()))
    for why, texts in lines.items():
        persistent_notification.async_create(hass, "\n".join([why, "", *texts]), title)


@callback
def async_report_later(hass: HomeAssistant, pending: Iterable[tuple[str, Result]]) -> None:
    """Keep watching some steps, and leave a notification for those that do not work out."""

    async def watch(step: str, result: Result) -> None:
        if result.sequel and (why := problem_of(final := await result.sequel)):
            async_report(hass, "A command did not work", [(with_reason(step, final), why)])

    for step, result in pending:
        hass.async_create_background_task(watch(step, result), "tacit watch")
