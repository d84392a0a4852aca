"""Tacit: a conversation agent that turns goals into device actions, locally."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers.start import async_at_started

from .bundled.tacit_core.calibration import Caution
from .bundled.tacit_core.errors import ModelError
from .bundled.tacit_core.estimator.runtime import Model
from .bundled.tacit_core.home.agent import Agent
from .const import CONF_CAUTION, CONF_CONFIRM, DOMAIN
from .schedule import Schedule

PLATFORMS = [Platform.CONVERSATION]


@dataclass(frozen=True)
class Runtime:
    """What a loaded entry holds."""

    agent: Agent
    schedule: Schedule


type TacitConfigEntry = ConfigEntry[Runtime]


async def async_setup_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Load the model and the schedule, and add the conversation entity."""
    try:
        model = await hass.async_add_executor_job(Model.load)
    except ModelError as error:
        raise ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key="damaged_model",
            translation_placeholders={"reason": str(error)},
        ) from error
    caution = Caution(entry.options.get(CONF_CAUTION, Caution.BALANCED))
    schedule = Schedule(hass)
    await schedule.async_load()
    entry.async_on_unload(async_at_started(hass, schedule.async_start))
    entry.async_on_unload(schedule.async_stop)
    entry.runtime_data = Runtime(
        Agent(model, caution, entry.options.get(CONF_CONFIRM, False)), schedule
    )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Remove the conversation entity."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> None:
    """Forget the scheduled commands."""
    await Schedule(hass).async_remove()
