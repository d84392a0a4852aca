"""Repair notices: a refused model, unreadable lessons, and confirmations that are bypassed."""

from contextlib import ExitStack
from enum import StrEnum, auto
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .learning import STORAGE_KEY, Learning
from .limits import NOTIFICATION
from .pipelines import PIPELINES, async_pipelines


class Notice(StrEnum):
    """The id of a notice, which is also the key of its text."""

    CONFIRMATION_BYPASSED = auto()
    LESSONS_DAMAGED = auto()
    LESSONS_UNREADABLE = auto()
    MODEL_REFUSED = auto()


@callback
def async_set_notice(hass: HomeAssistant, notice: Notice, detail: str) -> None:
    """Put a notice up, or take it down if there is no detail to give."""
    if not detail:
        ir.async_delete_issue(hass, DOMAIN, notice)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        notice.value,
        is_fixable=notice is Notice.MODEL_REFUSED,
        severity=ir.IssueSeverity.WARNING,
        translation_key=notice.value,
        # One line, which each text shows as an indented block, so that it is not read as Markdown.
        translation_placeholders={"detail": " ".join(detail.split())},
    )


@callback
def async_clear_notices(hass: HomeAssistant) -> None:
    """Take down all that Tacit has put up."""
    persistent_notification.async_dismiss(hass, NOTIFICATION)
    for notice in Notice:
        async_set_notice(hass, notice, "")


@callback
def async_report_lessons(hass: HomeAssistant, learning: Learning) -> None:
    """Name the files of lessons that could not be read."""
    async_set_notice(hass, Notice.LESSONS_DAMAGED, ", ".join(learning.set_aside))
    async_set_notice(hass, Notice.LESSONS_UNREADABLE, STORAGE_KEY if learning.unreadable else "")


@callback
def async_watch_pipelines(hass: HomeAssistant) -> CALLBACK_TYPE:
    """Keep a repair notice up while an assistant that uses Tacit prefers local commands."""
    cleanup = ExitStack()

    @callback
    def check() -> None:
        names = [own.name or own.id for own in async_pipelines(hass) if own.prefer_local_intents]
        async_set_notice(hass, Notice.CONFIRMATION_BYPASSED, ", ".join(names))

    async def changed(*_: Any) -> None:
        check()

    @callback
    def watch(event: Event[Any] | None = None) -> None:
        if event is None or event.data["component"] == PIPELINES:
            cleanup.callback(hass.data[PIPELINES].pipeline_store.async_add_listener(changed))
            check()

    cleanup.callback(async_set_notice, hass, Notice.CONFIRMATION_BYPASSED, "")
    if PIPELINES in hass.config.components:
        watch()
    else:
        cleanup.callback(hass.bus.async_listen(EVENT_COMPONENT_LOADED, watch))
    return cleanup.close
