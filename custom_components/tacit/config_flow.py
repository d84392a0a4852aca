"""Add Tacit, and set its options."""

from typing import Any

import probatio
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    BooleanSelector,
    ConversationAgentSelector,
    SelectSelector,
    SelectSelectorConfig,
)

from .bundled.tacit_core.calibration import Caution
from .const import CONF_CAUTION, CONF_CONFIRM, CONF_FALLBACK, DOMAIN

OPTIONS_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_CAUTION, default=Caution.BALANCED.value): SelectSelector(
            SelectSelectorConfig(
                options=[level.value for level in Caution], translation_key=CONF_CAUTION
            )
        ),
        probatio.Optional(CONF_CONFIRM): BooleanSelector(),
        probatio.Optional(CONF_FALLBACK): ConversationAgentSelector(),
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
    """Changes the options."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the options."""
        errors = {}
        if user_input is not None:
            own = er.async_entries_for_config_entry(
                er.async_get(self.hass), self.config_entry.entry_id
            )
            # The built-in agent ignores words that it does not know, "don't" among them.
            if user_input.get(CONF_FALLBACK) not in (
                HOME_ASSISTANT_AGENT,
                *(e.entity_id for e in own),
            ):
                return self.async_create_entry(data=user_input)
            errors[CONF_FALLBACK] = "unsuitable_agent"
        values = user_input or self.config_entry.options
        schema = self.add_suggested_values_to_schema(OPTIONS_SCHEMA, values)
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)
