"""Tacit: a conversation agent that turns goals into device actions, locally."""

from dataclasses import dataclass

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .bundled.tacit_core.calibration import Caution
from .bundled.tacit_core.home.agent import Agent
from .const import CONF_CAUTION, CONF_CONFIRM, CONF_LANGUAGE_MODEL, DOMAIN
from .limits import NOTIFICATION
from .model import REFUSED, async_load_model
from .schedule import Schedule
from .services import async_setup_services

PLATFORMS = [Platform.CONVERSATION]
CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)


@dataclass(frozen=True)
class Runtime:
    """What a loaded entry holds."""

    agent: Agent
    schedule: Schedule
    language_model: str | None = None  # an ai_task entity


type TacitConfigEntry = ConfigEntry[Runtime]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions."""
    async_setup_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Load the model and the schedule, and add the conversation entity."""
    model = await async_load_model(hass, entry)
    caution = Caution(entry.options.get(CONF_CAUTION, Caution.BALANCED))
    schedule = Schedule(hass)
    await schedule.async_load()
    entry.async_on_unload(async_at_started(hass, schedule.async_start))
    entry.async_on_unload(schedule.async_stop)
    entry.runtime_data = Runtime(
        Agent(model, caution, entry.options.get(CONF_CONFIRM, False)),
        schedule,
        entry.options.get(CONF_LANGUAGE_MODEL),
    )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Remove the conversation entity."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> None:
    """Forget the scheduled commands, and take down the notices."""
    ir.async_delete_issue(hass, DOMAIN, REFUSED)
    persistent_notification.async_dismiss(hass, NOTIFICATION)
    await Schedule(hass).async_remove()
