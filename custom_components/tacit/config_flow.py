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
    EntitySelector,
    EntitySelectorConfig,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
)

from .bundled.tacit_core.calibration import Caution
from .bundled.tacit_core.errors import ModelError
from .const import (
    CONF_CAUTION,
    CONF_CONFIRM,
    CONF_EVENT_WORDS,
    CONF_FALLBACK,
    CONF_LANGUAGE_MODEL,
    CONF_LEARNING,
    CONF_MODEL,
    DOMAIN,
)
from .limits import async_tell_limits
from .model import find_folder

OPTIONS_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_CAUTION, default=Caution.BALANCED.value): SelectSelector(
            SelectSelectorConfig(
                options=[level.value for level in Caution], translation_key=CONF_CAUTION
            )
        ),
        probatio.Required(CONF_LEARNING, default=True): BooleanSelector(),
        probatio.Optional(CONF_CONFIRM): BooleanSelector(),
        probatio.Optional(CONF_EVENT_WORDS): BooleanSelector(),
        probatio.Optional(CONF_FALLBACK): ConversationAgentSelector(),
        probatio.Optional(CONF_LANGUAGE_MODEL): EntitySelector(
            EntitySelectorConfig(domain="ai_task")
        ),
        probatio.Optional(CONF_MODEL): TextSelector(),
    }
)


class TacitConfigFlow(ConfigFlow, domain=DOMAIN):
    """Sets Tacit up with no input."""

    VERSION = 1

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Create the entry, and say what limits Tacit in this home."""
        await async_tell_limits(self.hass)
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
        errors = {} if user_input is None else await self._async_check(user_input)
        if user_input is not None and not errors:
            # Home Assistant reloads only for a change, but the model's files may have changed.
            if user_input == self.config_entry.options and user_input.get(CONF_MODEL):
                self.hass.config_entries.async_schedule_reload(self.config_entry.entry_id)
            return self.async_create_entry(data=user_input)
        values = user_input or self.config_entry.options
        schema = self.add_suggested_values_to_schema(OPTIONS_SCHEMA, values)
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

    async def _async_check(self, options: dict[str, Any]) -> dict[str, str]:
        hass, errors = self.hass, {}
        own = er.async_entries_for_config_entry(er.async_get(hass), self.config_entry.entry_id)
        # The built-in agent ignores words that it does not know, "don't" among them.
        if options.get(CONF_FALLBACK) in (HOME_ASSISTANT_AGENT, *(e.entity_id for e in own)):
            errors[CONF_FALLBACK] = "unsuitable_agent"
        if typed := options.get(CONF_MODEL):
            try:
                await hass.async_add_executor_job(find_folder, hass.config.config_dir, typed)
            except ModelError:
                errors[CONF_MODEL] = "outside_config"
        return errors
