"""Add Tacit, and choose how cautious it is."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.core import callback
from homeassistant.helpers.selector import SelectSelector, SelectSelectorConfig

from .bundled.tacit_core.calibration import Caution
from .const import CONF_CAUTION, DOMAIN

OPTIONS_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_CAUTION, default=Caution.BALANCED.value): SelectSelector(
            SelectSelectorConfig(
                options=[level.value for level in Caution], translation_key=CONF_CAUTION
            )
        )
    }
)


class TacitConfigFlow(ConfigFlow, domain=DOMAIN):
    """Sets Tacit up with no input."""

    VERSION = 1

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Create the entry."""
        return self.async_create_entry(title="Tacit", data={})

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> "TacitOptionsFlow":
        """Return the options flow."""
        return TacitOptionsFlow()


class TacitOptionsFlow(OptionsFlowWithReload):
    """Changes the level of caution."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the options."""
        if user_input is not None:
            return self.async_create_entry(data=user_input)
        schema = self.add_suggested_values_to_schema(OPTIONS_SCHEMA, self.config_entry.options)
        return self.async_show_form(step_id="init", data_schema=schema)
