"""Tacit: a conversation agent that turns goals into device actions, locally."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError

from .bundled.tacit_core.calibration import Caution
from .bundled.tacit_core.errors import ModelError
from .bundled.tacit_core.estimator.runtime import Model
from .bundled.tacit_core.home.agent import Agent
from .const import CONF_CAUTION, DOMAIN

PLATFORMS = [Platform.CONVERSATION]

type TacitConfigEntry = ConfigEntry[Agent]


async def async_setup_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Load the model and add the conversation entity."""
    try:
        model = await hass.async_add_executor_job(Model.load)
    except ModelError as error:
        raise ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key="damaged_model",
            translation_placeholders={"reason": str(error)},
        ) from error
    entry.runtime_data = Agent(model, Caution(entry.options.get(CONF_CAUTION, Caution.BALANCED)))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Remove the conversation entity."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
