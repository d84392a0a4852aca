"""Diagnostics: settings and counts, with no sentence and no name of a person, room or device."""

from collections import Counter
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from . import TacitConfigEntry
from .bundled.tacit_core.model.bundle import SHIPPED
from .const import CONF_FALLBACK, CONF_LANGUAGE_MODEL, CONF_MODEL, DOMAIN
from .limits import async_find_limits

_NAMED_BY_THE_USER = {CONF_FALLBACK, CONF_LANGUAGE_MODEL, CONF_MODEL}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: TacitConfigEntry
) -> dict[str, Any]:
    """Return what a report of a fault needs."""
    settings = {
        "options": async_redact_data(entry.options, _NAMED_BY_THE_USER),
        "language": hass.config.language,
        "notices": sorted(name for domain, name in ir.async_get(hass).issues if domain == DOMAIN),
    }
    if entry.state is not ConfigEntryState.LOADED:
        return settings
    runtime, limits = entry.runtime_data, async_find_limits(hass)
    model, home = runtime.agent.model, await runtime.index.async_home()
    await hass.async_add_executor_job(lambda: model.bundle)  # its first use may load it
    exposed = [device for device in home.devices if device.exposed]
    gate = model.bundle.thresholds[runtime.agent.caution]
    return settings | {
        "model": {
            "shipped": model.bundle.folder == SHIPPED,
            "backend": type(model.backend).__name__,
            "situations": len(model.bundle.situations),
            "thresholds": [gate.lower, gate.upper],
        },
        "home": {
            "areas": len(home.areas),
            "exposed": dict(Counter(device.domain for device in exposed)),
            "unavailable": sum(not device.available for device in exposed),
            "no_room": len(limits.no_room),
            "unexposed_by_default": len(limits.unexposed),
        },
        "learning": runtime.learning.diagnostics(),
        "scheduled": len(runtime.schedule.waiting({device.entity_id for device in exposed})),
    }
