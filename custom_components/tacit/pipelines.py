"""The voice assistants that use Tacit."""

from typing import Any

from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN

# Reached through hass.data, since importing it needs packages that a home without voice lacks.
PIPELINES = "assist_pipeline"


@callback
def async_pipelines(hass: HomeAssistant) -> list[Any]:
    """Return the pipelines whose conversation agent is Tacit."""
    registry, data = er.async_get(hass), hass.data.get(PIPELINES)
    every = data.pipeline_store.async_items() if data else []
    agents = ((own, registry.async_get(own.conversation_engine)) for own in every)
    return [pipeline for pipeline, entry in agents if entry and entry.platform == DOMAIN]


@callback
def async_spoken_languages(hass: HomeAssistant) -> list[str]:
    """Return the languages that Tacit is set up to hear: its pipelines', or else the home's."""
    codes = (
        own.language if own.conversation_language == MATCH_ALL else own.conversation_language
        for own in async_pipelines(hass)
    )
    return list(codes) or [hass.config.language]
