"""Warn when a voice assistant's settings would bypass Tacit's confirmations."""

from contextlib import ExitStack
from typing import Any

from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN

BYPASSED = "confirmation_bypassed"
# Reached through hass.data, since importing it needs packages that a home without voice lacks.
_PIPELINES = "assist_pipeline"


@callback
def async_watch_pipelines(hass: HomeAssistant, agent_id: str) -> CALLBACK_TYPE:
    """Keep a repair notice up while an assistant that uses Tacit prefers local commands."""
    cleanup = ExitStack()

    @callback
    def check() -> None:
        names = [
            pipeline.name
            for pipeline in hass.data[_PIPELINES].pipeline_store.async_items()
            if pipeline.conversation_engine == agent_id and pipeline.prefer_local_intents
        ]
        if not names:
            ir.async_delete_issue(hass, DOMAIN, BYPASSED)
            return
        ir.async_create_issue(
            hass,
            DOMAIN,
            BYPASSED,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=BYPASSED,
            translation_placeholders={"assistants": " ".join(", ".join(names).split())},
        )

    async def changed(*_: Any) -> None:
        check()

    @callback
    def watch(event: Event[Any] | None = None) -> None:
        if event is None or event.data["component"] == _PIPELINES:
            cleanup.callback(hass.data[_PIPELINES].pipeline_store.async_add_listener(changed))
            check()

    cleanup.callback(ir.async_delete_issue, hass, DOMAIN, BYPASSED)
    if _PIPELINES in hass.config.components:
        watch()
    else:
        cleanup.callback(hass.bus.async_listen(EVENT_COMPONENT_LOADED, watch))
    return cleanup.close
